"""How the rows are laid out on the felt."""

from dataclasses import dataclass

from triangle.game import View
from triangle.setup import SQUARE_ROWS, Mode

# Each line of the Square holds a growing row, and the shrinking row that completes it.
_SQUARE_LINES = ((6,), (0, 7), (1, 8), (2, 9), (3, 10), (4, 11), (5,))
_BONUS_ROW = len(SQUARE_ROWS)
_MOST_LINES_IN_A_SHORT_TRIANGLE = 5


@dataclass(frozen=True)
class Felt:
    """`size` is a triangle's width in cards. `lines` has the indexes of a Square's rows, line by line.

    `next_row` is the index of the row being played.
    """

    size: int
    is_short: bool
    lines: tuple[tuple[int, ...], ...]
    next_row: int | None
    bonus_row: int = _BONUS_ROW


def felt_layout(view: View, *, playing: bool) -> Felt:
    laid = len(view.player.rows)
    size = laid + (2 if playing else 1)
    if view.setup.mode is Mode.TWO_PLAYERS and view.setup.goal:
        size = min(max(len(player.rows) for player in view.players) + 2, view.setup.goal)
    next_row = laid if playing else None
    shows_bonus = next_row == _BONUS_ROW or laid > _BONUS_ROW
    lines = (*_SQUARE_LINES, (_BONUS_ROW,)) if shows_bonus else _SQUARE_LINES
    return Felt(size, size <= _MOST_LINES_IN_A_SHORT_TRIANGLE, lines, next_row)
