"""A simulated child who knows some facts for good, mostly easy ones, and usually works out the rest.

Recall takes about 3 seconds with the typing, and working out 4 to 11. The times and rates are estimates.
"""

from collections.abc import Sequence
from math import log
from random import Random

from benchmarks.independent.counting.memory import Memory, NewMemory
from benchmarks.independent.course import BETWEEN_QUESTIONS, DAY, DAYS, TEST_DAY, Moment, Turn
from benchmarks.independent.scheduler import TABLES
from facts.fact import Fact

HELD = (0.15, 0.55)  # The range of the share of the facts that a child knows at the start.
ACCURACY = (0.80, 0.97)  # Fitted, from 0.70 to 0.95: the range of the chance of working a middling fact out.
WORKED_OUT = 0.5  # Fitted, from 1: what working a fact out teaches, where a recall or a correction teaches 1.
AFTER_MISS = 10.0  # Seconds until the next question, with a picture.


def hardness(fact: Fact) -> float:
    """From 0 to 1: problem size, eased for ties, twos, fives, tens and elevens."""
    small, big = fact.left, fact.right
    size = log(small * big / 3) / log(48)
    if 10 in (small, big) or (big == 11 and small < 10):
        return 0.3 * size
    if small == 2:
        return 0.45 * size
    if 5 in (small, big):
        return 0.65 * size
    return (0.75 if small == big else 1.0) * size


class Child:
    """The same seed gives the same child, and the same luck at each fact's nth asking."""

    start = Moment(0.0, 0.0)

    def __init__(self, new_memory: NewMemory, seed: str) -> None:
        rng = Random(f"child {seed}")
        self.accuracy = rng.uniform(*ACCURACY)
        self.guesses = rng.uniform(0.03, 0.20)  # The chance of guessing, and not working a fact out.
        self.slips = rng.uniform(0.01, 0.05)  # The chance of mistyping an answer.
        self.pauses = rng.uniform(0.01, 0.06)  # The chance of looking away.
        self.entry = 1.5 * rng.lognormvariate(0, 0.3)  # The seconds to enter two digits.
        self.thinking = 1.3 * rng.lognormvariate(0, 0.25)  # The seconds of a typical recall.
        self.sittings: Sequence[float] = [day * DAY + rng.uniform(0, 3600) for day in DAYS]
        self.test = TEST_DAY * DAY + rng.uniform(0, 3600)
        aptitude = rng.gauss(0, 0.35)
        familiar = {fact: rng.gauss(0, 0.18) - hardness(fact) for fact in TABLES}
        edge = sorted(familiar.values(), reverse=True)[int(rng.uniform(*HELD) * len(TABLES))]
        self.memories: dict[Fact, Memory] = {}
        self.luck: dict[Fact, Random] = {}
        for fact in TABLES:
            ease = aptitude + (0.6 - hardness(fact)) + rng.gauss(0, 0.3)
            self.memories[fact] = new_memory(6 * (familiar[fact] - edge), ease, Random(rng.random()))
            self.luck[fact] = Random(rng.random())

    def chance(self, fact: Fact, now: Moment) -> float:
        return self.memories[fact].chance(now)

    def practice(self, fact: Fact, now: Moment) -> Turn:
        memory, rng = self.memories[fact], Random(self.luck[fact].random())
        recalls, learns, guesses, works, slips, pauses = (rng.random() for _ in range(6))
        effort = memory.recall(now, recalls)
        if effort is None:
            right, thought = self._without_recall(fact, guesses, works, rng)
        else:
            right, thought = True, self.thinking * effort * rng.lognormvariate(0, 0.3)
        seconds = thought + self.entry * (0.6 + 0.2 * len(str(fact.answer))) * rng.lognormvariate(0, 0.2)
        if pauses < self.pauses:
            seconds += 7 * rng.lognormvariate(0, 0.7)
        entered = fact.answer
        if not right:
            entered += rng.choice((fact.left, -fact.left, fact.right, -fact.right, 1, -1))
        elif slips < self.slips:
            entered += rng.choice((1, -1, 3, -3))
        done, recalled = now.after_practice(seconds), effort is not None
        memory.learn(done, recalled, WORKED_OUT if right and not recalled else 1.0, learns)
        wait = BETWEEN_QUESTIONS if entered == fact.answer else AFTER_MISS
        return Turn(entered, seconds, done.after_practice(wait))

    def _without_recall(self, fact: Fact, guesses: float, works: float, rng: Random) -> tuple[bool, float]:
        """Whether a guess or working out is right, and the seconds of thought."""
        hard = hardness(fact)
        if guesses < self.guesses * (0.4 + hard):
            right, length = works < 0.1, 2.0
        else:
            right, length = works < self.accuracy ** (0.2 + 2 * hard**2), 1.5 + 6 * hard
        return right, self.thinking * length * rng.lognormvariate(0, 0.4)
