"""Keeping a child's summaries in step with their moves. A guest has no reports, and so no summaries."""

from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from blinker import Signal
from sqlalchemy import bindparam, delete, insert, select, union, update

from sumdeck.gamelog.players import child_with
from sumdeck.models import Child, Classroom, Game, Player, Seat, StoredAttempt, StoredMove, db
from sumdeck.models.base import new_secret
from sumdeck.models.summaries import PracticeDay, StoredOverview

LONGEST_PAUSE = timedelta(minutes=2)
# Sent with a child's id, before the commit, when their attempts may now rest for a while. Unless their whole
# record has changed, `kind` is that of the game which they have finished.
settled = Signal()

_CHILDREN = Child.__table__
_ZONE = select(Classroom.time_zone).join(_CHILDREN).where(_CHILDREN.c.id == bindparam("player"))
_HOLD = update(Player).filter_by(id=bindparam("player")).values(guest_token=Player.guest_token)
_IS_THE_DAY = (PracticeDay.player_id == bindparam("player")) & (PracticeDay.day == bindparam("on"))
_DAY = select(PracticeDay.seconds, PracticeDay.last_at).where(_IS_THE_DAY)
_CHANGE_DAY = update(PracticeDay).where(_IS_THE_DAY)
_CHANGE_OVERVIEW = update(StoredOverview).filter_by(player_id=bindparam("player"))


def note_move(player_id: int, started_at: datetime, at: datetime, *, has_attempts: bool) -> bool:
    """Takes a move or answer in a game begun at `started_at`. False unless the player is a child.

    It locks the player, so call it before writing to the game: discarding takes its locks in that order.
    """
    connection, player = db.session.connection(), {"player": player_id}
    if not (child := child_with(player_id)) or not connection.execute(_HOLD, player).rowcount:
        return False
    day = at.astimezone(ZoneInfo(child.classroom.time_zone)).date()
    if so_far := connection.execute(_DAY, {**player, "on": day}).first():
        seconds = so_far.seconds + _seconds_between(max(so_far.last_at, started_at), at)
        changed = {"seconds": seconds, "last_at": max(so_far.last_at, at)}
        connection.execute(_CHANGE_DAY, {**player, "on": day, **changed})
    else:
        first = {"seconds": _seconds_between(started_at, at), "last_at": at}
        connection.execute(insert(PracticeDay), {"player_id": player_id, "day": day, **first})
    if has_attempts or not so_far:
        _revise(player_id)
    return True


def note_answer(player_id: int, game: Game, at: datetime, *, is_last: bool) -> None:
    """Takes an answer after a game, once its attempt is added. The caller holds the player, and commits."""
    if note_move(player_id, game.started_at, at, has_attempts=True) and is_last:
        settled.send(player_id, kind=game.kind)


def rebuild(player_id: int) -> None:
    """For when games have left or joined a child's record, or their time zone has changed.

    Call it after the tutor's summary is rebuilt. The caller commits.
    """
    db.session.flush()
    connection, player = db.session.connection(), {"player": player_id}
    if not (zone := connection.scalar(_ZONE, player)) or not connection.execute(_HOLD, player).rowcount:
        return
    connection.execute(delete(PracticeDay).filter_by(player_id=player_id))
    if rows := _practice_days(player_id, ZoneInfo(zone)):
        connection.execute(insert(PracticeDay), rows)
    _revise(player_id)
    settled.send(player_id)


def _practice_days(player_id: int, zone: ZoneInfo) -> list[dict[str, object]]:
    move = StoredMove
    moves = (
        select(move.made_at, Game.started_at)
        .join_from(Seat, Game)
        .join(move, (move.game_id == Seat.game_id) & (move.seat == Seat.number))
        .where(Seat.player_id == player_id, ~move.by_computer)
    )
    answers = select(StoredAttempt.made_at, Game.started_at).filter_by(player_id=player_id).join(Game)
    found: dict[date, tuple[int, datetime]] = {}
    for at, started_at in sorted(map(tuple, db.session.execute(union(moves, answers)))):
        day = at.astimezone(zone).date()
        seconds, last_at = found.get(day, (0, started_at))
        found[day] = seconds + _seconds_between(max(last_at, started_at), at), at
    return [
        {"player_id": player_id, "day": day, "seconds": seconds, "last_at": last_at}
        for day, (seconds, last_at) in found.items()
    ]


def _seconds_between(earlier: datetime, later: datetime) -> int:
    pause = later - earlier
    return round(pause.total_seconds()) if timedelta() < pause <= LONGEST_PAUSE else 0


def _revise(player_id: int) -> None:
    connection, fresh = db.session.connection(), {"revision": new_secret(), "findings": None}
    if not connection.execute(_CHANGE_OVERVIEW, {"player": player_id, **fresh}).rowcount:
        connection.execute(insert(StoredOverview), {"player_id": player_id, **fresh})
