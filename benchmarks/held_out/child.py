"""A simulated child who is part of the way through the times tables."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import exp
from random import Random

from benchmarks.held_out.memory import DAY, Memory, Moment
from facts.fact import Fact, between

TABLES = between("*", 2, 12)
# Two lessons a week for thirty weeks, and then two weeks off.
LESSONS = tuple(Moment(n * 3.5 * DAY, n * 600) for n in range(60))
START = Moment(LESSONS[-1].seconds + 14 * DAY, LESSONS[-1].practiced + 600)


def steps(fact: Fact) -> float:
    """How many additions it takes to work the fact out, allowing for the usual shortcuts."""
    pair = {fact.left, fact.right}
    if pair & {2, 10} or (fact.right == 11 and fact.left < 10):
        return 1
    return (fact.left - 1) * (0.6 if 5 in pair else 1)


def difficulty(fact: Fact) -> float:
    """From about 0 to 1. Small facts, facts with a shortcut and squares are easier."""
    return (0.5 * fact.answer / 144 + 0.6 * min(steps(fact), 6) / 6) * (0.8 if fact.left == fact.right else 1)


@dataclass(frozen=True)
class Child:
    memories: Mapping[Fact, Memory]  # As they are before the first question.
    pace: float  # Scales every answer time.
    slips: float  # The chance of mistyping an answer.
    effort: float  # The chance of working out a fact that isn't recalled, and not guessing.
    miscounts: float  # The chance of a mistake at each step of working out.

    def answer(self, fact: Fact, chance: float, rng: Random) -> tuple[bool, int, float]:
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


def new_child(model: Callable[[float], Memory], rng: Random) -> Child:
    """What the child knows comes from past lessons, which dwelt on the easier facts."""
    aptitude, progress = rng.gauss(0, 0.2), rng.uniform(0.1, 0.5)
    pace, slips = rng.lognormvariate(0, 0.25), rng.uniform(0.01, 0.05)
    effort, miscounts = rng.uniform(0.5, 0.95), rng.uniform(0.03, 0.12)
    memories = {}
    for fact in TABLES:
        hard = difficulty(fact) + rng.gauss(0, 0.12)
        memory = model(exp(aptitude + 0.6 * (0.45 - hard)))
        taught = 0.8 / (1 + exp((hard - progress) / 0.05))
        for lesson in LESSONS:
            asked, luck = rng.random() < taught, rng.random()
            if asked:
                memory = memory.after(lesson, luck < memory.chance(lesson))
        memories[fact] = memory
    return Child(memories, pace, slips, effort, miscounts)
