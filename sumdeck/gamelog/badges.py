"""Mathematical firsts. A seat lists those of its game, and a child has those of all their seats."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum

from connect15.board import WINNING_TOTAL, Line
from sumdeck.gamelog.move import Move
from triangle import Row, cards
from triangle.card import ACE_HIGH
from triangle.expression import operations, signs
from triangle.reading import read_row
from triangle.rules import ALL_SIGNS
from triangle.setup import SQUARE_ROWS


class Badge(StrEnum):
    FIRST_ROW = "first_row"
    ROW_OF_FIVE = "row_of_five"
    PARENTHESES = "parentheses"
    ACE_HIGH = "ace_high"
    FOUR_SIGNS = "four_signs"
    FRACTION = "fraction"
    SQUARE = "square"
    FIRST_SUM = "first_sum"
    EXACTLY_FIFTEEN = "exactly_fifteen"
    LINE_OF_FOUR = "line_of_four"


def withheld(unearned: Iterable[Badge]) -> dict[str, list[str]]:
    """For a move's detail: badges that its row or line looks to earn, and doesn't.

    The move records them, so that a stricter rule never takes a badge from a game already played.
    """
    return {"unearned": names} if (names := sorted(map(str, unearned))) else {}


def earned(move: Move, apparent: Iterable[Badge]) -> frozenset[Badge]:
    return frozenset(badge for badge in apparent if badge not in move.detail.get("unearned", ()))


def of_row_moves(laid: Sequence[Move]) -> frozenset[Badge]:
    found = {Badge.SQUARE} if len(laid) >= len(SQUARE_ROWS) else set()
    for move in laid:
        found |= earned(move, of_rows([Row(read_row(move.detail["row"]), cards(move.detail["cards"]))]))
    return frozenset(found)


def of_rows(rows: Iterable[Row]) -> Iterator[Badge]:
    for row in rows:
        yield from _those_with(
            (Badge.FIRST_ROW, True),
            (Badge.ROW_OF_FIVE, len(row.cards) >= 5),
            (Badge.PARENTHESES, len(row.cards) > 2 and "(" in str(row)),
            (Badge.ACE_HIGH, ACE_HIGH in row.numbers),
            (Badge.FOUR_SIGNS, signs(row.expression) == set(ALL_SIGNS)),
            (
                Badge.FRACTION,
                any(one.sign == "/" and one.value.denominator > 1 for one in operations(row.expression)),
            ),
        )


def of_lines(lines: Iterable[Line]) -> Iterator[Badge]:
    for line in lines:
        yield from _those_with(
            (Badge.FIRST_SUM, True),
            (Badge.EXACTLY_FIFTEEN, line.total == WINNING_TOTAL),
            (Badge.LINE_OF_FOUR, len(line.pips) >= 4),
        )


def _those_with(*tests: tuple[Badge, bool]) -> Iterator[Badge]:
    return (badge for badge, passed in tests if passed)
