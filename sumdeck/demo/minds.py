"""How a simulated child does arithmetic. Nothing here knows how the dashboard looks for a weakness."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate
from random import Random

from connect15.sums import Question as Sum
from sumdeck.progress.question_forms import Question
from triangle.expression import Expression, Operation, Value, apply, numbers, signs
from triangle.reading import read_row

SLIP_RATE = 0.05
SHOWS = 0.7
_SHIES_FROM_A_HARD_FACT = 0.8


class Flaw(StrEnum):
    LEFT_TO_RIGHT = "works left to right"
    REVERSES_DIVISION = "reverses ÷"
    SEVENS = "weak on the 7 times table"
    PAST_TEN = "miscounts past ten"
    NONE = "none"


@dataclass(frozen=True)
class Mind:
    """The flaw shows in `shows` of its chances. Any step, answer or way of writing may also be a slip."""

    flaw: Flaw
    rng: Random
    slip_rate: float = SLIP_RATE
    shows: float = SHOWS

    def happens(self, share: float) -> bool:
        return self.rng.random() < share

    def falls_for(self, flaw: Flaw) -> bool:
        return self.flaw is flaw and self.happens(self.shows)

    def slips(self) -> bool:
        return self.happens(self.slip_rate)

    def turns_around(self, sign: str) -> bool:
        return sign in "-/" and ((sign == "/" and self.falls_for(Flaw.REVERSES_DIVISION)) or self.slips())

    def shies_from(self, left: Value, sign: str, right: Value) -> bool:
        """Every child avoids big products, and also the facts that their own flaw makes hard."""
        is_big = sign == "*" and min(left, right) > 2 and left * right > 30
        return (is_big or _trips(left, sign, right) is self.flaw) and self.happens(_SHIES_FROM_A_HARD_FACT)

    def work(self, left: Value, sign: str, right: Value) -> Value:
        result, flaw = apply(left, sign, right), _trips(left, sign, right)
        if flaw and self.falls_for(flaw):
            # Counting on from the first number itself ends one short. A times fact is taken for a neighbor.
            return result - 1 if flaw is Flaw.PAST_TEN else result + self.rng.choice((-7, -2, -1, 1, 7))
        return self._unless_slipping(result)

    def add_up(self, asked: Sum) -> Value:
        totals = list(accumulate(asked.addends))
        # A line's total is counted on from its biggest card, and the missing amount from its total.
        start = asked.line.total if asked.to_fifteen else totals[0]
        if start < 10 < totals[-1] and self.falls_for(Flaw.PAST_TEN):
            return asked.answer + (1 if asked.to_fifteen else -1)
        return self._unless_slipping(asked.answer)

    def answer(self, question: Question) -> str:
        asked = read_row(question.fact)
        if question.options:
            turned = next(option for option in question.options if option != question.fact)
            return turned if self.turns_around(signs(asked).pop()) else question.fact
        return str(self._value_of(asked, question))

    def _value_of(self, asked: Expression, question: Question) -> Value:
        terms = numbers(asked)
        if isinstance(asked, Operation) and len(terms) == 2:
            return self.work(terms[0], asked.sign, terms[1])
        if signs(asked) != {"+"} and (self.falls_for(Flaw.LEFT_TO_RIGHT) or self.slips()):
            return question.left_to_right
        if signs(asked) == {"+"} and asked.value > 10 and self.falls_for(Flaw.PAST_TEN):
            return asked.value - 1
        return self._unless_slipping(asked.value)

    def _unless_slipping(self, result: Value) -> Value:
        if not self.slips():
            return result
        return result + self.rng.choice((-2, -1, -1, 1, 1, 2) if result >= 2 else (1, 2))


def _trips(left: Value, sign: str, right: Value) -> Flaw | None:
    """The flaw that would make this fact hard."""
    if sign == "*" and 7 in (left, right) and min(left, right) > 2 and 10 not in (left, right):
        return Flaw.SEVENS
    return Flaw.PAST_TEN if sign == "+" and max(left, right) < 10 < left + right else None
