"""Laying out a plan's days, and recording whom it is for as its class changes.

Nothing here changes a day before the class's today.
"""

from collections.abc import Collection, Sequence
from datetime import date, timedelta

from sqlalchemy import ColumnElement, delete, event, exists, insert, inspect, literal, select, update
from sqlalchemy.orm import Session, joinedload, selectinload

from sumdeck.models import Assignment, Child, Classroom, Game, Group, db
from sumdeck.models.base import Base
from sumdeck.models.classes import memberships
from sumdeck.models.plans import Holiday, Plan, PlanDay, PlanMember
from sumdeck.school import days

_DAY = timedelta(days=1)
_WHOM = joinedload(Plan.group), selectinload(Plan.members)
_CARRIED = ("title", "note", "today_on", "repeats_on", "preset", "repeats")
_NEW_ROSTERS, _NEWLY_ARCHIVED = "classes whose children changed", "classes archived or brought back"


def running(classroom: Classroom) -> list[Plan]:
    """Those that haven't ended, even if paused or yet to start. The oldest first."""
    theirs = select(Plan).where(Plan.classroom_id == classroom.id, Plan.ends_on >= days.today(classroom))
    return list(db.session.scalars(theirs.order_by(Plan.id)))


def ended(classroom: Classroom) -> list[Plan]:
    """The last to end first."""
    theirs = select(Plan).where(Plan.classroom_id == classroom.id, Plan.ends_on < days.today(classroom))
    return list(db.session.scalars(theirs.order_by(Plan.ends_on.desc(), Plan.id).options(*_WHOM)))


def latest(classroom: Classroom) -> list[Plan]:
    """Those that are running, or else those that ran in the last week that any did."""
    theirs = db.session.scalars(
        select(Plan).filter_by(classroom_id=classroom.id).order_by(Plan.id).options(*_WHOM)
    ).all()
    today, last = days.today(classroom), max((plan.ends_on for plan in theirs), default=date.max)
    return [plan for plan in theirs if plan.ends_on >= (today if last >= today else days.monday_of(last))]


def holidays_of(classroom: Classroom) -> list[Holiday]:
    theirs = select(Holiday).filter_by(classroom_id=classroom.id)
    return list(db.session.scalars(theirs.order_by(Holiday.first_day, Holiday.id)))


def save(plan: Plan, named: Collection[Child] = ()) -> None:
    """Applies the plan from today on. `named` is whom it is for, if not the class or a group."""
    db.session.add(plan)
    db.session.flush()
    by_name = not plan.whole_class and plan.group_id is None
    _enroll(plan, Child.id.in_([child.id for child in named]) if by_name else _is_member(plan))
    lay_out(plan)


def lay_out(plan: Plan) -> None:
    """Stores its days from today on."""
    today = days.today(plan.classroom)
    ahead, was_set = _school_days(plan, today), _sets_work(plan, today)
    _lay_out_todays(plan, {day for day in ahead if day.weekday() in plan.today_on}, today)
    _lay_out_repeats(plan, {day for day in ahead if day.weekday() in plan.repeats_on}, today)
    if not was_set and _sets_work(plan, today):
        _enroll_afresh(plan, today)


def carry(plan: Plan, classroom: Classroom, starts_on: date, ends_on: date) -> Plan:
    """A new plan like this one, in this class or another. It is for those of its children who are there."""
    carried = Plan(**{name: getattr(plan, name) for name in _CARRIED}, starts_on=starts_on, ends_on=ends_on)
    carried.whole_class, carried.teacher_id = plan.whole_class, plan.teacher_id
    carried.group = next(
        (one for one in classroom.groups if plan.group and one.name == plan.group.name), None
    )
    # Moving its children ends their membership today, so yesterday's members are wanted too.
    lately = min(plan.ends_on, days.today(plan.classroom) - _DAY)
    is_recent = PlanMember.last_day.is_(None) | (PlanMember.last_day >= lately)
    members = select(PlanMember.child_id).where(PlanMember.plan_id == plan.id, is_recent)
    named = db.session.scalars(select(Child).where(Child.id.in_(members))).all()
    carried.classroom = classroom
    save(carried, named)
    return carried


def end(plan: Plan) -> None:
    """Yesterday becomes its last day."""
    plan.ends_on, plan.paused = min(plan.ends_on, days.today(plan.classroom) - _DAY), False
    lay_out(plan)


def follow_roster(classroom: Classroom) -> None:
    """Records who has joined or left its plans. A commit does this itself for changes made to models."""
    for plan in running(classroom):
        _enroll(plan, _is_member(plan))


def merge_members(kept: Child, gone: Child) -> None:
    """Before `gone` is deleted, gives `kept` the days that were set for either."""
    db.session.execute(update(PlanMember).filter_by(child_id=gone.id).values(child_id=kept.id))
    db.session.info.setdefault(_NEW_ROSTERS, set()).update({kept.classroom_id, gone.classroom_id})


def _lay_out_todays(plan: Plan, wanted: set[date], today: date) -> None:
    its_own = PlanDay.plan_id == plan.id
    db.session.execute(delete(PlanDay).where(its_own, PlanDay.day > today))
    todays = update(PlanDay).where(its_own, PlanDay.day == today).values(called_off=today not in wanted)
    if new := wanted - set(db.session.scalars(todays.returning(PlanDay.day))):
        db.session.execute(insert(PlanDay), [{"plan_id": plan.id, "day": day} for day in new])


