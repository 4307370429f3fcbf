"""Each child's latest tries at each skill, and the score that they make."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from sqlalchemy import JSON, Executable, bindparam, func, literal, select, true, union_all
from sqlalchemy.orm import aliased

from sumdeck.models import Player, StoredAttempt, db
from sumdeck.tables.attempt import Skill

SCORED_TRIES = 10
FEWEST_TRIES = 5
# A weakness within a skill, such as one times table, needs a longer look back than the score does.
TRIES_READ = 40
_COLUMNS = ("made_at", "id", "player_id", "skill", "kind", "fact", "entered", "right", "slip")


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
    right: int
    tries: int

    @classmethod
    def of(cls, tries: Sequence[Try]) -> "SkillScore":
        latest = tries[:SCORED_TRIES]
        return cls(sum(one.right for one in latest), len(latest))

    @property
    def band(self) -> Band:
        if self.tries < FEWEST_TRIES:
            return Band.TOO_FEW
        tenths = 10 * self.right // self.tries
        return Band.STRONG if tenths >= 8 else Band.GETTING_THERE if tenths >= 6 else Band.NEEDS_PRACTICE


def scores(tries: Tries) -> dict[Skill, SkillScore]:
    return {skill: SkillScore.of(tries[skill]) for skill in Skill}


def latest_tries(player_ids: Collection[int]) -> dict[int, Tries]:
    """The newest first. It reads a short run of the index for each child and skill, in one query."""
    found: dict[int, Tries] = {player_id: defaultdict(list) for player_id in player_ids}
    query = _latest_tries_query(db.engine.dialect.name)
    rows = db.session.connection().scalar(query, {"ids": list(player_ids)}) or ()
    for _, key, player_id, skill, kind, fact, entered, right, slip in sorted(rows, reverse=True):
        found[player_id][skill].append(Try(key, kind, fact, entered, bool(right), slip))
    return found


@cache
def _latest_tries_query(dialect: str) -> Executable:
    """A class's thousands of tries come as one JSON value. SQLite's driver gives up the interpreter's lock
    at every row, and a busy worker would spend more time passing it around than reading."""
    skills = union_all(*(select(literal(str(skill)).label("name")) for skill in Skill)).subquery()
    one = aliased(StoredAttempt)
    run = (
        select(one.id).where(one.player_id == Player.id, one.skill == skills.c.name).correlate(Player, skills)
    )
    run = run.order_by(one.made_at.desc(), one.id.desc()).limit(TRIES_READ)
    columns = [getattr(StoredAttempt, name) for name in _COLUMNS]
    if dialect == "sqlite":
        query = select(func.json_group_array(func.json_array(*columns), type_=JSON))
        query = query.select_from(Player).join(skills, true()).join(StoredAttempt, StoredAttempt.id.in_(run))
    else:
        query = select(func.json_agg(func.json_build_array(*columns), type_=JSON))
        # PostgreSQL would test every attempt against that IN, and SQLite has no LATERAL.
        ids = run.lateral()
        query = query.select_from(Player).join(skills, true()).join(ids, true())
        query = query.join(StoredAttempt, StoredAttempt.id == ids.c.id)
    return query.where(Player.id.in_(bindparam("ids", expanding=True)))
