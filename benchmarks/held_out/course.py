"""One child's four weeks of practice, and the test three days later."""

from datetime import UTC, datetime, timedelta
from random import Random
from typing import NamedTuple

from benchmarks.held_out.child import START, TABLES, Child
from benchmarks.held_out.memory import DAY, Moment
from benchmarks.held_out.schedulers import Scheduler

FIRST_MONDAY = datetime(2027, 1, 11, 10, tzinfo=UTC)
DAYS = tuple(7 * week + day for week in range(4) for day in (0, 2, 4))
QUESTIONS = 40
# The seconds between questions, and the extra for a miss: a picture, and then entering the right answer.
BETWEEN, AFTER_MISS = 1.5, 12.0


class Result(NamedTuple):
    """Facts are counted by their chance of being recalled, so one that is worked out doesn't count."""

    before: float
    gained: float
    right: float
    called_known: int
    really_known: float


def _date(seconds: float) -> datetime:
    return FIRST_MONDAY + timedelta(seconds=seconds - START.seconds)


def take_course(child: Child, scheduler: Scheduler, seed: str) -> Result:
    answers, choices = Random(f"answers {seed}"), Random(f"choices {seed}")
    memories, practiced, right = dict(child.memories), START.practiced, 0
    for day in DAYS:
        clock = START.seconds + day * DAY
        for _ in range(QUESTIONS):
            fact = scheduler.ask(_date(clock), choices)
            chance = memories[fact].chance(Moment(clock, practiced))
            recalled, entered, seconds = child.answer(fact, chance, answers)
            scheduler = scheduler.after(fact, entered, seconds, _date(clock + seconds))
            right += entered == fact.answer
            # The memory changes when the right answer is entered, which after a miss is the second try.
            spent = seconds + (0 if entered == fact.answer else AFTER_MISS)
            memories[fact] = memories[fact].after(Moment(clock + spent, practiced + spent), recalled)
            clock, practiced = clock + spent + BETWEEN, practiced + spent + BETWEEN
    test = Moment(START.seconds + (DAYS[-1] + 3) * DAY, practiced)
    chances = {fact: memory.chance(test) for fact, memory in memories.items()}
    known = [chances[fact] for fact in TABLES if scheduler.standing(fact, _date(test.seconds)) == "known"]
    before = sum(memory.chance(START) for memory in child.memories.values())
    share_right = right / (len(DAYS) * QUESTIONS)
    return Result(before, sum(chances.values()) - before, share_right, len(known), sum(known))