def _lay_out_repeats(plan: Plan, wanted: set[date], today: date) -> None:
    """Today's keeps its game and goal if a child has begun it."""
    coming = (Assignment.plan_id == plan.id) & (Assignment.starts_on >= today)
    db.session.execute(delete(Assignment).where(coming, ~exists().where(Game.assignment_id == Assignment.id)))
    begun = update(Assignment).where(coming).values(ended=today not in wanted, note=plan.note)
    if new := wanted - set(db.session.scalars(begun.returning(Assignment.starts_on))):
        whose = {"plan_id": plan.id, "classroom_id": plan.classroom_id, "teacher_id": plan.teacher_id}
        alike = plan.repeats | whose | {"whole_class": False, "note": plan.note}
        db.session.execute(
            insert(Assignment), [alike | {"starts_on": day, "due_on": day} for day in sorted(new)]
        )


def _sets_work(plan: Plan, day: date) -> bool:
    todays = exists().where(PlanDay.plan_id == plan.id, PlanDay.day == day, ~PlanDay.called_off)
    repeats = exists().where(Assignment.plan_id == plan.id, Assignment.starts_on == day, ~Assignment.ended)
    return bool(db.session.scalar(select(todays | repeats)))


def _school_days(plan: Plan, today: date) -> list[date]:
    if plan.paused or plan.classroom.archived:
        return []
    first, holidays = max(plan.starts_on, today), holidays_of(plan.classroom)
    every = (first + count * _DAY for count in range((plan.ends_on - first).days + 1))
    return [day for day in every if not any(holiday.covers(day) for holiday in holidays)]


def _is_member(plan: Plan) -> ColumnElement[bool]:
    """A plan whose group is deleted goes on for the children who were in it."""
    if plan.whole_class:
        return Child.classroom_id == plan.classroom_id
    if plan.group_id:
        return Child.id.in_(select(memberships.c.child_id).filter_by(group_id=plan.group_id))
    return Child.id.in_(select(PlanMember.child_id).filter_by(plan_id=plan.id, last_day=None).correlate(None))


def _enroll(plan: Plan, is_member: ColumnElement[bool]) -> None:
    today = days.today(plan.classroom)
    wanted = select(Child.id).where(Child.classroom_id == plan.classroom_id, is_member)
    is_present = (PlanMember.plan_id == plan.id) & PlanMember.last_day.is_(None)
    has_left = is_present & PlanMember.child_id.not_in(wanted)
    db.session.execute(update(PlanMember).where(has_left).values(last_day=today - _DAY))
    new = wanted.where(Child.id.not_in(select(PlanMember.child_id).where(is_present)))
    joined = new.add_columns(literal(plan.id), literal(today))
    db.session.execute(insert(PlanMember).from_select(["child_id", "plan_id", "first_day"], joined))
    db.session.expire(plan, ["members"])


def _enroll_afresh(plan: Plan, today: date) -> None:
    """Work that was set only today may have come too late, and nobody misses a stretch's first day."""
    earlier = update(PlanMember).filter_by(plan_id=plan.id, last_day=None).where(PlanMember.first_day < today)
    child_ids = set(db.session.scalars(earlier.values(last_day=today - _DAY).returning(PlanMember.child_id)))
    db.session.add_all(PlanMember(plan_id=plan.id, child_id=one, first_day=today) for one in child_ids)
    db.session.expire(plan, ["members"])


def _has_changed(model: Base, *names: str) -> bool:
    return any(inspect(model).attrs[name].history.has_changes() for name in names)


@event.listens_for(db.session, "after_flush")
def _note_changes(session: Session, *_flush: object) -> None:
    rosters = session.info.setdefault(_NEW_ROSTERS, set())
    for one in (*session.new, *session.dirty):
        if isinstance(one, Child) and _has_changed(one, "classroom_id", "groups"):
            rosters.update(inspect(one).attrs.classroom_id.load_history().sum())
        elif isinstance(one, Group) and _has_changed(one, "children"):
            rosters.add(one.classroom_id)
        elif isinstance(one, Classroom) and one not in session.new and _has_changed(one, "archived"):
            session.info.setdefault(_NEWLY_ARCHIVED, set()).add(one.id)


@event.listens_for(db.session, "before_commit")
def _follow_changes(session: Session) -> None:
    """Children join and leave in many places, and each would otherwise have to remember the plans."""
    session.flush()
    for classroom in _with_plans(session.info.pop(_NEW_ROSTERS, ())):
        follow_roster(classroom)
    for classroom in _with_plans(session.info.pop(_NEWLY_ARCHIVED, ())):
        for plan in running(classroom):
            lay_out(plan)


def _with_plans(classroom_ids: Collection[int]) -> Sequence[Classroom]:
    if not classroom_ids:
        return ()
    planned = select(Plan.classroom_id).where(Plan.classroom_id.in_(classroom_ids))
    return db.session.scalars(select(Classroom).where(Classroom.id.in_(planned))).all()
