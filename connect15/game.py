"""A game of Connect Fifteen, and what its players may see of it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random

from connect15.board import Board, Card, Color, Place

PILE = tuple(sorted([*range(1, 8)] * 2))


class IllegalMove(ValueError):
    """The card can't go there, or the game is over."""


@dataclass(frozen=True)
class Outcome:
    """`line` holds the winning (column, row) places. A draw has no winner, no line and a total of 0."""

    winner: Color | None
    line: tuple[Place, ...] = ()
    total: int = 0


@dataclass(frozen=True)
class View:
    """All that is face up: the board and the two top cards."""

    board: Board
    turn: Color
    red_top: int | None
    black_top: int | None
    outcome: Outcome | None

    def top(self, color: Color) -> Card | None:
        pips = self.red_top if color is Color.RED else self.black_top
        return None if pips is None else Card(color, pips)

    def unseen(self, color: Color) -> tuple[int, ...]:
        """The pips under a top card, in rising order, as anyone could count them from the table."""
        seen = [card for _, card in self.board] + [self.top(color)]
        left = Counter(PILE) - Counter(card.pips for card in seen if card and card.color is color)
        return tuple(sorted(left.elements()))

    def legal_columns(self) -> tuple[int, ...]:
        return () if self.outcome else self.board.open_columns()

    def safe_columns(self) -> tuple[int, ...]:
        """The columns that leave the opponent no win with the card they show."""
        mine, theirs = self.top(self.turn), self.top(self.turn.other)
        if mine is None or theirs is None:
            return self.legal_columns()
        return tuple(
            column
            for column in self.legal_columns()
            if not self.board.with_card(column, mine).winning_columns(theirs)
        )


@dataclass(frozen=True)
class Game:
    red: tuple[int, ...] = field(repr=False)
    black: tuple[int, ...] = field(repr=False)
    board: Board = field(default_factory=Board)
    turn: Color = Color.RED
    outcome: Outcome | None = None

    @classmethod
    def deal(cls, red: Iterable[int], black: Iterable[int]) -> "Game":
        """Start from two piles of 14 pip values, top card first."""
        piles = tuple(red), tuple(black)
        for color, pile in zip(Color, piles, strict=True):
            if len(pile) != len(PILE) or not all(pips in PILE for pips in pile):
                raise ValueError(f"The {color} pile must be 14 pip values from 1 to 7, not {list(pile)}.")
        return cls(*piles)

    @classmethod
    def shuffled(cls, rng: Random) -> "Game":
        return cls.deal(rng.sample(PILE, len(PILE)), rng.sample(PILE, len(PILE)))

    def view(self) -> View:
        red_top, black_top = (pile[0] if pile else None for pile in (self.red, self.black))
        return View(self.board, self.turn, red_top, black_top, self.outcome)

    def legal_columns(self) -> tuple[int, ...]:
        return self.view().legal_columns()

    def play(self, column: int) -> "Game":
        """The game after the player to move puts their top card in `column`."""
        legal = self.legal_columns()
        if not legal:
            raise IllegalMove("The game is over.")
        if not isinstance(column, int) or column not in legal:
            raise IllegalMove(f"A card can go in columns {legal[0]} to {legal[-1]}, not in {column!r}.")
        if self.turn is Color.RED:
            card, red, black = Card(Color.RED, self.red[0]), self.red[1:], self.black
        else:
            card, red, black = Card(Color.BLACK, self.black[0]), self.red, self.black[1:]
        line = self.board.line_if_played(column, card)
        outcome = None
        if line.wins:
            outcome = Outcome(self.turn, line.places, line.total)
        elif not red and not black:
            outcome = Outcome(None)
        return Game(red, black, self.board.with_card(column, card), self.turn.other, outcome)
