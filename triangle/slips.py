"""Common slips, each found by mending it."""

from collections.abc import Container, Sequence
from dataclasses import replace

from triangle.expression import Expression, Number, Operation, operations, replaced, value_or_none


def turned_around(row: Expression, targets: Container[object]) -> tuple[Operation, Expression] | None:
    """The one − or ÷ that makes the target when turned around, and the row with it turned."""
    for operation in operations(row):
        if operation.sign in "-/":
            mended = replaced(row, operation, replace(operation, left=operation.right, right=operation.left))
            if value_or_none(mended) in targets:
                return operation, mended
    return None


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
