"""Recognizing common slips, by testing whether undoing one gives the target."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from triangle.expression import Expression, Number, Operation, numbers, operations, replaced, value_or_none
from triangle.steps import steps


class Worked(NamedTuple):
    """An operation in a row, the positions of the numbers inside it, and its index among the steps."""

    operation: Operation
    span: range
    step: int


def turned_around(row: Expression, targets: Container[object]) -> tuple[Operation, Expression] | None:
    """The one − or ÷ that makes the target when turned around, and the row with it turned."""
    for operation in operations(row):
        if operation.sign in "-/":
            mended = replaced(row, operation, replace(operation, left=operation.right, right=operation.left))
            if value_or_none(mended) in targets:
                return operation, mended
    return None


def first_apart(row: Expression, regrouped: Expression) -> Worked:
    """The first step in which `row` differs from `regrouped`, the same row with other parentheses."""
    shared = {(one.span, one.operation.sign) for one in _as_worked(regrouped)}
    return min(_as_worked(row), key=lambda one: (one.span, one.operation.sign) in shared)


def _as_worked(row: Expression) -> Iterator[Worked]:
    waiting = list(_spans(row, 0))
    for index, step in enumerate(steps(row)):
        at = next(at for at, one in enumerate(operations(step.remaining)) if one is step.operation)
        yield Worked(*waiting.pop(at), index)


def _spans(row: Expression, start: int) -> Iterator[tuple[Operation, range]]:
    """In the order of `operations`."""
    if isinstance(row, Operation):
        yield from _spans(row.left, start)
        yield from _spans(row.right, start + len(numbers(row.left)))
        yield row, range(start, start + len(numbers(row)))


def chained(parts: Sequence[Expression]) -> Expression | None:
    """The one row behind true steps such as 7×1 = 7−3, where each starts from the last result."""
    if sum(isinstance(part, Operation) for part in parts) < 2:
        return None
    row: Expression | None = None
    for part in parts:
        start = part
        while isinstance(start, Operation):
            start = start.left
        if row is not None and value_or_none(row) != start.value:
            return None
        if isinstance(part, Operation):
            row = part if row is None else replaced(part, start, row)
    return row


def without_totals(parts: Sequence[Expression]) -> Sequence[Expression]:
    """The parts between a total written first and a total written last."""
    start = 1 if isinstance(parts[0], Number) else 0
    return parts[start : len(parts) - isinstance(parts[-1], Number)]
