"""The tutor's summary of each player: loading it, saving it, and rebuilding it from their answers.

A miss in a game is only stored as an attempt. Loading adds those that are newer than the saved summary.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from datetime import UTC, date, datetime, tzinfo
from threading import Lock
from typing import Any
from zoneinfo import ZoneInfo

from cachetools import LRUCache
from sqlalchemy import BindParameter, Row, bindparam, delete, func, insert, select, update

from facts import Fact, curriculum
from facts.fact import SYMBOLS, read_fact
from facts.learner import Learner, Standing
from facts.memory import Memory
from facts.pace import Pace
from sumdeck.gamelog import dealing
from sumdeck.gamelog.attempt import Asked
from sumdeck.gamelog.move import Gone
from sumdeck.models import Child, Classroom, Player, StoredAttempt, db
from sumdeck.models.base import new_secret
from sumdeck.models.facts import FactAnswer, FactCheck, StoredLearner, StoredMemory

_LINE_TOTAL = 15
# About 100 children who have each met 200 facts, in 7 MB.
_MOST_FACTS_KEPT = 20_000
_MEMORY_FIELDS = [each.name for each in fields(Memory)]
_PLAIN_FIELDS = ("questions", "credit", "retention", "reach", "uptake", "round_recall")
_IS_A_GAMES_MISS = (
    ~StoredAttempt.right,
    StoredAttempt.kind.in_([Asked.WORKED_STEP, Asked.QUESTION, Asked.SUM, Asked.HOW_MANY_MORE]),
)
# Every answer runs these, so they are built once.
_ZONE = select(Classroom.time_zone).join(Child).where(Child.id == bindparam("player"))
_PLAYERS: BindParameter[list[int]] = bindparam("players", expanding=True)
_LEARNERS = select(StoredLearner.__table__).where(StoredLearner.player_id.in_(_PLAYERS))
_MEMORIES = select(*StoredMemory.__table__.c["player_id", "fact", "learned_on", *_MEMORY_FIELDS]).where(
    StoredMemory.player_id.in_(_PLAYERS)
)
_SEEN = select(StoredLearner.last_miss_id).filter_by(player_id=Player.id).correlate(Player).scalar_subquery()
_MISS = (StoredAttempt.player_id, StoredAttempt.kind, StoredAttempt.fact)
_FIRST_MADE = func.min(StoredAttempt.made_at).label("made_at")
_NEW_MISSES = (
    select(*_MISS, func.max(StoredAttempt.id).label("id"), _FIRST_MADE)
    .join_from(Player, StoredAttempt)
    .where(Player.id.in_(_PLAYERS), StoredAttempt.id > func.coalesce(_SEEN, 0), *_IS_A_GAMES_MISS)
    .group_by(*_MISS)
    .order_by(_FIRST_MADE)
)
_CHANGE_LEARNER = update(StoredLearner).filter_by(player_id=bindparam("player"))
_ADD_MEMORY = insert(StoredMemory)
_FORGET = delete(StoredMemory).filter_by(player_id=bindparam("player"), fact=bindparam("text"))


@dataclass(frozen=True)
class Knowledge:
    """`learned_on` has the day on which each fact first became known. A later lapse doesn't remove it."""

    learner: Learner = field(default_factory=Learner)
    learned_on: Mapping[Fact, date] = field(default_factory=dict)
    last_miss_id: int = 0

    def after_answer(self, fact: Fact, *, right: bool, seconds: float | None, at: datetime) -> "Knowledge":
        """`at` is in the player's time zone."""
        learner = self.learner.after(fact, right=right, seconds=seconds, at=at)
        if fact in self.learned_on or learner.standing(fact, at) is not Standing.KNOWN:
            return replace(self, learner=learner)
        return replace(self, learner=learner, learned_on={**self.learned_on, fact: at.date()})

    def after_check(self, reach: Mapping[str, float]) -> "Knowledge":
        return replace(self, learner=replace(self.learner, reach={**self.learner.reach, **reach}))

    def after_miss(self, miss: Row[*tuple[Any, ...]]) -> "Knowledge":
        """`miss` has an attempt's `id`, `kind`, `fact` and `made_at`."""
        fact = missed_fact(miss.kind, miss.fact)
        learner = self.learner.missed_elsewhere(fact, miss.made_at) if fact else self.learner
        return replace(self, learner=learner, last_miss_id=max(self.last_miss_id, miss.id))


# The latest revision that this process has seen of each player who is practicing. A revision is random and
# never reused, so a copy can't go stale, whichever process takes the next answer, or if one is rolled back.
_recent: LRUCache[int, tuple[str | None, Knowledge]] = LRUCache(
    _MOST_FACTS_KEPT, getsizeof=lambda kept: len(kept[1].learner.memories) + 1
)
_lock = Lock()


def missed_fact(kind: str, asked: str) -> Fact | None:
    """The fact that a game's attempt asked for. None if it took several steps, or isn't taught."""
    if kind == Asked.HOW_MANY_MORE:
        asked = f"{_LINE_TOTAL}−{sum(map(int, asked.split('+')))}"
    fact = read_fact(asked)
    return fact if fact and curriculum.is_taught(fact) else None


def zone_of(player_id: int) -> tzinfo:
    """A guest's days are those of UTC."""
    name = db.session.scalar(_ZONE, {"player": player_id})
    return ZoneInfo(name) if name else UTC


