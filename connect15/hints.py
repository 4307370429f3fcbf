"""What is worth telling the player to move."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum

from connect15.board import Line
from connect15.game import IllegalMove, View


class Rung(IntEnum):
    NONE = 0
    WHAT = 1
    WHERE = 2
    SUM = 3


class Advice(StrEnum):
    WIN = "win"
    BLOCK = "block"
    AVOID = "avoid"
    BUILD = "build"


@dataclass(frozen=True)
class Hint:
    """`line` shows why: the player's own for WIN and BUILD, the opponent's for BLOCK and AVOID.

    With AVOID, `losing` is every column that would let the opponent win, and `column` is the first of them.
    """

    advice: Advice
    column: int
    line: Line
    losing: tuple[int, ...] = ()


def hint(view: View) -> Hint:
    board, mine, theirs = view.board, view.top(view.turn), view.top(view.turn.other)
    if mine is None or view.outcome:
        raise IllegalMove("The game is over.")
    if wins := board.winning_columns(mine):
        return Hint(Advice.WIN, wins[0], board.line_if_played(wins[0], mine))
    if theirs and (threats := board.winning_columns(theirs)):
        return Hint(Advice.BLOCK, threats[0], board.line_if_played(threats[0], theirs))
    safe = view.safe_columns()
    if theirs and (losing := tuple(column for column in view.legal_columns() if column not in safe)):
        after = board.with_card(losing[0], mine)
        line = after.line_if_played(after.winning_columns(theirs)[0], theirs)
        return Hint(Advice.AVOID, losing[0], line, losing)
    best = max(safe, key=lambda column: (board.line_if_played(column, mine).total, -abs(column)))
    return Hint(Advice.BUILD, best, board.line_if_played(best, mine))
