"""The routes of Triangle."""

from flask import abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from sumdeck import access
from sumdeck.activities.triangle import acts, boxes, drafts, page, review
from sumdeck.activities.triangle.drafts import Draft
from sumdeck.activities.triangle.felt import felt_layout
from sumdeck.activities.triangle.misses import Explanation
from sumdeck.activities.triangle.moves import Miss
from sumdeck.activities.triangle.table import TriangleTable
from sumdeck.gamelog.move import NOT_NOW, Move, Refusal
from sumdeck.models import Game
from sumdeck.play import moving, reviewing, starting, together
from sumdeck.web.games import chance, go_to, new_game_id
from triangle.checking import MAX_LENGTH
from triangle.lessons import LESSONS
from triangle.rules import Level

blueprint = starting.blueprint_for(TriangleTable.KIND)
blueprint.add_app_template_filter(felt_layout)
# The Enter key sends "enter" from either box.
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
@access.seated
def show(game: Game) -> ResponseReturnValue:
    if same := together.unchanged(game):
        return same
    table = TriangleTable(game)
    return page.render(table, moving.waiting_notice(table))


@blueprint.post("/<game_id>")
@access.seated
def move(game: Game) -> ResponseReturnValue:
    table, notice = TriangleTable(game), None
    button, draft, answer = _read_form(table)
    if request.form.get("row") in (None, drafts.row_key(table)):
        drafts.keep(table, draft)
    if button != "stay":
        try:
            moving.check_turn(table)
            table.play(_judge(table, button, draft, answer), chance())
        except Refusal as refusal:
            notice = refusal.reason
    return moving.redirect_plain_form(table, notice) or page.render(table, notice)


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
        miss=Explanation(moment.move) if isinstance(moment.move, Miss) else None,
        step=step,
        steps=len(moments),
        back=reviewing.way_back(game),
    )


def _read_form(table: TriangleTable) -> tuple[str, Draft, str]:
    """The button that was pressed, the row's box and the step's box. "stay" only edits the row."""
    button = "stay" if "use" in request.form else request.form.get("do", "enter")
    draft, answer = drafts.posted(table), request.form.get("answer", "")[: MAX_LENGTH + 1]
    if button in _CHECKING and boxes.is_new_try(table.state, draft.text, answer):
        return "check", draft._replace(text=answer), ""
    return button, draft, answer


def _judge(table: TriangleTable, button: str, draft: Draft, answer: str) -> Move:
    state = table.state
    match button:
        case "check" | "enter":
            return acts.check_or_answer(state, draft.text, draft.picked, answer)
        case "check_anyway":
            return acts.check(state, draft.text, draft.picked, sure=True)
        case "draw":
            return acts.draw(state)
        case "hint":
            return acts.hint(state, draft.picked, table.game.highest_hint)
        case "step":
            return acts.answer_step(state, answer)
        case "show":
            return acts.show_steps(state)
        case "finish" | "finish_now":
            return acts.finish(state, sure=button == "finish_now")
    raise Refusal(NOT_NOW)
