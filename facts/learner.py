"""What is known of one child, whichever facts they are asked."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from types import MappingProxyType

from facts.fact import Fact
from facts.memory import GAPS, Answer, Memory
from facts.pace import Pace

SHARE_RIGHT = 0.78
_MOST_CREDIT = 4.0
_WEIGHT_OF_A_REVIEW = 0.06
# A child who often forgets what they had recalled needs more days before a fact is called known.
_LEVEL_WHEN_KNOWN = ((0.9, 2), (0.8, 3), (0.0, 4))
_GAPS_UNTIL_FORGOTTEN = 6


class Standing(StrEnum):
    UNSEEN = "unseen"
    LEARNING = "learning"
    KNOWN = "known"


@dataclass(frozen=True)
class Learner:
    """It holds one memory for each fact and no history, so its size stops growing.

    `credit` is how many right answers the child is ahead of the share that is aimed at. `retention` is the
    recent share of facts, recalled on an earlier day, that were recalled again. `reach` is what a check
    found: for each sign, the usual difficulty up to which unseen facts are probably known.
    """

    memories: Mapping[Fact, Memory] = field(default_factory=dict)
    pace: Pace = field(default_factory=Pace)
    questions: int = 0
    credit: float = 1.0
    retention: float = 0.9
    reach: Mapping[str, float] = field(default_factory=dict)

    def standing(self, fact: Fact, at: datetime) -> Standing:
        if (memory := self.memory_of(fact)) is None:
            return Standing.UNSEEN
        is_recent = memory.days_since(at) < _GAPS_UNTIL_FORGOTTEN * GAPS[memory.level]
        return Standing.KNOWN if memory.known and is_recent else Standing.LEARNING

    def memory_of(self, fact: Fact) -> Memory | None:
        """An answer that seemed ready at first sight may prove slow for this child."""
        memory = self.memories.get(fact)
        if memory and not self.pace.is_ready(memory.seconds):
            return Memory(memory.asked_at, memory.question, returns=memory.returns)
        return memory

    def after(self, fact: Fact, *, right: bool, seconds: float | None, at: datetime) -> "Learner":
        """Takes an answer that was given without help."""
        seconds, question = self.pace.telling(seconds), self.questions + 1
        answer = Answer.MISSED if not right else Answer.READY if self.pace.is_ready(seconds) else Answer.SLOW
        retention = self.retention
        if old := self.memory_of(fact):
            if old.level and old.days_since(at):
                retention += _WEIGHT_OF_A_REVIEW * ((answer is Answer.READY) - retention)
            needed = next(level for least, level in _LEVEL_WHEN_KNOWN if retention >= least)
            memory = old.after(answer, at, question, needed)
        else:
            memory = Memory.first(answer, seconds, at, question)
        return replace(
            self,
            memories=MappingProxyType({**self.memories, fact: memory}),
            pace=self.pace.after(seconds) if right else self.pace,
            questions=question,
            credit=max(-_MOST_CREDIT, min(self.credit + right - SHARE_RIGHT, _MOST_CREDIT)),
            retention=retention,
        )
