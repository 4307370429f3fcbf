"""What a player can do. Each act judges the state and gives the move to store, or raises Refusal."""

from connect15.hints import Rung
from connect15.sums import question_for
from sumdeck.activities.connect15 import badges, evidence
from sumdeck.activities.connect15.moves import AnswerSum, PlaceCard, TakeHelp, TakeHint
from sumdeck.activities.connect15.state import Connect15State
from sumdeck.gamelog.move import NOT_NOW, Move, Refusal, read_answer
from triangle.reading import as_decimal

ADD_FIRST = "add_first"
NO_SUCH_PLACE = "no_such_place"


def place(state: Connect15State, column: int | None) -> Move:
    if state.asking:
        raise Refusal(ADD_FIRST)
    if column is None or column not in state.open_columns:
        raise Refusal(NO_SUCH_PLACE)
    asked_before = 0 if state.is_lesson else sum(asking.seat == state.seat for asking in state.answered)
    question = question_for(state.line_in(column), asked_before=asked_before, just_play=state.just_play)
    if question is None:
        return PlaceCard(column, seat=state.seat)
    return PlaceCard(column, "more" if question.to_fifteen else "total", seat=state.seat)


def answer_sum(state: Connect15State, text: str) -> Move:
    if not (asking := state.asking):
        raise Refusal(NOT_NOW)
    answer = read_answer(text)
    attempt = evidence.of_sum(asking, answer, as_decimal(text) or str(answer))
    unearned = badges.shown_in(asking.question.line) if attempt.right and state.is_lesson else ()
    withheld = tuple(sorted(map(str, unearned)))
    return AnswerSum(attempt.entered, attempt.right, withheld, seat=state.seat, attempts=(attempt,))


def hint(state: Connect15State, highest: int = Rung.SUM) -> Move:
    """During a sum, the next step of help with it. Otherwise, the next hint about where to play."""
    if state.asking:
        return TakeHelp(seat=state.seat)
    if state.is_lesson or not highest:
        raise Refusal(NOT_NOW)
    return TakeHint(min(state.rung + 1, int(highest), int(Rung.SUM)), seat=state.seat)
