"""What one child's answers say about one fact."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import Enum, auto

# The days until a fact comes back, by its level.
GAPS = (1, 2, 5, 12, 28, 60, 120)
_LEVEL_AT_FIRST_SIGHT = 4
# How many other questions come before a fact returns in the round, by the returns that it still owes.
_QUESTIONS_BETWEEN = {2: 2, 1: 6}
# Midnight alone doesn't make an answer a test of memory.
_SHORTEST_NIGHT = timedelta(hours=4)


class Answer(Enum):
    READY = auto()
    SLOW = auto()
    MISSED = auto()


_RETURNS = {Answer.READY: 0, Answer.SLOW: 1, Answer.MISSED: 2}


@dataclass(frozen=True)
class Memory:
    """`level` counts the days in a row on which the first answer was ready. Later ones have just been seen.

    `question` is the learner's count of questions when it was last asked, and `returns` is how often it must
    still come back that day. A known fact is `in_doubt` after one miss or slow answer, which may be a slip.
    `seconds` is kept while the fact is known from one answer at first sight, to be judged again as the
    child's pace becomes clear.
    """

    asked_at: datetime
    question: int
    level: int = 0
    returns: int = 0
    known: bool = False
    in_doubt: bool = False
    seconds: float | None = None

    @classmethod
    def first(cls, answer: Answer, seconds: float | None, at: datetime, question: int) -> "Memory":
        if answer is Answer.READY:
            return cls(at, question, _LEVEL_AT_FIRST_SIGHT, known=True, seconds=seconds)
        return cls(at, question, returns=_RETURNS[answer])

    def days_since(self, at: datetime) -> int:
        """Days are those of `at`'s time zone."""
        if at - self.asked_at < _SHORTEST_NIGHT:
            return 0
        return (at.date() - self.asked_at.astimezone(at.tzinfo).date()).days

    def overdue(self, at: datetime) -> float:
        """The share of its gap that has passed. From 1 it is due."""
        return self.days_since(at) / GAPS[0 if self.in_doubt or self.returns else self.level]

    def questions_to_wait(self, questions: int) -> int:
        """For a fact that must return today."""
        return self.question + _QUESTIONS_BETWEEN[self.returns] - questions

    def after(self, answer: Answer, at: datetime, question: int, level_when_known: int) -> "Memory":
        asked = replace(self, asked_at=max(at, self.asked_at), question=question)
        is_first_today = self.days_since(at) > 0
        if answer is Answer.READY and is_first_today:
            # A known fact that is asked long before it is due shows nothing new.
            rises = not self.known or (not self.in_doubt and self.overdue(at) >= 1 / 2)
            level = min(self.level + rises, len(GAPS) - 1)
            return Memory(asked.asked_at, question, level, known=self.known or level >= level_when_known)
        if answer is not Answer.MISSED and not is_first_today:
            return replace(asked, returns=max(self.returns - 1, 0))
        if self.known and not self.in_doubt:
            return replace(asked, returns=1, in_doubt=True)
        return Memory(asked.asked_at, question, returns=_RETURNS[answer])
