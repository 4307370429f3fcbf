"""Setting an assignment for simulated children."""

from dataclasses import asdict
from datetime import date

from sumdeck.gamelog.choices import Choices
from sumdeck.models import Assignment, Classroom, db
from sumdeck.progress.assigned import Unit

CONNECT15 = Choices()


def set_practice(classroom: Classroom, choices: Choices, day: date, **columns: object) -> Assignment:
    """One game on that day for the whole class, unless `columns` say otherwise."""
    usual = {"unit": Unit.GAMES, "goal": 1, "starts_on": day, "due_on": day}
    assignment = Assignment(
        classroom=classroom,
        teacher=next(iter(classroom.teachers), None),
        kind="connect15" if choices is CONNECT15 else "triangle",
        choices=asdict(choices),
        **usual | columns,
    )
    db.session.add(assignment)
    db.session.commit()
    return assignment
