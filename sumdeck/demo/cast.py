"""Who is in the sample school."""

from enum import Enum, auto
from typing import NamedTuple

from sumdeck.demo.minds import Flaw

CLASS = "Room 12"
TEACHER = "teacher"
PARENT = "parent"
CHILD = "Ana"
PARENTS_CHILDREN = ("Leo", "Maya")
GROUPS = {
    "Foxes": ("Ana", "Jonah", "Leo", "Priya", "Sam", "Zoë"),
    "Owls": ("Ben", "Inés", "Kofi", "Maya", "Noor"),
}


class Today(Enum):
    DONE = auto()
    PLAYING = auto()
    STUCK = auto()
    MUST_DRAW = auto()
    AWAY = auto()


class Part(NamedTuple):
    flaw: Flaw
    today: Today
    weeks_here: int = 5


CHILDREN = {
    "Ana": Part(Flaw.NONE, Today.AWAY),
    "Ben": Part(Flaw.LEFT_TO_RIGHT, Today.PLAYING),
    "Inés": Part(Flaw.NONE, Today.DONE),
    "Jonah": Part(Flaw.PAST_TEN, Today.MUST_DRAW),
    "Kofi": Part(Flaw.NONE, Today.PLAYING),
    "Leo": Part(Flaw.SEVENS, Today.DONE),
    "Maya": Part(Flaw.LEFT_TO_RIGHT, Today.STUCK),
    "Noor": Part(Flaw.NONE, Today.DONE),
    "Priya": Part(Flaw.NONE, Today.PLAYING),
    "Sam": Part(Flaw.REVERSES_DIVISION, Today.STUCK),
    "Theo": Part(Flaw.NONE, Today.AWAY, weeks_here=1),
    "Zoë": Part(Flaw.SEVENS, Today.PLAYING),
}
