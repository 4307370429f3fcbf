"""Narrow strands within the skills, and the weaknesses that show in them."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from sumdeck.gamelog.attempt import Asked, Skill
from sumdeck.progress import tracing
from sumdeck.progress.skills import SCORED_TRIES, Band, Scored, Tries, Try, scored
from sumdeck.progress.tracing import Trace

ORDER = "order"
PAST_TEN = "past_ten"
TURNED = {Skill.DIVIDE: "turned_divide", Skill.SUBTRACT: "turned_subtract"}
TABLES = {number: f"times_{number}" for number in range(3, 13) if number != 10}

# The stored slip of a miss that turning one − or ÷ around would mend.
_TURNED_AROUND = "reversed"

MISSES_IN_A_WEAKNESS = 3
_SIGNS_AT_A_GLANCE = len("12+10×11")
# The chances before any try. The tables that have small products or a pattern are less often weak.
_EASIER_TABLES = [TABLES[number] for number in (3, 4, 5, 11)]
_PRIORS = dict.fromkeys((ORDER, PAST_TEN, *TURNED.values()), 0.07) | dict.fromkeys(TABLES.values(), 0.05)
_PRIORS |= dict.fromkeys(_EASIER_TABLES, 0.02)
_PRIOR_OF_THE_REST = 0.01
_CHANCE_WHEN_NAMED = 0.65


@dataclass(frozen=True)
class Weakness:
    """`topic` is a strand, or the skill's own name when the whole skill needs practice."""

    topic: str
    skill: Skill
    misses: tuple[Try, ...]
    tries: int

    @property
    def example(self) -> Try:
        """The latest miss that can be taken in at a glance, or else the shortest. Asking for help is last."""
        return min(self.misses, key=lambda one: (not one.entered, max(len(one.entered), _SIGNS_AT_A_GLANCE)))

    @property
    def table(self) -> int | None:
        return next((number for number, topic in TABLES.items() if topic == self.topic), None)


def by_topic(tries: Tries) -> dict[str, list[Try]]:
    """The tries in each topic, the newest first."""
    found = defaultdict(list)
    for skill, theirs in tries.items():
        for one in theirs:
            for topic in _topics(skill, one.kind, one.fact, one.slip):
                found[topic].append(one)
    # This one draws on two skills.
    found[PAST_TEN].sort(reverse=True)
    return found


def traces(tries: Tries) -> dict[str, Trace]:
    """How likely each topic is to be weak. Under a skill's own name is the part of it that is in no topic."""
    counted = _counted(tries)
    in_topic, everything = by_topic(counted), tracing.tally(chain(*counted.values()))
    placed = set(chain(*in_topic.values()))
    rest: dict[str, Trace] = {
        skill: tracing.trace([one for one in theirs if one not in placed], everything, _PRIOR_OF_THE_REST)
        for skill, theirs in counted.items()
    }
    return rest | {
        topic: tracing.trace(in_topic[topic], everything, prior) for topic, prior in _PRIORS.items()
    }


def weaknesses(tries: Tries, scores: Mapping[Skill, Scored] | None = None) -> list[Weakness]:
    """Topics, the widest first, then whole skills. No miss is counted toward a second weakness.

    A caller who has the `scores` of these tries can save working them out again.
    """
    counted = _counted(tries)
    in_topic, everything = by_topic(counted), tracing.tally(chain(*counted.values()))
    suspects = []
    for topic, prior in _PRIORS.items():
        if len(_misses(in_topic[topic])) < MISSES_IN_A_WEAKNESS:
            continue
        trace = tracing.trace(in_topic[topic], everything, prior)
        misses = _misses(trace.run)
        is_one_hard_fact = topic in TABLES.values() and _facts_among(misses) == 1
        if trace.chance > _CHANCE_WHEN_NAMED and not is_one_hard_fact:
            suspects.append(Weakness(topic, _skill_of(misses, tries), misses, len(trace.run)))
    # Where two tables share their misses, the one that was missed in more different facts is to blame.
    suspects.sort(key=lambda one: (-_facts_among(one.misses), -len(one.misses)))
    for skill in Skill:
        score, missed = scores[skill] if scores else scored(tries[skill])
        if score.band is Band.NEEDS_PRACTICE:
            suspects.append(Weakness(skill, skill, tuple(missed), score.tries))
    found: list[Weakness] = []
    explained: set[Try] = set()
    for suspect in suspects:
        # Missing 7×8 again and again is no weakness in the 8s, if the 7s account for it.
        if len(set(suspect.misses) - explained) >= MISSES_IN_A_WEAKNESS:
            found.append(suspect)
            explained.update(in_topic[suspect.topic])
    return found


def latest_slip(tries: Tries) -> Weakness | None:
    """The latest miss among the scored tries, as something to practice when nothing amounts to a weakness."""
    misses = [(one, skill) for skill in Skill for one in tries[skill][:SCORED_TRIES] if not one.right]
    if not misses:
        return None
    miss, skill = max(misses)
    return Weakness(next(iter(_topics(skill, miss.kind, miss.fact, miss.slip)), skill), skill, (miss,), 1)


def _counted(tries: Tries) -> Tries:
    return {skill: tracing.evidence(tries[skill]) for skill in Skill}


def _misses(tries: Sequence[Try]) -> tuple[Try, ...]:
    return tuple(one for one in tries if not one.right)


def _facts_among(tries: Sequence[Try]) -> int:
    return len({frozenset(terms(one.fact)) for one in tries})


def _skill_of(misses: tuple[Try, ...], tries: Tries) -> Skill:
    """Where most of them were made, since sums past ten come up in two skills."""
    return max(Skill, key=lambda skill: len(set(misses).intersection(tries[skill])))


def terms(fact: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d+", fact)]


@lru_cache(maxsize=4096)
def _topics(skill: Skill, kind: str, fact: str, slip: str | None) -> tuple[str, ...]:
    numbers = terms(fact)
    if skill == Skill.ORDER:
        return (ORDER,)
    if skill in TURNED:
        shows_the_way = kind in (Asked.FACT_IN_ROW, Asked.WHICH_WAY) or slip == _TURNED_AROUND
        # 6÷6 is the same either way around.
        return (TURNED[skill],) if shows_the_way and len(set(numbers)) == len(numbers) else ()
    if len(numbers) < 2 and kind != Asked.HOW_MANY_MORE:
        return ()
    if skill == Skill.MULTIPLY:
        # Times 1, 2 or 10 says little about the other number's table.
        return tuple(TABLES[number] for number in set(numbers)) if set(numbers) <= set(TABLES) else ()
    if kind == Asked.HOW_MANY_MORE:
        return (PAST_TEN,) if sum(numbers) < 10 else ()
    return (PAST_TEN,) if max(numbers) < 10 < sum(numbers) else ()
