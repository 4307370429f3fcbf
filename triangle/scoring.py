"""Who wins a two-player game: more rows, then the higher total of the cards laid."""

from collections.abc import Iterator
from typing import NamedTuple

from triangle.card import rank_worth
from triangle.expression import Expression, Number, Operation, numbers, value_or_none
from triangle.game import View
from triangle.row import Row
from triangle.rules import Rules


class Score(NamedTuple):
    rows: int
    total: int


def scores(view: View) -> tuple[Score, ...]:
    rules = view.setup.level.rules
    targets = rules.targets(view.target)
    return tuple(
        Score(len(player.rows), sum(row_total(row, targets, rules) for row in player.rows))
        for player in view.players
    )


def winner(view: View) -> int | None:
    """The winning seat, or None for a tie."""
    first, second = scores(view)
    return None if first == second else int(second > first)


def row_total(row: Row, targets: tuple[int, ...], rules: Rules) -> int:
    """Each ace counts as it was played, or as 14 if the row makes the target with it either way."""
    readings = _with_aces_raised(row.expression, rules)
    return max(sum(numbers(reading)) for reading in readings if value_or_none(reading) in targets)


def _with_aces_raised(expression: Expression, rules: Rules) -> Iterator[Expression]:
    if isinstance(expression, Number):
        played = int(expression.value)
        yield from (Number(value) for value in rules.values(rank_worth(played)) if value >= played)
        return
    for left in _with_aces_raised(expression.left, rules):
        for right in _with_aces_raised(expression.right, rules):
            yield Operation(left, expression.sign, right)
