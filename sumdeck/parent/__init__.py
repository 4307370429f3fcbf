"""What a parent sees: each of their children's week, in plain words."""

from flask import Blueprint, Flask, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from sumdeck import access
from sumdeck.models import Adult, Child
from sumdeck.parent.examples import examples_for
from sumdeck.progress import assigned, history, skills, topics
from sumdeck.progress.bests import best_triangle, bests, latest_games
from sumdeck.school import days

blueprint = Blueprint("parent", __name__)
_GAMES_LISTED = 4


def install(app: Flask) -> None:
    app.register_blueprint(blueprint)
    app.add_template_filter(examples_for)


@blueprint.get("/family")
@access.adult
def children(adult: Adult) -> ResponseReturnValue:
    if adult.children:
        return redirect(url_for(".week", child_id=adult.children[0].id), 303)
    return render_template("parent/nobody.html")


@blueprint.get("/children/<int:child_id>/week")
@access.sees_child
def week(child: Child) -> str:
    tries = skills.latest_tries([child.id])[child.id]
    return render_template(
        "parent/week.html",
        child=child,
        weeks=history.of_child(child).weeks,
        scores=skills.scores(tries),
        weaknesses=topics.weaknesses(tries),
        slip=topics.latest_slip(tries),
        bests=bests(child.id),
        triangle=best_triangle(child.id),
        to_do=assigned.to_do(child),
        today=days.today(child.classroom),
        games=latest_games(child.id, limit=_GAMES_LISTED, ended=True),
    )
