"""What plans set on each day, and for whom."""

from dataclasses import dataclass
from datetime import date, timedelta

from sqlalchemy import ColumnElement, exists, func, select
from sqlalchemy.orm import InstrumentedAttribute, joinedload, selectinload

from sumdeck.models import Assignment, Child, Classroom, db
from sumdeck.models.plans import Holiday, Plan, PlanDay, PlanMember
from sumdeck.school import days

_WHOLE = joinedload(Plan.group), selectinload(Plan.members)


@dataclass(frozen=True)
class SetDay:
    """One thing that a plan set for one day: an assignment, or else Today.

    `left_ids` are the children who were taken off the plan in the course of that day.
    `new_ids` were put on it then, as everyone is on the day when a plan is made or resumed.
    """

    plan: Plan
    day: date
    assignment: Assignment | None
    child_ids: frozenset[int]
    left_ids: frozenset[int]
    new_ids: frozenset[int]
    called_off: bool


def for_today(child: Child) -> list[Plan]:
    """The plans that set Today for this child today."""
    theirs = select(PlanMember.plan_id).filter_by(child_id=child.id, last_day=None)
    query = select(Plan).join(PlanDay).where(PlanDay.day == days.today(child.classroom), Plan.id.in_(theirs))
    query = query.where(Plan.classroom_id == child.classroom_id, ~PlanDay.called_off)
    return list(db.session.scalars(query.order_by(Plan.id).options(joinedload(Plan.teacher))))


def is_for(plan: Plan, child: Child) -> bool:
    is_member = any(one.child_id == child.id and one.last_day is None for one in plan.members)
    return is_member and child.classroom_id == plan.classroom_id


def next_day(plan: Plan) -> date | None:
    """The first day after today for which it sets anything."""
    today = days.today(plan.classroom)
    columns = ((PlanDay.plan_id, PlanDay.day), (Assignment.plan_id, Assignment.due_on))
    firsts = (select(func.min(day)).where(plan_id == plan.id, day > today) for plan_id, day in columns)
    return min(filter(None, map(db.session.scalar, firsts)), default=None)


def between(classroom: Classroom, first: date, last: date) -> list[SetDay]:
    """In order of day, without those that were called off."""
    return [one for one in laid_out(classroom, first, last) if not one.called_off]


def laid_out(classroom: Classroom, first: date, last: date) -> list[SetDay]:
    """In order of day. A day that was made a holiday afterward counts as called off."""
    here = Plan.classroom_id == classroom.id
    todays = select(Plan, PlanDay.day, PlanDay.called_off | _is_holiday(PlanDay.day)).join(PlanDay)
    todays = todays.where(here, PlanDay.day.between(first, last)).options(*_WHOLE)
    repeats = select(Plan, Assignment, Assignment.ended | _is_holiday(Assignment.due_on)).join(Assignment)
    repeats = repeats.where(here, Assignment.due_on.between(first, last)).options(*_WHOLE)
    found = [_set_day(plan, day, None, off) for plan, day, off in db.session.execute(todays)]
    found += [_set_day(plan, one.due_on, one, off) for plan, one, off in db.session.execute(repeats)]
    return sorted(found, key=lambda one: (one.day, one.assignment is not None, one.plan.id))


def _is_holiday(day: InstrumentedAttribute[date]) -> ColumnElement[bool]:
    covers = day.between(Holiday.first_day, Holiday.last_day)
    return exists().where(Holiday.classroom_id == Plan.classroom_id, covers)


def _set_day(plan: Plan, day: date, assignment: Assignment | None, called_off: bool) -> SetDay:
    child_ids = frozenset(member.child_id for member in plan.members if member.covers(day))
    eve = day - timedelta(days=1)
    left_ids = frozenset(member.child_id for member in plan.members if member.last_day == eve) - child_ids
    new_ids = child_ids - {
        member.child_id for member in plan.members if member.covers(eve) and member.covers(day)
    }
    return SetDay(plan, day, assignment, child_ids, left_ids, new_ids, called_off)
