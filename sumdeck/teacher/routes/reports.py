"""One child's report, and the attempts behind its figures."""

from flask import Blueprint, render_template, request
from sqlalchemy import select
from sqlalchemy.orm import lazyload

from sumdeck import access
from sumdeck.gamelog.attempt import Skill
from sumdeck.models import Child, Game, StoredAttempt, db, now
from sumdeck.progress import assigned, bests, history, summary
from sumdeck.school import days
from sumdeck.teacher import fact_views
from sumdeck.web import charts, child_report
from sumdeck.web.forms import page_number

blueprint = Blueprint("reports", __name__, url_prefix="/children/<int:child_id>")
_GAMES_LISTED = 10
_TRIES_A_PAGE = 50


@blueprint.get("")
@access.teaches_child
def child(child: Child) -> str:
    at, page = days.local(child.classroom, now()), page_number()
    theirs, past = summary.of_children([child], at)[child], history.of_child(child)
    games, has_more = child_report.page_of_games(child, page, _GAMES_LISTED)
    return render_template(
        "teacher/child.html",
        child=child,
        classroom=child.classroom,
        summary=theirs,
        growth=child_report.growth(child, theirs.knowledge, at),
        groups=fact_views.groups_met(theirs),
        history=past,
        charts=[charts.percent_right(past.weeks), *charts.feats(past.weeks), *charts.work(past.weeks)],
        bests=bests.figures(child.id),
        today=at.date(),
        to_do=assigned.to_do(child),
        games=games,
        page=page,
        has_more=has_more,
    )


@blueprint.get("/tries")
@access.teaches_child
def tries(child: Child) -> str:
    one, page = StoredAttempt, page_number()
    skill, assignment_id = request.args.get("skill", type=Skill), request.args.get("assignment", type=int)
    query = select(one, Game).options(lazyload(Game.seats)).join(Game).where(one.player_id == child.id)
    if skill:
        query = query.where(one.skill == skill)
    if assignment_id and 0 < assignment_id < 2**31:
        query = query.where(Game.assignment_id == assignment_id)
    query = (
        query.order_by(one.made_at.desc(), one.id.desc())
        .offset(page * _TRIES_A_PAGE)
        .limit(_TRIES_A_PAGE + 1)
    )
    found = db.session.execute(query).all()
    return render_template(
        "teacher/tries.html",
        child=child,
        classroom=child.classroom,
        skill=skill,
        assignment_id=assignment_id,
        tries=found[:_TRIES_A_PAGE],
        page=page,
        has_more=len(found) > _TRIES_A_PAGE,
    )
