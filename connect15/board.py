"""The grid of placed cards, and the lines in it."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

WINNING_TOTAL = 15
WINNING_LENGTH = 3
DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))


class Color(StrEnum):
    RED = "red"
    BLACK = "black"

    @property
    def other(self) -> "Color":
        return Color.BLACK if self is Color.RED else Color.RED


class Place(NamedTuple):
    """The first card lies in column 0, and row 0 is the table's edge."""

    column: int
    row: int


class Card(NamedTuple):
    color: Color
    pips: int


@dataclass(frozen=True)
class Line:
    """An unbroken straight run of one player's cards, from left to right or from the bottom up."""

    places: tuple[Place, ...]
    pips: tuple[int, ...]

    @property
    def total(self) -> int:
        return sum(self.pips)

    @property
    def wins(self) -> bool:
        return len(self.places) >= WINNING_LENGTH and self.total >= WINNING_TOTAL


@dataclass(frozen=True)
class Board:
    stacks: tuple[tuple[Card, ...], ...] = ()
    leftmost: int = 0

    def __iter__(self) -> Iterator[tuple[Place, Card]]:
        for column, stack in enumerate(self.stacks, self.leftmost):
            for row, card in enumerate(stack):
                yield Place(column, row), card

    def open_columns(self) -> tuple[int, ...]:
        """Every column in use, and a new one on each side."""
        if not self.stacks:
            return (0,)
        return tuple(range(self.leftmost - 1, self.leftmost + len(self.stacks) + 1))

    def stack(self, column: int) -> tuple[Card, ...]:
        index = column - self.leftmost
        return self.stacks[index] if 0 <= index < len(self.stacks) else ()

    def card_at(self, place: Place) -> Card | None:
        stack = self.stack(place.column)
        return stack[place.row] if 0 <= place.row < len(stack) else None

    def landing(self, column: int) -> Place:
        """The place that the next card in this column takes."""
        return Place(column, len(self.stack(column)))

    def with_card(self, column: int, card: Card) -> "Board":
        index = column - self.leftmost
        if index < 0:
            return Board(((card,), *self.stacks), column)
        grown = (*self.stack(column), card)
        return Board((*self.stacks[:index], grown, *self.stacks[index + 1 :]), self.leftmost)

    def biggest_line(self, place: Place, card: Card) -> Line:
        """The line of highest total that `card` makes at `place`; the card alone if it has no neighbor.

        Two cards total 14 at most, so a line that wins is always the biggest.
        """
        lines = []
        for across, up in DIRECTIONS:
            before = self._run(place, card.color, -across, -up)
            run = [*reversed(before), (place, card.pips), *self._run(place, card.color, across, up)]
            lines.append(Line(tuple(at for at, _ in run), tuple(pips for _, pips in run)))
        return max(lines, key=lambda line: (line.total, len(line.places)))

    def line_if_played(self, column: int, card: Card) -> Line:
        return self.biggest_line(self.landing(column), card)

    def winning_columns(self, card: Card) -> tuple[int, ...]:
        return tuple(column for column in self.open_columns() if self.line_if_played(column, card).wins)

    def _run(self, start: Place, color: Color, across: int, up: int) -> list[tuple[Place, int]]:
        run = []
        place = Place(start.column + across, start.row + up)
        while (card := self.card_at(place)) and card.color is color:
            run.append((place, card.pips))
            place = Place(place.column + across, place.row + up)
        return run
