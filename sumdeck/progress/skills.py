"""Each child's latest tries at each skill, and the score that they make."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, reduce
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Executable,
    SQLColumnExpression,
    Text,
    bindparam,
    case,
    cast,
    func,
    literal,
    select,
    true,
    union_all,
)

from sumdeck.gamelog.attempt import Skill
from sumdeck.models import Player, StoredAttempt, db

SCORED_TRIES = 10
FEWEST_TRIES = 5
# A weakness within a skill, such as one times table, needs a longer look back than the score does.
TRIES_READ = 40
# No attempt holds these, since its text is rebuilt from numbers and signs.
_BETWEEN_FIELDS, _BETWEEN_TRIES, _BETWEEN_RUNS = "\t", "\n", "\f"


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
    text = db.session.connection().scalar(_latest_tries_query(), {"ids": list(player_ids)})
    for run in text.split(_BETWEEN_RUNS) if text else ():
        player_id, skill, *lines = run.split(_BETWEEN_TRIES)
        found[int(player_id)][Skill(skill)] = [
            Try(int(key), kind, fact, entered, right == "1", slip or None)
            for key, kind, fact, entered, right, slip in (line.split(_BETWEEN_FIELDS) for line in lines)
        ]
    return found


@cache
def _latest_tries_query() -> Executable:
    """A class's thousands of tries come as one text. SQLite's driver gives up the interpreter's lock at every
    row, and a busy worker would spend more time passing it around than reading. JSON takes twice as long."""
    skills = union_all(*(select(literal(str(skill)).label("name")) for skill in Skill)).subquery()
    one = StoredAttempt
    fields = one.kind, one.fact, one.entered, case((one.right, "1"), else_=""), func.coalesce(one.slip, "")
    lines = (
        select(_joined(_BETWEEN_FIELDS, one.id, *fields).label("line"))
        .where(one.player_id == Player.id, one.skill == skills.c.name)
        .order_by(one.made_at.desc(), one.id.desc())
        .limit(TRIES_READ)
        .correlate(Player, skills)
        .subquery()
    )
    tries = select(func.aggregate_strings(lines.c.line, _BETWEEN_TRIES)).scalar_subquery()
    # A skill with no tries makes its run NULL, which leaves it out.
    run = _joined(_BETWEEN_TRIES, Player.id, skills.c.name, tries)
    query = select(func.aggregate_strings(run, _BETWEEN_RUNS)).select_from(Player).join(skills, true())
    return query.where(Player.id.in_(bindparam("ids", expanding=True)))


def _joined(separator: str, *parts: SQLColumnExpression[Any]) -> ColumnElement[str]:
    texts: list[ColumnElement[str]] = [cast(part, Text) for part in parts]
    return reduce(lambda left, right: left + separator + right, texts)
