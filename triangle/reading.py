"""Reading tokens as an equation, without guessing."""

import re
from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from triangle.expression import Expression, Number, Operation, Value, apply, value_or_none
from triangle.symbols import DIFFERENCE, DIVIDED_INTO, GAP, GOES_INTO, TAKEN_FROM, Decimal, Special, Token
from triangle.tokens import plain_math, tokenize

_TURNED = {TAKEN_FROM: "-", GOES_INTO: "/"}
_BIGGER_FIRST = {DIFFERENCE: "-", DIVIDED_INTO: "/"}
_ADDING, _DIVIDING = ("+", "-", TAKEN_FROM, DIFFERENCE), ("/", GOES_INTO, DIVIDED_INTO)
_BEFORE_A_NEGATIVE = ("+", "*", TAKEN_FROM, *_DIVIDING)


class Snag(StrEnum):
    """Why text can't be read."""

    EMPTY = "empty"
    UNKNOWN_SYMBOL = "unknown_symbol"
    DECIMAL = "decimal"
    MISSING_SIGN = "missing_sign"
    MISSING_NUMBER = "missing_number"
    TWO_SIGNS = "two_signs"
    UNCLOSED = "unclosed"
    UNOPENED = "unopened"
    LONE_MINUS = "lone_minus"
    TWO_READINGS = "two_readings"


class Unreadable(ValueError):
    def __init__(self, snag: Snag) -> None:
        super().__init__(snag)
        self.snag = snag


class Part(NamedTuple):
    """One side of an = sign, read both by the order of operations and straight from left to right."""

    expression: Expression
    left_to_right: Expression | None


def read_parts(tokens: Sequence[Token]) -> list[Part]:
    """Split at = and read each part. Aces must have been given values. Raises Unreadable."""
    if Special.UNKNOWN in tokens or Special.IT in tokens:
        raise Unreadable(Snag.UNKNOWN_SYMBOL)
    if GAP in tokens:
        raise Unreadable(Snag.MISSING_NUMBER)
    runs = [list(run) for is_equals, run in groupby(tokens, lambda token: token == "=") if not is_equals]
    if not runs:
        raise Unreadable(Snag.EMPTY)
    totals = [_lone_number(run) for run in runs]
    has_row = None in totals
    return [
        Part(Number(total), None) if has_row and total is not None else _read_part(run)
        for run, total in zip(runs, totals, strict=True)
    ]


@lru_cache(maxsize=2048)
def read_row(text: str) -> Expression:
    """Read back the text of an expression, as `str` wrote it."""
    return _Reader(tokenize(text), left_to_right=False).read()


def read_working(tokens: Sequence[Token]) -> Expression:
    """One side of a separate step, whose numbers may be earlier results: negative, or not whole."""
    if Special.UNKNOWN in tokens:
        raise Unreadable(Snag.UNKNOWN_SYMBOL)
    return _WorkingReader(tokens, left_to_right=False).read()


def as_decimal(text: str) -> str | None:
    """The digits of an answer that was written as a decimal, with its own point or comma."""
    match = re.search(r"\d*[.,]\d+", plain_math(text))
    return ("-" if tokenize(text)[:1] == ["-"] else "") + match[0] if match else None


def read_number(text: str) -> Value | None:
    """An answer such as 21, −5, 4.5, 9/2 or 4 1/2; None for anything else."""
    match tokenize(text):
        case ["-", *tokens]:
            sign = -1
        case tokens:
            sign = 1
    match tokens:
        case [int() | Decimal() as number]:
            return apply(sign, "*", number)
        case [int(top), "/", int(bottom)] if bottom:
            return apply(sign * top, "/", bottom)
        case [int(whole), int(top), "/", int(bottom)] if bottom:
            return apply(sign * (whole * bottom + top), "/", bottom)
    return None


def _lone_number(run: list[Token]) -> Value | None:
    match run:
        case [int() | Decimal() as number]:
            return number
        case ["-", int() | Decimal() as number]:
            return -number
    return None


def _read_part(run: list[Token]) -> Part:
    expression = _Reader(run, left_to_right=False).read()
    try:
        return Part(expression, _Reader(run, left_to_right=True).read())
    except Unreadable:
        return Part(expression, None)


class _Signed(NamedTuple):
    """An expression that may still carry the minus sign from the start of its group."""

    expression: Expression
    negated: bool = False


