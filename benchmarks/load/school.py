"""What the simulated people are told about a school: its address, and what is on their printed cards."""

from dataclasses import dataclass

TEACHER, PASSWORD = "teacher", "a long password"
BARE_PATH = "/bare"
SECONDS_HEADER = "X-Seconds"


@dataclass(frozen=True)
class Card:
    child_id: int
    token: str
    pictures: str


@dataclass(frozen=True)
class Room:
    """`assignments` holds an id for each name in `staging.PRACTICE`."""

    id: int
    code: str
    cards: list[Card]
    assignments: dict[str, int]


@dataclass(frozen=True)
class Site:
    url: str
    rooms: list[Room]
    attempts: int
