"""The facts that Sumdeck teaches, and the order in which they open to a child."""

from collections.abc import Collection
from itertools import accumulate

from facts.fact import SYMBOLS, Fact, between, usual_difficulty
from facts.learner import Learner

HIGHEST_ADDEND, HIGHEST_FACTOR = 10, 12
BY_SIGN = {
    sign: between(sign, 1, HIGHEST_ADDEND) if sign in "+-" else between(sign, 2, HIGHEST_FACTOR)
    for sign in SYMBOLS
}
ALL_FACTS = tuple(fact for theirs in BY_SIGN.values() for fact in theirs)
GRADES = range(1, 7)

_SHARE_THAT_OPENS_THE_NEXT = 0.7
# The last stage that is open from the start. With no grade, it is the easy times tables.
_FIRST_STAGES = {1: 0, 2: 1, None: 2, 3: 3}


def _stage_of(fact: Fact) -> int:
    if fact.sign in "+-":
        return 0 if fact.whole <= 10 else 1
    if max(fact.parts) > 10:
        return 5
    if fact.sign == "/":
        return 4
    return 2 if {2, 5, 10} & set(fact.parts) else 3


STAGES = tuple(tuple(fact for fact in ALL_FACTS if _stage_of(fact) == stage) for stage in range(6))
_UP_TO = [dict.fromkeys(facts) for facts in accumulate(STAGES)]


def is_taught(fact: Fact) -> bool:
    """Within 20, or up to 12×12. Beyond `ALL_FACTS`, such as 13−2, a fact is asked only once it is missed."""
    return fact.whole <= 2 * HIGHEST_ADDEND if fact.sign in "+-" else max(fact.parts) <= HIGHEST_FACTOR


def open_to(grade: int | None, learner: Learner, learned: Collection[Fact]) -> tuple[Fact, ...]:
    """The grade's facts, the later stages that the child has reached, and the facts that they have met.

    A miss in a game doesn't open a new sign to a child with a grade: they may have tried too hard a level.
    """
    last = _FIRST_STAGES.get(grade, len(STAGES) - 1)
    while last < len(STAGES) - 1 and _is_mostly_known(STAGES[last], learner, learned):
        last += 1
    staged = _UP_TO[last]
    practiced = [fact for fact, memory in learner.memories.items() if not memory.wanted or grade is None]
    signs = {fact.sign for fact in (*staged, *practiced)}
    return (*staged, *sorted(fact for fact in learner.memories.keys() - staged if fact.sign in signs))


def _is_mostly_known(stage: Collection[Fact], learner: Learner, learned: Collection[Fact]) -> bool:
    """A check vouches for the easier facts that it didn't ask."""

    def is_vouched_for(fact: Fact) -> bool:
        return fact not in learner.memories and usual_difficulty(fact) <= learner.reach.get(fact.sign, 0)

    known = sum(fact in learned or is_vouched_for(fact) for fact in stage)
    return known >= _SHARE_THAT_OPENS_THE_NEXT * len(stage)
