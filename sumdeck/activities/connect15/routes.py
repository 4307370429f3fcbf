"""The routes of Connect Fifteen."""

from collections.abc import Callable
from functools import partial

from flask import redirect, request
from flask.typing import ResponseReturnValue

from sumdeck import access
from sumdeck.activities.connect15 import acts, page
from sumdeck.activities.connect15.state import Connect15State
from sumdeck.activities.connect15.table import Connect15Table
from sumdeck.gamelog.move import Move
from sumdeck.models import Game
from sumdeck.play import moving, reviewing, starting, together
from sumdeck.web.games import chance, go_to, new_game_id
from sumdeck.web.polling import polled

blueprint = starting.blueprint_for(Connect15Table.KIND)


@blueprint.post("/lesson")
@access.player
def start_lesson() -> ResponseReturnValue:
    player_id = starting.player_id()
    return go_to(Connect15Table.deal_lesson(new_game_id(player_id), player_id, chance()).game)


@blueprint.get("/<game_id>")
@polled(together.version_of)
@access.seated
def show(game: Game) -> str:
    table = Connect15Table(game)
    return page.render(table, moving.waiting_notice(table))


@blueprint.post("/<game_id>")
@access.seated
def move(game: Game) -> ResponseReturnValue:
    table = Connect15Table(game)
    return moving.respond(table, moving.attempt_move(table, _act(game)), partial(page.render, table))


@blueprint.get("/<game_id>/review")
@access.watching
def look_back(game: Game) -> ResponseReturnValue:
    table = Connect15Table(game)
    if not reviewing.may_begin(game) or not table.state.placed:
        return redirect(reviewing.way_back(game), 303)
    return page.render_review(table, reviewing.step(len(table.state.placed)), reviewing.way_back(game))


def _act(game: Game) -> Callable[[Connect15State], Move] | None:
    if "column" in request.form:
        return partial(acts.place, column=request.form.get("column", type=int))
    if request.form.get("do") == "hint":
        return partial(acts.hint, highest=game.highest_hint)
    return partial(acts.answer_sum, text=request.form.get("answer", ""))
