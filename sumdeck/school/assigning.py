"""Keeping an assignment consistent through concurrent changes and deleted groups."""

from sqlalchemy import delete, event, insert, select, update
from sqlalchemy.orm import Session

from sumdeck.models import Assignment, Group, db
from sumdeck.models.assignments import assignees
from sumdeck.models.classes import memberships


def hold(assignment_id: int) -> Assignment | None:
    """Locks the assignment until this transaction ends, and reloads it. None if it was deleted."""
    db.session.execute(update(Assignment).filter_by(id=assignment_id).values(goal=Assignment.goal))
    return db.session.get(Assignment, assignment_id, populate_existing=True)


@event.listens_for(db.session, "before_flush")
def _hand_to_members(session: Session, *_flush: object) -> None:
    """When a group is deleted, its assignments are set for each of its children instead."""
    for group in (one for one in session.deleted if isinstance(one, Group)):
        run = session.connection().execute
        freed = update(Assignment).filter_by(group_id=group.id).values(group_id=None)
        ids = run(freed.returning(Assignment.id)).scalars().all()
        run(delete(assignees).where(assignees.c.assignment_id.in_(ids)))
        members = select(Assignment.id, memberships.c.child_id).where(Assignment.id.in_(ids))
        members = members.join_from(Assignment, memberships, memberships.c.group_id == group.id)
        run(insert(assignees).from_select(["assignment_id", "child_id"], members))
