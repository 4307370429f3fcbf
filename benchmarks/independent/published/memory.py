"""Three models of a child's memory of one fact. `ease` scales how much each practice adds."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import accumulate
from math import exp, log
from typing import Protocol, Self

from benchmarks.independent.course import DAY, Moment


class Memory(Protocol):
    def chance(self, now: Moment) -> float: ...
    def after(self, now: Moment, recalled: bool) -> Self: ...


@dataclass(frozen=True)
class ActR:
    """Pavlik and Anderson (2005), with their constants. Each practice leaves a trace that fades.

    Checked against `models/act_r.py` in open-spaced-repetition/srs-benchmark. Only `ease` is added.
    """

    ease: float
    traces: tuple[tuple[float, float], ...] = ()

    @staticmethod
    def _clock(now: Moment) -> float:
        return now.felt(0.025)

    def _strength(self, now: Moment) -> float:
        clock = self._clock(now)
        return float(sum(max(1.0, clock - made) ** -decay for made, decay in self.traces))

    def chance(self, now: Moment) -> float:
        return 1 / (1 + exp((-0.704 - log(self.ease * self._strength(now))) / 0.255)) if self.traces else 0.0

    def after(self, now: Moment, recalled: bool) -> Self:
        return replace(self, traces=(*self.traces, (self._clock(now), 0.177 + 0.217 * self._strength(now))))


@dataclass(frozen=True)
class Fsrs:
    """FSRS-7, with its default weights, which were fitted to flashcard users.

    Checked against `models/fsrs_v7.py` in open-spaced-repetition/srs-benchmark. A recall is graded Good, and
    anything else Again. `ease` and the factor for showings are added.
    """

    ease: float
    stability: float = 0.0
    difficulty: float = 5.6385
    last: float = 0.0
    showings: int = 0

    def _retention(self, now: Moment) -> float:
        age = (now.seconds - self.last) / DAY / self.stability
        fast: float = (1 + (0.5 ** (-1 / 0.0723) - 1) * age) ** -0.0723
        slow: float = (1 + (0.9555 ** (-1 / 0.1634) - 1) * age) ** -0.1634
        odds: float = 0.6232 / 0.2245 * self.stability ** (0.1362 + 0.3862)
        return (fast + odds * slow) / (1 + odds)

    def chance(self, now: Moment) -> float:
        # A fact takes several showings to sink in. FSRS alone recalls 36% three weeks after a single one.
        return self._retention(now) * (1 - exp(-0.5 * self.ease * self.showings)) if self.showings else 0.0

    def after(self, now: Moment, recalled: bool) -> Self:
        if not self.showings:
            return replace(self, stability=0.041 * self.ease, last=now.seconds, showings=1)
        old, hard, lost = self.stability, self.difficulty, 1 - self._retention(now)
        if recalled:
            room = self.ease * (11 - hard)
            long = old * (1 + room * exp(2.3054 - 1.5) * old**-0.1688 * (exp(1.3325 * lost) - 1))
            short = old * (1 + room * exp(0.882 - 1.5) * old**-0.3072 * (exp(3.5875 * lost) - 1))
        else:
            long = min(old, 0.3524 * hard**-0.0049 * ((old + 1) ** 0.7503 - 1) * exp(0.0896 * lost))
            short = min(old, 0.303 * hard**-0.0107 * ((old + 1) ** 0.2279 - 1) * exp(2.6413 * lost))
            hard += 2 * 3.262 * (10 - hard) / 9
        new = max(0.0001, long + (short - long) * exp(-2.5 * (now.seconds - self.last) / DAY))
        hard = 0.99 * hard + 0.01 * (5.6385 - exp(3 * 0.4468) + 1)
        return replace(self, stability=new, difficulty=hard, last=now.seconds, showings=self.showings + 1)


# From half a minute to four years. The weights, and the step for a recall, match ACT-R's pace of learning.
_SCALES = tuple(30.0 * 4**n for n in range(12))
_WEIGHTS = tuple(0.9 * 0.75**n / sum(0.75**k for k in range(12)) for n in range(12))
_TOTALS = tuple(accumulate(_WEIGHTS))


@dataclass(frozen=True)
class Multiscale:
    """Mozer and others (2009). Each of several leaking stores makes up for what the faster ones have lost.

    The update rule was not checked against the paper. The scales and weights are estimates, and so is the
    step of 5 for a recall, where the paper has 9.
    """

    ease: float
    stores: tuple[float, ...] = (0.0,) * len(_SCALES)
    last: float = 0.0

    def _left(self, now: Moment) -> list[float]:
        return [x * exp((self.last - now.seconds) / t) for x, t in zip(self.stores, _SCALES, strict=True)]

    def chance(self, now: Moment) -> float:
        return min(1.0, sum(x * weight for x, weight in zip(self._left(now), _WEIGHTS, strict=True)))

    def after(self, now: Moment, recalled: bool) -> Self:
        left, step = self._left(now), self.ease * (5 if recalled else 1)
        held = accumulate(x * weight for x, weight in zip(left, _WEIGHTS, strict=True))
        stores = (x + step * max(0.0, 1 - h / total) for x, h, total in zip(left, held, _TOTALS, strict=True))
        return replace(self, stores=tuple(stores), last=now.seconds)


MEMORIES: dict[str, Callable[[float], Memory]] = {"ACT-R": ActR, "FSRS-7": Fsrs, "Multiscale": Multiscale}
