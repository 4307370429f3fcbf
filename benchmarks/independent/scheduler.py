"""What a course needs of a scheduler, and the tutor in that form."""

from datetime import UTC, datetime, timedelta
from random import Random
from typing import Protocol

import facts
from facts.fact import Fact, between

TABLES = between("*", 2, 12)
_FIRST_MONDAY = datetime(2027, 1, 11, 10, tzinfo=UTC)


class Scheduler(Protocol):
    """`now` is in seconds from the start of the course."""

    def ask(self, now: float) -> Fact: ...
    def record(self, fact: Fact, entered: int, seconds: float, now: float) -> None: ...
    def calls_known(self, fact: Fact, now: float) -> bool: ...


def _date(now: float) -> datetime:
    return _FIRST_MONDAY + timedelta(seconds=now)


class Tutor:
    def __init__(self, rng: Random) -> None:
        self.tutor, self.rng = facts.Tutor(TABLES), rng

    def ask(self, now: float) -> Fact:
        return self.tutor.ask(_date(now), self.rng)

    def record(self, fact: Fact, entered: int, seconds: float, now: float) -> None:
        self.tutor = self.tutor.after(fact, entered, seconds, _date(now))

    def calls_known(self, fact: Fact, now: float) -> bool:
        return self.tutor.standing(fact, _date(now)) == "known"
