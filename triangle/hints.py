"""Hints, each telling more than the last. Once cards are named, later hints are about the same row."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from triangle.card import Card, without
from triangle.row import Row, match_cards
from triangle.task import Task


class Rung(IntEnum):
    NONE = 0
    WHETHER = 1
    CARDS = 2
    FIRST_STEP = 3
    WHOLE_ROW = 4


@dataclass(frozen=True)
class Hint:
    """With no `row`, the hint is to draw."""

    rung: Rung = Rung.NONE
    row: Row | None = None


def next_hint(task: Task, last: Hint, picked: Sequence[Card] = (), *, can_draw: bool = True) -> Hint:
    if last.row is None:
        # A Square must end on a card of the target's rank, so advise a draw before using up the last one.
        return Hint(Rung.WHETHER, task.sparing_row if can_draw else task.easiest_row)
    if last.rung is Rung.WHETHER:
        # No card has been named yet, so the hint can switch to a row with the cards already picked.
        return Hint(Rung.CARDS, _building_on(task, picked) or task.sparing_row or last.row)
    if last.rung is Rung.CARDS and task.length > 2:
        return Hint(Rung.FIRST_STEP, last.row)
    return Hint(Rung.WHOLE_ROW, last.row)


def _building_on(task: Task, picked: Sequence[Card]) -> Row | None:
    """A row with as many of the picked cards as will work, the earliest picks first."""
    if unpicked := [card for card in task.last_matches if card not in picked]:
        task = replace(task, keep=unpicked[-1])
    kept = [card for card in task.held(picked) if card != task.keep]
    if row := task.row_from(task.spare_cards, kept):
        return row
    working: list[Card] = []
    # Suits don't matter to a row, so no search is repeated for another card of the same rank.
    hopeless: set[int] = set()
    for card in kept:
        if card.rank in hopeless:
            continue
        wanted = [*working, card]
        if better := (row and _swapped_in(row, wanted, task)) or task.row_from(task.spare_cards, wanted):
            row, working = better, wanted
        else:
            hopeless.add(card.rank)
    return row


def _swapped_in(row: Row, wanted: Sequence[Card], task: Task) -> Row | None:
    """The same equation with all the wanted cards, if it has places for their ranks."""
    matched, _ = match_cards(row.expression, (*wanted, *without(task.spare_cards, wanted)), task.rules)
    return Row(row.expression, matched) if set(wanted) <= set(matched) else None
