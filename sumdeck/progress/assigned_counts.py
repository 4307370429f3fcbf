"""Counting the work that goes toward assignments.

Children's moves and home pages run these queries. Each is built once, as that costs more than running it.
"""

from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import lru_cache
from typing import Any

from sqlalchemy import ColumnElement, Select, bindparam, case, func, select
from sqlalchemy.orm import InstrumentedAttribute

from sumdeck.gamelog.activity import Activity, activity_for
from sumdeck.gamelog.assigning import GAMES
from sumdeck.models import Assignment, Game, Seat, StoredAttempt, db
from sumdeck.models.base import Moment
from sumdeck.progress import goals
from sumdeck.school import days

# A query is built and kept for each number of assignments. One for a whole year's would take 3 MB.
_MOST_IN_A_QUERY = 25
_PLAYER = bindparam("player", type_=Seat.player_id.type)
_IS_WANTED = Game.assignment_id.in_(bindparam("assignments", expanding=True))
_PLAYED = select(Game.assignment_id, Seat.player_id).join(Game.seats).join(Game.assignment).distinct()
_BEGUN_BY_ANYONE = _PLAYED.where(_IS_WANTED, goals.IS_BEGUN, Seat.player_id.is_not(None))
_BEGUN_BY_ONE = _PLAYED.where(_IS_WANTED, goals.IS_BEGUN, Seat.player_id == _PLAYER)


def late_from(assignment: Assignment) -> datetime:
    return assignment.late_from or days.end_of(assignment.classroom, assignment.due_on)


def begun(assignments: Sequence[Assignment], player_id: int | None) -> list[tuple[Any, ...]]:
    """Each assignment's id with that of a child who has begun it. None stands for every child."""
    if not assignments:
        return []
    wanted = {"assignments": [one.id for one in assignments], "player": player_id}
    return _rows(_BEGUN_BY_ONE if player_id else _BEGUN_BY_ANYONE, wanted)


def counts(assignments: Sequence[Assignment], player_id: int | None) -> list[tuple[Any, ...]]:
    """An assignment's id, a child's, their count, and how much of that was on time."""
    found = []
    for by_games in (True, False):
        alike = [one for one in assignments if (one.unit == GAMES) == by_games]
        for first in range(0, len(alike), _MOST_IN_A_QUERY):
            these = alike[first : first + _MOST_IN_A_QUERY]
            activities = frozenset(activity_for(one.kind) for one in these)
            query = _counts(activities, len(these), by_games=by_games, for_one=bool(player_id))
            wanted: dict[str, object] = {"assignments": [one.id for one in these], "player": player_id}
            for place, one in enumerate(these):
                wanted |= {f"assignment_{place}": one.id, f"due_{place}": late_from(one)}
            found += _rows(query, wanted)
    return found


def count_of(assignment: Assignment, player_id: int) -> tuple[int, int]:
    """One child's count, and how much of it was on time."""
    query = _one_childs_count(activity_for(assignment.kind), by_games=assignment.unit == GAMES)
    whose = {"assignment": assignment.id, "player": player_id, "due": late_from(assignment)}
    ((count, on_time),) = _rows(query, whose)
    return count, on_time


def _rows(query: Select[*tuple[Any, ...]], values: dict[str, Any]) -> list[tuple[Any, ...]]:
    return [tuple(row) for row in db.session.execute(query, values)]


@lru_cache(maxsize=32)
def _one_childs_count(activity: Activity[Any], *, by_games: bool) -> Select[int, int]:
    counted = _counting([activity], bindparam("due", type_=Moment), by_games=by_games)
    # With `+ 0` and a scalar subquery, both databases start from the assignment's games and not from the
    # child's whole history, which grows all year.
    seated = select(Seat.player_id).where(Seat.game_id == Game.id, Seat.player_id + 0 == _PLAYER).limit(1)
    return counted.where(
        Game.assignment_id == bindparam("assignment"),
        seated.correlate(Game).scalar_subquery() == _PLAYER,
        (Seat.player_id if by_games else StoredAttempt.player_id) + 0 == _PLAYER,
    )


@lru_cache(maxsize=64)
def _counts(
    activities: frozenset[Activity[Any]], assignments: int, *, by_games: bool, for_one: bool
) -> Select[Any, Any, int, int]:
    who: InstrumentedAttribute[Any] = Seat.player_id if by_games else StoredAttempt.player_id
    due = (
        (Game.assignment_id == bindparam(f"assignment_{place}"), bindparam(f"due_{place}", type_=Moment))
        for place in range(assignments)
    )
    counted = _counting(activities, case(*due), by_games=by_games)
    query = counted.with_only_columns(Game.assignment_id, who, *counted.selected_columns)
    if for_one:
        query = query.where(Game.id.in_(select(Seat.game_id).filter_by(player_id=_PLAYER).correlate(None)))
    return query.where(_IS_WANTED).group_by(Game.assignment_id, who)


def _counting(
    activities: Iterable[Activity[Any]], due: ColumnElement[datetime], *, by_games: bool
) -> Select[int, int]:
    """Counts the work that goes toward a goal, and how much of it came before `due`."""
    kinds = sorted(activity.kind for activity in activities)
    made_at = Seat.moved_at if by_games else StoredAttempt.made_at
    counted = select(func.count(), func.count().filter(made_at < due))
    counted = counted.join_from(Game, Seat if by_games else StoredAttempt).join(Game.assignment)
    is_work = goals.game_counts(kinds) if by_games else goals.attempt_counts(kinds)
    return counted.where(is_work, goals.before_end(made_at))
