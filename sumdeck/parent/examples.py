"""Sums for a parent and child to talk over, made from the child's own slip."""

from dataclasses import replace

from connect15.board import WINNING_TOTAL
from connect15.sums import TEN
from sumdeck.gamelog.attempt import Asked, Skill
from sumdeck.progress.skills import Try
from sumdeck.progress.topics import ORDER, Weakness, terms
from triangle import slips
from triangle.card import ACE_HIGH
from triangle.expression import Expression
from triangle.reading import read_row
from triangle.steps import steps


def examples_for(weakness: Weakness) -> list[Expression]:
    miss = weakness.misses[0]
    return [
        read_row(text) for text in (_both_ways(miss) if weakness.topic == ORDER else _facts(weakness, miss))
    ]


def _both_ways(miss: Try) -> list[str]:
    first, second, third = (*terms(miss.entered if miss.kind == Asked.ROW else miss.fact), 4, 4)[:3]
    # Times 1, the two would make the same.
    third = max(third, 2)
    return [f"{first}+{second}×{third}", f"({first}+{second})×{third}"]


def _facts(weakness: Weakness, miss: Try) -> list[str]:
    fact = _meant(miss)
    numbers = terms(fact)
    if weakness.skill == Skill.MULTIPLY:
        table = weakness.table or max(numbers)
        times = sum(numbers) - table
        easier = next((known for known in (10, 5, 2) if known < times), times + 1)
        return [f"{table}×{easier}", f"{table}×{times}"]
    if weakness.skill in (Skill.ADD, Skill.SUMS) and max(numbers) < TEN < sum(numbers):
        return [f"{TEN}+{sum(numbers) - TEN}", fact]
    return [fact]


def _meant(miss: Try) -> str:
    """The fact that was missed. In a row, that is the step that was written the other way around."""
    if miss.kind == Asked.HOW_MANY_MORE:
        return f"{(total := sum(terms(miss.fact)))}+{WINNING_TOTAL - total}"
    if miss.kind != Asked.ROW:
        return miss.fact
    row = read_row(max(miss.entered.split("="), key=len))
    found = slips.turned_around(row, [int(miss.fact), ACE_HIGH])
    if found is None:
        return str(steps(row)[0].operation)
    return str(replace(found[0], left=found[0].right, right=found[0].left))
