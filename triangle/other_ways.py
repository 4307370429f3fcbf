"""Another way to make a row, for looking back over a game."""

from collections.abc import Iterator
from dataclasses import replace

from triangle.expression import numbers, operations, signs
from triangle.row import Row
from triangle.task import Task


def another_way(task: Task, laid: Row) -> Row | None:
    """A row from the same hand with other cards or other signs, not merely the same in another order."""
    demanded = {task.rules.focus} - {None}
    for row in _candidates(task, laid):
        if row and demanded <= signs(row.expression) and _ingredients(row) != _ingredients(laid):
            return row
    return None


def _candidates(task: Task, laid: Row) -> Iterator[Row | None]:
    yield task.easiest_row
    for card in task.hand:
        if card not in laid.cards:
            yield task.row_from(task.hand, including=[card])
    for sign in task.rules.signs:
        yield replace(task, rules=replace(task.rules, focus=sign)).easiest_row
    for sign in sorted(signs(laid.expression) - {task.rules.focus or ""}):
        if fewer := task.rules.signs.replace(sign, ""):
            yield replace(task, rules=replace(task.rules, signs=fewer)).row_from(laid.cards)


def _ingredients(row: Row) -> tuple[list[int], list[str]]:
    return sorted(numbers(row.expression)), sorted(step.sign for step in operations(row.expression))
