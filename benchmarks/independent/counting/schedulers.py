"""The two references that the tutor is compared with. Both bring in new facts easiest first."""

from benchmarks.independent.counting.child import hardness
from benchmarks.independent.course import DAY, QUESTIONS
from benchmarks.independent.growing_gaps import PacedGaps, lower_quartile
from benchmarks.independent.scheduler import TABLES
from facts.fact import Fact


class Leitner:
    """Five boxes, due after 1, 2, 4, 8 and 16 sittings. A right answer moves up one, a miss to the first."""

    def __init__(self) -> None:
        self.new = sorted(TABLES, key=hardness)
        self.cards: dict[Fact, tuple[int, int]] = {}  # Each one's box, and the turn when it was last asked.
        self.turn = 0

    def ask(self, now: float) -> Fact:
        """The lowest box with a fact due, or else a new fact, or else the lowest box."""
        sitting, cards = self.turn // QUESTIONS, self.cards.items()
        if due := [fact for fact, (box, turn) in cards if turn // QUESTIONS + 2**box <= sitting]:
            return min(due, key=self.cards.__getitem__)
        if self.new:
            return self.new.pop(0)
        return min((fact for fact, (_, turn) in cards if self.turn - turn > 3), key=self.cards.__getitem__)

    def record(self, fact: Fact, entered: int, seconds: float, now: float) -> None:
        box, _ = self.cards.get(fact, (0, 0))
        self.cards[fact] = min(box + 1, 4) if entered == fact.answer else 0, self.turn
        self.turn += 1

    def calls_known(self, fact: Fact, now: float) -> bool:
        return fact in self.cards and self.cards[fact][0] >= 3


class GrowingGaps(PacedGaps):
    GAPS = (45, DAY, 3.5 * DAY, 8 * DAY, 20 * DAY, 50 * DAY)
    STEP_AT_FIRST_SIGHT = 4
    SLOW = 2.0  # Seconds beyond the lower quartile of all right answers, counting this one.

    def __init__(self) -> None:
        super().__init__(hardness)

    def is_slow(self, seconds: float) -> bool:
        return seconds > lower_quartile([*self.times, seconds]) + self.SLOW