def hold(player_id: int) -> bool:
    """Makes other changes to the player's summary wait for this transaction. False if the player is gone."""
    try:
        dealing.hold(player_id)
    except Gone:
        return False
    return True


def saved(player_ids: Collection[int], sign: str | None = None) -> dict[int, Knowledge]:
    """With a `sign`, other signs' facts may be left out. None is read whose revision this process has."""
    rows = _rows(player_ids)
    kept = {row.player_id: knowledge for row in rows if (knowledge := _kept(row))}
    others = [one for one in player_ids if one not in kept]
    return kept | _read(others, [row for row in rows if row.player_id not in kept], sign)


def saved_for(player_id: int) -> Knowledge:
    """Reads one row, if this process has the revision that it names."""
    if not (rows := _rows([player_id])):
        return Knowledge()
    if not (knowledge := _kept(rows[0])):
        knowledge = _read([player_id], rows)[player_id]
        _keep(player_id, rows[0].revision, knowledge)
    return knowledge


def _kept(row: Row[*tuple[Any, ...]]) -> Knowledge | None:
    with _lock:
        revision, knowledge = _recent.get(row.player_id, (None, None))
    return knowledge if revision and revision == row.revision else None


def _rows(player_ids: Collection[int]) -> Sequence[Row[*tuple[Any, ...]]]:
    return db.session.connection().execute(_LEARNERS, {"players": list(player_ids)}).all()


def _read(
    player_ids: Collection[int], rows: Sequence[Row[*tuple[Any, ...]]], sign: str | None = None
) -> dict[int, Knowledge]:
    # The learners were read first. An answer saved between the two reads only repeats some old misses.
    memories: dict[int, dict[Fact, Memory]] = defaultdict(dict)
    learned_on: dict[int, dict[Fact, date]] = defaultdict(dict)
    wanted = _MEMORIES.where(StoredMemory.fact.contains(SYMBOLS[sign])) if sign else _MEMORIES
    stored = db.session.connection().execute(wanted, {"players": list(player_ids)})
    for player_id, text, day, *memory in stored.all():
        if fact := read_fact(text):
            memories[player_id][fact] = Memory(*memory)
            if day:
                learned_on[player_id][fact] = day
    found = dict.fromkeys(player_ids, Knowledge())
    for row in rows:
        plain = {name: getattr(row, name) for name in _PLAIN_FIELDS}
        learner = Learner(memories[row.player_id], Pace(tuple(row.pace)), **plain)
        found[row.player_id] = Knowledge(learner, learned_on[row.player_id], row.last_miss_id)
    return found


def _keep(player_id: int, revision: str | None, knowledge: Knowledge) -> None:
    with _lock:
        _recent[player_id] = revision, knowledge


def with_new_misses(known: Mapping[int, Knowledge]) -> dict[int, Knowledge]:
    """Several misses of one fact count once, so only the first of each is read."""
    caught_up = dict(known)
    for row in db.session.connection().execute(_NEW_MISSES, {"players": list(known)}):
        caught_up[row.player_id] = caught_up[row.player_id].after_miss(row)
    return caught_up


def save(player_id: int, old: Knowledge, new: Knowledge) -> None:
    """Writes what differs from `old`, which `saved` gave. The caller holds the player, and commits."""
    learner, connection, revision = new.learner, db.session.connection(), new_secret()
    figures = {name: getattr(learner, name) for name in _PLAIN_FIELDS}
    figures |= {"pace": list(learner.pace.latest), "last_miss_id": new.last_miss_id, "revision": revision}
    if not connection.execute(_CHANGE_LEARNER, {"player": player_id, **figures}).rowcount:
        connection.execute(insert(StoredLearner), {"player_id": player_id, **figures})
    changed = [
        {"player_id": player_id, "fact": str(fact), "learned_on": new.learned_on.get(fact)}
        | {name: getattr(memory, name) for name in _MEMORY_FIELDS}
        for fact, memory in learner.memories.items()
        if memory is not old.learner.memories.get(fact)
    ]
    if changed:
        connection.execute(_FORGET, [{"player": player_id, "text": row["fact"]} for row in changed])
        connection.execute(_ADD_MEMORY, changed)
    _keep(player_id, revision, new)


def rebuild(player_id: int) -> None:
    """For when games have left or joined the player's record. The caller holds the player, and commits."""
    for model in (StoredLearner, StoredMemory):
        db.session.execute(delete(model).filter_by(player_id=player_id))
    answers = db.session.execute(select(FactAnswer.__table__).filter_by(player_id=player_id)).all()
    if not answers:
        return
    attempts = select(*StoredAttempt.__table__.c["id", "kind", "fact", "made_at"])
    misses = db.session.execute(attempts.filter_by(player_id=player_id).where(*_IS_A_GAMES_MISS)).all()
    knowledge, zone = Knowledge(), zone_of(player_id)
    events = [(row, False) for row in misses] + [(row, True) for row in answers]
    for row, is_answer in sorted(events, key=lambda event: (event[0].made_at, event[1], event[0].id)):
        if not is_answer:
            knowledge = knowledge.after_miss(row)
        elif fact := read_fact(row.fact):
            at = row.made_at.astimezone(zone)
            knowledge = knowledge.after_answer(fact, right=row.right, seconds=row.seconds, at=at)
    checks = select(FactCheck.reach).filter_by(player_id=player_id).order_by(FactCheck.made_at)
    for reach in db.session.scalars(checks):
        knowledge = knowledge.after_check(reach)
    save(player_id, Knowledge(), knowledge)
