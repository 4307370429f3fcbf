"""The moves of Triangle. `row` is an equation's text, and `cards` names its cards, as in "8S 2D"."""

from dataclasses import dataclass
from functools import lru_cache

from sumdeck.gamelog.move import Move
from triangle import Row, cards
from triangle.hints import Hint, Rung
from triangle.reading import read_row


@dataclass(frozen=True)
class Draw(Move):
    kind = "draw"

    count: int = 1


@dataclass(frozen=True)
class Pass(Move):
    kind = "pass"


@dataclass(frozen=True)
class Finish(Move):
    kind = "finish"


@dataclass(frozen=True)
class LayRow(Move):
    """`unearned` lists the badges that the row looks to earn and doesn't.

    The move records them, so that a stricter rule never takes a badge from a game already played.
    """

    kind = "row"

    row: str
    cards: str
    unearned: tuple[str, ...] = ()

    @property
    def laid(self) -> Row:
        return _read(self.row, self.cards)


@dataclass(frozen=True)
class Miss(Move):
    """An equation that was read and not laid, with what the checker found.

    `code` is a `triangle.Code`, `equation` is all that was written, `mended` is the row put right,
    and `missing` has the numbers for which the hand had no card.
    """

    kind = "miss"

    row: str
    cards: str
    code: str
    equation: str
    mended: str | None = None
    missing: tuple[int, ...] = ()

    @property
    def tried(self) -> Row:
        return _read(self.row, self.cards)


@dataclass(frozen=True)
class TakeHint(Move):
    """It has no row if the hint was to draw."""

    kind = "hint"

    rung: int
    row: str = ""
    cards: str = ""

    @property
    def hint(self) -> Hint:
        return Hint(Rung(self.rung), _read(self.row, self.cards) if self.row else None)


@dataclass(frozen=True)
class AnswerStep(Move):
    """One step in working out a miss. The answer is empty if the child asked for help.

    A `rounded` answer is a decimal that was accepted for a fraction.
    """

    kind = "step"

    answer: str
    right: bool
    rounded: bool = False


@dataclass(frozen=True)
class ShowSteps(Move):
    kind = "show"


MOVES = (Draw, Pass, Finish, LayRow, Miss, TakeHint, AnswerStep, ShowSteps)


@lru_cache(maxsize=1024)
def _read(equation: str, card_names: str) -> Row:
    """Cached because each request replays its game, and would parse every row on the table again."""
    return Row(read_row(equation), cards(card_names))
