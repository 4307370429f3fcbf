"""The two references that the tutor is compared with."""

from random import Random

from benchmarks.independent.course import DAY
from benchmarks.independent.scheduler import TABLES
from facts.fact import Fact, usual_difficulty


class Leitner:
    """Five boxes, due after 1, 2, 4, 8 and 16 sittings. A right answer moves up one, a miss to the first."""

    def __init__(self, rng: Random) -> None:
        # Each card's box and the sitting when it is due. The longest-waiting card comes first.
        self.cards = dict.fromkeys(rng.sample(TABLES, len(TABLES)), (0, 0))
        self.days: set[float] = set()

    def ask(self, now: float) -> Fact:
        """The lowest box with a card due, or else the card that is due soonest."""
        self.days.add(now // DAY)
        sitting = len(self.days)
        return min(self.cards.items(), key=lambda card: (max(card[1][1], sitting), card[1][0]))[0]

    def record(self, fact: Fact, entered: int, seconds: float, now: float) -> None:
        box, _ = self.cards.pop(fact)
        box = min(box + 1, 4) if entered == fact.answer else 0
        self.cards[fact] = box, len(self.days) + 2**box

    def calls_known(self, fact: Fact, now: float) -> bool:
        return self.cards[fact][0] >= 3


class GrowingGaps:
    """A quick, right answer earns the next gap. A slow or wrong one starts the gaps again."""

    GAPS = (30, 120, DAY, 3 * DAY, 9 * DAY, 27 * DAY)
    SLOW_SECONDS = 6

    def __init__(self) -> None:
        self.new = sorted(TABLES, key=usual_difficulty)
        self.step: dict[Fact, int] = {}
        self.due: dict[Fact, float] = {}

    def ask(self, now: float) -> Fact:
        """The due fact with the shortest gap, or else a new one, or else the one that is due soonest."""
        if due := [fact for fact, when in self.due.items() if when <= now]:
            return min(due, key=lambda fact: (self.step[fact], self.due[fact]))
        return self.new[0] if self.new else min(self.due, key=self.due.__getitem__)

    def record(self, fact: Fact, entered: int, seconds: float, now: float) -> None:
        if fact not in self.step:
            self.new.remove(fact)
        recalled = entered == fact.answer and seconds <= self.SLOW_SECONDS
        # A fact recalled at first sight skips to the gap of three days.
        self.step[fact] = min(self.step.get(fact, 2) + 1, len(self.GAPS) - 1) if recalled else 0
        self.due[fact] = now + self.GAPS[self.step[fact]]

    def calls_known(self, fact: Fact, now: float) -> bool:
        return self.step.get(fact, 0) >= 4
