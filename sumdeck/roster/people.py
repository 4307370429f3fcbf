"""What a class list turns out to say."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Note(StrEnum):
    """Why someone is listed unticked."""

    ADULT = auto()
    INACTIVE = auto()
    TEST_STUDENT = auto()
    NOT_A_NAME = auto()
    OTHER_SHEET = auto()


class Doubt(StrEnum):
    """What the list leaves open, for the teacher to settle."""

    NAME_ORDER = auto()
    NAME_SPLIT = auto()
    COLUMNS = auto()
    SAME_NAME = auto()
    PREFERRED_NAMES = auto()
    MAYBE_ADULTS = auto()
    SEVERAL_CLASSES = auto()
    SEVERAL_SHEETS = auto()
    ENCODING = auto()


@dataclass(frozen=True)
class Person:
    """`given` is never empty. `family` is empty for someone listed under one name.

    `doubts` are those of the list's doubts that are about this person.
    """

    given: str
    family: str
    ticked: bool = True
    note: Note | None = None
    doubts: tuple[Doubt, ...] = ()


@dataclass(frozen=True)
class Roster:
    people: tuple[Person, ...]
    doubts: tuple[Doubt, ...] = ()

    @property
    def children(self) -> tuple[Person, ...]:
        return tuple(person for person in self.people if person.ticked)
