"""A check: a short round with no help, on a fair sample, that estimates how many facts a child knows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random

from facts.fact import SYMBOLS, Fact, usual_difficulty
from facts.pace import Pace

MOST_QUESTIONS = 24
# After this many misses among the last few, the rest of a sign is too hard. After two such signs, all is.
_MISSES_WHEN_TOO_HARD, _LAST_FEW = 3, 4
_SIGNS_TOO_HARD = 2
# No child learns strictly from easy to hard. Facts past the stop are taken to be known half as often.
_SHARE_BEYOND_THE_STOP = 0.5


@dataclass(frozen=True)
class Sampled:
    """One fact, drawn to stand for `weight` facts of about its difficulty."""

    fact: Fact
    weight: int


@dataclass(frozen=True)
class Result:
    sampled: Sampled
    right: bool
    seconds: float | None


@dataclass(frozen=True)
class Check:
    """Each sign's sample runs from easy to hard."""

    sample: tuple[Sampled, ...]
    results: tuple[Result, ...] = ()

    @classmethod
    def of(cls, facts: Iterable[Fact], rng: Random) -> "Check":
        ordered = sorted(set(facts), key=lambda fact: (usual_difficulty(fact), fact))
        by_sign = [theirs for sign in SYMBOLS if (theirs := [fact for fact in ordered if fact.sign == sign])]
        bands = (band for theirs in by_sign for band in _bands(theirs, MOST_QUESTIONS // len(by_sign)))
        return cls(tuple(Sampled(rng.choice(band), len(band)) for band in bands))

    @property
    def left(self) -> list[Sampled]:
        """What is still to be asked, unless it proves too hard."""
        too_hard = {sign for sign in SYMBOLS if self._is_too_hard(sign)}
        asked = {result.sampled for result in self.results}
        if len(too_hard) >= _SIGNS_TOO_HARD:
            return []
        return [one for one in self.sample if one not in asked and one.fact.sign not in too_hard]

    @property
    def fact(self) -> Fact | None:
        """The one to ask. None at the end."""
        return next((one.fact for one in self.left), None)

    def after(self, *, right: bool, seconds: float | None) -> "Check":
        if not self.left:
            raise ValueError("The check is over, so it takes no more answers.")
        return replace(self, results=(*self.results, Result(self.left[0], right, seconds)))

    @property
    def facts(self) -> int:
        """How many the sample stands for."""
        return sum(one.weight for one in self.sample)

    def estimate(self, pace: Pace) -> int:
        """`pace` is the child's, with this check's answers in it."""
        total = 0.0
        for sign in SYMBOLS:
            if theirs := self._results_of(sign):
                asked = sum(result.sampled.weight for result in theirs)
                known = sum(result.sampled.weight for result in theirs if _is_recalled(result, pace))
                unasked = sum(one.weight for one in self.sample if one.fact.sign == sign) - asked
                total += known + unasked * known / asked * _SHARE_BEYOND_THE_STOP
        return round(total)

    def reach(self, pace: Pace) -> dict[str, float]:
        """For each sign, the usual difficulty up to which the child seems to know the facts."""
        found = {}
        for sign in dict.fromkeys(one.fact.sign for one in self.sample):
            theirs = self._results_of(sign)
            # The last one recalled is left out, since its band is where the misses begin.
            safe = sum(_is_recalled(result, pace) for result in theirs) - 1
            found[sign] = usual_difficulty(theirs[safe - 1].sampled.fact) if safe > 0 else 0.0
        return found

    def _results_of(self, sign: str) -> list[Result]:
        return [result for result in self.results if result.sampled.fact.sign == sign]

    def _is_too_hard(self, sign: str) -> bool:
        return (
            sum(not result.right for result in self._results_of(sign)[-_LAST_FEW:]) >= _MISSES_WHEN_TOO_HARD
        )


def _is_recalled(result: Result, pace: Pace) -> bool:
    return result.right and pace.is_ready(pace.telling(result.sampled.fact, result.seconds))


def _bands(ordered: Sequence[Fact], most: int) -> list[Sequence[Fact]]:
    count = min(most, len(ordered))
    return [ordered[len(ordered) * one // count : len(ordered) * (one + 1) // count] for one in range(count)]
