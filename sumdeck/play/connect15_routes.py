"""The routes of Connect Fifteen."""

from collections.abc import Callable
from functools import partial

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from sumdeck import access
from sumdeck.models import Game
from sumdeck.play import connect15_page, moving, seating, starting
from sumdeck.play.moving import back_to
from sumdeck.tables.connect15 import acts
from sumdeck.tables.connect15.state import Connect15State
from sumdeck.tables.connect15.table import Connect15Table
from sumdeck.tables.move import Move

blueprint = Blueprint(Connect15Table.KIND, __name__, url_prefix="/connect15")


@blueprint.get("/rules")
@access.anyone
def rules() -> str:
    return render_template("connect15/rules.html")


@blueprint.get("/new")
@access.anyone
def choose() -> str:
    usual = {"opponent": seating.OPPONENTS[0], "just_play": False}
    return render_template("connect15/choose.html", choices=usual | starting.last_choices(blueprint.name))


@blueprint.post("/new")
@access.anyone
def start() -> ResponseReturnValue:
    opponent, just_play = (
        request.form.get("opponent", seating.OPPONENTS[0]),
        bool(request.form.get("just_play")),
    )
    if opponent not in seating.OPPONENTS:
        abort(400)
    player = access.player_to_seat()
    starting.remember_choices(player, blueprint.name, {"opponent": opponent, "just_play": just_play})
    game_id, seats = starting.new_game_id(player), seating.against(player, opponent)
    return back_to(Connect15Table.deal(game_id, seats, starting.chance(), just_play=just_play))


@blueprint.post("/lesson")
@access.anyone
def start_lesson() -> ResponseReturnValue:
    player = access.player_to_seat()
    return back_to(Connect15Table.deal_lesson(starting.new_game_id(player), player.id, starting.chance()))


@blueprint.post("/<game_id>/again")
@access.seated
def again(game: Game) -> ResponseReturnValue:
    game_id, seats = starting.new_game_id(access.player_to_seat()), seating.swapped(game)
    return back_to(Connect15Table.deal(game_id, seats, starting.chance(), just_play=game.setup["just_play"]))


@blueprint.get("/<game_id>")
@access.seated
def show(game: Game) -> str:
    table = Connect15Table(game)
    return connect15_page.render(table, moving.waiting_notice(table))


@blueprint.post("/<game_id>")
@access.seated
def move(game: Game) -> ResponseReturnValue:
    table = Connect15Table(game)
    return moving.respond(table, moving.attempt_move(table, _act()), partial(connect15_page.render, table))


@blueprint.get("/<game_id>/review")
@access.seated
def look_back(game: Game) -> ResponseReturnValue:
    table = Connect15Table(game)
    if not table.state.over:
        return back_to(table)
    return connect15_page.render_review(table, moving.review_step(len(table.state.placed)))


def _act() -> Callable[[Connect15State], Move] | None:
    if "column" in request.form:
        return partial(acts.place, column=request.form.get("column", type=int))
    if request.form.get("do") == "hint":
        return acts.hint
    return partial(acts.answer_sum, text=request.form.get("answer", ""))
