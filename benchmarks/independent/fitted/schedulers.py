"""The two references that the tutor is compared with. Both bring in new facts easiest first."""

from math import inf

from benchmarks.independent.course import DAY
from benchmarks.independent.fitted.child import hardness
from benchmarks.independent.growing_gaps import PacedGaps, lower_quartile
from benchmarks.independent.scheduler import TABLES
from facts.fact import Fact


class Leitner:
    """Five boxes. A right answer, at any pace, moves a fact up one, and a miss sends it to the first.

    The ratios depend on this form: in one comparison, shorter waits took about 1.2 and 1.4 to 1.12 and 1.28.
    """

    WAITS = (0, 2, 4, 8, 16)  # Sittings until each box is due. A miss comes back in the same sitting.
    REST = 3  # Other questions before a fact can come back.

    def __init__(self) -> None:
        self.new = sorted(TABLES, key=hardness)
        self.box: dict[Fact, int] = {}
        self.due: dict[Fact, int] = {}
        self.last_turn: dict[Fact, int] = {}
        self.sitting, self.turn, self.time = 0, 0, -inf

    def ask(self, now: float) -> Fact:
        """The lowest box with a fact due, or else a new fact, or else the one that is due soonest."""
        self.sitting += now - self.time > DAY / 4
        self.time = now
        rested = [fact for fact in self.box if self.turn - self.last_turn[fact] >= self.REST]
        if due := [fact for fact in rested if self.due[fact] <= self.sitting]:
            return min(due, key=lambda fact: (self.box[fact], self.last_turn[fact]))
        if self.new:
            return self.new.pop(0)
        return min(rested, key=lambda fact: (self.due[fact], self.last_turn[fact]))

    def record(self, fact: Fact, entered: int, seconds: float, now: float) -> None:
        self.turn += 1
        box = min(self.box.get(fact, 0) + 1, len(self.WAITS) - 1) if entered == fact.answer else 0
        self.box[fact], self.due[fact], self.last_turn[fact] = box, self.sitting + self.WAITS[box], self.turn

    def calls_known(self, fact: Fact, now: float) -> bool:
        return self.box.get(fact, 0) >= 3


class GrowingGaps(PacedGaps):
    GAPS = (60, DAY, 3 * DAY, 9 * DAY, 27 * DAY)  # Fitted: one gap within a sitting did better than two.
    STEP_AT_FIRST_SIGHT = 3
    SLOW = 2.0  # Times the lower quartile of the last 60 right answers.

    def __init__(self) -> None:
        super().__init__(hardness)

    def is_slow(self, seconds: float) -> bool:
        return seconds > self.SLOW * (lower_quartile(self.times[-60:]) if len(self.times) >= 5 else 3.0)
