"""The routes of Triangle."""

from collections.abc import Callable
from functools import partial

from flask import abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from sumdeck import access
from sumdeck.activities.triangle import acts, boxes, drafts, page, review
from sumdeck.activities.triangle.drafts import Draft
from sumdeck.activities.triangle.misses import Miss
from sumdeck.activities.triangle.state import Kind, TriangleState
from sumdeck.activities.triangle.table import TriangleTable
from sumdeck.gamelog.move import Move
from sumdeck.models import Game
from sumdeck.play import moving, reviewing, starting, together
from sumdeck.web.games import chance, go_to, new_game_id
from sumdeck.web.polling import polled
from triangle.checking import MAX_LENGTH
from triangle.lessons import LESSONS
from triangle.rules import Level

blueprint = starting.blueprint_for(TriangleTable.KIND)
_CHECKING = ("check", "enter", "step")


@blueprint.post("/lesson")
@access.player
def start_lesson() -> ResponseReturnValue:
    level = request.form.get("level", Level.CLASSIC, type=Level)
    if level not in LESSONS:
        abort(400)
    player_id = starting.player_id()
    return go_to(TriangleTable.deal_lesson(new_game_id(player_id), level, player_id, chance()).game)


@blueprint.get("/<game_id>")
@polled(together.version_of)
@access.seated
def show(game: Game) -> str:
    table = TriangleTable(game)
    return page.render(table, moving.waiting_notice(table))


@blueprint.post("/<game_id>")
@access.seated
def move(game: Game) -> ResponseReturnValue:
    table = TriangleTable(game)
    draft, answer = drafts.posted(table), request.form.get("answer", "")[: MAX_LENGTH + 1]
    button = request.form.get("do", "enter")
    if (
        "use" not in request.form
        and button in _CHECKING
        and boxes.is_new_try(table.state, draft.text, answer)
    ):
        draft, answer, button = draft._replace(text=answer), "", "check"
    if request.form.get("row") in (None, drafts.row_key(table)):
        drafts.keep(table, draft)
    only_edits = "use" in request.form or button == "stay"
    notice = None if only_edits else moving.attempt_move(table, _act(button, draft, answer, game))
    return moving.respond(table, notice, partial(page.render, table))


@blueprint.get("/<game_id>/review")
@access.watching
def look_back(game: Game) -> ResponseReturnValue:
    if not reviewing.may_begin(game) or not (moments := review.moments(TriangleTable(game))):
        return redirect(reviewing.way_back(game), 303)
    step = reviewing.step(len(moments))
    moment = moments[step - 1]
    return render_template(
        "triangle/review.html",
        game=game,
        moment=moment,
        miss=Miss(moment.move, moment.before.targets) if moment.move.kind == Kind.MISS else None,
        step=step,
        steps=len(moments),
        back=reviewing.way_back(game),
    )


def _act(button: str, draft: Draft, answer: str, game: Game) -> Callable[[TriangleState], Move] | None:
    check = partial(acts.check_or_answer, text=draft.text, picked=draft.picked, answer=answer)
    by_button: dict[str, Callable[[TriangleState], Move]] = {
        "check": check,
        "check_anyway": partial(acts.check, text=draft.text, picked=draft.picked, sure=True),
        "draw": acts.draw,
        "hint": partial(acts.hint, picked=draft.picked, highest=game.highest_hint),
        "step": partial(acts.answer_step, text=answer),
        "show": acts.show_steps,
        "finish": partial(acts.finish, sure=False),
        "finish_now": partial(acts.finish, sure=True),
        # The Enter key presses the same button from either field.
        "enter": check,
    }
    return by_button.get(button)
