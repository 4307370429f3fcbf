"""What a player can do. Each act judges the state and gives the move to store, or raises Refusal."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sumdeck.tables.attempt import Attempt
from sumdeck.tables.move import NOT_NOW, Move, Refusal, read_answer
from sumdeck.tables.triangle import evidence
from sumdeck.tables.triangle.state import Kind, TriangleState
from triangle import Card, Code, Row
from triangle.card import names
from triangle.hints import Rung, next_hint
from triangle.setup import Mode

LAST_MATCH = "last_match"
SURE_TO_FINISH = "sure_to_finish"


def draw(state: TriangleState) -> Move:
    if state.view.may_pass:
        return _move(state, Kind.PASS)
    if not state.may_draw:
        raise Refusal(NOT_NOW)
    return _move(state, Kind.DRAW)


def finish(state: TriangleState, *, sure: bool) -> Move:
    if state.view.setup.mode is Mode.TWO_PLAYERS:
        raise Refusal(NOT_NOW)
    if not sure:
        raise Refusal(SURE_TO_FINISH)
    return _move(state, Kind.FINISH)


def check(state: TriangleState, text: str, picked: Sequence[Card] = (), *, sure: bool = False) -> Move:
    """Text that can't be read could say anything, so it is refused and never stored."""
    task = state.view.task
    finding = task.examine(text, picked)
    if finding.row is None:
        raise Refusal(finding.snag or finding.code)
    attempts = evidence.of_equation(state, finding, finding.row)
    if finding.code is Code.OK:
        if task.keep in finding.row.cards and not sure:
            raise Refusal(LAST_MATCH)
        return lay(state, finding.row, attempts)
    detail = _detail(finding.row) | {"code": finding.code, "equation": finding.equation}
    if finding.mended:
        detail["mended"] = str(finding.mended)
    if finding.missing:
        detail["missing"] = finding.missing
    return _move(state, Kind.MISS, detail, attempts)


def lay(state: TriangleState, row: Row, attempts: tuple[Attempt, ...] = ()) -> Move:
    return Move(state.seat, Kind.ROW, _detail(row), True, attempts)


def hint(state: TriangleState, picked: Sequence[Card] = (), highest: int = Rung.WHOLE_ROW) -> Move:
    """At the highest rung allowed, the same hint is given again."""
    if not highest:
        raise Refusal(NOT_NOW)
    given = next_hint(state.view.task, state.effort.hint, picked, can_draw=state.may_draw)
    given = given if given.rung <= highest else state.effort.hint
    if state.lesson and (taught := state.lesson.row(state.view)):
        given = replace(given, row=taught)
    return _move(state, Kind.HINT, {"rung": int(given.rung)} | (_detail(given.row) if given.row else {}))


def answer_step(state: TriangleState, text: str) -> Move:
    if not state.working or not (step := state.working.step):
        raise Refusal(NOT_NOW)
    answer = read_answer(text)
    attempt = evidence.of_worked_step(state, step, answer, first_try=not state.working.tries)
    return _move(state, Kind.STEP, {"answer": str(answer), "right": attempt.right}, (attempt,))


def check_or_answer(state: TriangleState, text: str, picked: Sequence[Card], answer: str) -> Move:
    """A child who has filled in a step and left the equation alone wants the step checked."""
    is_answered = answer.strip() and state.working and state.working.step
    if is_answered and state.view.task.examine(text).equation == state.effort.misses[-1].detail["equation"]:
        return answer_step(state, answer)
    return check(state, text, picked)


def show_steps(state: TriangleState) -> Move:
    if not state.working or not state.working.step:
        raise Refusal(NOT_NOW)
    return _move(state, Kind.SHOW)


def _detail(row: Row) -> dict[str, Any]:
    return {"row": str(row), "cards": names(row.cards)}


def _move(
    state: TriangleState, kind: Kind, detail: dict[str, Any] | None = None, attempts: tuple[Attempt, ...] = ()
) -> Move:
    return Move(state.seat, kind, detail or {}, state.view.task.holds_row, attempts)
