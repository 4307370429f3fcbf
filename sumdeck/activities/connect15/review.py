"""Stepping through a game of Connect Fifteen, card by card."""

from flask import render_template

from sumdeck.activities.connect15.moves import AnswerSum, PlaceCard
from sumdeck.activities.connect15.page import board_context
from sumdeck.activities.connect15.table import Connect15Table


def render(table: Connect15Table, step: int, back: str) -> str:
    history = list(table.history())
    before, placing = [(before, move) for before, move in history if isinstance(move, PlaceCard)][step - 1]
    state = before.after(placing)
    line = state.placed[-1].line
    tries = [move for before, move in history if isinstance(move, AnswerSum) and len(before.placed) == step]
    return render_template(
        "connect15/review.html",
        **board_context(table, state, line if len(line.pips) > 1 else None),
        move=placing,
        question=state.asking and state.asking.question,
        misses=[move.answer for move in tries if not move.right],
        back=back,
        step=step,
        steps=len(table.state.placed),
    )
