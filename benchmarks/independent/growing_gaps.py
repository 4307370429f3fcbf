"""A plain scheduler with growing gaps, which judges an answer by the child's own pace."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from benchmarks.independent.scheduler import TABLES
from facts.fact import Fact


def lower_quartile(times: Sequence[float]) -> float:
    return sorted(times)[len(times) // 4]


class PacedGaps(ABC):
    """A quick, right answer earns the next gap. A miss, or an answer slow for this child, starts again."""

    GAPS: Sequence[float]
    STEP_AT_FIRST_SIGHT: int  # A fact that is quick at first sight skips to it.
    KNOWN_STEP = 3

    def __init__(self, hardness: Callable[[Fact], float]) -> None:
        self.new = sorted(TABLES, key=hardness)
        self.step: dict[Fact, int] = {}
        self.due: dict[Fact, float] = {}
        self.times: list[float] = []
        self.previous: Fact | None = None

    @abstractmethod
    def is_slow(self, seconds: float) -> bool:
        """`times` holds the seconds of the right answers before this one."""

    def ask(self, now: float) -> Fact:
        """The due fact with the shortest gap, or else a new one, or else the one that is due soonest."""
        others = [fact for fact in self.step if fact != self.previous]
        if due := [fact for fact in others if self.due[fact] <= now]:
            return min(due, key=lambda fact: (self.step[fact], self.due[fact]))
        return self.new.pop(0) if self.new else min(others, key=self.due.__getitem__)

    def record(self, fact: Fact, entered: int, seconds: float, now: float) -> None:
        right = entered == fact.answer
        if not right or self.is_slow(seconds):
            self.step[fact] = 0
        elif fact in self.step:
            self.step[fact] = min(self.step[fact] + 1, len(self.GAPS) - 1)
        else:
            self.step[fact] = self.STEP_AT_FIRST_SIGHT
        if right:
            self.times.append(seconds)
        self.due[fact], self.previous = now + self.GAPS[self.step[fact]], fact

    def calls_known(self, fact: Fact, now: float) -> bool:
        return self.step.get(fact, 0) >= self.KNOWN_STEP
