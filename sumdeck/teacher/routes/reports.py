"""One child's report, and the attempts behind its figures."""

from flask import Blueprint, render_template, request
from sqlalchemy import select

from sumdeck import access
from sumdeck.gamelog.attempt import Skill
from sumdeck.models import Child, Game, StoredAttempt, db
from sumdeck.progress import assigned, history, skills, topics
from sumdeck.progress.bests import bests, latest_games
from sumdeck.school import days
from sumdeck.web.forms import page_number

blueprint = Blueprint("reports", __name__, url_prefix="/children/<int:child_id>")
_GAMES_LISTED = 10
_TRIES_A_PAGE = 50


@blueprint.get("")
@access.teaches_child
def child(child: Child) -> str:
    tries, page = skills.latest_tries([child.id])[child.id], page_number()
    return render_template(
        "teacher/child.html",
        child=child,
        classroom=child.classroom,
        scores=skills.scores(tries),
        weaknesses=topics.weaknesses(tries),
        history=history.of_child(child),
        bests=bests(child.id),
        today=days.today(child.classroom),
        to_do=assigned.to_do(child),
        games=latest_games(child.id, limit=_GAMES_LISTED + 1, skip=page * _GAMES_LISTED),
        page=page,
        per_page=_GAMES_LISTED,
    )


@blueprint.get("/tries")
@access.teaches_child
def tries(child: Child) -> str:
    one, page = StoredAttempt, page_number()
    skill, assignment_id = request.args.get("skill", type=Skill), request.args.get("assignment", type=int)
    query = select(one, Game.kind).join(Game).where(one.player_id == child.id)
    if skill:
        query = query.where(one.skill == skill)
    if assignment_id and 0 < assignment_id < 2**31:
        query = query.where(Game.assignment_id == assignment_id)
    query = (
        query.order_by(one.made_at.desc(), one.id.desc())
        .offset(page * _TRIES_A_PAGE)
        .limit(_TRIES_A_PAGE + 1)
    )
    return render_template(
        "teacher/tries.html",
        child=child,
        classroom=child.classroom,
        skill=skill,
        assignment_id=assignment_id,
        tries=db.session.execute(query).all(),
        page=page,
        per_page=_TRIES_A_PAGE,
    )
