"""Pairing a class for games across their devices."""

from dataclasses import replace
from itertools import zip_longest
from random import Random

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import delete, select

from sumdeck import access
from sumdeck.models import Classroom, Game, Seat, db
from sumdeck.school import days
from sumdeck.tables import dealing
from sumdeck.tables.choices import COMPUTERS, FRIEND, Choices
from sumdeck.web.forms import all_chosen
from sumdeck.web.games import chance, new_game_id
from triangle.rules import Level
from triangle.setup import Mode

blueprint = Blueprint("pairing", __name__, url_prefix="/classes/<int:classroom_id>/pairs")


@blueprint.get("")
@access.teaches
def pairs(classroom: Classroom) -> str:
    return render_template("assignments/pairs.html", classroom=classroom, games=_todays_games(classroom))


@blueprint.post("")
@access.teaches
def pair(classroom: Classroom) -> ResponseReturnValue:
    game, here = request.form.get("game", ""), all_chosen("child", classroom.children)
    if game not in ("connect15", *Level):
        abort(400)
    kind, level = (game, Level.CLASSIC) if game == "connect15" else ("triangle", Level(game))
    choices = Choices(Mode.TWO_PLAYERS, level, opponent=FRIEND)
    _call_off(classroom)
    # The form's ticket decides the pairs, so that sending it twice makes the same games.
    Random(new_game_id(classroom.id)).shuffle(here)
    for child, friend in zip_longest(here[::2], here[1::2]):
        dealing.deal(
            Game(id=new_game_id(child.id), kind=kind),
            choices if friend else replace(choices, opponent=COMPUTERS[0]),
            child.id,
            chance(),
            friend.id if friend else None,
        )
    return redirect(url_for(".pairs", classroom_id=classroom.id), 303)


@blueprint.post("/call-off")
@access.teaches
def call_off(classroom: Classroom) -> ResponseReturnValue:
    _call_off(classroom)
    return redirect(url_for(".pairs", classroom_id=classroom.id), 303)


def _call_off(classroom: Classroom) -> None:
    """Only games in which nobody has moved, so no work is lost."""
    ids = [game.id for game in _todays_games(classroom)]
    db.session.execute(delete(Game).where(Game.id.in_(ids), Game.moves_made == 0))
    db.session.commit()


def _todays_games(classroom: Classroom) -> list[Game]:
    """The unfinished games for two that are no assignment's."""
    today = days.start_of(classroom, days.today(classroom))
    pupils = [child.id for child in classroom.children]
    seated = select(Seat.game_id).where(Seat.player_id.in_(pupils), Seat.moved_at >= today)
    games = select(Game).filter_by(ended=False, assignment_id=None).where(Game.id.in_(seated))
    return [game for game in db.session.scalars(games.order_by(Game.started_at)).unique() if game.seats[1:]]
