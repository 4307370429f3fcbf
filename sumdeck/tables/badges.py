"""Mathematical firsts. A seat lists those of its game, and a child has those of all their seats."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum

from connect15.board import WINNING_TOTAL, Line
from triangle import Row
from triangle.card import ACE_HIGH
from triangle.expression import operations, signs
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


def of_rows(rows: Sequence[Row]) -> Iterator[Badge]:
    if len(rows) >= len(SQUARE_ROWS):
        yield Badge.SQUARE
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
