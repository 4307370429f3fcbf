"""Ending an assignment fixes its results, and opening it again lets them move."""

from datetime import datetime

from sumdeck.models import Assignment
from sumdeck.progress import assigned, assigned_counts


def end(assignment: Assignment, at: datetime) -> None:
    if assignment.ended:
        return
    (so_far,) = assigned.results([assignment])
    assignment.participants = list(so_far.lines)
    assignment.late_from = assigned_counts.late_from(assignment)
    assignment.group_name = assignment.group.name if assignment.group else None
    assignment.ended, assignment.ended_at = True, at


def reopen(assignment: Assignment) -> None:
    """As if it had never ended, so a child who played on in the meantime loses nothing."""
    assignment.participants = []
    assignment.late_from = assignment.group_name = assignment.ended_at = None
    assignment.ended = False
