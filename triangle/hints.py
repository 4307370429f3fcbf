"""The ladder of hints. It stays on one row until that row is laid."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from triangle.card import Card
from triangle.row import Row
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
        # While a draw might save a Square's last matching card, a row that spends it is bad advice.
        return Hint(Rung.WHETHER, task.sparing_row if can_draw else task.easiest_row)
    if last.rung is Rung.WHETHER:
        # No card has been named yet, so the row can still bend to the child's picks.
        return Hint(Rung.CARDS, _building_on(task, picked) or task.sparing_row or last.row)
    if last.rung is Rung.CARDS and task.length > 2:
        return Hint(Rung.FIRST_STEP, last.row)
    return Hint(Rung.WHOLE_ROW, last.row)


def _building_on(task: Task, picked: Sequence[Card]) -> Row | None:
    """A row with as many of the picked cards as will work, the earliest picks first."""
    kept = [card for card in task.held(picked) if card != task.keep]
    if row := task.row_from(task.spare_cards, kept):
        return row
    working: list[Card] = []
    for card in kept:
        has_it = row is not None and card in row.cards
        if better := row if has_it else task.row_from(task.spare_cards, [*working, card]):
            row = better
            working.append(card)
    return row
