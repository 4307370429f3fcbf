"""What the Triangle page is given: the players' view and the latest news, never the deck."""

from dataclasses import dataclass
from functools import cached_property

from flask import render_template

from sumdeck.play import drafts, moving, together
from sumdeck.progress.bests import best_solo_game, is_longest_row
from sumdeck.tables.move import Move
from sumdeck.tables.triangle.review import moments
from sumdeck.tables.triangle.state import Kind, row_in
from sumdeck.tables.triangle.table import TriangleTable
from triangle import Code, slips
from triangle.expression import SYMBOLS, Expression, Operation, pieces, signs
from triangle.reading import read_row
from triangle.rules import Rules
from triangle.steps import steps
from triangle.task import Task


@dataclass(frozen=True)
class Miss:
    """A stored miss, read back so that it can be explained."""

    move: Move
    targets: tuple[int, ...]

    @property
    def code(self) -> Code:
        return Code(self.move.detail["code"])

    @cached_property
    def expression(self) -> Expression:
        return read_row(self.move.detail["row"])

    @property
    def mended(self) -> Expression | None:
        return read_row(self.move.detail["mended"]) if "mended" in self.move.detail else None

    @property
    def count(self) -> int:
        return len(row_in(self.move).cards)

    @cached_property
    def culprit(self) -> Operation | None:
        """The part that was turned around, or that is worked sooner than the child meant."""
        if self.code is Code.REVERSED and (turned := slips.turned_around(self.expression, self.targets)):
            return turned[0]
        return steps(self.expression)[0].operation if self.code is Code.NEEDS_PARENTHESES else None

    @property
    def turned(self) -> Operation | None:
        return self.culprit and Operation(self.culprit.right, self.culprit.sign, self.culprit.left)

    @property
    def marks(self) -> str:
        """A 1 or a 0 for each written piece, telling the equation field which ones to highlight."""
        return "".join(str(int(piece.marked)) for piece in pieces(self.expression, self.culprit))

    def sign_outside(self, rules: Rules) -> str:
        return SYMBOLS[min(signs(self.expression) - set(rules.signs))]

    def is_used_up(self, task: Task) -> bool:
        """Whether the number that found no card is in the hand, but was written too often."""
        return any(task.rules.is_worth(card, self.move.detail["missing"][0]) for card in task.hand)


def render(table: TriangleTable, notice: str | None) -> str:
    state, game = table.state, table.game
    view = state.view
    by_people = [move for move in table.moves if not game.seats[move.seat].computer]
    last = by_people[-1] if by_people else None
    reply = table.moves[-1] if table.moves and table.moves[-1] is not last else None
    shared = {
        "game": game,
        "view": view,
        "lesson": state.lesson,
        "last": last,
        "reply": reply,
        **moving.beside_the_table(game),
    }
    if state.over:
        best = best_solo_game(game.seats[0]) if view.setup.players == 1 else None
        return render_template("triangle/ending.html", **shared, best=best, can_review=bool(moments(table)))
    if not moving.may_move(table):
        return render_template("triangle/waiting.html", **shared, **together.waiting(game))
    return render_template(
        "triangle/play.html",
        **shared,
        number=table.number,
        notice=notice,
        row_key=drafts.row_key(table),
        draft=drafts.kept(table),
        hint=state.effort.hint,
        working=state.working,
        miss=Miss(last, view.targets) if last and last.kind == Kind.MISS else None,
        fresh=[move.seat for move in (last, reply) if move and move.kind == Kind.ROW],
        record=last and last.kind == Kind.ROW and is_longest_row(game.seats[last.seat], row_in(last)),
        needs_a_card=game.seats[state.seat].held_row is False and state.may_draw,
        may_draw=state.may_draw,
        draws_wanted=state.lesson.draws_wanted(view) if state.lesson else 0,
    )
