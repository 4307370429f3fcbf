"""What is known of one child, whichever facts they are asked."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum

from facts.fact import Fact
from facts.memory import GAPS, LASTING_LEVEL, Answer, Memory
from facts.pace import Pace

SHARE_RIGHT = 0.77
_CREDIT_AT_FIRST, MOST_CREDIT = 1.0, 7.0
_WEIGHT_OF_A_REVIEW = 0.06
# A child who often forgets what they had recalled needs more days before a fact is called known.
_LEVEL_WHEN_KNOWN = ((0.9, 2), (0.87, 3), (0.82, 4), (0.0, 5))
_GAPS_UNTIL_FORGOTTEN = 6
_POOR_RETENTION, _GOOD_UPTAKE = 0.75, 0.5
_POOR_UPTAKE, _GOOD_RECALL_IN_A_ROUND = 0.3, 0.85
_RETURNS_WHEN_LOST_OVERNIGHT = 3


class Standing(StrEnum):
    UNSEEN = "unseen"
    LEARNING = "learning"
    KNOWN = "known"


@dataclass(frozen=True)
class Learner:
    """It holds one memory for each fact and no history, so its size stops growing.

    `credit` is how many right answers the child is ahead of the share that is aimed at. `retention` is the
    recent share of facts, recalled on an earlier day, that were recalled again. `uptake` is the same for
    facts not yet recalled, and `round_recall` for facts that returned in the round. `reach` is what a check
    found: for each sign, the usual difficulty up to which unseen facts are probably known.
    """

    memories: Mapping[Fact, Memory] = field(default_factory=dict)
    pace: Pace = field(default_factory=Pace)
    questions: int = 0
    credit: float = _CREDIT_AT_FIRST
    retention: float = 0.9
    reach: Mapping[str, float] = field(default_factory=dict)
    uptake: float = 0.45
    round_recall: float = 0.8

    @property
    def forgets_overnight(self) -> bool:
        """Such a child gains from more returns in the round. One who forgets sooner gains more from days."""
        return self.uptake < _POOR_UPTAKE and self.round_recall > _GOOD_RECALL_IN_A_ROUND

    @property
    def often_forgets(self) -> bool:
        """Uneven times lower `retention` too, but what such a child seemed to forget is ready next day."""
        return self.retention < _POOR_RETENTION and self.uptake < _GOOD_UPTAKE

    def standing(self, fact: Fact, at: datetime) -> Standing:
        if (memory := self.memory_of(fact)) is None:
            return Standing.UNSEEN
        is_recent = memory.days_since(at) < _GAPS_UNTIL_FORGOTTEN * GAPS[memory.level]
        return Standing.KNOWN if memory.known and is_recent else Standing.LEARNING

    def memory_of(self, fact: Fact) -> Memory | None:
        """An answer that seemed ready at first sight may prove slow for this child."""
        memory = self.memories.get(fact)
        if memory and memory.seconds and not self.pace.is_ready(memory.seconds):
            return replace(memory, level=0, known=False, in_doubt=False, seconds=None)
        return memory

    def missed_elsewhere(self, fact: Fact, at: datetime) -> "Learner":
        """Takes a miss in a game or puzzle. One from before the fact was last asked changes nothing."""
        old = self.memory_of(fact) or Memory(at, self.questions)
        return replace(self, memories={**self.memories, fact: old.missed_elsewhere(at)})

    def after(self, fact: Fact, *, right: bool, seconds: float | None, at: datetime) -> "Learner":
        """Takes an answer that was given without help."""
        seconds = self.pace.telling(fact, seconds)
        old = self.memory_of(fact)
        is_lenient = old is not None and old.is_at_stake and not self.often_forgets
        is_ready = self.pace.is_ready(seconds, is_lenient=is_lenient)
        answer = Answer.MISSED if not right else Answer.READY if is_ready else Answer.SLOW
        learner = replace(
            self._reviewed(old, answer, at) if old and not old.wanted else self,
            pace=self.pace.after(seconds) if right and self._shows_pace(old, seconds) else self.pace,
            questions=self.questions + 1,
            credit=self._credit_after(old, at, right=right),
        )
        if old:
            needed = next(level for least, level in _LEVEL_WHEN_KNOWN if learner.retention >= least)
            memory = old.after(answer, at, learner.questions, needed)
        else:
            memory = Memory.first(answer, at, learner.questions, is_quick=self.pace.is_quick(seconds))
            if memory.known and not self.pace.is_settled:
                memory = replace(memory, seconds=seconds)
        if answer is Answer.MISSED and memory.returns and not memory.known and self.forgets_overnight:
            memory = replace(memory, returns=_RETURNS_WHEN_LOST_OVERNIGHT)
        return replace(learner, memories={**self.memories, fact: memory})

    def _credit_after(self, memory: Memory | None, at: datetime, *, right: bool) -> float:
        """A child who is far behind and misses even a sure fact is careless, and starts afresh.

        Easier questions would not help them catch up, so they would never get a new fact again.
        """
        credit = min(self.credit + right - SHARE_RIGHT, MOST_CREDIT)
        if credit < -MOST_CREDIT and memory and memory.is_sure(at):
            return _CREDIT_AT_FIRST
        return max(credit, -MOST_CREDIT)

    def _shows_pace(self, memory: Memory | None, seconds: float | None) -> bool:
        """False for a very slow answer at a fact being learned, or counting would become the usual time.

        A child with no fact left that they recall in time has become slower, as on another device.
        """
        is_known = memory is not None and memory.known
        if is_known or not self.pace.is_settled or self.pace.is_ready(seconds, is_lenient=True):
            return True
        return not any(one.level and not one.stalled for one in self.memories.values())

    def _reviewed(self, memory: Memory, answer: Answer, at: datetime) -> "Learner":
        """Facts that are long known say little about how the child keeps new ones."""

        def moved(share: float) -> float:
            return share + _WEIGHT_OF_A_REVIEW * ((answer is Answer.READY) - share)

        if not memory.days_since(at):
            return replace(self, round_recall=moved(self.round_recall)) if memory.returns else self
        if not memory.level:
            return replace(self, uptake=moved(self.uptake))
        return replace(self, retention=moved(self.retention)) if memory.level < LASTING_LEVEL else self
