"""The moments of a game of Triangle that are worth a second look."""

from dataclasses import dataclass, replace

from sumdeck.activities.triangle.moves import (
    AnswerStep,
    Draw,
    Finish,
    LayRow,
    Miss,
    Pass,
)
from sumdeck.activities.triangle.state import TriangleState
from sumdeck.activities.triangle.table import TriangleTable
from sumdeck.gamelog.move import Move
from triangle import Row
from triangle.game import View
from triangle.hints import Rung
from triangle.other_ways import another_way
from triangle.steps import Step


@dataclass(frozen=True)
class Moment:
    """A row, a miss, or a draw, pass or finish made with a row in the hand.

    `rung` is the hint that had been given, and `answers` are the tries at the steps of a miss.
    """

    move: Move
    before: View
    after: View
    rung: Rung
    answers: tuple[tuple[Step, AnswerStep], ...] = ()

    @property
    def row(self) -> Row | None:
        return self.move.laid if isinstance(self.move, LayRow) else None

    @property
    def other_row(self) -> Row | None:
        """Another way to make the row that was laid, or the row that was passed over."""
        task = self.before.task
        return another_way(task, self.row) if self.row else task.easiest_row


def moments(table: TriangleTable) -> list[Moment]:
    found: list[Moment] = []
    passed_over: set[tuple[int, int]] = set()
    for state, move in table.history():
        which_row = move.seat, len(state.view.player.rows)
        if move.by_computer and isinstance(move, Draw | Pass):
            continue
        if isinstance(move, AnswerStep) and state.working and state.working.step:
            found[-1] = replace(found[-1], answers=(*found[-1].answers, (state.working.step, move)))
        if which_row not in passed_over and _passes_over_a_row(state, move):
            passed_over.add(which_row)
        elif not isinstance(move, LayRow | Miss):
            continue
        after = state.after(move).view if isinstance(move, LayRow) else state.view
        found.append(Moment(move, state.view, after, state.effort.hint.rung))
    return found


def has_moments(table: TriangleTable) -> bool:
    """A row or a miss is always a moment, so most games need no replay to answer this."""
    return any(isinstance(move, LayRow | Miss) for move in table.moves) or bool(moments(table))


def _passes_over_a_row(state: TriangleState, move: Move) -> bool:
    leaves_it = isinstance(move, Draw | Pass | Finish) and bool(move.held_row)
    return leaves_it and state.view.task.sparing_row is not None
