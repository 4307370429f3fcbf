"""What a class was set in one week, and who has done it."""

from dataclasses import dataclass, field
from datetime import date, timedelta

from flask import url_for
from flask_babel import gettext
from sqlalchemy import func, select

from sumdeck.models import Assignment, Child, Classroom, db
from sumdeck.models.plans import Holiday, Plan
from sumdeck.progress import assigned, plan_marks
from sumdeck.progress.plan_marks import Mark
from sumdeck.progress.today import days_of
from sumdeck.school import days, planning
from sumdeck.school.sorting import by_name
from sumdeck.web.plan_words import assignment_name

_WEEK = timedelta(weeks=1)


@dataclass(frozen=True)
class Column:
    """One thing that is due on one day. `marks` is by child's id.

    Unless it `is_set`, it is a Today that some children played of their own accord.
    """

    day: date
    label: str
    url: str | None = None
    marks: dict[int, Mark] = field(default_factory=dict)
    is_set: bool = True

    @property
    def finished(self) -> int:
        return sum(mark is Mark.DONE for mark in self.marks.values())


@dataclass(frozen=True)
class Week:
    """`children` includes any who were set work in it and have since left the class.

    `earlier` and `later` are the weeks beside it, as far as anything was ever set.
    """

    monday: date
    sunday: date
    columns: list[Column]
    children: list[Child]
    holidays: list[Holiday]
    still_open: int
    earlier: date | None
    later: date | None


def week_of(classroom: Classroom, day: date) -> Week:
    monday, today = days.monday_of(day), days.today(classroom)
    sunday = monday + timedelta(days=6)
    results = assigned.results(assigned.between(classroom, monday, sunday))
    columns = [*_planned(classroom, monday, sunday, today), *(_column(one) for one in results)]
    overdue = select(func.count()).where(assigned.is_open_in(classroom), Assignment.due_on < monday)
    first, last = _span(classroom, today)
    return Week(
        monday,
        sunday,
        sorted(columns, key=lambda column: column.day),
        with_those_gone(classroom, {child_id for column in columns for child_id in column.marks}),
        [
            one
            for one in planning.holidays_of(classroom)
            if one.first_day <= sunday and one.last_day >= monday
        ],
        (db.session.scalar(overdue) or 0) if monday <= today <= sunday else 0,
        monday - _WEEK if first < monday else None,
        monday + _WEEK if last > sunday else None,
    )


def with_those_gone(classroom: Classroom, child_ids: set[int]) -> list[Child]:
    listed = select(Child).where((Child.classroom_id == classroom.id) | Child.id.in_(child_ids))
    return by_name(db.session.scalars(listed))


def _span(classroom: Classroom, today: date) -> tuple[date, date]:
    planned = select(func.min(Plan.starts_on), func.max(Plan.ends_on)).filter_by(classroom_id=classroom.id)
    others = select(func.min(Assignment.starts_on), func.max(Assignment.due_on))
    found = db.session.execute(planned.union_all(others.filter_by(classroom_id=classroom.id)))
    ends = [today, *(day for row in found for day in row if day)]
    return min(ends), max(ends)


def _planned(classroom: Classroom, first: date, last: date, today: date) -> list[Column]:
    """Today has one column a day, however many plans set it."""
    columns: dict[tuple[date, int | None], Column] = {}
    for one in plan_marks.between(classroom, first, last, today):
        day, repeated = one.set_day.day, one.set_day.assignment
        blank = Column(day, gettext("“Today”"))
        if repeated:
            url = url_for("results.show", assignment_id=repeated.id) if day <= today else None
            blank = Column(day, assignment_name(repeated), url)
        columns.setdefault((day, repeated.id if repeated else None), blank).marks.update(one.marks)
    unset = _played_unasked(classroom, first, last)
    return [*(one for one in unset if (one.day, None) not in columns), *columns.values()]


def _played_unasked(classroom: Classroom, first: date, last: date) -> list[Column]:
    columns: dict[date, Column] = {}
    for child_id, theirs in days_of([child.id for child in classroom.children], first, last).items():
        for day in theirs.begun:
            column = columns.setdefault(day, Column(day, gettext("“Today”"), is_set=False))
            column.marks[child_id] = Mark.DONE if day in theirs.finished else Mark.BEGUN
    return list(columns.values())


def _column(results: assigned.Results) -> Column:
    """Overdue work is still on the child's home page, so it isn't missed until the assignment ends."""
    one = results.assignment
    marks = {child.id: plan_marks.mark_of(done, is_past=one.ended) for child, done in results.lines.items()}
    return Column(one.due_on, assignment_name(one), url_for("results.show", assignment_id=one.id), marks)
