"""One child's four weeks of practice, on Mondays, Wednesdays and Fridays, and the test on the next Monday."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from benchmarks.independent.scheduler import TABLES, Scheduler
from facts.fact import Fact

DAY = 86_400
DAYS = tuple(7 * week + day for week in range(4) for day in (0, 2, 4))
TEST_DAY = DAYS[-1] + 3
QUESTIONS = 40
BETWEEN_QUESTIONS = 1.5  # Seconds.


class Moment(NamedTuple):
    seconds: float
    practiced: float  # How many of those seconds were spent in practice.

    def after_practice(self, seconds: float) -> "Moment":
        return Moment(self.seconds + seconds, self.practiced + seconds)

    def felt(self, between_sittings: float) -> float:
        """The seconds on a clock that runs at this rate when the child isn't practicing."""
        return self.practiced + between_sittings * (self.seconds - self.practiced)


class Turn(NamedTuple):
    """The first entry and its seconds. After a miss the child enters the right answer, which isn't scored."""

    entered: int
    seconds: float
    ready: Moment  # When the next question comes.


class Child(Protocol):
    start: Moment  # The start of the course, on the child's own clock.
    sittings: Sequence[float]  # The seconds from then until each sitting begins.
    test: float  # And until the test.

    def chance(self, fact: Fact, now: Moment) -> float: ...
    def practice(self, fact: Fact, now: Moment) -> Turn: ...


class Result(NamedTuple):
    """Facts are counted by their chance of being recalled, so one that is worked out doesn't count."""

    before: float
    gained: float
    right: float
    called_known: int
    really_known: float


def take_course(child: Child, scheduler: Scheduler) -> Result:
    before = sum(child.chance(fact, child.start) for fact in TABLES)
    now, start, right = child.start, child.start.seconds, 0
    for sitting in child.sittings:
        now = Moment(start + sitting, now.practiced)
        for _ in range(QUESTIONS):
            fact = scheduler.ask(now.seconds - start)
            entered, seconds, ready = child.practice(fact, now)
            scheduler.record(fact, entered, seconds, now.seconds + seconds - start)
            right += entered == fact.answer
            now = ready
    test = Moment(start + child.test, now.practiced)
    chances = {fact: child.chance(fact, test) for fact in TABLES}
    known = [chances[fact] for fact in TABLES if scheduler.calls_known(fact, child.test)]
    share_right = right / (len(child.sittings) * QUESTIONS)
    return Result(before, sum(chances.values()) - before, share_right, len(known), sum(known))


def take_each_course(
    new_child: Callable[[], Child], leitner: Scheduler, growing_gaps: Scheduler, tutor: Scheduler
) -> dict[str, Result]:
    """Teach the same child afresh with each scheduler."""
    schedulers = {"Leitner": leitner, "Growing gaps": growing_gaps, "Tutor": tutor}
    return {label: take_course(new_child(), one) for label, one in schedulers.items()}
