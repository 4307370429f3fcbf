"""What is stored."""

from sumdeck.models.assignments import Assignment, StoredQuestion
from sumdeck.models.base import db, now
from sumdeck.models.games import Game, Player, Seat, StoredAttempt, StoredMove
from sumdeck.models.people import Adult, Child, Classroom, Group, Invitation, School, Tally

__all__ = [
    "Adult",
    "Assignment",
    "Child",
    "Classroom",
    "Game",
    "Group",
    "Invitation",
    "Player",
    "School",
    "Seat",
    "StoredAttempt",
    "StoredMove",
    "StoredQuestion",
    "Tally",
    "db",
    "now",
]
