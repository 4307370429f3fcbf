"""What each child in a class is doing now."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from sqlalchemy import bindparam, func, select, union_all

from sumdeck.gamelog.activity import activity_for
from sumdeck.gamelog.table import MISSES_WHEN_STUCK
from sumdeck.models import Child, Classroom, Game, Seat, StoredAttempt, db
from sumdeck.progress.assigned import Done
from sumdeck.school import days

IDLE_WHEN_STUCK = timedelta(minutes=2)
# An idle page pings every half minute. After this long with no ping, it is closed or no longer idle.
_IDLE_PING_LASTS = timedelta(seconds=75)
_PLAYING_LASTS = timedelta(minutes=5)
_MISSES_LAST = timedelta(minutes=15)
_OLDEST_GAME_WATCHED = timedelta(weeks=4)
_PERIOD_SECONDS, _STAGGER_SECONDS = 30, 7

# Every poll runs these, so they are built once.
_CHILDREN = Child.__table__.c
_THE_CLASS = select(_CHILDREN.id).where(_CHILDREN.classroom_id == bindparam("classroom_id"))
# It reads the last entry of two indexes for each child, however many games they have played.
_LATEST = _THE_CLASS.with_only_columns(
    *(
        func.max(select(func.max(moment)).where(Seat.player_id == _CHILDREN.id).scalar_subquery())
        for moment in (Seat.moved_at, Seat.idle_at)
    ),
    maintain_column_froms=True,
)
_SEATS = (
    select(Seat.player_id, Seat.game_id, Game.kind, Game.ended)
    .add_columns(Seat.misses, Seat.held_row, Seat.moved_at, Seat.idle_at)
    .join(Seat.game)
    .where(Seat.player_id.in_(_THE_CLASS), Seat.computer.is_(None))
)
# A child may be idle today at a game last moved on an earlier day. `oldest` limits how far back to look.
_SEATS_IN_USE = union_all(
    _SEATS.where(Seat.moved_at >= bindparam("today"), (Game.moves_made > 0) | Seat.idle_at.is_not(None)),
    _SEATS.where(Seat.idle_at >= bindparam("today"), Seat.moved_at >= bindparam("oldest")),
)
_RIGHT_TODAY = (
    select(StoredAttempt.player_id, Game.kind, StoredAttempt.kind, func.count())
    .join(Game)
    .where(StoredAttempt.player_id.in_(_THE_CLASS), StoredAttempt.made_at >= bindparam("today"))
    .where(StoredAttempt.right)
    .group_by(StoredAttempt.player_id, Game.kind, StoredAttempt.kind)
)
_MISSES = (
    select(StoredAttempt)
    .where(StoredAttempt.game_id.in_(bindparam("games", expanding=True)), ~StoredAttempt.right)
    .order_by(StoredAttempt.id)
)


class Status(StrEnum):
    STUCK = "stuck"
    DRAW = "draw"
    PLAYING = "playing"
    DONE = "done"
    STARTED = "started"
    NOT_STARTED = "not_started"


_NEEDING_HELP = (Status.STUCK, Status.DRAW)


class LiveSeat(NamedTuple):
    """As much of a seat and its game as a status needs."""

    player_id: int
    game_id: str
    kind: str
    ended: bool
    misses: int
    held_row: bool | None
    moved_at: datetime
    idle_at: datetime | None


@dataclass(frozen=True)
class Headway:
    """The ids of the children who have `done` all the work that is set for today, and who have `begun` it."""

    done: Collection[int] = ()
    begun: Collection[int] = ()

    @classmethod
    def of(cls, progress: Mapping[int, Sequence[Done]]) -> "Headway":
        """`progress` holds each child's progress in the assignments that they have today."""
        done = [key for key, work in progress.items() if work and all(one.complete for one in work)]
        begun = [key for key, work in progress.items() if key not in done and any(one.begun for one in work)]
        return cls(done, begun)


