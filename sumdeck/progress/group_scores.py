"""How well a child knows each times table or group of facts, and the facts that a class misses most."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from facts import Fact, Standing
from facts.learner import Learner
from facts.memory import Memory
from sumdeck.models import Child
from sumdeck.progress.fact_groups import GROUPS, FactGroup
from sumdeck.progress.skills import PERCENT_WHEN_STRONG, Band

MOST_MISSED = 10
MISSES_LISTED_FOR = timedelta(weeks=4)
_FEWEST_MISSED_FACTS = 3


@dataclass(frozen=True)
class GroupScore:
    """Counts of the group's facts. A fact that is `met` and not `known` may be only slow, or too new."""

    group: FactGroup
    known: int
    met: int
    is_mostly_missed: bool

    @classmethod
    def of(cls, group: FactGroup, learner: Learner, at: datetime) -> "GroupScore":
        met = {fact: memory for fact in group.facts if (memory := learner.memory_of(fact))}
        known = sum(learner.standing(fact, at) is Standing.KNOWN for fact in met)
        # A game tells the tutor only of misses, so those are weighed against the whole group.
        practiced = [memory for memory in met.values() if memory.known or not memory.wanted]
        is_mostly_missed = _is_most(sum(map(is_missed, practiced)), len(practiced)) or _is_most(
            sum(is_missed(memory) and _is_recent(memory, at) for memory in met.values()), len(group.facts)
        )
        return cls(group, known, len(met), is_mostly_missed)

    @property
    def size(self) -> int:
        return len(self.group.facts)

    @property
    def band(self) -> Band:
        if not self.met:
            return Band.TOO_FEW
        if self.is_mostly_missed:
            return Band.NEEDS_PRACTICE
        return Band.STRONG if 100 * self.known >= PERCENT_WHEN_STRONG * self.size else Band.GETTING_THERE


def mostly_missed(learner: Learner, at: datetime) -> list[FactGroup]:
    """Only the groups with enough misses are scored, since a class page asks this of every child."""
    missed = {fact for fact, memory in learner.memories.items() if is_missed(memory)}
    suspects = (
        group for group in GROUPS.values() if len(missed.intersection(group.facts)) >= _FEWEST_MISSED_FACTS
    )
    return [group for group in suspects if GroupScore.of(group, learner, at).is_mostly_missed]


@dataclass(frozen=True)
class MissedFact:
    fact: Fact
    children: list[Child]


def most_missed(learners: Mapping[Child, Learner], at: datetime) -> list[MissedFact]:
    """Those missed by the most children come first, and then those missed most often."""
    children: dict[Fact, list[Child]] = defaultdict(list)
    trouble: Counter[Fact] = Counter()
    for child, learner in learners.items():
        for fact, memory in learner.memories.items():
            if is_missed(memory) and _is_recent(memory, at):
                children[fact].append(child)
                trouble[fact] += memory.misses + memory.stalled
    ranked = sorted(children, key=lambda fact: (-len(children[fact]), -trouble[fact], fact))
    return [MissedFact(fact, children[fact]) for fact in ranked[:MOST_MISSED]]


def is_missed(memory: Memory) -> bool:
    """Whether it was missed on the last day that it came up. One slip on a known fact is not counted."""
    return not memory.known and (memory.wanted or memory.misses > 0)


def _is_recent(memory: Memory, at: datetime) -> bool:
    return at - memory.asked_at <= MISSES_LISTED_FOR


def _is_most(missed: int, among: int) -> bool:
    return missed >= _FEWEST_MISSED_FACTS and 2 * missed > among
