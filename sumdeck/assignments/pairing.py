"""Pairing a class for games across their devices."""

from dataclasses import replace
from itertools import zip_longest
from random import Random

from flask import Blueprint, abort, render_template, request

from sumdeck import access
from sumdeck.models import Classroom, Game
from sumdeck.tables import dealing
from sumdeck.tables.choices import COMPUTERS, FRIEND, Choices
from sumdeck.web.forms import all_chosen
from sumdeck.web.games import chance, new_game_id
from triangle.rules import Level
from triangle.setup import Mode

blueprint = Blueprint("pairing", __name__)


@blueprint.route("/classes/<int:classroom_id>/pairs", methods=["GET", "POST"])
@access.teaches
def pairs(classroom: Classroom) -> str:
    games = _pair(classroom) if request.method == "POST" else []
    return render_template("assignments/pairs.html", classroom=classroom, games=games)


def _pair(classroom: Classroom) -> list[Game]:
    game, here = request.form.get("game", ""), all_chosen("child", classroom.children)
    if game not in ("connect15", *Level):
        abort(400)
    kind, level = (game, Level.CLASSIC) if game == "connect15" else ("triangle", Level(game))
    choices = Choices(Mode.TWO_PLAYERS, level, opponent=FRIEND)
    # The form's ticket decides the pairs, so that sending it twice makes the same games.
    Random(new_game_id(classroom.id)).shuffle(here)
    return [
        dealing.deal(
            Game(id=new_game_id(child.id), kind=kind),
            choices if friend else replace(choices, opponent=COMPUTERS[0]),
            child.id,
            chance(),
            friend.id if friend else None,
        ).game
        for child, friend in zip_longest(here[::2], here[1::2])
    ]
