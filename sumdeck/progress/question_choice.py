"""Choosing a closing question, where a child's evidence is thin or poor."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from sumdeck.gamelog.attempt import SKILL_OF_SIGN, Asked, Skill
from sumdeck.progress import topics
from sumdeck.progress.question_forms import SKILL_OF_TOPIC, Question, write
from sumdeck.progress.skills import FEWEST_TRIES, Tries, Try
from sumdeck.progress.topics import PAST_TEN, TABLES, TRIES_IN_A_TOPIC, terms
from triangle.rules import Level

_MOST_ON_ONE_TOPIC = 2
_RIGHTS_THAT_CLEAR_A_MISS = 4
# Every topic reaches this much evidence in time, and from then on they come up alike.
_TRIES_WEIGHED = 16
# Children choose the rows that they are sure of, so a right row says less than a right answer.
_WEIGHT_OF_A_ROW = 1 / 2
# One product tries two tables, so it is worth asking sooner.
_WEIGHT_IN_A_TABLE = 2 / 3


class _Need(NamedTuple):
    """Sorts the most urgent first. `luck` settles ties."""

    is_clear: bool
    evidence: float
    luck: float


def choose(
    tries: Tries, level: Level, steered: Skill | None, so_far: Sequence[Question], rng: Random
) -> Question:
    """On a topic with a recent miss, or else with least evidence. The first two keep to `steered`."""
    by_topic, used = topics.by_topic(tries), Counter(one.topic for one in so_far)
    skills = {steered} if steered and len(so_far) < _MOST_ON_ONE_TOPIC else _skills_met(level, tries)
    need = {
        topic: _need(topic, tries[skill] if topic == skill else by_topic[topic], rng)
        for topic, skill in SKILL_OF_TOPIC.items()
        # A question past ten is one of adding, but it is practice for the sums to 15 too.
        if skill in skills or (topic == PAST_TEN and Skill.SUMS in skills)
    }
    topic = min((topic for topic in need if used[topic] < _MOST_ON_ONE_TOPIC), key=need.__getitem__)
    question = write(topic, rng, _partner(topic, by_topic[topic], need))
    while question.fact in (one.fact for one in so_far):
        question = write(topic, rng)
    return question


def _need(topic: str, newest_first: Sequence[Try], rng: Random) -> _Need:
    is_clear = all(one.right for one in newest_first[:_RIGHTS_THAT_CLEAR_A_MISS])
    evidence = sum(
        _WEIGHT_OF_A_ROW if one.kind in (Asked.ROW, Asked.FACT_IN_ROW) else 1
        for one in newest_first[:_TRIES_WEIGHED]
    )
    return _Need(is_clear, evidence * (_WEIGHT_IN_A_TABLE if topic in TABLES.values() else 1), rng.random())


def _partner(topic: str, newest_first: Sequence[Try], need: dict[str, _Need]) -> int | None:
    """A product's other factor. A new one, from a table not in doubt, shows which table is to blame."""
    met = Counter(number for one in newest_first[:TRIES_IN_A_TOPIC] for number in terms(one.fact))
    others = {number: need[table] for number, table in TABLES.items() if table in need and table != topic}
    return min(others, key=lambda one: (not others[one].is_clear, met[one], others[one]), default=None)


def _skills_met(level: Level, tries: Tries) -> set[Skill]:
    """Those of this game's level, and any that the child has often used. So no beginner has to divide."""
    met = {Skill.SUMS, *(SKILL_OF_SIGN[sign] for sign in level.rules.signs)}
    met |= {skill for skill in Skill if len(tries[skill]) >= FEWEST_TRIES}
    return met | {Skill.ORDER} if Skill.MULTIPLY in met else met
