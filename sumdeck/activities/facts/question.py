"""A fact as one triangle asks it."""

import re
from dataclasses import dataclass
from random import Random

from facts.fact import INVERSE, SYMBOLS, Fact

_SIGNS = {symbol: sign for sign, symbol in SYMBOLS.items()} | {sign: sign for sign in SYMBOLS} | {"x": "*"}
_WRITTEN = re.compile(rf"([0-9]{{1,3}})([{re.escape(''.join(_SIGNS))}])([0-9]{{1,3}})")


@dataclass(frozen=True)
class Question:
    """Unlike a fact, it keeps its numbers in the order in which they are shown."""

    left: int
    sign: str
    right: int

    @classmethod
    def read(cls, text: str) -> "Question":
        """Raises ValueError unless the text is like `7×8` or `7*8`."""
        if not (match := _WRITTEN.fullmatch(text)):
            raise ValueError(f"{text!r} is not two numbers and a sign.")
        return cls(int(match[1]), _SIGNS[match[2]], int(match[3]))

    @classmethod
    def about(cls, fact: Fact, rng: Random) -> "Question":
        """A sum or product comes either way around."""
        if fact.sign not in INVERSE and rng.random() < 0.5:
            return cls(fact.right, fact.sign, fact.left)
        return cls(fact.left, fact.sign, fact.right)

    @property
    def fact(self) -> Fact:
        return Fact(self.left, self.sign, self.right)

    @property
    def answer(self) -> int:
        return self.fact.answer

    @property
    def family_sign(self) -> str:
        """The sign between the triangle's two lower cards."""
        return INVERSE.get(self.sign, self.sign)

    @property
    def cards(self) -> tuple[int | None, int | None, int | None]:
        """The top card and the two under it. The one that lies face down is None."""
        return (self.left, self.right, None) if self.sign in INVERSE else (None, self.left, self.right)

    def __str__(self) -> str:
        return f"{self.left}{SYMBOLS[self.sign]}{self.right}"
