"""Leitner boxes, the usual way to practice with flash cards, in two common forms."""

from collections.abc import Sequence
from datetime import date, datetime
from random import Random
from typing import Self

from facts import Fact

_DAYS_IN_A_BOX = (0, 2, 4, 8, 16)


class Leitner:
    """Every fact starts in the first box. A right answer moves it up one, and a miss sends it back.

    A fact is due after its box's days, and of those that are due, the one that has waited longest is asked.
    """

    def __init__(self, facts: Sequence[Fact], rng: Random) -> None:
        # Its order is the queue: the fact that has waited longest comes first.
        self.cards = dict.fromkeys(rng.sample(facts, len(facts)), (0, date.min))

    def ask(self, at: datetime, rng: Random) -> Fact:
        due = (
            fact for fact, (box, day) in self.cards.items() if (at.date() - day).days >= _DAYS_IN_A_BOX[box]
        )
        return next(due, next(iter(self.cards)))

    def after(self, fact: Fact, entered: int, seconds: float | None, at: datetime) -> Self:
        box, _ = self.cards.pop(fact)
        self.cards[fact] = (min(box + 1, len(_DAYS_IN_A_BOX) - 1) if entered == fact.answer else 0, at.date())
        return self


class LeitnerBySession(Leitner):
    """The boxes are gone through every 1st, 2nd, 4th, 8th and 16th session, lowest box first.

    Questions that are left over go to the lowest box.
    """

    def __init__(self, facts: Sequence[Fact], rng: Random) -> None:
        super().__init__(facts, rng)
        self.days: set[date] = set()

    def ask(self, at: datetime, rng: Random) -> Fact:
        self.days.add(today := at.date())
        due = [
            fact for fact, (box, day) in self.cards.items() if day < today and len(self.days) % 2**box == 0
        ]
        return min(due or self.cards, key=lambda fact: self.cards[fact][0])
