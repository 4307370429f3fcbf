"""A child's week, and the way to it."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from sumdeck import access
from sumdeck.models import Adult, Child
from sumdeck.progress import assigned, history, skills, topics
from sumdeck.progress.bests import best_triangle, bests, latest_games
from sumdeck.school import days
from sumdeck.school.sorting import by_name
from sumdeck.web.forms import page_number

blueprint = Blueprint("parent", __name__)
_GAMES_LISTED = 4


@blueprint.get("/family")
@access.adult
def children(adult: Adult) -> ResponseReturnValue:
    if adult.children:
        return redirect(url_for(".week", child_id=by_name(adult.children)[0].id), 303)
    return render_template("parent/nobody.html")


@blueprint.get("/children/<int:child_id>/week")
@access.sees_child
def week(child: Child) -> str:
    tries = skills.latest_tries([child.id])[child.id]
    past, page = history.of_child(child), page_number()
    games = latest_games(child.id, limit=_GAMES_LISTED + 1, skip=page * _GAMES_LISTED)
    return render_template(
        "parent/week.html",
        child=child,
        weeks=past.weeks,
        longest_yet=past.longest_yet,
        scores=skills.scores(tries),
        weaknesses=topics.weaknesses(tries),
        slip=topics.latest_slip(tries),
        bests=bests(child.id),
        triangle=best_triangle(child.id),
        to_do=assigned.to_do(child),
        today=days.today(child.classroom),
        games=games[:_GAMES_LISTED],
        page=page,
        has_more=len(games) > _GAMES_LISTED,
    )
