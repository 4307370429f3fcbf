"""Each child's latest tries at each skill, and the score that they make."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import FromClause, Integer, Select, bindparam, literal, select, true, union_all

from facts import Fact
from facts.fact import read_fact
from sumdeck.gamelog.attempt import UNAIDED_FACTS, Skill
from sumdeck.models import Player, StoredAttempt, db

SCORED_TRIES = 10
FEWEST_TRIES = 5
PERCENT_WHEN_STRONG, PERCENT_WHEN_GETTING_THERE = 80, 60
# A weakness within a skill, such as one times table, needs a longer look back than the score does.
TRIES_READ = 80
_SKILLS = {str(skill): skill for skill in Skill}


class Try(NamedTuple):
    id: int
    kind: str
    fact: str
    entered: str
    right: bool
    slip: str | None


Tries = dict[Skill, list[Try]]


class Band(StrEnum):
    STRONG = "strong"
    GETTING_THERE = "getting_there"
    NEEDS_PRACTICE = "needs_practice"
    TOO_FEW = "too_few"


@dataclass(frozen=True)
class SkillScore:
    """`new` counts the facts that were first met and missed among these tries, and are left out of them."""

    right: int
    tries: int
    new: int = 0

    @classmethod
    def of(cls, tries: Sequence[Try]) -> "SkillScore":
        latest = tries[:SCORED_TRIES]
        return cls(sum(one.right for one in latest), len(latest))

    @property
    def band(self) -> Band:
        if self.tries < FEWEST_TRIES:
            return Band.TOO_FEW
        percent = 100 * self.right // self.tries
        if percent >= PERCENT_WHEN_STRONG and 2 * self.new < self.tries:
            return Band.STRONG
        return Band.GETTING_THERE if percent >= PERCENT_WHEN_GETTING_THERE else Band.NEEDS_PRACTICE

    @property
    def is_full(self) -> bool:
        return self.tries == SCORED_TRIES


Scored = tuple[SkillScore, list[Try]]


def scores(tries: Tries) -> dict[Skill, SkillScore]:
    return {skill: scored(tries[skill])[0] for skill in Skill}


def scored(newest_first: Sequence[Try]) -> Scored:
    """A skill's score, and the misses in it. It leaves out those that say nothing against the child."""
    by_fact: dict[Fact, list[Try]] = defaultdict(list)
    for one in newest_first:
        if fact := read_fact(one.fact):
            by_fact[fact].append(one)
    missed = [by_fact[fact] for one in newest_first if not one.right and (fact := read_fact(one.fact))]
    meetings = {one for theirs in missed for one in _missed_meeting(theirs)}
    slips = {one for theirs in missed for one in _lone_slip(theirs)}
    counted, new = [], 0
    for one in newest_first:
        if one in meetings:
            new += not one.right
        elif one not in slips:
            counted.append(one)
        if len(counted) == SCORED_TRIES:
            break
    misses = [one for one in counted if not one.right]
    return SkillScore(len(counted) - len(misses), len(counted), new), misses


def _missed_meeting(at_one_fact: Sequence[Try]) -> list[Try]:
    """A first try that was missed in a round. A right answer next was just taught, so it goes too."""
    *later, first = at_one_fact
    if first.right or first.kind not in UNAIDED_FACTS:
        return []
    return [first, *(one for one in later[-1:] if one.right)]


def _lone_slip(at_one_fact: Sequence[Try]) -> list[Try]:
    """The only miss, with right answers before and after it."""
    misses = [one for one in at_one_fact if not one.right]
    return misses if len(misses) == 1 and at_one_fact[0].right and at_one_fact[-1].right else []


def latest_tries(player_ids: Collection[int]) -> dict[int, Tries]:
    """The newest first. One query reads a short run of the index for each child and skill."""
    found: dict[int, Tries] = {player_id: defaultdict(list) for player_id in player_ids}
    query = _latest_tries_query(db.engine.dialect.name)
    rows = db.session.connection().execute(query, {"players": list(player_ids)})
    for player_id, skill, *fields in rows.all():
        found[player_id][_SKILLS[skill]].append(Try(*fields))
    return found


@cache
def _latest_tries_query(dialect: str) -> Select[*tuple[Any, ...]]:
    skills = union_all(*(select(literal(str(skill)).label("name")) for skill in Skill)).subquery()
    players, attempts = Player.__table__, StoredAttempt.__table__
    newest = (
        select(attempts)
        .where(attempts.c.player_id == players.c.id, attempts.c.skill == skills.c.name)
        .order_by(attempts.c.made_at.desc(), attempts.c.id.desc())
        .limit(TRIES_READ)
        .correlate(players, skills)
    )
    pairs = players.join(skills, true())
    # SQLite has no LATERAL, and PostgreSQL would run the correlated IN once for every attempt in the school.
    if dialect == "postgresql":
        one: FromClause = newest.lateral()
        joined = pairs.join(one, true())
    else:
        one = attempts.alias()
        joined = pairs.join(one, one.c.id.in_(newest.with_only_columns(attempts.c.id)))
    columns = (one.c[name] for name in ("player_id", "skill", *Try._fields))
    query = (
        select(*columns)
        .select_from(joined)
        .where(players.c.id.in_(bindparam("players", type_=Integer, expanding=True)))
    )
    return query.order_by(one.c.made_at.desc(), one.c.id.desc())
