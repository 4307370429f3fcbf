"""A game of Connect Fifteen, with the sums and hints between its cards."""

from dataclasses import dataclass, replace
from functools import cached_property

from connect15 import Game, View, lesson
from connect15.board import Card, Color, Line, Place
from connect15.hints import Rung
from connect15.sums import Help, Question
from sumdeck.activities.connect15 import badges
from sumdeck.activities.connect15.moves import AnswerSum, PlaceCard, TakeHelp, TakeHint
from sumdeck.gamelog.move import Move
from sumdeck.gamelog.table import Score

COLORS = (Color.RED, Color.BLACK)


@dataclass(frozen=True)
class Placed:
    seat: int
    place: Place
    line: Line


@dataclass(frozen=True)
class Asking:
    """A sum that holds up play until it is answered."""

    seat: int
    question: Question
    help: Help | None = None
    misses: int = 0

    def helped(self) -> "Asking":
        return replace(self, help=self.question.help_after(self.help))


@dataclass(frozen=True)
class Connect15State:
    game: Game
    just_play: bool
    is_lesson: bool
    placed: tuple[Placed, ...] = ()
    answered: tuple[Asking, ...] = ()
    asking: Asking | None = None
    rung: Rung = Rung.NONE
    earned: frozenset[tuple[int, str]] = frozenset()

    @cached_property
    def view(self) -> View:
        return self.game.view()

    @property
    def seat(self) -> int:
        return self.asking.seat if self.asking else COLORS.index(self.game.turn)

    @property
    def over(self) -> bool:
        """A win is claimed by adding up its line."""
        return self.game.outcome is not None and self.asking is None

    @property
    def open_columns(self) -> tuple[int, ...]:
        """Where a card may be put right now. A lesson keeps to the inventor's game."""
        if self.asking or self.game.outcome:
            return ()
        return (lesson.COLUMNS[len(self.placed)],) if self.is_lesson else self.game.legal_columns()

    def line_in(self, column: int) -> Line:
        pile = self.game.red if self.game.turn is Color.RED else self.game.black
        return self.game.board.line_if_played(column, Card(self.game.turn, pile[0]))

    def after(self, move: Move) -> "Connect15State":
        asking = self.asking
        match move:
            case PlaceCard():
                return self._after_placing(move)
            case TakeHint():
                return replace(self, rung=Rung(move.rung))
            case TakeHelp() if asking:
                return replace(self, asking=asking.helped())
            case AnswerSum(right=False) if asking:
                return replace(self, asking=replace(asking.helped(), misses=asking.misses + 1))
            case AnswerSum() if asking:
                shown = badges.shown_in(asking.question.line)
                earned = self.earned | {(asking.seat, badge) for badge in shown if badge not in move.unearned}
                return replace(self, answered=(*self.answered, asking), asking=None, earned=earned)
        raise ValueError(f"{move} can't be played now.")

    def _after_placing(self, move: PlaceCard) -> "Connect15State":
        placed = Placed(move.seat, self.game.board.landing(move.column), self.line_in(move.column))
        asking = (
            Asking(move.seat, Question(placed.line, to_fifteen=move.asks == "more")) if move.asks else None
        )
        game = self.game.play(move.column)
        return replace(self, game=game, placed=(*self.placed, placed), asking=asking, rung=Rung.NONE)

    def score(self, seat: int) -> Score:
        lines = [asking.question.line for asking in self.answered if asking.seat == seat]
        outcome = self.game.outcome if self.over else None
        return Score(
            best=max((line.total for line in lines), default=0),
            won=outcome is not None and outcome.winner is COLORS[seat],
            badges=frozenset(badge for whose, badge in self.earned if whose == seat),
            misses=self.asking.misses if self.asking and self.asking.seat == seat else 0,
        )
