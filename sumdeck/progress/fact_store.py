"""Reading what players know of the facts, and recording their answers and checks."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import bindparam, func, insert, select, tuple_

from facts import Fact
from facts.learner import Learner
from facts.placement import Check
from sumdeck.gamelog.move import Gone
from sumdeck.gamelog.players import child_with
from sumdeck.models import Child, Seat, db, now
from sumdeck.models.facts import FactAnswer, FactCheck
from sumdeck.school import learners
from sumdeck.school.learners import Knowledge

BETWEEN_CHECKS = timedelta(weeks=4)
_NOTES_PACE = select(Child.__table__.c.notes_pace).filter_by(id=bindparam("player")).scalar_subquery()
_STILL_SEATED = select(Seat.game_id, _NOTES_PACE.label("notes_pace")).filter_by(
    game_id=bindparam("game"), player_id=bindparam("player")
)
_ADD_ANSWER = insert(FactAnswer)


@dataclass(frozen=True)
class Weighed:
    """An answer, with what was saved `before` it and what is known `after` it."""

    player_id: int
    fact: Fact
    right: bool
    seconds: float | None
    at: datetime
    before: Knowledge
    after: Knowledge

    @property
    def made_it_known(self) -> bool:
        return self.fact in self.after.learned_on and self.fact not in self.before.learned_on


def knowledge_of_many(player_ids: Collection[int]) -> dict[int, Knowledge]:
    """Takes three queries and writes nothing. Every id is in the result."""
    return learners.with_new_misses(learners.saved(player_ids))


def knowledge_of(player_id: int | None) -> Knowledge:
    """None is a guest who hasn't played yet."""
    return _caught_up(player_id, learners.saved_for(player_id)) if player_id else Knowledge()


def learner_of(player_id: int | None) -> Learner:
    return knowledge_of(player_id).learner


def local_time(player_id: int, at: datetime | None = None) -> datetime:
    """Now, or `at`, in the player's time zone. The tutor counts days by it."""
    child = child_with(player_id)
    return (at or now()).astimezone(ZoneInfo(child.classroom.time_zone) if child else UTC)


def weigh(player_id: int, fact: Fact, *, right: bool, seconds: float | None, at: datetime) -> Weighed:
    """Takes an answer given without help. It locks and writes nothing, so others don't wait for the tutor."""
    old = learners.saved_for(player_id)
    new = _caught_up(player_id, old)
    new = new.after_answer(fact, right=right, seconds=seconds, at=local_time(player_id, at))
    return Weighed(player_id, fact, right, seconds, at, old, new)


def record(answer: Weighed, game_id: str) -> Weighed:
    """It is weighed again if another was saved since, or pace is off. The caller commits. Raises Gone."""
    player_id = answer.player_id
    old, notes_pace = _held(player_id, game_id)
    seconds = answer.seconds if notes_pace else None
    if (old, seconds) != (answer.before, answer.seconds):
        answer = weigh(player_id, answer.fact, right=answer.right, seconds=seconds, at=answer.at)
    stored = {"fact": str(answer.fact), "right": answer.right, "seconds": seconds, "made_at": answer.at}
    db.session.connection().execute(_ADD_ANSWER, {"player_id": player_id, "game_id": game_id, **stored})
    learners.save(player_id, answer.before, answer.after)
    return answer


def record_check(player_id: int, game_id: str, check: Check, at: datetime) -> FactCheck:
    """Takes a finished check, after its last answer has been recorded. The caller commits. Raises Gone."""
    old, _ = _held(player_id, game_id)
    pace = old.learner.pace
    found = FactCheck(game_id=game_id, player_id=player_id, made_at=at, out_of=check.facts)
    found.estimate, found.reach = check.estimate(pace), check.reach(pace)
    learners.save(player_id, old, old.after_check(found.reach))
    return db.session.merge(found)


def last_checks(player_ids: Collection[int]) -> dict[int, FactCheck]:
    """Takes one query. A player who has had no check is left out."""
    theirs = select(FactCheck.player_id, func.max(FactCheck.made_at)).where(
        FactCheck.player_id.in_(player_ids)
    )
    is_last = tuple_(FactCheck.player_id, FactCheck.made_at).in_(theirs.group_by(FactCheck.player_id))
    return {check.player_id: check for check in db.session.scalars(select(FactCheck).where(is_last))}


def last_check(player_id: int) -> FactCheck | None:
    return last_checks([player_id]).get(player_id)


def is_check_due(player_id: int, at: datetime) -> bool:
    last = last_check(player_id)
    return last is None or at - last.made_at >= BETWEEN_CHECKS


def _caught_up(player_id: int, saved: Knowledge) -> Knowledge:
    return learners.with_new_misses({player_id: saved})[player_id]


def _held(player_id: int, game_id: str) -> tuple[Knowledge, bool]:
    """Waits for another tab's answer, or for the game to be discarded or moved, and then reads afresh.

    Gives what is saved, and whether the player's pace is noted.
    """
    whose = {"game": game_id, "player": player_id}
    seat = learners.hold(player_id) and db.session.connection().execute(_STILL_SEATED, whose).first()
    if not seat:
        db.session.rollback()
        raise Gone
    return learners.saved_for(player_id), seat.notes_pace is not False
