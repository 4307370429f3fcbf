"""A simulated child who holds the easiest facts, half holds a few more, and has no memory of the rest.

The times and rates are estimates. The abstracts of Steel and Funnell (2001) and of Lemaire and Siegler (1995)
support a mix of recall and working out, which is slower and less accurate on bigger facts.
"""

from collections.abc import Sequence
from math import exp, log
from random import Random
from statistics import NormalDist

from benchmarks.independent.course import BETWEEN_QUESTIONS, DAY, DAYS, TEST_DAY, Moment, Turn
from benchmarks.independent.fitted.memory import Memory, NewMemory
from benchmarks.independent.scheduler import TABLES
from facts.fact import Fact

LEAST_HELD, MOST_HELD = 0.20, 0.60  # Fitted: the share of the facts that a child holds at the start.
HALF_HELD = 0.15  # A further share.
TRIES = (0.70, 1.00)  # Fitted: the range of the chance of working a fact out, and not guessing.
WORKED_OUT = 0.5  # Fitted: what working a fact out teaches, where a recall or a correction teaches 1.


def _clamp(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))


def hardness(fact: Fact) -> float:
    """From 0 to 1: problem size, eased for ties and for tables with a pattern."""
    small, big = fact.left, fact.right
    ease = min({10: 0.25, 2: 0.4, 5: 0.6}.get(number, 1.0) for number in (small, big))
    if big == 11 and small < 10:
        ease = min(ease, 0.35)
    if small == big:
        ease *= 0.75
    return ease * (small + big) / 23


def _prior(place: float, held: float, luck: float) -> float:
    """The chance of recall at the start, for a fact whose place is from 0 (easiest) to 1."""
    if place < held:
        return 0.95 + 0.045 * luck
    return 0.3 + 0.5 * luck if place < held + HALF_HELD else 0.0


def _wrong_answer(fact: Fact, luck: float) -> int:
    """A neighbor in the table, or a miscount."""
    steps = (fact.left, -fact.left, fact.right, -fact.right, 1, -1, 2, -2)
    return abs(fact.answer + steps[int(luck * len(steps))])


class Child:
    start = Moment(0.0, 0.0)
    test: float = TEST_DAY * DAY

    def __init__(self, new_memory: NewMemory, seed: str) -> None:
        rng = Random(seed)
        level = rng.random()
        held = LEAST_HELD + (MOST_HELD - LEAST_HELD) * level
        aptitude = _clamp(rng.gauss(0, 0.9) + 1.5 * (level - 0.5), -2.5, 2.5)
        self.pace = exp(rng.gauss(0, 0.25) - 0.4 * (level - 0.5))  # Scales the time spent thinking.
        self.entry = 1.4 * self.pace * exp(rng.gauss(0, 0.15))  # The seconds to enter two digits.
        self.tries = rng.uniform(*TRIES)
        self.care = rng.gauss(0, 0.5) + (level - 0.5)  # Adds to the log odds of working a fact out right.
        self.slips = rng.uniform(0.01, 0.06)  # The chance of mistyping an answer.
        self.pauses = rng.uniform(0.01, 0.08)  # The chance of looking away.
        self.sittings: Sequence[float] = [day * DAY + rng.uniform(-1800, 1800) for day in DAYS]
        self.form = {day: exp(rng.gauss(0, 0.1)) for day in DAYS}  # Scales that day's answer times.
        self.hard = {fact: _clamp(hardness(fact) + rng.gauss(0, 0.15), 0, 1) for fact in TABLES}
        self.luck = {fact: Random(f"{seed} {fact.left} {fact.right}") for fact in TABLES}
        self.memories: dict[Fact, Memory] = {}
        for rank, fact in enumerate(sorted(TABLES, key=self.hard.__getitem__)):
            prior = _prior((rank + 0.5) / len(TABLES), held, rng.random())
            self.memories[fact] = new_memory(self.hard[fact], aptitude, prior)

    def chance(self, fact: Fact, now: Moment) -> float:
        return self.memories[fact].chance(now)

    def practice(self, fact: Fact, now: Moment) -> Turn:
        recalled, entered, seconds = self._answer(fact, now)
        missed = entered != fact.answer
        # A miss brings a picture and a way in, and then the child enters the right answer.
        spent = seconds + (8 * self.pace + self.entry if missed else 0)
        size = 1.0 if recalled or missed else WORKED_OUT
        self.memories[fact].learn(now.after_practice(spent), recalled, size)
        return Turn(entered, seconds, now.after_practice(spent + BETWEEN_QUESTIONS))

    def _answer(self, fact: Fact, now: Moment) -> tuple[bool, int, float]:
        """Whether the fact was recalled, what was entered, and the seconds it took.

        It always takes the same draws, so a fact's nth asking has the same luck under every scheduler.
        """
        memory, hard, rng = self.memories[fact], self.hard[fact], self.luck[fact]
        recalls, tries, works, slips, pauses, pause, wrong, wobble = (rng.random() for _ in range(8))
        wobble = NormalDist().inv_cdf(_clamp(wobble, 1e-4, 1 - 1e-4))
        if recalled := recalls < memory.chance(now):
            right, thought = True, (0.3 + 2.0 * memory.effort(now)) * exp(0.35 * wobble)
        elif tries < self.tries:
            right = works < 1 / (1 + exp(-(2.6 - 2.6 * hard + self.care)))
            thought = 2.0 + (2.0 + 8.0 * hard) * exp(0.5 * wobble)
        else:
            right, thought = works < 0.05, 3.0 * exp(0.5 * wobble)
        typing = self.entry * (0.6 + 0.2 * len(str(fact.answer)))
        seconds = self.form[round(now.seconds / DAY)] * (typing + self.pace * thought)
        if pauses < self.pauses:
            seconds += 3 - 8 * log(1 - pause)
        entered = fact.answer if right and slips >= self.slips else _wrong_answer(fact, wrong)
        return recalled, entered, round(seconds, 2)
