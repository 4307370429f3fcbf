"""Two teachers, or two tabs, take turns at changing a class. Whoever is second sees what the first did."""

from flask import abort
from sqlalchemy import select

from sumdeck.access.permissions import may_teach
from sumdeck.models import Child, Classroom, db
from sumdeck.school import classrooms


def hold(classroom: Classroom, *others: Classroom) -> None:
    if not classrooms.hold(classroom, *others):
        abort(404)


def hold_child(child: Child, *others: Classroom) -> None:
    """Holds the child's class. They may have been deleted meanwhile, or moved to someone else's."""
    key = child.id
    hold(child.classroom, *others)
    if db.session.scalar(select(Child).filter_by(id=key)) is None:
        abort(404)
    if child.classroom not in others and not may_teach(child.classroom):
        abort(404)
