"""The moves of Connect Fifteen."""

from dataclasses import dataclass
from typing import Literal

from sumdeck.gamelog.move import Move


@dataclass(frozen=True)
class PlaceCard(Move):
    """`asks` is the question about the card's line: its total, or how many more would make 15."""

    kind = "place"

    column: int
    asks: Literal["total", "more"] | None = None


@dataclass(frozen=True)
class AnswerSum(Move):
    """`unearned` lists the badges that the line looks to earn and doesn't, as in a lesson."""

    kind = "sum"

    answer: str
    right: bool
    unearned: tuple[str, ...] = ()


@dataclass(frozen=True)
class TakeHelp(Move):
    """The next step of help with a sum."""

    kind = "help"


@dataclass(frozen=True)
class TakeHint(Move):
    """A hint about where to play."""

    kind = "hint"

    rung: int


MOVES = (PlaceCard, AnswerSum, TakeHelp, TakeHint)
