"""Keeping an assignment whole while other things change."""

from sqlalchemy import select, update

from sumdeck.models import Assignment, Group, db


def hold(assignment_id: int) -> Assignment | None:
    """Makes its other starts and changes wait for this transaction, and reads it afresh. None if deleted."""
    db.session.execute(update(Assignment).filter_by(id=assignment_id).values(goal=Assignment.goal))
    return db.session.get(Assignment, assignment_id, populate_existing=True)


def hand_to_members(group: Group) -> None:
    """Call before deleting a group, so that its children keep its assignments."""
    for assignment_id in db.session.scalars(select(Assignment.id).filter_by(group_id=group.id)).all():
        if (assignment := hold(assignment_id)) and assignment.group_id == group.id:
            assignment.children = list(group.children)
            assignment.group = None
