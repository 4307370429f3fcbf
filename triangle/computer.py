"""The computer's side of a two-player game."""

from itertools import combinations, islice
from random import Random

from triangle.card import Card
from triangle.game import View
from triangle.row import Row
from triangle.scoring import row_total
from triangle.task import Task

STRENGTHS = ("easy", "careful", "sharp")
_EASY_NOTICES = 0.4
_SHARP_TRIES = 12


def choose_row(view: View, strength: str, rng: Random) -> Row | None:
    """The row to lay, or None to draw (or to pass, with the deck empty).

    Easy often overlooks its row. Careful always lays the easiest. Sharp lays the biggest cards it can.
    """
    if strength not in STRENGTHS:
        raise ValueError(f"strength must be one of {', '.join(STRENGTHS)}, not {strength!r}.")
    if strength == "easy" and rng.random() >= _EASY_NOTICES:
        return None
    row = view.task.easiest_row
    return _biggest(view.task, row) if row and strength == "sharp" else row


def _biggest(task: Task, easiest: Row) -> Row:
    def most(card: Card) -> int:
        return max(task.rules.values(card.rank))

    biggest_first = sorted(task.hand, key=most, reverse=True)
    groups = islice(combinations(biggest_first, task.length), _SHARP_TRIES)
    rows = [easiest, *filter(None, map(task.row_from, groups))]
    return max(rows, key=lambda row: row_total(row, task.rules.targets(task.target), task.rules))
