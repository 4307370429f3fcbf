"""Four weeks of practice for one simulated child, and a check of what they know."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from random import Random
from statistics import fmean

from benchmarks.tutoring.children import DAY, Child
from benchmarks.tutoring.gaps import GrowingGaps
from benchmarks.tutoring.leitner import Leitner
from facts import Fact, Standing, Tutor
from facts.pace import Pace
from facts.placement import Check

QUESTIONS, WEEKS = 40, 4
REALLY_KNOWN = 0.8
_MONDAY = datetime(2026, 9, 7, 9, tzinfo=UTC)
_SECONDS_AFTER_A_RIGHT_ANSWER, _SECONDS_OF_HELP = 2, 10

Teacher = Tutor | Leitner | GrowingGaps


def moment(seconds: float) -> datetime:
    return _MONDAY + timedelta(seconds=seconds)


@dataclass(frozen=True)
class Outcome:
    """`recall` sums the chances of recall that were gained, and `facts` counts those brought to REALLY_KNOWN.

    `room` is the most that `facts` could be. `called_known` has the chance of recalling each such fact.
    """

    recall: float
    facts: int
    room: int
    right: float
    called_known: list[float]


def practice(child: Child, teacher: Teacher, weeks: int, rng: Random) -> Teacher:
    """On Mondays, Wednesdays and Fridays."""
    for day in (7 * week + weekday for week in range(weeks) for weekday in (0, 2, 4)):
        now = day * DAY
        for _ in range(QUESTIONS):
            fact = teacher.ask(moment(now), rng)
            entered, seconds = child.answer(fact, now)
            teacher = teacher.after(fact, entered, seconds, moment(now + seconds))
            now += seconds + (_SECONDS_AFTER_A_RIGHT_ANSWER if entered == fact.answer else _SECONDS_OF_HELP)
    return teacher


def course(child: Child, teacher: Teacher, rng: Random) -> Outcome:
    """The test is on the Monday after the last Friday."""
    teacher, test = practice(child, teacher, WEEKS, rng), 7 * WEEKS * DAY
    before, after = child.known_before, {fact: child.recall(fact, test) for fact in child.traces}
    return Outcome(
        recall=sum(after.values()) - sum(before.values()),
        facts=sum(after[fact] >= REALLY_KNOWN > before[fact] for fact in after),
        room=sum(chance < REALLY_KNOWN for chance in before.values()),
        right=fmean(child.right),
        called_known=[
            after[fact]
            for fact in after
            if isinstance(teacher, Tutor) and teacher.standing(fact, moment(test)) is Standing.KNOWN
        ],
    )


def check_error(child: Child, facts: Sequence[Fact], rng: Random, *, is_paced: bool) -> tuple[float, int]:
    """How many facts too high a first check's estimate is, and how many questions it asked."""
    check, pace = Check.of(facts, rng), Pace()
    while fact := check.fact:
        entered, seconds = child.answer(fact, 0)
        right, noted = entered == fact.answer, seconds if is_paced else None
        check = check.after(right=right, seconds=noted)
        pace = pace.after(pace.telling(fact, noted)) if right else pace
    return check.estimate(pace) - sum(child.known_before.values()), len(check.results)
