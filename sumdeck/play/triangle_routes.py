"""The routes of Triangle."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from sumdeck import access
from sumdeck.models import Game
from sumdeck.play import drafts, moving, seating, starting, triangle_page
from sumdeck.play.drafts import Draft
from sumdeck.play.moving import back_to
from sumdeck.play.triangle_choices import Choices
from sumdeck.tables.move import Move
from sumdeck.tables.triangle import acts, review
from sumdeck.tables.triangle.state import TriangleState
from sumdeck.tables.triangle.table import TriangleTable
from triangle.lessons import LESSONS
from triangle.rules import Level

blueprint = Blueprint(TriangleTable.KIND, __name__, url_prefix="/triangle")


@blueprint.get("/rules")
@access.anyone
def rules() -> str:
    return render_template("triangle/rules.html")


@blueprint.get("/new")
@access.anyone
def choose() -> str:
    return render_template(
        "triangle/choose.html", choices=Choices.read(starting.last_choices(blueprint.name))
    )


@blueprint.post("/new")
@access.anyone
def start() -> ResponseReturnValue:
    try:
        choices = Choices.read(request.form)
    except ValueError:
        abort(400)
    player, setup = access.player_to_seat(), choices.setup
    if "remember" in request.form:
        starting.remember_choices(player, blueprint.name, asdict(choices))
    seats = seating.alone(player) if setup.players == 1 else seating.against(player, choices.opponent)
    return back_to(TriangleTable.deal(starting.new_game_id(player), setup, seats, starting.chance()))


@blueprint.post("/lesson")
@access.anyone
def start_lesson() -> ResponseReturnValue:
    level = request.form.get("level", Level.CLASSIC, type=Level)
    if level not in LESSONS:
        abort(400)
    player = access.player_to_seat()
    (seat,) = seating.alone(player)
    return back_to(TriangleTable.deal_lesson(starting.new_game_id(player), level, seat, starting.chance()))


@blueprint.post("/<game_id>/again")
@access.seated
def again(game: Game) -> ResponseReturnValue:
    setup = TriangleTable(game).state.view.setup
    game_id = starting.new_game_id(access.player_to_seat())
    return back_to(TriangleTable.deal(game_id, setup, seating.swapped(game), starting.chance()))


@blueprint.get("/<game_id>")
@access.seated
def show(game: Game) -> str:
    table = TriangleTable(game)
    return triangle_page.render(table, moving.waiting_notice(table))


@blueprint.post("/<game_id>")
@access.seated
def move(game: Game) -> ResponseReturnValue:
    table = TriangleTable(game)
    draft = drafts.posted(table)
    if request.form.get("row") in (None, drafts.row_key(table)):
        drafts.keep(table, draft)
    only_edits = "use" in request.form or request.form.get("do") == "stay"
    notice = None if only_edits else moving.attempt_move(table, _act(draft))
    return moving.respond(table, notice, partial(triangle_page.render, table))


@blueprint.get("/<game_id>/review")
@access.seated
def look_back(game: Game) -> ResponseReturnValue:
    table = TriangleTable(game)
    # Before the end, a review would give away the row that a child drew past.
    if not table.state.over or not (moments := review.moments(table)):
        return back_to(table)
    step = moving.review_step(len(moments))
    return render_template(
        "triangle/review.html", game=game, moment=moments[step - 1], step=step, steps=len(moments)
    )


def _act(draft: Draft) -> Callable[[TriangleState], Move] | None:
    answer = request.form.get("answer", "")
    check = partial(acts.check, text=draft.text, picked=draft.picked)
    step = partial(acts.answer_step, text=answer)
    by_button: dict[str, Callable[[TriangleState], Move]] = {
        "check": check,
        "check_anyway": partial(check, sure=True),
        "draw": acts.draw,
        "hint": partial(acts.hint, picked=draft.picked),
        "step": step,
        "show": acts.show_steps,
        "finish": partial(acts.finish, sure=False),
        "finish_now": partial(acts.finish, sure=True),
        # The Enter key presses the same button from either field.
        "enter": step if answer.strip() else check,
    }
    return by_button.get(request.form.get("do", "enter"))