def _join(left: _Signed, sign: str, right: _Signed) -> _Signed:
    """Join two operands so that a leading minus becomes a subtraction: −3+7 is 7−3."""
    if sign in _TURNED:
        left, sign, right = right, _TURNED[sign], left
    elif sign in _BIGGER_FIRST:
        left, right = sorted((left, right), key=lambda one: -(value_or_none(one.expression) or 0))
        sign = _BIGGER_FIRST[sign]
    first, second = left.expression, right.expression
    if sign in "*/":
        return _Signed(Operation(first, sign, second), left.negated != right.negated)
    subtracts = (sign == "-") != right.negated
    if not left.negated:
        return _Signed(Operation(first, "-" if subtracts else "+", second))
    if subtracts:
        return _Signed(Operation(first, "+", second), negated=True)
    return _Signed(Operation(second, "-", first))


def _opposite(expression: Expression) -> Expression | None:
    """The same cards with the opposite value, made by turning a subtraction around, if there is one."""
    if isinstance(expression, Number):
        return None
    left, right = expression.left, expression.right
    if expression.sign == "-":
        return replace(expression, left=right, right=left)
    adds = expression.sign == "+"
    sign = "-" if adds else expression.sign
    if turned := _opposite(left):
        return Operation(turned, sign, right, expression.grouped)
    if turned := _opposite(right):
        first, second = (turned, left) if adds else (left, turned)
        return Operation(first, sign, second, expression.grouped)
    return None


class _Reader:
    def __init__(self, tokens: Sequence[Token], *, left_to_right: bool) -> None:
        self._tokens = tokens
        self._left_to_right = left_to_right
        self._position = 0

    def read(self) -> Expression:
        signed = self._sum()
        if self._peek() is not None:
            raise Unreadable(Snag.UNOPENED)
        expression = _opposite(signed.expression) if signed.negated else signed.expression
        if expression is None:
            raise Unreadable(Snag.LONE_MINUS)
        return replace(expression, grouped=False) if isinstance(expression, Operation) else expression

    def _peek(self) -> Token | None:
        return self._tokens[self._position] if self._position < len(self._tokens) else None

    def _take(self, signs: Sequence[str]) -> str | None:
        token = self._peek()
        if isinstance(token, str) and token in signs:
            self._position += 1
            return token
        return None

    def _sum(self) -> _Signed:
        negated = self._leading_minus()
        first = self._operand()
        total = self._product(first._replace(negated=first.negated != negated))
        while sign := self._take(_ADDING):
            if self._left_to_right:
                total = self._product(_join(total, sign, self._operand()))
            else:
                total = _join(total, sign, self._product(self._operand()))
        return total

    def _leading_minus(self) -> bool:
        return self._take("+-") == "-"

    def _product(self, product: _Signed) -> _Signed:
        sign = None
        while self._peek() not in (None, *_ADDING, ")"):
            sign = self._take(("*", *_DIVIDING)) or self._unwritten_times(after=sign)
            product = _join(product, sign, self._operand())
        return product

    def _unwritten_times(self, after: str | None) -> str:
        if self._peek() != "(" and self._tokens[self._position - 1] != ")":
            raise Unreadable(Snag.MISSING_SIGN)
        if after in _DIVIDING:  # 8÷2(1+1) is 8 to some and 2 to others
            raise Unreadable(Snag.TWO_READINGS)
        return "*"

    def _operand(self) -> _Signed:
        token = self._peek()
        self._position += 1
        if isinstance(token, int):
            return _Signed(Number(token))
        if isinstance(token, Decimal):
            raise Unreadable(Snag.DECIMAL)
        if token == "(":
            inner, negated = self._sum()
            if not self._take(")"):
                raise Unreadable(Snag.UNCLOSED)
            return _Signed(replace(inner, grouped=True) if isinstance(inner, Operation) else inner, negated)
        # Two minuses in a row are as likely a double tap as a double negative.
        if token == "-" and self._position > 1 and self._tokens[self._position - 2] in _BEFORE_A_NEGATIVE:
            inner, negated = self._operand()
            return _Signed(inner, not negated)
        follows_sign = self._position > 1 and self._tokens[self._position - 2] != "("
        raise Unreadable(Snag.TWO_SIGNS if follows_sign and token not in (None, ")") else Snag.MISSING_NUMBER)


class _WorkingReader(_Reader):
    """Keeps a minus with its number, and takes fractions."""

    def _leading_minus(self) -> bool:
        return self._number_ahead() is None and super()._leading_minus()

    def _operand(self) -> _Signed:
        number = self._number_ahead()
        if number is None:
            return super()._operand()
        self._position += 2 if self._peek() == "-" else 1
        return _Signed(Number(apply(number, "*", 1)))

    def _number_ahead(self) -> Value | None:
        return _lone_number(list(self._tokens[self._position :][: 2 if self._peek() == "-" else 1]))
