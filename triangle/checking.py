"""Judging what a child typed."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from itertools import accumulate, product

from triangle import separate_steps, slips
from triangle.card import ACE, Card
from triangle.expression import Expression, Number, Operation, Value, numbers, signs, value_or_none
from triangle.reading import Part, Snag, Unreadable, read_parts
from triangle.row import Row, match_cards
from triangle.rules import CLASSIC, Rules
from triangle.separate_steps import WrittenStep
from triangle.steps import throwaway
from triangle.symbols import Special, Token
from triangle.tokens import plain_math, tokenize, without_start
from triangle.verify import exact_value

MAX_LENGTH = 200
MAX_NESTING = 20
_MAX_OPEN_ACES = 10


class Code(StrEnum):
    """What is right or wrong with a row. Where several apply, the first is given."""

    TOO_LONG = "too_long"
    UNREADABLE = "unreadable"
    RUNNING_EQUALS = "running_equals"
    NOT_IN_HAND = "not_in_hand"
    WRONG_COUNT = "wrong_count"
    SIGN_NOT_ALLOWED = "sign_not_allowed"
    FOCUS_MISSING = "focus_missing"
    DIVIDE_BY_ZERO = "divide_by_zero"
    NEEDS_PARENTHESES = "needs_parentheses"
    REVERSED = "reversed"
    WRONG_VALUE = "wrong_value"
    THROWS_AWAY = "throws_away"
    WRONG_TOTAL = "wrong_total"
    OK = "ok"


_TRUE = (Code.OK, Code.RUNNING_EQUALS, Code.THROWS_AWAY)


@dataclass(frozen=True)
class Verdict:
    """`value` is what the row makes, if it can be worked out. `suggestion` is the mended row."""

    code: Code
    value: Fraction | None = None
    suggestion: str | None = None

    @property
    def ok(self) -> bool:
        return self.code is Code.OK


@dataclass(frozen=True)
class Finding:
    """A verdict with the detail needed to explain it. `parts` is the equation split at its = signs.

    A row that was written as separate steps has those in `steps`.
    """

    code: Code
    row: Row | None = None
    mended: Expression | None = None
    parts: tuple[Expression, ...] = ()
    snag: Snag | None = None
    missing: tuple[int, ...] = ()
    steps: tuple[WrittenStep, ...] = ()

    @property
    def equation(self) -> str:
        """The equation in plain form, which holds nothing but numbers and signs."""
        return ", ".join(map(str, self.steps)) or "=".join(map(_as_typed, self.parts))


def _as_typed(part: Expression) -> str:
    """A lone number that isn't whole was typed as a decimal, since a slash is read as ÷."""
    if not isinstance(part, Number) or part.value.denominator == 1:
        return str(part)
    return f"{Decimal(part.value.numerator) / part.value.denominator:f}".replace("-", "−")


def check(
    text: str, hand: Iterable[Card], target: Card | int, length: int, rules: Rules = CLASSIC
) -> Verdict:
    """Judge `text` as a row of `length` cards from `hand`. No text makes this raise."""
    finding = examine(text, tuple(hand), target, length, rules)
    value = exact_value(finding.row.expression) if finding.row else None
    return Verdict(finding.code, value, str(finding.mended) if finding.mended else None)


def examine(text: str, hand: Sequence[Card], target: Card | int, length: int, rules: Rules) -> Finding:
    if len(text) > MAX_LENGTH:
        return Finding(Code.TOO_LONG)
    tokens = tokenize(without_start(plain_math(text)))
    if max(accumulate((token == "(") - (token == ")") for token in tokens), default=0) > MAX_NESTING:
        return Finding(Code.TOO_LONG)
    judge = _Judge(hand, rules.targets(target), length, rules)
    whole = _nearest(judge.finding(read_parts(reading)) for reading in _ace_readings(tokens, hand, rules))
    if whole.code in _TRUE:
        return whole
    apart, found = separate_steps.split(text), whole
    if apart and "=" in apart and separate_steps.BREAK in apart:
        stepwise = judge.nearest_in_steps(apart)
        found = stepwise if stepwise.row or not whole.row else whole
    if found.code in _TRUE:
        return found
    # With no total to show what was meant, a comma may be only a pause and an "and" a plus sign.
    # A lone step's label may be a card. So these steps are guesses, which count only if they make the row.
    guesses = map(judge.nearest_in_steps, filter(None, (apart, separate_steps.split(text, at_and=True))))
    return next((one for one in guesses if one.code in _TRUE and judge.uses_all(one.steps)), found)


def _nearest(findings: Iterable[Finding]) -> Finding:
    try:
        return min(findings, key=_distance)
    except Unreadable as unreadable:
        return Finding(Code.UNREADABLE, snag=unreadable.snag)


def _ace_readings(tokens: list[Token], hand: Sequence[Card], rules: Rules) -> Iterator[list[Token]]:
    """Every way to count the aces that were typed as letters, all low first."""
    # Aces beyond the hand's own and a total or two can't be part of a good row, so they stay low.
    most = min(sum(card.rank == ACE for card in hand) + 2, _MAX_OPEN_ACES)
    for choice in product(rules.values(ACE), repeat=min(tokens.count(Special.ACE), most)):
        values = iter(choice)
        yield [next(values, ACE) if token is Special.ACE else token for token in tokens]


_NEAREST_FIRST = (
    Code.OK,
    Code.RUNNING_EQUALS,
    Code.THROWS_AWAY,
    Code.WRONG_TOTAL,
    Code.NEEDS_PARENTHESES,
    Code.REVERSED,
)


