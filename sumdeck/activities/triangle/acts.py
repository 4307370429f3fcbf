"""What a player can do. Each act judges the state and gives the move to store, or raises Refusal."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from sumdeck.activities.triangle import badges, boxes, evidence
from sumdeck.activities.triangle.effort import AtRow
from sumdeck.activities.triangle.moves import (
    AnswerStep,
    Draw,
    Finish,
    LayRow,
    Miss,
    Pass,
    ShowSteps,
    TakeHint,
)
from sumdeck.activities.triangle.state import TriangleState
from sumdeck.gamelog.attempt import Attempt
from sumdeck.gamelog.move import NOT_NOW, Move, Refusal, read_answer
from triangle import Card, Code, Row
from triangle.card import names
from triangle.expression import Value
from triangle.hints import Rung, next_hint
from triangle.reading import Snag, as_decimal
from triangle.setup import Mode
from triangle.tokens import tokenize

LAST_MATCH = "last_match"
SURE_TO_FINISH = "sure_to_finish"
_MISSES_THE_TARGET = (Code.WRONG_VALUE, Code.REVERSED, Code.NEEDS_PARENTHESES, Code.SIGN_NOT_ALLOWED)


def draw(state: TriangleState, *, all_missing: bool = False) -> Move:
    if state.view.may_pass:
        return _made(state, Pass())
    if not state.may_draw:
        raise Refusal(NOT_NOW)
    return _made(state, Draw(state.cards_missing if all_missing else 1))


def finish(state: TriangleState, *, sure: bool) -> Move:
    if state.view.setup.mode is Mode.TWO_PLAYERS:
        raise Refusal(NOT_NOW)
    if not sure:
        raise Refusal(SURE_TO_FINISH)
    return _made(state, Finish())


def check(state: AtRow, text: str, picked: Sequence[Card] = (), *, sure: bool = False) -> Move:
    """Text that can't be read could say anything, so it is refused and never stored."""
    task = state.task
    finding = task.examine(text, picked)
    if finding.row is None:
        raise Refusal(finding.snag or finding.code)
    attempts = evidence.of_equation(state, finding, finding.row)
    if finding.code is Code.OK:
        if task.spends_last_match(finding.row) and not sure:
            raise Refusal(LAST_MATCH)
        return lay(state, finding.row, attempts, in_steps=bool(finding.steps))
    if finding.code in _MISSES_THE_TARGET and not finding.steps and _lacks_a_sign(text):
        raise Refusal(Snag.MISSING_SIGN)
    miss = Miss(
        row=str(finding.row),
        cards=names(finding.row.cards),
        code=finding.code,
        equation=finding.equation,
        mended=str(finding.mended) if finding.mended else None,
        missing=finding.missing,
        attempts=attempts,
    )
    return _made(state, miss)


def lay(state: AtRow, row: Row, attempts: tuple[Attempt, ...] = (), *, in_steps: bool = False) -> Move:
    """A lesson earns no badge. Parentheses earn theirs if the child wrote them and the row needs them."""
    unearned = badges.shown_in(row)
    if not state.is_lesson:
        is_idle = in_steps or not evidence.needs_its_parentheses(row.expression)
        unearned &= {badges.Badge.PARENTHESES} if is_idle else set()
    withheld = tuple(sorted(map(str, unearned)))
    return LayRow(str(row), names(row.cards), withheld, seat=state.seat, held_row=True, attempts=attempts)


def hint(state: TriangleState, picked: Sequence[Card] = (), highest: int = Rung.WHOLE_ROW) -> Move:
    """At the highest rung allowed, the same hint is given again."""
    if not highest:
        raise Refusal(NOT_NOW)
    given = next_hint(state.task, state.effort.hint, picked, can_draw=state.may_draw)
    given = given if given.rung <= highest else state.effort.hint
    if state.lesson and (taught := state.lesson.row(state.view)):
        given = replace(given, row=taught)
    rung, row = int(given.rung), given.row
    return _made(state, TakeHint(rung, str(row), names(row.cards)) if row else TakeHint(rung))


def answer_step(state: AtRow, text: str) -> Move:
    working = state.effort.working
    if not working or not (step := working.step):
        raise Refusal(NOT_NOW)
    text = boxes.restated(step, text) or text
    answer, decimal = read_answer(text), as_decimal(text)
    rounded = decimal is not None and _is_rounded(decimal, answer, step.result)
    entered, right = decimal or str(answer), rounded or answer == step.result
    attempt = evidence.of_worked_step(state, step, entered, right=right, first_try=not working.tries)
    return _made(state, AnswerStep(entered, right, rounded, attempts=(attempt,)))


def help_with_step(state: AtRow) -> Move:
    """Counts as a miss, as it does in a round, and brings the same help."""
    working = state.effort.working
    if not working or not working.step or not working.offers_help:
        raise Refusal(NOT_NOW)
    attempt = evidence.of_worked_step(state, working.step, "", right=False, first_try=True)
    return _made(state, AnswerStep("", right=False, attempts=(attempt,)))


def check_or_answer(state: AtRow, text: str, picked: Sequence[Card], answer: str) -> Move:
    """A child who has filled in a step, and written no new equation, wants the step checked."""
    if answer.strip() and state.effort.step and not boxes.is_changed(state, text):
        return answer_step(state, answer)
    return check(state, text, picked)


def show_steps(state: AtRow) -> Move:
    if not state.effort.step:
        raise Refusal(NOT_NOW)
    return _made(state, ShowSteps())


def _lacks_a_sign(text: str) -> bool:
    """(7+3)6 is laid if it multiplies to the target. Otherwise a sign was more likely left out."""
    return any(before == ")" and isinstance(after, int) for before, after in pairwise(tokenize(text)))


def _is_rounded(decimal: str, answer: Value, exact: Value) -> bool:
    """Whether a decimal is a fraction cut short or rounded, as 1.33 is 4/3."""
    places = len(decimal.replace(",", ".").partition(".")[2])
    return 0 < abs(Fraction(answer - exact)) < Fraction(1, 10**places)


def _made(state: AtRow, move: Move) -> Move:
    """Adds who makes the move, and whether their hand holds a row."""
    return replace(move, seat=state.seat, held_row=state.task.holds_row)
