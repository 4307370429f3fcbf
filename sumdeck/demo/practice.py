"""Setting an assignment for simulated children."""

from dataclasses import asdict
from datetime import date

from sumdeck.activities.connect15.choices import Connect15Choices
from sumdeck.gamelog.activity import Choices, activities
from sumdeck.gamelog.assigning import GAMES
from sumdeck.models import Assignment, Classroom, db

CONNECT15 = Connect15Choices()


def set_practice(classroom: Classroom, choices: Choices, day: date, **columns: object) -> Assignment:
    """One game on that day for the whole class, unless `columns` say otherwise."""
    usual = {"unit": GAMES, "goal": 1, "starts_on": day, "due_on": day}
    assignment = Assignment(
        classroom=classroom,
        teacher=next(iter(classroom.teachers), None),
        kind=next(one.kind for one in activities() if isinstance(choices, one.choices)),
        choices=asdict(choices),
        **usual | columns,
    )
    db.session.add(assignment)
    db.session.commit()
    return assignment
