"""The front page: the game to carry on, assignments, new games, and the player's bests."""

import re

from flask import Blueprint, Flask, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import bindparam, func, select

from sumdeck import access
from sumdeck.access import visitors
from sumdeck.models import Adult, Assignment, Child, Game, Seat, db
from sumdeck.progress import assigned, levels
from sumdeck.progress.bests import Bests, badges, bests, latest_games
from sumdeck.school import days
from sumdeck.tables.badges import Badge
from sumdeck.tables.triangle.table import TriangleTable
from sumdeck.web import languages, polling

blueprint = Blueprint("home", __name__)
_GAMES_LISTED = 6
_OWN_PAGE = re.compile(r"(/[A-Za-z0-9-]+)+")
_LATEST = select(
    select(func.max(Seat.moved_at)).filter_by(player_id=bindparam("child_id")).scalar_subquery(),
    select(func.max(Assignment.id)).filter_by(classroom_id=bindparam("classroom_id")).scalar_subquery(),
)


def install(app: Flask) -> None:
    app.register_blueprint(blueprint)


@blueprint.get("/")
@access.anyone
def front() -> ResponseReturnValue:
    if adult := visitors.current_adult():
        return redirect(_first_page_for(adult), 303)
    if not visitors.current_child() and visitors.device_classroom():
        return redirect(url_for("entry.names"), 303)
    return games()


@blueprint.get("/play")
@access.player
def games() -> ResponseReturnValue:
    player, child = visitors.current_player(), visitors.current_child()
    if player is None:
        return render_template("home/front.html", unfinished=[], to_do=[], bests=Bests(), badges={})
    version = _version(child) if child else ""
    if child and (same := polling.unchanged(version)):
        return same
    unfinished = latest_games(player.id, ended=False, limit=_GAMES_LISTED)
    to_do = assigned.to_do(child) if child else []
    earned = badges(player.id)
    due = next((assignment for assignment, done in to_do if not done.complete), None)
    latest = _game_to_carry_on(unfinished, due)
    visitors.sign_out_partner()
    return render_template(
        "home/front.html",
        player=player,
        version=version,
        latest=latest,
        due=due,
        unfinished=[game for game in unfinished if game is not latest],
        finished=latest_games(player.id, ended=True, limit=_GAMES_LISTED),
        view=TriangleTable(latest).state.view if latest and len(latest.seats) == 1 else None,
        today=days.today(child.classroom) if child else None,
        to_do=to_do,
        level=_usual_level(child, to_do) if child else None,
        suggestion=levels.suggestion(player.id),
        bests=bests(player.id),
        badges={badge: badge in earned for badge in Badge},
    )


@blueprint.get("/privacy")
@access.anyone
def privacy() -> str:
    return render_template("home/privacy.html")


@blueprint.post("/language")
@access.anyone
def set_language() -> ResponseReturnValue:
    if (code := request.form.get("language")) in languages.offered():
        if person := visitors.current_adult() or visitors.current_child():
            person.language = code
            db.session.commit()
        else:
            session["language"] = code
    back = request.form.get("back", "")
    return redirect(back if _OWN_PAGE.fullmatch(back) else url_for(".front"), 303)


def _game_to_carry_on(unfinished: list[Game], due: Assignment | None) -> Game | None:
    """A friend who is waiting comes first. Otherwise the big button must not lead away from what is due."""
    latest = next(iter(unfinished), None)
    if due is None or (latest and sum(bool(seat.player_id) for seat in latest.seats) == 2):
        return latest
    return next((game for game in unfinished if game.assignment_id == due.id), None)


def _usual_level(child: Child, to_do: list[tuple[Assignment, assigned.Done]]) -> str | None:
    """The level that the child last chose or, failing that, one that they have been set."""
    set_for_them = (one.choices for one, _ in to_do if one.kind == TriangleTable.KIND)
    level: str | None = (child.choices.get(TriangleTable.KIND) or next(set_for_them, {})).get("level")
    return level


def _version(child: Child) -> str:
    """Changes when a friend or a teacher starts a game for the child, or sets an assignment."""
    whose = {"child_id": child.id, "classroom_id": child.classroom_id}
    moved_at, assignment_id = db.session.connection().execute(_LATEST, whose).one()
    return f"{child.id}-{assignment_id}-{moved_at and moved_at.timestamp()}"


def _first_page_for(adult: Adult) -> str:
    active = [classroom for classroom in adult.classrooms if not classroom.archived]
    if len(active) == 1:
        return url_for("teacher.live", classroom_id=active[0].id)
    has_classes = adult.is_teacher and not visitors.the_school().is_family
    return url_for("classes.overview" if has_classes else "parent.children")
