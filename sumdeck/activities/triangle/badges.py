"""The badges of Triangle. A seat lists those of its game, and a child has those of all their seats."""

from collections.abc import Sequence
from enum import StrEnum

from sumdeck.activities.triangle.moves import LayRow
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


def earned_by(moves: Sequence[LayRow]) -> frozenset[Badge]:
    earned = {badge for move in moves for badge in shown_in(move.laid) if badge not in move.unearned}
    return frozenset(earned | {Badge.SQUARE} if len(moves) >= len(SQUARE_ROWS) else earned)


def shown_in(row: Row) -> set[Badge]:
    quotients = (one.value for one in operations(row.expression) if one.sign == "/")
    tests = {
        Badge.FIRST_ROW: True,
        Badge.ROW_OF_FIVE: len(row.cards) >= 5,
        Badge.PARENTHESES: len(row.cards) > 2 and "(" in str(row),
        Badge.ACE_HIGH: ACE_HIGH in row.numbers,
        Badge.FOUR_SIGNS: signs(row.expression) == set(ALL_SIGNS),
        Badge.FRACTION: any(quotient.denominator > 1 for quotient in quotients),
    }
    return {badge for badge, passed in tests.items() if passed}
