"""A fact, and the sets of them that children learn."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

SYMBOLS = {"+": "+", "-": "−", "*": "×", "/": "÷"}
# The sign that undoes each of the two that make a number smaller.
INVERSE = {"-": "+", "/": "*"}
_SIGNS = {symbol: sign for sign, symbol in SYMBOLS.items()}
_WRITTEN = re.compile(r"([0-9]{1,3})([-+*/−×÷])([0-9]{1,3})")


@dataclass(frozen=True, order=True)
class Fact:
    """7×8 and 8×7 are one fact, kept with its smaller number first. 56÷7 is another, in the same family."""

    left: int
    sign: str
    right: int

    def __post_init__(self) -> None:
        if self.sign not in SYMBOLS:
            raise ValueError(f"The sign must be one of + - * /, not {self.sign!r}.")
        if self.sign == "/" and (self.right == 0 or self.left % self.right):
            raise ValueError(f"{self} has no whole answer.")
        if min(self.left, self.right, self.answer) < 0:
            raise ValueError(f"{self} goes below zero.")
        if self.sign not in INVERSE and self.left > self.right:
            smaller, bigger = self.right, self.left
            object.__setattr__(self, "left", smaller)
            object.__setattr__(self, "right", bigger)

    @property
    def answer(self) -> int:
        match self.sign:
            case "+":
                return self.left + self.right
            case "-":
                return self.left - self.right
            case "*":
                return self.left * self.right
        return self.left // self.right

    @property
    def parts(self) -> tuple[int, int]:
        """The family's two small numbers: 7 and 8, for both 7×8 and 56÷7."""
        return (self.right, self.answer) if self.sign in INVERSE else (self.left, self.right)

    @property
    def whole(self) -> int:
        """The family's big number."""
        return self.left if self.sign in INVERSE else self.answer

    def __str__(self) -> str:
        return f"{self.left}{SYMBOLS[self.sign]}{self.right}"


@lru_cache(maxsize=2048)
def read_fact(text: str) -> Fact | None:
    """The opposite of `str(fact)`. None for anything else, such as `3+4×2` or `7÷2`."""
    if not (found := _WRITTEN.fullmatch(text)):
        return None
    try:
        return Fact(int(found[1]), _SIGNS.get(found[2], found[2]), int(found[3]))
    except ValueError:
        return None


def of_family(sign: str, first: int, second: int) -> Fact:
    """The fact with these two small numbers. A − or ÷ takes `first` out of the big one."""
    if sign in INVERSE:
        return Fact(Fact(first, INVERSE[sign], second).answer, sign, first)
    return Fact(first, sign, second)


def between(sign: str, low: int, high: int) -> tuple[Fact, ...]:
    """The facts whose two small numbers are from `low` to `high`. None of them divides by zero."""
    pairs = product(range(low, high + 1), repeat=2)
    return tuple(dict.fromkeys(of_family(sign, *pair) for pair in pairs if sign != "/" or pair[0]))


@lru_cache(maxsize=2048)
def usual_difficulty(fact: Fact) -> float:
    """From 0 to 1, for putting new facts in order. Bigger numbers are harder, unless they follow a rule."""
    small, big = sorted(fact.parts)
    if fact.sign in "+-":
        has_rule = small <= 1 or big == 10 or small == big or fact.whole == 10
        size = (small + fact.whole) / 30
    else:
        has_rule = small <= 2 or bool({5, 10} & {small, big}) or (big == 11 and small < 10)
        size = (small * big) ** 0.5 / 12 * (0.8 if small == big else 1)
    return min(1.0, size * (0.4 if has_rule else 0.9) + (0.1 if fact.sign in INVERSE else 0))
