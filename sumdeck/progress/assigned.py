"""Who an assignment is for, how far each of them is, and the next game of it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import cache
from itertools import chain
from random import Random

from sqlalchemy import ColumnElement, Select, bindparam, false, select
from sqlalchemy.orm import joinedload, selectinload

from sumdeck.gamelog import dealing
from sumdeck.gamelog.activity import activity_for
from sumdeck.models import Assignment, Child, Classroom, Game, Group, Player, Seat, db
from sumdeck.models.assignments import assignees
from sumdeck.models.classes import memberships
from sumdeck.models.plans import Plan, PlanMember
from sumdeck.progress import assigned_counts
from sumdeck.school import days

LISTED = 30
_WHOM = (
    selectinload(Assignment.children),
    joinedload(Assignment.group).selectinload(Group.children),
    joinedload(Assignment.plan).options(joinedload(Plan.group), selectinload(Plan.members)),
)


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
    def toward_goal(self) -> int:
        return min(self.count, self.goal)

    @property
    def late(self) -> bool:
        """Whether any of the work toward the goal came after the due date."""
        return self.on_time < self.toward_goal


@dataclass(frozen=True)
class Results:
    """Each child who is listed for an assignment, and how far they are."""

    assignment: Assignment
    lines: dict[Child, Done]

    @property
    def finished(self) -> int:
        return sum(done.complete for done in self.lines.values())

    @property
    def goal(self) -> int:
        return self.assignment.goal * len(self.lines)

    @property
    def count(self) -> int:
        """Each child's work is counted only up to the goal."""
        return sum(done.toward_goal for done in self.lines.values())


def is_open_in(classroom: Classroom) -> ColumnElement[bool]:
    """One that is past its due date stays open until a teacher ends it or archives the class.

    A plan's closes with its day, so that missed days don't pile up.
    """
    return false() if classroom.archived else _is_open(classroom.id, days.today(classroom))


def _is_open(
    classroom_id: int | ColumnElement[int], today: date | ColumnElement[date]
) -> ColumnElement[bool]:
    is_current = (Assignment.starts_on <= today) & (
        Assignment.plan_id.is_(None) | (Assignment.due_on >= today)
    )
    return (Assignment.classroom_id == classroom_id) & ~Assignment.ended & is_current


def open_in(classroom: Classroom, *conditions: ColumnElement[bool]) -> list[Assignment]:
    """The latest first."""
    query = select(Assignment).where(is_open_in(classroom), *conditions).order_by(Assignment.id.desc())
    return list(db.session.scalars(query.options(*_WHOM)))


def page_of(classroom: Classroom, page: int) -> tuple[list[Assignment], bool]:
    """Open and ended alike but for plans', the latest due first, and whether another page follows."""
    query = select(Assignment).filter_by(classroom_id=classroom.id, plan_id=None)
    query = query.order_by(Assignment.due_on.desc(), Assignment.id.desc())
    query = query.offset(page * LISTED).limit(LISTED + 1)
    found = list(db.session.scalars(query.options(*_WHOM, selectinload(Assignment.participants))))
    return found[:LISTED], len(found) > LISTED


def between(classroom: Classroom, first: date, last: date) -> list[Assignment]:
    """Those that run on any of these days, the soonest due first. Plans' are left to `plans.between`."""
    query = select(Assignment).filter_by(classroom_id=classroom.id, plan_id=None)
    query = query.where(Assignment.starts_on <= last, Assignment.due_on >= first)
    query = query.order_by(Assignment.due_on, Assignment.id)
    return list(db.session.scalars(query.options(*_WHOM, selectinload(Assignment.participants))))


def open_for(child: Child) -> Sequence[Assignment]:
    """The latest first."""
    if child.classroom.archived:
        return ()
    whose = {"child": child.id, "classroom": child.classroom_id, "today": days.today(child.classroom)}
    return db.session.scalars(_open_for_a_child(), whose).all()


@cache
def _open_for_a_child() -> Select[Assignment]:
    child = bindparam("child", type_=Child.id.type)
    in_group = Assignment.group_id.in_(select(memberships.c.group_id).filter_by(child_id=child))
    named = Assignment.id.in_(select(assignees.c.assignment_id).filter_by(child_id=child))
    planned = Assignment.plan_id.in_(select(PlanMember.plan_id).filter_by(child_id=child, last_day=None))
    is_theirs = Assignment.whole_class | in_group | named | planned
    theirs = select(Assignment).where(_is_open(bindparam("classroom"), bindparam("today")), is_theirs)
    return theirs.order_by(Assignment.id.desc()).options(joinedload(Assignment.teacher))