def _distance(finding: Finding) -> tuple[int, bool, int]:
    """Sort key for the aces' values: closest to a good row first, then a true =, then the higher total."""
    rank = _NEAREST_FIRST.index(finding.code) if finding.code in _NEAREST_FIRST else len(_NEAREST_FIRST)
    total = sum(numbers(finding.row.expression)) if finding.row and finding.code is Code.OK else 0
    is_true = _all_equal(finding.parts) and all(step.is_true for step in finding.steps)
    return rank, not is_true, -total


def _all_equal(parts: Iterable[Expression]) -> bool:
    return len({value_or_none(part) for part in parts}) == 1


def _under_challenge(
    code: Code, row: Expression, mended: Expression | None
) -> tuple[Code, Expression | None]:
    """Only a row that makes the target is told about the challenge, and no barred row is offered."""
    if code in (Code.OK, Code.RUNNING_EQUALS, Code.WRONG_TOTAL) and throwaway(row):
        return Code.THROWS_AWAY, None
    return (Code.WRONG_VALUE, None) if mended and throwaway(mended) else (code, mended)


@dataclass(frozen=True)
class _Judge:
    hand: Sequence[Card]
    targets: tuple[Value, ...]
    length: int
    rules: Rules

    def finding(self, parts: list[Part]) -> Finding:
        written = tuple(part.expression for part in parts)
        chain = slips.chained(slips.without_totals(written))
        chain_is_true = chain is not None and all(
            isinstance(end, Operation) or end.value == value_or_none(chain)
            for end in (written[0], written[-1])
        )
        if chain and chain_is_true and self._fault(Part(chain, None))[0] is None:
            return self._found(Code.RUNNING_EQUALS, chain, written, mended=chain)

        part = self._intended(parts, None if _all_equal(written) else chain)
        code, mended = self._fault(part)
        code = code or (Code.OK if _all_equal(written) else Code.WRONG_TOTAL)
        return self._found(code, part.expression, written, mended)

    def nearest_in_steps(self, tokens: list[Token]) -> Finding:
        readings = _ace_readings(tokens, self.hand, self.rules)
        return _nearest(self._finding_in_steps(separate_steps.read_steps(reading)) for reading in readings)

    def _finding_in_steps(self, steps: tuple[WrittenStep, ...]) -> Finding:
        row = separate_steps.joined(steps)
        code, mended = self._fault(Part(row, None))
        if code and (other := self._row_among(steps)):
            row, code, mended = other, None, None
        if not code and not all(step.is_true for step in steps):
            runs_on = all(
                step.is_true or (step.chain and value_or_none(step.chain) == step.result) for step in steps
            )
            code, mended = Code.RUNNING_EQUALS if runs_on else Code.WRONG_TOTAL, row
        return replace(self._found(code or Code.OK, row, (row,), mended), steps=steps)

    def uses_all(self, steps: tuple[WrittenStep, ...]) -> bool:
        """Whether the steps hold just as many signs as the row needs."""
        return sum(len(numbers(step.work)) - 1 for step in steps) + 1 == self.length

    def _row_among(self, steps: tuple[WrittenStep, ...]) -> Expression | None:
        """A good row that is the last step alone, or that the steps build backward from the target."""
        for order in (steps[-1:], steps[::-1]) if self.uses_all(steps) else (steps[-1:],):
            with suppress(Unreadable):
                row = separate_steps.joined(order)
                if self._fault(Part(row, None))[0] is None:
                    return row
        return None

    def _intended(self, parts: list[Part], chain: Expression | None) -> Part:
        """Which part between = signs is meant as the row. The others are totals or working."""
        most = max(len(numbers(part.expression)) for part in parts)
        first = next((part for part in parts if isinstance(part.expression, Operation)), parts[0])
        candidates = [first, *(part for part in parts if len(numbers(part.expression)) == most)]
        fallback = Part(chain, None) if chain else first
        return next((part for part in candidates if self._card_fault(part.expression) is None), fallback)

    def _card_fault(self, expression: Expression) -> Code | None:
        matched, missing = match_cards(expression, self.hand, self.rules)
        if missing:
            return Code.NOT_IN_HAND
        return Code.WRONG_COUNT if len(matched) != self.length else None

    def _fault(self, part: Part) -> tuple[Code | None, Expression | None]:
        """What keeps this from being a row, and the mended row where there is one."""
        expression, left_to_right = part
        if code := self._card_fault(expression):
            return code, None
        if not signs(expression) <= set(self.rules.signs):
            return Code.SIGN_NOT_ALLOWED, None
        if self.rules.focus and self.rules.focus not in signs(expression):
            return Code.FOCUS_MISSING, None
        value = exact_value(expression)
        if value is None:
            return Code.DIVIDE_BY_ZERO, None
        if value in self.targets:
            return None, None
        if left_to_right and value_or_none(left_to_right) in self.targets:
            return Code.NEEDS_PARENTHESES, left_to_right
        if turned := slips.turned_around(expression, self.targets):
            return Code.REVERSED, turned[1]
        return Code.WRONG_VALUE, None

    def _found(
        self, code: Code, expression: Expression, parts: tuple[Expression, ...], mended: Expression | None
    ) -> Finding:
        if self.rules.challenge:
            code, mended = _under_challenge(code, expression, mended)
        matched, missing = match_cards(expression, self.hand, self.rules)
        return Finding(code, Row(expression, matched), mended, parts, missing=missing)
