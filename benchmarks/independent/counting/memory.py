"""Two models of a child's memory of one fact.

Each is made from a head start, which is above 0 for a fact already learned, the ease of learning, and luck.
"""

from collections.abc import Callable
from math import exp, inf, log
from random import Random
from typing import Protocol

from benchmarks.independent.course import DAY, Moment


class Memory(Protocol):
    def chance(self, now: Moment) -> float: ...

    def recall(self, now: Moment, luck: float) -> float | None:
        """How long recall takes, where 1 is typical. None if it fails."""

    def learn(self, now: Moment, recalled: bool, size: float, luck: float) -> None:
        """`size` is 1 for a whole study."""


def _logistic(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


class Activation:
    """ACT-R with decay that depends on spacing, with the constants of Pavlik and Anderson (2005)."""

    THRESHOLD, NOISE, SCALE, FLOOR, BETWEEN_SITTINGS = -0.704, 0.255, 0.217, 0.177, 0.025
    LOG_WEIGHT = -0.65  # Fitted, from 0: a trace has 0.52 of the usual weight.

    def __init__(self, head_start: float, ease: float, rng: Random) -> None:
        # What was learned long ago is one trace that no longer fades.
        self.old = exp(self.THRESHOLD + max(-3.0, min(1.3, 0.9 * head_start)))
        self.weight = exp(self.LOG_WEIGHT + 0.5 * ease)
        self.traces: list[tuple[float, float, float]] = []

    def _strength(self, now: Moment) -> float:
        felt = now.felt(self.BETWEEN_SITTINGS)
        new: float = sum(size * (felt - made) ** -decay for made, decay, size in self.traces)
        return self.old + new

    def _margin(self, now: Moment) -> float:
        return log(self._strength(now)) - self.THRESHOLD

    def chance(self, now: Moment) -> float:
        return _logistic(self._margin(now) / self.NOISE)

    def recall(self, now: Moment, luck: float) -> float | None:
        luck = min(max(luck, 1e-9), 1 - 1e-9)
        margin = self._margin(now) + self.NOISE * log((1 - luck) / luck)
        return 0.3 + 1.6 * exp(-margin) if margin > 0 else None

    def learn(self, now: Moment, recalled: bool, size: float, luck: float) -> None:
        decay = self.SCALE * self._strength(now) + self.FLOOR
        self.traces.append((now.felt(self.BETWEEN_SITTINGS) - 1, decay, self.weight * size))


class Stores:
    """All-or-none learning, after Atkinson and Crothers (1964) and Atkinson (1972).

    A fact is absent, held for some days, or held for months. It also echoes for some seconds after it is
    seen, and an answer from the echo teaches nothing.
    """

    ABSENT, RECENT, LASTING = range(3)
    ECHO_SECONDS, LASTING_DAYS = 20.0, 120.0
    RECENT_DAYS = 1.5  # Fitted, from 4: the mean life of a recent memory.
    TO_RECENT = 0.35  # The chance that a study makes an absent fact recent.
    TO_LASTING = 0.6  # Fitted, from 0.45: the chance that a recall on a later day makes it lasting.
    ACCESS = (0.0, 0.92, 0.98)  # The chance of recall from each store.

    def __init__(self, head_start: float, ease: float, rng: Random) -> None:
        self.is_old = rng.random() < _logistic(4 * head_start)
        self.store = self.LASTING if self.is_old else self.ABSENT
        self.rate = exp(0.6 * ease)
        self.last = -inf
        self.echoed = False
        self.rng = rng

    def _kept(self, now: Moment) -> float:
        if self.is_old or self.store == self.ABSENT:
            return 1.0
        days = self.RECENT_DAYS if self.store == self.RECENT else self.LASTING_DAYS
        return exp(-(now.seconds - self.last) / (days * DAY * self.rate))

    def chance(self, now: Moment) -> float:
        return self._kept(now) * self.ACCESS[self.store]

    def recall(self, now: Moment, luck: float) -> float | None:
        if self.rng.random() >= self._kept(now):
            self.store = self.ABSENT
        self.echoed = self.rng.random() < exp((self.last - now.seconds) / self.ECHO_SECONDS)
        if self.echoed:
            return 0.7
        if luck >= self.ACCESS[self.store]:
            return None
        return 1.4 if self.store == self.RECENT else 0.8

    def learn(self, now: Moment, recalled: bool, size: float, luck: float) -> None:
        if not self.echoed:
            if self.store == self.ABSENT and luck < self.TO_RECENT * self.rate * size:
                self.store = self.RECENT
            elif self.store == self.RECENT:
                # Recall after a night's sleep does far more than recall within the sitting.
                spaced = 1.0 if now.seconds - self.last > DAY / 2 else 0.25
                if luck < self.TO_LASTING * self.rate * spaced * (1.0 if recalled else 0.5):
                    self.store = self.LASTING
        self.last = now.seconds


NewMemory = Callable[[float, float, Random], Memory]
MEMORIES: dict[str, NewMemory] = {"Activation": Activation, "Stores": Stores}