@dataclass(frozen=True)
class Now:
    """`seat` is in the child's latest game today. If they need help, `miss` is their latest miss in it.

    `step` is the latest wrong answer in working that miss out. `right_today` counts today's right answers in
    every activity: rows laid, lines added and so on.
    """

    status: Status
    right_today: int
    seat: LiveSeat | None
    miss: StoredAttempt | None = None
    step: StoredAttempt | None = None

    @property
    def needs_help(self) -> bool:
        return self.status in _NEEDING_HELP


def period(classroom_id: int, at: datetime) -> int:
    """Changes each half minute. Classes are staggered, so that their pages aren't all drawn at once."""
    return (int(at.timestamp()) + _STAGGER_SECONDS * classroom_id) // _PERIOD_SECONDS


def version(classroom_id: int, at: datetime) -> str:
    """Changes with every move or idle page in the class, and with the `period`, as statuses age."""
    moments = db.session.connection().execute(_LATEST, {"classroom_id": classroom_id}).one()
    return "-".join(map(str, (period(classroom_id, at), *moments)))


def of_class(classroom: Classroom, headway: Headway, at: datetime) -> dict[int, Now]:
    today = days.start_of(classroom, days.today(classroom))
    seats, right = _latest_seats(classroom.id, today), _right_since(classroom.id, today)
    statuses = {child.id: _status(child.id, seats.get(child.id), headway, at) for child in classroom.children}
    misses = _latest_misses(
        [seat for key, seat in seats.items() if seat.misses and statuses.get(key) in _NEEDING_HELP]
    )
    return {
        key: Now(status, right[key], seats.get(key), *misses.get(key, ())) for key, status in statuses.items()
    }


def _latest_seats(classroom_id: int, today: datetime) -> dict[int, LiveSeat]:
    """By child."""
    asked = {"classroom_id": classroom_id, "today": today, "oldest": today - _OLDEST_GAME_WATCHED}
    found = map(LiveSeat._make, db.session.connection().execute(_SEATS_IN_USE, asked).all())
    in_order = sorted(found, key=lambda seat: max(seat.moved_at, seat.idle_at or today))
    return {seat.player_id: seat for seat in in_order}


def _right_since(classroom_id: int, today: datetime) -> Counter[int]:
    counted = db.session.connection().execute(_RIGHT_TODAY, {"classroom_id": classroom_id, "today": today})
    activity = cache(activity_for)
    found: Counter[int] = Counter()
    for child_id, game_kind, kind, count in counted.all():
        if activity(game_kind).is_work(kind):
            found[child_id] += count
    return found


def _status(child_id: int, seat: LiveSeat | None, headway: Headway, at: datetime) -> Status:
    if seat and not seat.ended:
        is_idle = seat.idle_at is not None and seat.idle_at > max(seat.moved_at, at - _IDLE_PING_LASTS)
        if is_idle or (seat.misses >= MISSES_WHEN_STUCK and at - seat.moved_at < _MISSES_LAST):
            return Status.DRAW if seat.held_row is False else Status.STUCK
    if child_id in headway.done:
        return Status.DONE
    if seat and at - seat.moved_at < _PLAYING_LASTS:
        return Status.PLAYING
    return Status.STARTED if seat or child_id in headway.begun else Status.NOT_STARTED


def _latest_misses(seats: Sequence[LiveSeat]) -> dict[int, tuple[StoredAttempt, StoredAttempt | None]]:
    """By child, with the latest wrong step that followed."""
    theirs = {(seat.game_id, seat.player_id) for seat in seats}
    games = {seat.game_id: activity_for(seat.kind) for seat in seats}
    found: dict[int, tuple[StoredAttempt, StoredAttempt | None]] = {}
    for one in db.session.scalars(_MISSES, {"games": list(games)}) if games else ():
        if (one.game_id, one.player_id) not in theirs:
            continue
        if one.kind not in games[one.game_id].step_kinds:
            found[one.player_id] = one, None
        elif one.player_id in found:
            found[one.player_id] = found[one.player_id][0], one
    return found
