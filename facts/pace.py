"""How quickly a child answers. It is compared only with their own pace."""

from dataclasses import dataclass
from functools import cached_property

from facts.fact import Fact

_ANSWERS_KEPT = 40
_FEWEST_ANSWERS, _ANSWERS_WHEN_SETTLED = 5, 20
# Stands in for the child's own pace until they have given a few right answers.
_SECONDS_AT_FIRST = 2.5
# A child who takes this long has looked away. One who counts on their fingers is quicker.
_SECONDS_IN_A_PAUSE = 40.0
_TIMES_USUAL_IN_A_PAUSE = 4
_TIMES_USUAL_WHEN_QUICK, _TIMES_USUAL_WHEN_SLOW = 1.3, 1.8
_TIMES_USUAL_WHEN_FORGOTTEN = 2.3
_LONGER_FOR_EACH_DIGIT = 0.15


@dataclass(frozen=True)
class Pace:
    """`latest` is the seconds that the latest right answers took, as `telling` gives them."""

    latest: tuple[float, ...] = ()

    @cached_property
    def usual(self) -> float:
        """The time of an answer that is simply remembered: a quarter of the latest were quicker."""
        if len(self.latest) < _FEWEST_ANSWERS:
            return _SECONDS_AT_FIRST
        return sorted(self.latest)[len(self.latest) // 4]

    @property
    def is_settled(self) -> bool:
        return len(self.latest) >= _ANSWERS_WHEN_SETTLED

    def telling(self, fact: Fact, seconds: float | None) -> float | None:
        """The time as if the answer had one digit to tap. None if it is missing, or was a pause."""
        longest = max(_SECONDS_IN_A_PAUSE, _TIMES_USUAL_IN_A_PAUSE * self.usual)
        if seconds is None or not 0 < seconds < longest:
            return None
        return seconds / (1 + _LONGER_FOR_EACH_DIGIT * (len(str(fact.answer)) - 1))

    def is_ready(self, seconds: float | None, *, is_lenient: bool = False) -> bool:
        """It takes a longer wait to set a fact back than to doubt it, which `is_lenient` allows."""
        times = _TIMES_USUAL_WHEN_FORGOTTEN if is_lenient else _TIMES_USUAL_WHEN_SLOW
        return seconds is None or seconds <= times * self.usual

    def is_quick(self, seconds: float | None) -> bool:
        return seconds is not None and seconds <= _TIMES_USUAL_WHEN_QUICK * self.usual

    def after(self, seconds: float | None) -> "Pace":
        return self if seconds is None else Pace((*self.latest, round(seconds, 2))[-_ANSWERS_KEPT:])
