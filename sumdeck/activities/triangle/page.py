"""What the Triangle page is given: the players' view and the latest news, never the deck."""

from dataclasses import replace

from flask import render_template

from sumdeck.activities.triangle import drafts
from sumdeck.activities.triangle.misses import Explanation
from sumdeck.activities.triangle.moves import (
    LayRow,
    Miss,
)
from sumdeck.activities.triangle.reporting import best_solo_game, is_longest_row
from sumdeck.activities.triangle.review import has_moments
from sumdeck.activities.triangle.state import TriangleState
from sumdeck.activities.triangle.table import TriangleTable
from sumdeck.play import moving, together
from triangle.task import Task


def render(table: TriangleTable, notice: str | None) -> str:
    together.arrive(table)
    state, game = table.state, table.game
    view = state.view
    last = table.last_by_a_person
    reply = table.moves[-1] if table.moves and table.moves[-1] is not last else None
    shared = {
        "game": game,
        "view": view,
        "lesson": state.lesson,
        "last": last,
        "reply": reply,
        "fresh": [move.seat for move in (last, reply) if isinstance(move, LayRow)],
        "new_cards": [effort.new_cards for effort in state.efforts],
        **moving.beside_the_table(game),
    }
    if state.over:
        best = best_solo_game(game.seats[0]) if view.setup.players == 1 else None
        return render_template(
            "triangle/ending.html",
            **shared,
            best=best,
            can_review=has_moments(table),
            winner=table.winner,
            shared_seats=table.shared_seats,
            bonus=_missed_bonus(state),
        )
    if not moving.may_move(table):
        return render_template("triangle/waiting.html", **shared, **together.waiting(table))
    return render_template(
        "triangle/play.html",
        **shared,
        number=table.number,
        notice=notice,
        presence=together.presence(table),
        row_key=drafts.row_key(table),
        draft=drafts.kept(table),
        hint=state.effort.hint,
        working=state.working,
        miss=Explanation(last, view.targets) if isinstance(last, Miss) else None,
        record=isinstance(last, LayRow) and is_longest_row(game.seats[last.seat], last.laid),
        needs_a_card=game.seats[state.seat].held_row is False and state.may_draw,
        may_draw=state.may_draw,
        draws_wanted=state.lesson.draws_wanted(view) if state.lesson else 0,
    )


def _missed_bonus(state: TriangleState) -> Task | None:
    """The three cards left by a finished Square, drawn or not, unless they were laid as its bonus."""
    view = state.view
    if not view.setup.is_bonus(len(view.player.rows)):
        return None
    return replace(view.task, hand=(*view.player.hand, *state.game.deck))
