"""Single rows to solve on paper."""

from random import Random

from triangle.setup import USUAL_GOAL, Setup
from triangle.task import Task


def sheet(setup: Setup, count: int, rng: Random) -> list[Task]:
    """Puzzles from the row of 2 up to the goal row. Each hand holds a row, with one card to spare."""
    rows = setup.lengths.index(setup.goal or USUAL_GOAL) + 1
    return [_puzzle(setup, place * rows // count, rng) for place in range(count)]


def _puzzle(setup: Setup, rows_laid: int, rng: Random) -> Task:
    length = setup.lengths[rows_laid]
    while True:
        target, *hand = rng.sample(setup.level.deck, length + 2)
        task = Task(tuple(hand), target, length, setup.rules(rows_laid), negatives=False)
        if task.easiest_row:
            return task
