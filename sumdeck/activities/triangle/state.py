"""A game of Triangle, with the hints, misses and worked steps around its rows."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

from sumdeck.activities.triangle import badges
from sumdeck.activities.triangle.moves import (
    AnswerStep,
    Draw,
    Finish,
    LayRow,
    Miss,
    Pass,
    ShowSteps,
    TakeHint,
)
from sumdeck.gamelog.move import Move
from sumdeck.gamelog.table import MISSES_WHEN_STUCK, Score
from triangle import Code, scoring
from triangle.expression import Expression
from triangle.game import Game, View
from triangle.hints import Hint
from triangle.lessons import Lesson
from triangle.setup import Mode
from triangle.steps import Step, steps


@dataclass(frozen=True)
class Working:
    """A missed equation being worked out. `done` steps are behind, and `tries` missed the present one.

    A step stays until it is answered rightly, unless the game's rules have `most_tries`.
    """

    expression: Expression
    negatives: bool
    most_tries: int | None = None
    done: int = 0
    tries: int = 0

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """Until negatives are known, the working stops before a step that goes below zero."""
        return tuple(
            takewhile(lambda step: self.negatives or not step.goes_below_zero, steps(self.expression))
        )

    @property
    def stopped_by(self) -> Step | None:
        return next(iter(steps(self.expression)[len(self.steps) :]), None)

    @property
    def step(self) -> Step | None:
        return self.steps[self.done] if self.done < len(self.steps) else None

    def answered(self, *, right: bool) -> "Working":
        if right or self.tries + 1 == self.most_tries:
            return replace(self, done=self.done + 1, tries=0)
        return replace(self, tries=self.tries + 1)


@dataclass(frozen=True)
class Effort:
    """What a player has been through on their present row. `new_cards` came free with the row before it."""

    hint: Hint = Hint()  # noqa: RUF009 (it is frozen)
    misses: tuple[Miss, ...] = ()
    new_cards: int = 0
    wrong_steps: int = 0


@dataclass(frozen=True)
class TriangleState:
    game: Game
    efforts: tuple[Effort, ...]
    lesson: Lesson | None = None
    tries_at_a_step: int | None = None
    working: Working | None = None
    row_moves: tuple[LayRow, ...] = ()

    @cached_property
    def view(self) -> View:
        return self.game.view()

    @property
    def seat(self) -> int:
        return self.game.turn

    @property
    def over(self) -> bool:
        return self.view.ending is not None

    @property
    def effort(self) -> Effort:
        return self.efforts[self.seat]

    @property
    def may_draw(self) -> bool:
        """A lesson allows only the draws in its script, unless the hand holds no row."""
        if self.lesson and not self.lesson.draws_wanted(self.view) and self.view.task.easiest_row:
            return False
        return self.view.cards_left > 0

    def after(self, move: Move) -> "TriangleState":
        game, effort, working, row_moves = self.game, self.effort, None, self.row_moves
        match move:
            case Draw():
                # A hint that pointed to a row still holds after a draw. A hint to draw is used up.
                game, effort = game.draw(), effort if effort.hint.row else replace(effort, hint=Hint())
            case Pass():
                game = game.pass_turn()
            case Finish():
                game = game.finish()
            case LayRow():
                game, row_moves = game.lay(move.laid), (*row_moves, move)
                effort = Effort(new_cards=len(self.game.deck) - len(game.deck))
            case Miss():
                effort = replace(effort, misses=(*effort.misses, move))
                if move.code == Code.WRONG_VALUE:
                    negatives = game.setup.level.knows_negatives
                    working = Working(move.tried.expression, negatives, self.tries_at_a_step)
            case TakeHint():
                effort = replace(effort, hint=move.hint)
            case AnswerStep():
                working = self.working and self.working.answered(right=move.right)
                effort = replace(effort, wrong_steps=effort.wrong_steps + (not move.right))
            case ShowSteps():
                working = self.working and replace(self.working, done=len(self.working.steps), tries=0)
        efforts = tuple(effort if seat == self.seat else other for seat, other in enumerate(self.efforts))
        return replace(self, game=game, efforts=efforts, working=working, row_moves=row_moves)

    def score(self, seat: int) -> Score:
        player = self.game.players[seat]
        won = self.game.setup.mode is Mode.TWO_PLAYERS and self.over and scoring.winner(self.view) == seat
        longest = max((len(row.cards) for row in player.rows), default=0)
        misses = (
            len(self.effort.misses) + self.effort.wrong_steps if seat == self.seat and not self.over else 0
        )
        held_row = self.view.task.easiest_row is not None if misses >= MISSES_WHEN_STUCK else None
        laid = [move for move in self.row_moves if move.seat == seat]
        # Lessons stored before `unearned` existed keep the badges of their first row only.
        earned = badges.earned_by(laid[:1] if self.lesson else laid)
        return Score(len(player.rows), player.drawn_to_last_row, longest, won, earned, misses, held_row)
