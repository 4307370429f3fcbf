"""What a player can do. Each act judges the state and gives the move to store, or raises Refusal."""

from connect15.hints import Rung
from connect15.sums import Help, question_for
from sumdeck.activities.connect15.state import Connect15State, Kind
from sumdeck.gamelog import badges
from sumdeck.gamelog.attempt import Asked, Attempt, Skill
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
    asks = {"asks": "more" if question.to_fifteen else "total"} if question else {}
    return Move(state.seat, Kind.PLACE, {"column": column, **asks})


def answer_sum(state: Connect15State, text: str) -> Move:
    if not (asking := state.asking):
        raise Refusal(NOT_NOW)
    answer = read_answer(text)
    question = asking.question
    right = answer == question.answer
    attempt = Attempt(
        Asked.HOW_MANY_MORE if question.to_fifteen else Asked.SUM,
        # One hard sum is one piece of evidence, however many tries it takes.
        None if asking.misses or asking.help is Help.ANSWER else Skill.SUMS,
        fact="+".join(map(str, question.line.pips)),
        entered=as_decimal(text) or str(answer),
        right=right,
        slip=None if right else "off_by_one" if abs(answer - question.answer) == 1 else "fact",
        help=asking.help,
    )
    unearned = badges.of_lines([question.line]) if right and state.is_lesson else ()
    detail = {"answer": attempt.entered, "right": right, **badges.withheld(unearned)}
    return Move(state.seat, Kind.SUM, detail, attempts=(attempt,))


def hint(state: Connect15State, highest: int = Rung.SUM) -> Move:
    """During a sum, the next step of help with it. Otherwise, the next hint about where to play."""
    if state.asking:
        return Move(state.seat, Kind.HELP)
    if state.is_lesson or not highest:
        raise Refusal(NOT_NOW)
    return Move(state.seat, Kind.HINT, {"rung": min(state.rung + 1, int(highest), int(Rung.SUM))})
