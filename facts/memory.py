"""What one child's answers say about one fact."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import Enum, auto

# The days until a fact comes back, by its level.
GAPS = (1, 2, 4, 7, 12, 24, 60, 120)
# A quick answer at first sight starts here. Any other may have been worked out, so it is asked again sooner.
LASTING_LEVEL, _UNPROVEN_LEVEL = 5, 2
_GAPS_UNTIL_PRESSING = 2
# How many other questions come before a fact returns in the round. After a second miss it is sooner.
_QUESTIONS_BETWEEN, _QUESTIONS_BETWEEN_MISSES = 4, 2
# A fact that won't stick is put aside for the day, and then for longer, so that it can't take over.
_MISSES_UNTIL_RESTING = 3
_DAYS_UNTIL_STUCK, _GAP_WHEN_STUCK = 12, 6
# Midnight alone doesn't make an answer a test of memory, and a night counts in any time zone.
_SHORTEST_NIGHT, _LONGEST_DAY = timedelta(hours=8), timedelta(hours=18)


class Answer(Enum):
    READY = auto()
    SLOW = auto()
    MISSED = auto()


@dataclass(frozen=True, slots=True)
class Memory:
    """`level` rises on each day whose first answer is ready, and a lapse halves it.

    `question` is the learner's count of questions when it was last asked. On that day it was missed `misses`
    times, and must still come back `returns` times. `stalled` counts the days in a row without a ready first
    answer. A known fact is `in_doubt` after one miss or slow answer, which may be a slip. A fact is `wanted`
    from a miss in a game until it is next asked. `seconds` is kept while the fact is known from one answer
    at first sight, given before the child's pace was clear, so that it can be judged again.
    """

    asked_at: datetime
    question: int
    level: int = 0
    returns: int = 0
    known: bool = False
    in_doubt: bool = False
    seconds: float | None = None
    misses: int = 0
    stalled: int = 0
    wanted: bool = False

    @classmethod
    def first(cls, answer: Answer, at: datetime, question: int, *, is_quick: bool) -> "Memory":
        if answer is Answer.READY:
            return cls(at, question, LASTING_LEVEL if is_quick else _UNPROVEN_LEVEL, known=True)
        # A slow one returns too, which shows how quick the child is when they do remember.
        return cls(at, question, returns=1, misses=int(answer is Answer.MISSED), stalled=1)

    @property
    def is_resting(self) -> bool:
        return self.misses >= _MISSES_UNTIL_RESTING

    @property
    def is_at_stake(self) -> bool:
        """Whether a lapse now would undo several days' work."""
        return self.level > 1 and (self.in_doubt or not self.known)

    @property
    def is_stuck(self) -> bool:
        return self.stalled >= _DAYS_UNTIL_STUCK

    @property
    def gap(self) -> int:
        """The days that it can be left after it was last asked."""
        if self.in_doubt or self.stalled:
            return _GAP_WHEN_STUCK if self.is_stuck else GAPS[0]
        return GAPS[self.level]

    @property
    def returns_after(self) -> int:
        """The learner's count of questions at which it comes back in the round."""
        return self.question + (_QUESTIONS_BETWEEN_MISSES if self.misses > 1 else _QUESTIONS_BETWEEN)

    def days_since(self, at: datetime) -> int:
        """Days are those of `at`'s time zone."""
        if (passed := at - self.asked_at) < _SHORTEST_NIGHT:
            return 0
        return at.toordinal() - (at - passed).toordinal() or int(passed >= _LONGEST_DAY)

    def days_until_due(self, *, often_forgets: bool = False) -> int:
        """A fact that is long known can fill a spare turn well before it must go ahead of new ones.

        A child who often forgets proves it once more first, since it may rest on one quick answer.
        """
        if not self.known or self.in_doubt or self.level < LASTING_LEVEL:
            return self.gap
        if often_forgets and self.level == LASTING_LEVEL:
            return GAPS[LASTING_LEVEL - 1]
        return GAPS[self.level] * _GAPS_UNTIL_PRESSING

    def is_sure(self, at: datetime) -> bool:
        """Whether its last day went without a lapse, and that was today or it is known and not yet due."""
        days_in_mind = self.days_until_due() if self.known else 1
        return not (self.stalled or self.wanted) and self.days_since(at) < days_in_mind

    def after(self, answer: Answer, at: datetime, question: int, level_when_known: int) -> "Memory":
        days, is_missed = self.days_since(at), answer is Answer.MISSED
        asked = replace(self, asked_at=max(at, self.asked_at), question=question, wanted=False)
        if not days and not is_missed:
            return replace(asked, returns=max(self.returns - 1, 0))
        if answer is Answer.READY:
            # A known fact that is asked long before it is due shows nothing new.
            rises = not self.known or (not self.in_doubt and days >= self.gap / 2)
            level = min(self.level + rises, len(GAPS) - 1)
            return Memory(asked.asked_at, question, level, known=self.known or level >= level_when_known)
        weakened = replace(
            asked._weakened(),
            misses=is_missed + (0 if days else self.misses),
            stalled=self.stalled + 1 if days else max(self.stalled, 1),
        )
        # A fact that the child works out again gains more from another day than from another turn today.
        return replace(weakened, returns=int(is_missed and not weakened.is_resting))

    def missed_elsewhere(self, at: datetime) -> "Memory":
        """Several in a row count once, since the child may be trying things out."""
        if at < self.asked_at or self.wanted:
            return self
        return replace(self._weakened(), asked_at=at, returns=0, misses=0, wanted=True)

    def _weakened(self) -> "Memory":
        if self.known and not self.in_doubt:
            return replace(self, in_doubt=True)
        # What was once learned comes back sooner than what is new.
        return replace(self, level=self.level // 2, known=False, in_doubt=False, seconds=None)
