"""Arithmetic as a tree: its exact value, and how it is written."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

Value = int | Fraction

SYMBOLS = {"+": "+", "-": "−", "*": "×", "/": "÷"}
_OPERATIONS: dict[str, Callable[[Value, Value], Value]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
}


def apply(left: Value, sign: str, right: Value) -> Value:
    """The exact result, as an int whenever it is whole. Raises ZeroDivisionError."""
    result = _OPERATIONS[sign](left, right)
    return result.numerator if result.denominator == 1 else result


def binds_tightly(sign: str) -> bool:
    return sign in "*/"


@dataclass(frozen=True)
class Number:
    value: Value

    def __str__(self) -> str:
        return str(self.value).replace("-", SYMBOLS["-"])


@dataclass(frozen=True)
class Operation:
    """`grouped` keeps parentheses that the child wrote, needed or not."""

    left: "Expression"
    sign: str
    right: "Expression"
    grouped: bool = False

    @property
    def value(self) -> Value:
        return apply(self.left.value, self.sign, self.right.value)

    def encloses(self, side: "Expression", *, on_right: bool) -> bool:
        """Whether this operand is written in parentheses."""
        if isinstance(side, Number):
            return side.value < 0 and on_right
        mine, its = binds_tightly(self.sign), binds_tightly(side.sign)
        return side.grouped or its < mine or (on_right and its == mine)

    def __str__(self) -> str:
        return "".join(piece.text for piece in pieces(self))


Expression = Number | Operation


class Piece(NamedTuple):
    """One written number, sign or parenthesis."""

    text: str
    value: Value | None = None
    marked: bool = False


def pieces(expression: Expression, mark: Operation | None = None) -> list[Piece]:
    """The expression as it is written. The pieces of its part `mark` are marked."""
    if isinstance(expression, Number):
        return [Piece(str(expression), expression.value)]

    def operand(side: Expression, on_right: bool) -> list[Piece]:
        inner = pieces(side, mark)
        return [Piece("("), *inner, Piece(")")] if expression.encloses(side, on_right=on_right) else inner

    written = [*operand(expression.left, False), Piece(SYMBOLS[expression.sign])]
    written += operand(expression.right, True)
    return [piece._replace(marked=True) for piece in written] if expression is mark else written


def numbers(expression: Expression) -> tuple[int, ...]:
    """The whole numbers of a row, from left to right."""
    if isinstance(expression, Number):
        return (int(expression.value),)
    return numbers(expression.left) + numbers(expression.right)


def operations(expression: Expression) -> Iterator[Operation]:
    """Every operation, each after the ones inside it."""
    if isinstance(expression, Operation):
        yield from operations(expression.left)
        yield from operations(expression.right)
        yield expression


def signs(expression: Expression) -> set[str]:
    return {operation.sign for operation in operations(expression)}


def value_or_none(expression: Expression) -> Value | None:
    """The value, or None if any step divides by zero."""
    try:
        return expression.value
    except ZeroDivisionError:
        return None


def ungrouped(expression: Expression) -> Expression:
    """A copy that is written with only the parentheses that it needs."""
    if isinstance(expression, Number):
        return expression
    return Operation(ungrouped(expression.left), expression.sign, ungrouped(expression.right))


def replaced(expression: Expression, part: Expression, new: Expression) -> Expression:
    """A copy with `new` in place of `part`, which is found by identity and not by equality."""
    if expression is part:
        return new
    if isinstance(expression, Number):
        return expression
    left, right = replaced(expression.left, part, new), replaced(expression.right, part, new)
    return Operation(left, expression.sign, right, expression.grouped)
