"""How the hand is laid out, and how much of a hint's row is disclosed."""

from dataclasses import dataclass

from flask_babel import gettext

from triangle import Card
from triangle.expression import Expression
from triangle.hints import Hint, Rung
from triangle.steps import Step, steps
from triangle.task import Task

_FITS_WITHOUT_SCROLLING = 6
_SEVERAL = 12


@dataclass(frozen=True)
class Disclosed:
    """All that a page is told of a hint. `cards` has each card with the value that it takes in the row."""

    rung: Rung
    has_row: bool
    cards: tuple[tuple[Card, int], ...] = ()
    first_step: Step | None = None
    row: Expression | None = None


def disclosed(hint: Hint, task: Task) -> Disclosed:
    if not (row := hint.row) or hint.rung < Rung.CARDS:
        return Disclosed(hint.rung, has_row=row is not None)
    value_of = dict(zip(row.cards, row.numbers, strict=True))
    return Disclosed(
        hint.rung,
        has_row=True,
        cards=tuple((card, value_of[card]) for card in task.hand if card in value_of),
        first_step=next(iter(steps(row.expression)), None) if hint.rung >= Rung.FIRST_STEP else None,
        row=row.expression if hint.rung is Rung.WHOLE_ROW else None,
    )


@dataclass(frozen=True)
class Hand:
    """`size` is a CSS class, empty if the hand fits. `counts[n]` is what to say when n cards are picked."""

    cards: list[Card]
    hinted: list[Card]
    size: str
    counts: list[str]


def laid_out(task: Task, hint: Disclosed) -> Hand:
    held, hinted = len(task.hand), [card for card, _ in hint.cards]
    size = "many" if held > _SEVERAL else "several" if held > _FITS_WITHOUT_SCROLLING else ""
    # In a hand that may scroll, the hinted cards come together at its start.
    cards = sorted(task.hand, key=lambda card: card not in hinted) if size else list(task.hand)
    counts = [
        "",
        *(
            gettext("%(picked)d picked, %(left)d to go", picked=picked, left=task.length - picked)
            for picked in range(1, task.length)
        ),
        gettext("%(picked)d picked", picked=task.length),
        gettext("Too many picked"),
    ]
    return Hand(cards, hinted, size, counts)
