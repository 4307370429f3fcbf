"""What is stored."""

from sumdeck.models.accounts import Adult, Invitation, RateLimit, School
from sumdeck.models.assignments import Assignment, StoredQuestion
from sumdeck.models.base import db, now
from sumdeck.models.classes import Child, Classroom, Group
from sumdeck.models.forms import SentForm
from sumdeck.models.games import Game, Player, Seat, StoredAttempt, StoredMove

__all__ = [
    "Adult",
    "Assignment",
    "Child",
    "Classroom",
    "Game",
    "Group",
    "Invitation",
    "Player",
    "RateLimit",
    "School",
    "Seat",
    "SentForm",
    "StoredAttempt",
    "StoredMove",
    "StoredQuestion",
    "db",
    "now",
]
