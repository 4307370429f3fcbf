"""A row written as separate steps, such as 7×1=7, 7−3=4."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from triangle import slips
from triangle.expression import Expression, Number, Operation, Value, numbers, replaced, value_or_none
from triangle.reading import Snag, Unreadable, read_parts, read_working
from triangle.spellings import MARKS, STEP_WORDS
from triangle.step_labels import labeled_steps
from triangle.symbols import SIGNS, Decimal, Special, Token, is_number
from triangle.tokens import any_of, plain_math, tokenize, without_start

BREAK = ";"

_EQUALS = any_of([*MARKS["="][0], *MARKS["="][1]])
_SIGN_WORDS = any_of(
    [*(word for mark, (_, words) in MARKS.items() if mark in SIGNS for word in words), "halve"]
)
_BETWEEN_STEPS = re.compile(
    rf"(?:\b(?:and|y)\s+)?(?<![a-z])(?:{any_of(STEP_WORDS)})(?![a-z])[:,]?|[-=]+>|[;|&→⇒。、]|\.(?!\d)"
    rf"|\b(?:and|y)\s+(?=(?:{_SIGN_WORDS})\b)"
    # A comma between digits is a decimal point, unless it follows a total and a sign comes next.
    rf"|(?<!\d),(?!\s*(?:{_EQUALS}))|,(?!\d|\s*(?:{_EQUALS}))"
)
_COMMA_AFTER_TOTAL = re.compile(r"(=\s*[-−]?\d+(?:/\d+)?)[,.](?=\d+(?:\.\d+)?\s*[^\s\d;=])")
_AND_AFTER_TOTAL = re.compile(rf"((?:{_EQUALS})\s*[-−]?\w+(?:[./]\d+)?)\s+(?:and|y)\s")
_AND = re.compile(r"\s(?:and|y)\s")
_LEADING_AND = re.compile(r"^\s*(?:and|y)\s")
# A space alone can end a total: a text field turns a pasted line break into one.
_SPACE_AFTER_TOTAL = re.compile(r"(=\s*[-−]?\d+(?:[./]\d+)?)\s+(?=[(\[]|[-−]\d[^=]*[-−+*x×/÷][^=]*=)")


@dataclass(frozen=True)
class WrittenStep:
    """`sides` is the step split at its = signs."""

    sides: tuple[Expression, ...]

    @cached_property
    def chain(self) -> Expression | None:
        """The working behind a step that runs on past its = sign, as 3+2=5×2=10 does."""
        return None if self.is_true else slips.chained(slips.without_totals(self.sides))

    @cached_property
    def work(self) -> Expression:
        return self.chain or max(self.sides, key=lambda side: len(numbers(side)))

    @cached_property
    def result(self) -> Value | None:
        """What the child says that it makes, which is what their later steps use."""
        totals = [side for side in self.sides if side is not self.work]
        return value_or_none(totals[-1] if totals else self.work)

    @property
    def is_true(self) -> bool:
        return len({value_or_none(side) for side in self.sides}) == 1

    def __str__(self) -> str:
        return "=".join(map(str, self.sides))


def split(text: str, *, at_and: bool = False) -> list[Token] | None:
    """The tokens, with BREAK between steps. None unless there are several steps, or a numbered one.

    With `at_and`, an "and" between two sums parts them, and doesn't add them.
    """
    plain = without_start(BREAK.join(map(plain_math, text.splitlines())))
    labeled = labeled_steps(plain)
    plain = _BETWEEN_STEPS.sub(BREAK, BREAK.join(labeled) or plain)
    for after_total in (_COMMA_AFTER_TOTAL, _AND_AFTER_TOTAL, _SPACE_AFTER_TOTAL):
        plain = after_total.sub(rf"\1{BREAK}", plain)
    texts = [_LEADING_AND.sub("", part) for part in plain.split(BREAK)]
    parts = [tokenize(one) for part in texts for one in (_sums_in(part) if at_and else [part])]
    has_total = any("=" in part for part in parts)
    runs = [run for part in parts for run in _apart(part, ("=",) if has_total else SIGNS)]
    if len(runs) < (1 if labeled else 2):
        return None
    return [token for run in runs for token in (BREAK, *run)][1:]


def read_steps(tokens: Sequence[Token]) -> tuple[WrittenStep, ...]:
    """Aces must have been given values. Raises Unreadable."""
    steps: list[WrittenStep] = []
    for run in _split_at(BREAK, tokens):
        results = [step.result for step in steps if step.result is not None]
        if Special.IT in run:
            run = [
                (Decimal(results[-1]) if results else Special.UNKNOWN) if one is Special.IT else one
                for one in run
            ]
        elif results and _carries_on(run, results):
            run = [Decimal(results[-1]), *run]
        sides = [read_working(_with_fractions(side, results)) for side in _split_at("=", run)]
        if len(sides) < 2 and not any(isinstance(side, Operation) for side in sides):
            if not steps or len(steps[-1].sides) > 1:
                raise Unreadable(Snag.MISSING_SIGN)
            # A total with no word for the = sign, as in "dos por dos, cuatro".
            sides = [*steps.pop().sides, *sides]
        steps.append(WrittenStep(tuple(sides)))
    return tuple(steps)


def joined(steps: Sequence[WrittenStep]) -> Expression:
    """The last step, with each earlier one in place of its result. Raises Unreadable."""
    row = steps[-1].work
    places = _places(row)
    earlier = list(steps[:-1])
    while earlier:
        step = earlier.pop()
        if fitting := [at for at, place in enumerate(places) if place.value == step.result]:
            # If earlier steps have the same result, leave the first matching numbers for them.
            ahead = sum(other.result == step.result for other in earlier)
            row = replaced(row, places.pop(fitting[min(ahead, len(fitting) - 1)]), step.work)
            places += _places(step.work)
    if any(place.value.denominator != 1 for place in places):
        raise Unreadable(Snag.DECIMAL)
    # Reading it back turns a minus that is left on a card into a subtraction.
    return read_parts(tokenize(str(row)))[0].expression


def _sums_in(text: str) -> list[str]:
    """Parts "3 and 4 and 7 take 3" at each "and" that has a whole sum on both sides."""
    for link in _AND.finditer(text):
        first, rest = text[: link.start()], text[link.end() :]
        if all(sum(map(is_number, tokenize(side))) > 1 for side in (first, rest)):
            return [first, *_sums_in(rest)]
    return [text]


def _places(expression: Expression) -> list[Number]:
    if isinstance(expression, Operation):
        return _places(expression.left) + _places(expression.right)
    return [expression]


def _apart(tokens: list[Token], marks: Sequence[Token]) -> Iterator[list[Token]]:
    """Splits where one number follows another after one of the marks, as in 3+2=5 5×2=10."""
    run: list[Token] = []
    for token in tokens:
        if any(mark in run for mark in marks) and is_number(token) and is_number(run[-1]):
            yield run
            run = []
        run.append(token)
    if run:
        yield run


def _split_at(mark: str, tokens: Sequence[Token]) -> list[list[Token]]:
    runs: list[list[Token]] = [[]]
    for token in tokens:
        if token == mark:
            runs.append([])
        else:
            runs[-1].append(token)
    return [run for run in runs if run]


def _carries_on(run: list[Token], results: Sequence[Value]) -> bool:
    """Whether a step starts from the last result without repeating it, as in "then times 2"."""
    match run:
        # "Add 4 and 5 to get 9" is a whole sum, though it begins with a sign.
        case ["+", int(one), "+", int(other), "=", total] if one + other == total and results[-1]:
            return False
        case ["-", int() | Decimal() as size, following, *_] if following != "=":
            return following in ("*", "/") and -size not in results and min(results) >= 0
    return run[0] in SIGNS


def _with_fractions(side: list[Token], results: Sequence[Value]) -> list[Token]:
    """An earlier step's fraction is one number, so 8÷1/3 divides by a third."""
    merged: list[Token] = []
    for token in side:
        merged.append(token)
        match merged[-3:]:
            case [int(top), "/", int(bottom)] if bottom and top % bottom:
                if Decimal(top, bottom) in map(abs, results):
                    merged[-3:] = [Decimal(top, bottom)]
    return merged
