"""A child's week, and the way to it."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from sumdeck import access
from sumdeck.gamelog.activity import activities
from sumdeck.models import Adult, Child, now
from sumdeck.parent.at_home import idea_for
from sumdeck.parent.sentences import week_in_words
from sumdeck.progress import assigned, bests, history, summary
from sumdeck.school import days
from sumdeck.school.sorting import by_name
from sumdeck.web import charts, child_report
from sumdeck.web.forms import page_number

blueprint = Blueprint("parent", __name__)
_GAMES_LISTED = 4
_WEEKS_CHARTED = 5


@blueprint.get("/family")
@access.adult
def children(adult: Adult) -> ResponseReturnValue:
    if adult.children:
        return redirect(url_for(".week", child_id=by_name(adult.children)[0].id), 303)
    return render_template("parent/nobody.html")


@blueprint.get("/children/<int:child_id>/week")
@access.sees_child
def week(child: Child) -> str:
    at, page = days.local(child.classroom, now()), page_number()
    theirs, past = summary.of_children([child], at)[child], history.of_child(child)
    games, has_more = child_report.page_of_games(child, page, _GAMES_LISTED)
    recent = past.weeks[-_WEEKS_CHARTED:]
    return render_template(
        "parent/week.html",
        child=child,
        sentences=week_in_words(child.given, past, theirs),
        growth=child_report.growth(child, theirs.knowledge, at),
        skills=theirs.skills,
        idea=idea_for(child.given, theirs),
        charts=[charts.percent_right(recent), *charts.feats(recent)],
        showcases=[found for one in activities() if (found := one.showcase(child.id))],
        bests=bests.figures(child.id),
        to_do=assigned.to_do(child),
        today=at.date(),
        games=games,
        page=page,
        has_more=has_more,
    )
