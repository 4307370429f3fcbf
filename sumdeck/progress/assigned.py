"""Who an assignment is for, how far each of them is, and the next game of it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from functools import cache
from random import Random
from typing import Any

from sqlalchemy import BindParameter, ColumnElement, Select, bindparam, case, func, literal, or_, select
from sqlalchemy.orm import InstrumentedAttribute, joinedload, selectinload

from sumdeck.models import Assignment, Child, Classroom, Game, Group, Seat, StoredAttempt, db
from sumdeck.models.base import Moment
from sumdeck.school import days
from sumdeck.tables import dealing
from sumdeck.tables.attempt import Asked
from sumdeck.tables.choices import Choices
from triangle.rules import Level
from triangle.setup import Mode

LISTED = 30
_SOLO = [f"{mode} {level}" for mode in (Mode.SOLITAIRE, Mode.SQUARE) for level in Level]


class Unit(StrEnum):
    ROWS = "rows"
    SUMS = "sums"
    GAMES = "games"


@dataclass(frozen=True)
class Done:
    """A child has `begun` from their first move, though a miss or half a game counts for nothing yet."""

    goal: int
    count: int = 0
    on_time: int = 0
    begun: bool = False

    @property
    def complete(self) -> bool:
        return self.count >= self.goal

    @property
    def late(self) -> bool:
        """Whether any of the work toward the goal came after the due date."""
        return self.on_time < min(self.count, self.goal)


def of_class(classroom: Classroom, *, only_open: bool, page: int = 0) -> list[Assignment]:
    """The latest first. One that is past its due date stays open until a teacher ends it."""
    # When there are too many to list, those that were due longest ago give way.
    query = select(Assignment).filter_by(classroom_id=classroom.id)
    query = query.order_by(Assignment.due_on.desc(), Assignment.id.desc()).offset(page * LISTED).limit(LISTED)
    if only_open:
        query = query.where(~Assignment.ended, Assignment.starts_on <= days.today(classroom))
    whom = selectinload(Assignment.children), joinedload(Assignment.group).selectinload(Group.children)
    found = db.session.scalars(query.options(*whom, joinedload(Assignment.teacher)))
    return sorted(found, key=lambda one: -one.id)


def is_for(assignment: Assignment, child: Child) -> bool:
    named = assignment.group.children if assignment.group else assignment.children
    return child.classroom_id == assignment.classroom_id and (assignment.whole_class or child in named)


def audience(assignment: Assignment) -> list[Child]:
    return [child for child in assignment.classroom.children if is_for(assignment, child)]


def to_do(child: Child) -> list[tuple[Assignment, Done]]:
    """What the child's home shows: the unfinished first, then the soonest due."""
    theirs = [one for one in of_class(child.classroom, only_open=True) if is_for(one, child)]
    done, today = progress(theirs, child.id), days.today(child.classroom)
    pairs = [(one, done[one.id][child.id]) for one in theirs]
    current = [(one, far) for one, far in pairs if not far.complete or one.due_on >= today]
    return sorted(current, key=lambda pair: (pair[1].complete, pair[0].due_on < today, pair[0].due_on))


def progress(assignments: Sequence[Assignment], player_id: int | None = None) -> dict[int, dict[int, Done]]:
    """By assignment and then by child. A child who hasn't begun has an empty `Done`."""
    found: dict[int, dict[int, Done]] = {one.id: _starting_at(Done(one.goal)) for one in assignments}
    goals = {one.id: one.goal for one in assignments}
    for assignment_id, player in db.session.execute(_begun(assignments, player_id)) if assignments else ():
        found[assignment_id][player] = Done(goals[assignment_id], begun=True)
    for by_games in (True, False):
        these = [one for one in assignments if (one.unit == Unit.GAMES) == by_games]
        counted = db.session.execute(_counts(these, player_id, by_games=by_games)) if these else ()
        for assignment_id, player, count, on_time in counted:
            found[assignment_id][player] = Done(goals[assignment_id], count, on_time, begun=True)
    return found


