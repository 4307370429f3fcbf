"""Working on one row: its hints, misses and worked steps. A game of Triangle and a puzzle share this."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from typing import Protocol

from facts.fact import read_fact
from sumdeck.activities.triangle.moves import AnswerStep, Miss, ShowSteps, TakeHint
from sumdeck.gamelog.move import Move
from triangle import Code
from triangle.expression import Expression
from triangle.hints import Hint
from triangle.steps import Step, steps
from triangle.task import Task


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

    @property
    def offers_help(self) -> bool:
        """Whether the step has a picture and a way in that haven't been shown yet."""
        return self.step is not None and not self.tries and read_fact(str(self.step.operation)) is not None

    def answered(self, *, right: bool) -> "Working":
        if right or self.tries + 1 == self.most_tries:
            return replace(self, done=self.done + 1, tries=0)
        return replace(self, tries=self.tries + 1)


@dataclass(frozen=True)
class Effort:
    """What a player has been through on their present row. `new_cards` came free with the row before it.

    `working` lasts until their next move that is no part of it.
    """

    hint: Hint = Hint()  # noqa: RUF009 (it is frozen)
    misses: tuple[Miss, ...] = ()
    new_cards: int = 0
    wrong_steps: int = 0
    working: Working | None = None

    @property
    def step(self) -> Step | None:
        """The step of a miss that is being asked."""
        return self.working.step if self.working else None

    @property
    def wrong_tries(self) -> int:
        """A row that only the challenge bars is right math, and no sign of being stuck."""
        return sum(miss.code != Code.THROWS_AWAY for miss in self.misses) + self.wrong_steps

    def after(self, move: Move, *, negatives: bool, most_tries: int | None = None) -> "Effort":
        """`negatives` and `most_tries` are for a `Working` that the move begins."""
        working = self.working
        match move:
            case Miss():
                is_worked_out = move.code == Code.WRONG_VALUE
                working = Working(move.tried.expression, negatives, most_tries) if is_worked_out else None
                return replace(self, misses=(*self.misses, move), working=working)
            case TakeHint():
                return replace(self, hint=move.hint, working=None)
            case AnswerStep():
                working = working and working.answered(right=move.right)
                return replace(self, wrong_steps=self.wrong_steps + (not move.right), working=working)
            case ShowSteps():
                return replace(self, working=working and replace(working, done=len(working.steps), tries=0))
        return replace(self, working=None) if working else self


class AtRow(Protocol):
    """The state of a game in which a row is to be made."""

    @property
    def seat(self) -> int: ...
    @property
    def over(self) -> bool: ...
    @property
    def task(self) -> Task: ...
    @property
    def effort(self) -> Effort: ...

    @property
    def is_lesson(self) -> bool:
        """Whether the row is shown, to be copied."""

    @property
    def draft_number(self) -> int:
        """The equation's box is emptied when this changes."""
