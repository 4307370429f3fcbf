"""The badges of Connect Fifteen, which are earned by adding up a line."""

from enum import StrEnum

from connect15.board import WINNING_TOTAL, Line


class Badge(StrEnum):
    FIRST_SUM = "first_sum"
    EXACTLY_FIFTEEN = "exactly_fifteen"
    LINE_OF_FOUR = "line_of_four"


def shown_in(line: Line) -> set[Badge]:
    tests = {
        Badge.FIRST_SUM: True,
        Badge.EXACTLY_FIFTEEN: line.total == WINNING_TOTAL,
        Badge.LINE_OF_FOUR: len(line.pips) >= 4,
    }
    return {badge for badge, passed in tests.items() if passed}
