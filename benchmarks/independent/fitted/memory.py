"""Two models of a child's memory of one fact.

Each is made from the fact's hardness for the child, the child's aptitude, and the chance of recall at first.
"""

from collections.abc import Callable
from math import exp, expm1, log
from typing import Protocol

from benchmarks.independent.course import DAY, Moment


class Memory(Protocol):
    def chance(self, now: Moment) -> float: ...

    def effort(self, now: Moment) -> float:
        """About 1 at the edge of recall, and falling as the fact gets stronger."""

    def learn(self, now: Moment, recalled: bool, size: float) -> None:
        """`size` is 1 for a whole study."""


class Traces:
    """ACT-R with spacing: each practice leaves a trace, which fades faster if it was not needed.

    The equations for strength and recall were checked against excerpts of other implementations. Pavlik and
    Anderson's spacing rule and the constants were not. The shifts for the child and the fact are estimates.
    """

    THRESHOLD, NOISE, SCALE, FLOOR = -0.704, 0.255, 0.217, 0.177
    BETWEEN_SITTINGS = 0.04  # Fitted: how fast time runs then. The published value is 0.025.

    def __init__(self, hard: float, aptitude: float, prior: float) -> None:
        self.floor = self.FLOOR + 0.06 * (hard - 0.5) - 0.02 * aptitude
        # Old learning is so far down its power curve that a month leaves it level.
        self.old: float = exp(self.THRESHOLD) * (prior / (1 - prior)) ** self.NOISE
        self.traces: list[tuple[float, float, float]] = []

    def _strength(self, now: Moment) -> float:
        felt = now.felt(self.BETWEEN_SITTINGS)
        new: float = sum(size * max(1.0, felt - made) ** -decay for made, decay, size in self.traces)
        return self.old + new

    def chance(self, now: Moment) -> float:
        odds: float = (self._strength(now) / exp(self.THRESHOLD)) ** (1 / self.NOISE)
        return odds / (1 + odds)

    def effort(self, now: Moment) -> float:
        return min(1.2, exp(self.THRESHOLD) / self._strength(now))

    def learn(self, now: Moment, recalled: bool, size: float) -> None:
        decay = self.floor + self.SCALE * self._strength(now)
        self.traces.append((now.felt(self.BETWEEN_SITTINGS), decay, size))


class Stability:
    """One stability a fact, with exponential forgetting and the FSRS-5 rules for its change.

    It is at the forgetful edge of believable: a fact studied once has a half-life of about 9 hours, and about
    3% recall two days later. No gentler setting was found in which growing gaps came near 2.0.

    FSRS-5's default weights were checked against a source, but its rules were not. The exponential curve, the
    fixed difficulty and the damped gain on the same day are estimates, and not part of FSRS.
    """

    FIRST_DAYS = 0.06  # Fitted: days until recall is 90%, after the first study. FSRS-5 has 0.4.
    SAVINGS = 0.25  # Fitted: how much of a first study is added by relearning on a later day.

    def __init__(self, hard: float, aptitude: float, prior: float) -> None:
        self.difficulty = max(1, min(10, 6.5 + 4 * (hard - 0.5) - 0.7 * aptitude))
        self.first = self.FIRST_DAYS * exp(0.3 * aptitude - (hard - 0.5))
        self.prior = prior
        # The stability that old learning implies, if it was last used a month ago.
        self.days = 30 * log(0.9) / log(prior) if prior else 0.0
        self.last: float | None = None

    def chance(self, now: Moment) -> float:
        if self.last is None:
            return self.prior
        return float(0.9 ** ((now.seconds - self.last) / DAY / self.days))

    def effort(self, now: Moment) -> float:
        return min(1.2, 0.25 + 0.6 * (1 - self.chance(now)) + 0.5 / (1 + self.days / 3))

    def learn(self, now: Moment, recalled: bool, size: float) -> None:
        lost = 1 - self.chance(now)
        if not self.days:
            self.days = self.first * size
        elif self.last is not None and now.seconds - self.last < DAY / 4:
            # FSRS-5 gives 1.41 times for any recall on the same day. Here the gain needs a gap,
            # and shrinks as the fact gets stable, so that massed drill can't compound.
            gap = 1 - exp(-(now.seconds - self.last) / 60)
            self.days *= 1 + 0.41 * size * gap / (1 + self.days)
        elif recalled:
            gain = exp(1.54575) * (11 - self.difficulty) * self.days**-0.1192 * expm1(1.01925 * lost)
            self.days *= 1 + gain
        else:
            kept = 1.9395 * self.difficulty**-0.11 * ((self.days + 1) ** 0.29605 - 1) * exp(2.2698 * lost)
            self.days = max(self.first * size, min(self.days, kept) + self.SAVINGS * self.first * size)
        self.last = now.seconds


NewMemory = Callable[[float, float, float], Memory]
MEMORIES: dict[str, NewMemory] = {"Traces": Traces, "Stability": Stability}
