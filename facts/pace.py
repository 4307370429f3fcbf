"""How quickly a child answers. It is compared only with their own pace."""

from dataclasses import dataclass
from functools import cached_property

_ANSWERS_KEPT = 40
_FEWEST_ANSWERS = 5
# Stands in for the child's own pace until they have given a few right answers.
_SECONDS_AT_FIRST = 2.5
# A child who takes this long has looked away. One who counts on their fingers is quicker.
_SECONDS_IN_A_PAUSE = 40.0
_TIMES_USUAL_IN_A_PAUSE = 4
_TIMES_USUAL_WHEN_SLOW = 1.8


@dataclass(frozen=True)
class Pace:
    """`latest` is the seconds that the latest right answers took."""

    latest: tuple[float, ...] = ()

    @cached_property
    def usual(self) -> float:
        """The time of an answer that is simply remembered: a quarter of the latest were quicker."""
        if len(self.latest) < _FEWEST_ANSWERS:
            return _SECONDS_AT_FIRST
        return sorted(self.latest)[len(self.latest) // 4]

    def telling(self, seconds: float | None) -> float | None:
        """None for a time that says nothing about memory: one that is missing, or a pause."""
        longest = max(_SECONDS_IN_A_PAUSE, _TIMES_USUAL_IN_A_PAUSE * self.usual)
        return seconds if seconds is not None and 0 < seconds < longest else None

    def is_ready(self, seconds: float | None) -> bool:
        return seconds is None or seconds <= _TIMES_USUAL_WHEN_SLOW * self.usual

    def after(self, seconds: float | None) -> "Pace":
        return self if seconds is None else Pace((*self.latest, round(seconds, 1))[-_ANSWERS_KEPT:])