def done_by(assignment: Assignment, player_id: int) -> Done:
    """The progress of a child who is at one of its games. Every move shows it, so its query is built once."""
    due = days.end_of(assignment.classroom, assignment.due_on)
    asked = {"assignment_id": assignment.id, "player_id": player_id, "due": due}
    query = _one_childs_counts(by_games=assignment.unit == Unit.GAMES)
    return Done(assignment.goal, *db.session.connection().execute(query, asked).one(), begun=True)


def next_game(assignment: Assignment, child: Child, game_id: str, rng: Random, at: datetime) -> Game:
    """The child's unfinished game of this assignment, or else a new one."""
    theirs = (
        select(Game).join(Game.seats).where(Game.assignment_id == assignment.id, Seat.player_id == child.id)
    )
    played = db.session.scalars(theirs).unique().all()
    if unfinished := next((game for game in played if not game.ended), None):
        return unfinished
    game = Game(id=game_id, assignment_id=assignment.id, started_at=at)
    return deal(assignment, game, child.id, len(played), rng)


def deal(assignment: Assignment, game: Game, player_id: int, played: int, rng: Random) -> Game:
    game.kind, game.highest_hint = assignment.kind, assignment.hints
    chance = Random(f"{assignment.seed} {played}") if assignment.same_deals else rng
    return dealing.deal(game, Choices.read(assignment.choices), player_id, chance).game


def _starting_at(nothing: Done) -> dict[int, Done]:
    return defaultdict(lambda: nothing)


def _begun(assignments: Sequence[Assignment], player_id: int | None) -> Select[Any, Any]:
    played = select(Game.assignment_id, Seat.player_id).join(Game.seats).distinct()
    whose = Seat.player_id == player_id if player_id else Seat.player_id.is_not(None)
    return played.where(Game.assignment_id.in_([one.id for one in assignments]), Game.moves_made > 0, whose)


def _counts(
    assignments: Sequence[Assignment], player_id: int | None, *, by_games: bool
) -> Select[Any, Any, int, int]:
    who: InstrumentedAttribute[Any] = Seat.player_id if by_games else StoredAttempt.player_id
    due = {one.id: literal(days.end_of(one.classroom, one.due_on), Moment) for one in assignments}
    counted = _counting(case(due, value=Game.assignment_id), by_games=by_games)
    query = counted.with_only_columns(Game.assignment_id, who, *counted.selected_columns)
    if player_id:
        query = query.where(Game.id.in_(select(Seat.game_id).filter_by(player_id=player_id).correlate(None)))
    return query.where(Game.assignment_id.in_(due)).group_by(Game.assignment_id, who)


@cache
def _one_childs_counts(*, by_games: bool) -> Select[int, int]:
    """It starts from the assignment's games, so that the child's history doesn't slow it."""
    query = _counting(bindparam("due", type_=Moment), by_games=by_games)
    # Given `+ 0` and a scalar subquery, neither database can start from the child, or scan every seat.
    child: BindParameter[int] = bindparam("player_id")
    seated = select(Seat.player_id).where(Seat.game_id == Game.id, Seat.player_id + 0 == child).limit(1)
    return query.where(
        Game.assignment_id == bindparam("assignment_id"),
        seated.correlate(Game).scalar_subquery() == child,
        (Seat.player_id if by_games else StoredAttempt.player_id) + 0 == child,
    )


def _counting(due: ColumnElement[datetime], *, by_games: bool) -> Select[int, int]:
    """Counts the work that goes toward a goal, and how much of it came before `due`."""
    if by_games:
        # A solo game that is ended before its first row is not a game finished.
        counts = Game.ended & Seat.player_id.is_not(None) & or_(Seat.rows > 0, ~Game.variant.in_(_SOLO))
    else:
        counts = StoredAttempt.right & StoredAttempt.kind.in_([Asked.ROW, Asked.SUM, Asked.HOW_MANY_MORE])
    on_time = func.count().filter((Seat.moved_at if by_games else StoredAttempt.made_at) < due)
    return select(func.count(), on_time).join_from(Game, Seat if by_games else StoredAttempt).where(counts)
