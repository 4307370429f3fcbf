"""Rows of + and − alone, where all that matters is which cards are added and which are taken away."""

from functools import cache

from triangle.card import ACE_HIGH
from triangle.expression import Expression, Number, Operation
from triangle.rules import Rules
from triangle.solver.tables import Ranks, remove


def signed_sum(hand: Ranks, required: Ranks, target: int, length: int, rules: Rules) -> Expression | None:
    """A row that makes `target` with + and −, and stays above zero if the target does."""
    cards = required + remove(hand, required)
    zero = ACE_HIGH * length
    if abs(target) > zero:
        return None

    @cache
    def totals(start: int, adds: int, takes: int) -> int:
        """Bit `zero + n` is set if adding `adds` and subtracting `takes` of `cards[start:]` can make n."""
        if adds < 0 or takes < 0 or adds + takes > len(cards) - start:
            return 0
        if start == len(cards):
            return 1 << zero
        found = 0 if start < len(required) else totals(start + 1, adds, takes)
        for value in rules.values(cards[start]):
            found |= totals(start + 1, adds - 1, takes) << value | totals(start + 1, adds, takes - 1) >> value
        return found

    def terms(adds: int, takes: int) -> list[int]:
        chosen: list[int] = []
        for index, rank in enumerate(cards):
            for term in (value * sign for sign in (1, -1) for value in rules.values(rank)):
                left = adds - (term > 0), takes - (term < 0)
                bit = zero + target - sum(chosen) - term
                if bit >= 0 and totals(index + 1, *left) >> bit & 1:
                    chosen.append(term)
                    adds, takes = left
                    break
        return chosen

    fewest_takes = 1 if rules.focus == "-" else 0
    # A lone + can stand inside what is taken away, as in 9−(2+3), but that needs three cards.
    most_takes = length - 2 if rules.focus == "+" and length < 3 else length - 1
    for takes in range(fewest_takes, most_takes + 1):
        if totals(0, length - takes, takes) >> (zero + target) & 1:
            return _written(terms(length - takes, takes), rules.focus)
    return None


def _written(terms: list[int], focus: str | None) -> Expression:
    """Take away as soon as the running total allows, which keeps every step small."""
    added = sorted(term for term in terms if term > 0)
    taken = sorted(-term for term in terms if term < 0)
    row: Expression = Number(added.pop())
    if focus == "+" and not added:
        row = Operation(row, "-", Operation(Number(taken.pop()), "+", Number(taken.pop())))
    while added or taken:
        total = row.value
        affordable = [value for value in taken if value <= total or not added]
        if affordable:
            taken.remove(affordable[-1])
            row = Operation(row, "-", Number(affordable[-1]))
        else:
            row = Operation(row, "+", Number(added.pop(0)))
    return row
