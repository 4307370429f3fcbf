"""What the Triangle page is given: the players' view and the latest news, never the deck."""

from dataclasses import replace
from typing import Any

from flask import render_template

from sumdeck.activities.triangle import drafts, hand, news
from sumdeck.activities.triangle.misses import Explanation
from sumdeck.activities.triangle.moves import (
    Draw,
    LayRow,
    Miss,
)
from sumdeck.activities.triangle.reporting import best_solo_game, is_longest_row
from sumdeck.activities.triangle.review import has_moments
from sumdeck.activities.triangle.state import TriangleState
from sumdeck.activities.triangle.table import TriangleTable
from sumdeck.play import moving, together
from triangle.setup import SQUARE_ROWS, Mode
from triangle.task import Task


def render(table: TriangleTable, notice: str | None) -> str:
    together.arrive(table)
    state, game = table.state, table.game
    view = state.view
    last = table.last_by_a_person
    reply = table.moves[-1] if table.moves and table.moves[-1] is not last else None
    beside = moving.beside_the_table(game)
    laid_here = isinstance(last, LayRow) and last.seat in beside["here"]
    shared: dict[str, Any] = {
        "game": game,
        "view": view,
        "lesson": state.lesson,
        "last": last,
        "reply": reply,
        "fresh": [move.seat for move in (last, reply) if isinstance(move, LayRow)],
        "new_cards": [effort.new_cards for effort in state.efforts],
        "laid_here": laid_here,
        "rows_on_table": sum(len(player.rows) for player in view.players),
        **beside,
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
            square_made=view.setup.mode is Mode.SQUARE and game.seats[0].rows >= len(SQUARE_ROWS),
            bonus_won=view.setup.mode is Mode.SQUARE and game.seats[0].rows > len(SQUARE_ROWS),
            cheers=any(
                seat.won if view.setup.players == 2 else seat.rows
                for seat in game.seats
                if seat.number in beside["here"]
            ),
        )
    if not moving.may_move(table):
        return render_template("triangle/waiting.html", **shared, **together.waiting(table))
    task, draws_wanted = view.task, state.lesson.draws_wanted(view) if state.lesson else 0
    hint, is_short = hand.disclosed(state.effort.hint, task), len(task.hand) < task.length
    return render_template(
        "triangle/play.html",
        **shared,
        number=table.number,
        notice=notice,
        presence=together.presence(table),
        row_key=drafts.row_key(table),
        draft=drafts.kept(table),
        hint=hint,
        hand=hand.laid_out(task, hint),
        drawn=task.hand[-1] if isinstance(last, Draw) and last.seat == view.turn else None,
        news=news.latest(table, notice, goal_met=moving.has_just_met_goal(beside, "rows")),
        step_news=state.working and news.of_step(state.working, last, table.seat.player_id),
        working=state.working,
        miss=Explanation(last) if isinstance(last, Miss) else None,
        record=isinstance(last, LayRow) and is_longest_row(game.seats[last.seat], last.laid),
        needs_a_card=news.needs_a_card(table),
        may_draw=state.may_draw,
        draws_wanted=draws_wanted,
        urges_draw=state.may_draw and bool(draws_wanted or is_short or (hint.rung and not hint.has_row)),
    )


def _missed_bonus(state: TriangleState) -> Task | None:
    """The three cards left by a finished Square, drawn or not, unless they were laid as its bonus."""
    view = state.view
    if not view.setup.is_bonus(len(view.player.rows)):
        return None
    return replace(view.task, hand=(*view.player.hand, *state.game.deck))