def is_for(assignment: Assignment, child: Child) -> bool:
    """As the class and its groups stand now, so a newcomer gets its open work."""
    return child.classroom_id == assignment.classroom_id and bool(_among(assignment, [child]))


def audience(assignment: Assignment) -> list[Child]:
    if assignment.ended:
        return assignment.participants
    return _among(assignment, assignment.classroom.children)


def _among(assignment: Assignment, classmates: Sequence[Child]) -> list[Child]:
    if assignment.plan:
        named = {one.child_id for one in assignment.plan.members if one.covers(assignment.due_on)}
    elif assignment.whole_class:
        return list(classmates)
    else:
        named = {child.id for child in (assignment.group or assignment).children}
    return [child for child in classmates if child.id in named]


def results(assignments: Sequence[Assignment]) -> list[Results]:
    """An open one also lists those who have worked on it and have since left its class or group."""
    done = progress(assignments)
    workers = {one.id: [] if one.ended and not one.plan_id else list(done[one.id]) for one in assignments}
    known = {child.id: child for one in assignments for child in one.classroom.children}
    if gone := set(chain(*workers.values())) - known.keys():
        known |= {child.id: child for child in db.session.scalars(select(Child).where(Child.id.in_(gone)))}
    found = []
    for one in assignments:
        listed = [*audience(one), *(known[player] for player in workers[one.id] if player in known)]
        found.append(Results(one, {child: done[one.id][child.id] for child in listed}))
    return found


def to_do(child: Child) -> list[tuple[Assignment, Done]]:
    """What the child's home shows: the unfinished first, then the soonest due."""
    theirs = open_for(child)
    done, today = progress(theirs, child.id), days.today(child.classroom)
    pairs = [(one, done[one.id][child.id]) for one in theirs]
    current = [(one, far) for one, far in pairs if not far.complete or one.due_on >= today]
    return sorted(current, key=lambda pair: (pair[1].complete, pair[0].due_on < today, pair[0].due_on))


def progress(assignments: Sequence[Assignment], player_id: int | None = None) -> dict[int, dict[int, Done]]:
    """By assignment and then by child. A child who hasn't begun has an empty `Done`."""
    found: dict[int, dict[int, Done]] = {one.id: _starting_at(Done(one.goal)) for one in assignments}
    goal_of = {one.id: one.goal for one in assignments}
    for assignment_id, player in assigned_counts.begun(assignments, player_id):
        found[assignment_id][player] = Done(goal_of[assignment_id], begun=True)
    for assignment_id, player, count, on_time in assigned_counts.counts(assignments, player_id):
        found[assignment_id][player] = Done(goal_of[assignment_id], count, on_time, begun=True)
    return found


def done_by(assignment: Assignment, player_id: int) -> Done:
    """The progress of a child who is at one of its games."""
    return Done(assignment.goal, *assigned_counts.count_of(assignment, player_id), begun=True)


def next_game(assignment: Assignment, child: Child, game_id: str, rng: Random, at: datetime) -> Game:
    """The child's unfinished game of this assignment, or else a new one."""
    dealing.hold(child.id)
    theirs = (
        select(Game).join(Game.seats).where(Game.assignment_id == assignment.id, Seat.player_id == child.id)
    )
    played = db.session.scalars(theirs).unique().all()
    if unfinished := next((game for game in played if not game.ended), None):
        db.session.commit()
        return unfinished
    game = Game(id=game_id, assignment_id=assignment.id, started_at=at)
    return deal(assignment, game, child, len(played), rng)


def deal(assignment: Assignment, game: Game, player: Player, played: int, rng: Random) -> Game:
    game.kind, game.highest_hint = assignment.kind, assignment.hints
    chance = Random(f"{assignment.seed} {played}") if assignment.same_deals else rng
    activity = activity_for(assignment.kind)
    choices = activity.choices.read(activity.choices_to_deal(assignment, player))
    return dealing.deal(game, choices, player.id, chance).game


def _starting_at(nothing: Done) -> dict[int, Done]:
    return defaultdict(lambda: nothing)
