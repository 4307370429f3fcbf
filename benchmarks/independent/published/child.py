"""A simulated child who is part of the way through the times tables.

Every number is an estimate. Van der Ven and others (2015) on size and ties, and Burns and others (2015) on
aptitude, give only the direction, and only abstracts or excerpts were read. Even 2×2 starts at a mean recall
of 74 to 90%, which is probably low for real children, and lowers the share that is really known.
"""

from collections.abc import Callable, Sequence
from math import exp
from random import Random

from benchmarks.independent.course import BETWEEN_QUESTIONS, DAY, DAYS, TEST_DAY, Moment, Turn
from benchmarks.independent.published.memory import Memory
from benchmarks.independent.scheduler import TABLES
from facts.fact import Fact

AFTER_MISS = 12.0  # Seconds for a picture, and then entering the right answer.
# Before the course: two lessons a week for thirty weeks, and then two weeks off.
LESSONS = tuple(Moment(n * 3.5 * DAY, n * 600) for n in range(60))


def steps(fact: Fact) -> float:
    """How many additions it takes to work the fact out, allowing for the usual shortcuts."""
    pair = {fact.left, fact.right}
    if pair & {2, 10} or (fact.right == 11 and fact.left < 10):
        return 1
    return (fact.left - 1) * (0.6 if 5 in pair else 1)


def difficulty(fact: Fact) -> float:
    """From about 0 to 1. Small facts, facts with a shortcut and squares are easier."""
    return (0.5 * fact.answer / 144 + 0.6 * min(steps(fact), 6) / 6) * (0.8 if fact.left == fact.right else 1)


class Child:
    """What the child knows at the start comes from past lessons, which dwelt on the easier facts."""

    start = Moment(LESSONS[-1].seconds + 14 * DAY, LESSONS[-1].practiced + 600)
    sittings: Sequence[float] = tuple(day * DAY for day in DAYS)
    test: float = TEST_DAY * DAY

    def __init__(self, new_memory: Callable[[float], Memory], seed: str) -> None:
        rng, self.luck = Random(f"child {seed}"), Random(f"answers {seed}")
        aptitude, progress = rng.gauss(0, 0.2), rng.uniform(0.1, 0.5)
        self.pace = rng.lognormvariate(0, 0.25)  # Scales every answer time.
        self.slips = rng.uniform(0.01, 0.05)  # The chance of mistyping an answer.
        self.effort = rng.uniform(0.5, 0.95)  # The chance of working a fact out, and not guessing.
        self.miscounts = rng.uniform(0.03, 0.12)  # The chance of a mistake at each step of working out.
        self.memories: dict[Fact, Memory] = {}
        for fact in TABLES:
            hard = difficulty(fact) + rng.gauss(0, 0.12)
            memory = new_memory(exp(aptitude + 0.6 * (0.45 - hard)))
            taught = 0.8 / (1 + exp((hard - progress) / 0.05))
            for lesson in LESSONS:
                asked, luck = rng.random() < taught, rng.random()
                if asked:
                    memory = memory.after(lesson, luck < memory.chance(lesson))
            self.memories[fact] = memory

    def chance(self, fact: Fact, now: Moment) -> float:
        return self.memories[fact].chance(now)

    def practice(self, fact: Fact, now: Moment) -> Turn:
        recalled, entered, seconds = self._answer(fact, self.chance(fact, now), self.luck)
        # The memory changes when the right answer is entered, which after a miss is the second try.
        spent = seconds + (0 if entered == fact.answer else AFTER_MISS)
        done = now.after_practice(spent)
        self.memories[fact] = self.memories[fact].after(done, recalled)
        return Turn(entered, seconds, done.after_practice(BETWEEN_QUESTIONS))

    def _answer(self, fact: Fact, chance: float, rng: Random) -> tuple[bool, int, float]:
        """Whether the fact was recalled, what was entered, and the seconds it took."""
        near_miss = fact.answer + rng.choice((-1, 1)) * rng.choice((fact.left, fact.right))
        if recalled := rng.random() < chance:
            entered, thinking = fact.answer, 0.8 + 2 * (1 - chance)
        elif rng.random() < self.effort:
            sound = rng.random() < (1 - self.miscounts) ** steps(fact)
            entered, thinking = fact.answer if sound else near_miss, 2 + 1.6 * steps(fact)
        else:
            entered, thinking = near_miss, 3.0
        if rng.random() < self.slips:
            entered += rng.choice((-1, 1))
        typing = (0.6 + 0.35 * len(str(entered))) * rng.lognormvariate(0, 0.2)
        pause = rng.expovariate(1 / 10) if rng.random() < 0.03 else 0
        return recalled, entered, self.pace * (typing + thinking * rng.lognormvariate(0, 0.4)) + pause
