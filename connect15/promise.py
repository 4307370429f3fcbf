"""Sharp's evaluation function: how good a position is, where the search stops.

The weights are rounded and smoothed from a regression on games that the search played against itself.
Each pair gives the weight for the player to move, then for the opponent.
"""

from math import isqrt

from connect15.position import COLUMN, Position

WIN = 10_000

# What an empty cell is worth. The row is how many cards must go under it first, and the column is
# its reach. Both stop at the last entry: a reach of 14 already wins with an ace.
_CELL = (
    (
        (0, 0, 1, 3, 5, 6, 9, 12, 22, 32, 42, 50, 59, 67, 74),
        (0, 0, 2, 4, 6, 9, 11, 12, 16, 22, 28, 33, 38, 43, 44),
        (0, 0, 1, 2, 2, 2, 2, 3, 7, 13, 16, 19, 23, 27, 29),
        (0, 0, 0, 0, 0, 0, 0, 0, 2, 5, 6, 6, 7, 9, 9),
    ),
    (
        (0, 0, 0, 1, 3, 4, 5, 7, 13, 18, 23, 25, 28, 30, 32),
        (0, 2, 4, 6, 7, 9, 11, 11, 15, 20, 25, 30, 35, 38, 40),
        (0, 0, 0, 0, 0, 0, 0, 2, 9, 15, 17, 19, 21, 24, 25),
        (0, 0, 0, 0, 0, 0, 0, 0, 2, 5, 6, 6, 6, 6, 6),
    ),
)
_TOP_PIP = (10, 9)
_AVERAGE_UNSEEN_PIP = (39, 28)
_AVERAGE_PIPS = 4
_HAVING_THE_MOVE = 10
_CLEAR_LEAD = 90


def board_lead(position: Position) -> int:
    """How far the cards on the table favor the player to move."""
    return _worth(position.my_reach, position.landings, _CELL[0]) - _worth(
        position.their_reach, position.landings, _CELL[1]
    )


def promise(
    lead: int, my_top: int, my_unseen: tuple[int, ...], their_top: int, their_unseen: tuple[int, ...]
) -> int:
    """From -WIN to WIN for the player to move, given the `board_lead` and the cards still to come."""
    lead += _HAVING_THE_MOVE + _pile(my_top, my_unseen, 0) - _pile(their_top, their_unseen, 1)
    # A lead levels off, so that no guess outweighs a win that the search has found.
    return WIN * lead // (isqrt(lead * lead + _CLEAR_LEAD * _CLEAR_LEAD) + 1)


def _worth(reach: dict[int, int], landings: tuple[int, ...], weights: tuple[tuple[int, ...], ...]) -> int:
    leftmost = landings[0] // COLUMN
    highest, longest = len(weights) - 1, len(weights[0]) - 1
    worth = 0
    for cell, pips in reach.items():
        gap = cell - landings[cell // COLUMN - leftmost]
        worth += weights[gap if gap < highest else highest][pips if pips < longest else longest]
    return worth


def _pile(top: int, unseen: tuple[int, ...], side: int) -> int:
    worth = _TOP_PIP[side] * (top - _AVERAGE_PIPS)
    if unseen:
        worth += _AVERAGE_UNSEEN_PIP[side] * (sum(unseen) - _AVERAGE_PIPS * len(unseen)) // len(unseen)
    return worth
