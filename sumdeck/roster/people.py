"""The result of reading a class list: its people, and any notes and doubts."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Note(StrEnum):
    """Why someone is listed unticked."""

    ADULT = auto()
    INACTIVE = auto()
    TEST_STUDENT = auto()
    NOT_A_NAME = auto()
    OTHER_SHEET = auto()
    HIDDEN_ROW = auto()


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

    `doubts` are those of the list's doubts that are about this person. `key` is the list's ID for them, or
    else their username or address. `key_is_firm` says that it is theirs alone and for good, which a short
    number that may only count the rows, or a parent's address, is not.
    """

    given: str
    family: str
    ticked: bool = True
    note: Note | None = None
    doubts: tuple[Doubt, ...] = ()
    key: str = ""
    key_is_firm: bool = False


@dataclass(frozen=True)
class Roster:
    """`code_page` is the encoding that a file was read in, if that is not Unicode."""

    people: tuple[Person, ...]
    doubts: tuple[Doubt, ...] = ()
    code_page: str | None = None

    @property
    def children(self) -> tuple[Person, ...]:
        return tuple(person for person in self.people if person.ticked)
