"""Finding the row that a child would find easiest."""

from collections.abc import Iterable, Iterator, Sequence

from triangle.card import Card, without
from triangle.expression import Expression, operations
from triangle.row import Row, match_cards
from triangle.rules import CLASSIC, Rules
from triangle.solver.obstacles import remainder_rules_out
from triangle.solver.search import Search
from triangle.solver.sums import signed_sum
from triangle.solver.tables import Numbers, Ranks

# Any row whose steps stay within 10 is easy enough. Failing that, any within 20 is.
_EASY_LIMITS = (10, 20)


def solve(hand: Iterable[Card], target: Card | int, length: int, rules: Rules = CLASSIC) -> Row | None:
    """The easiest row of `length` cards from `hand`, or None if and only if there is no row."""
    return find_row(tuple(hand), target, length, rules)


def find_row(
    hand: Sequence[Card],
    target: Card | int,
    length: int,
    rules: Rules,
    *,
    including: Sequence[Card] = (),
    negatives: bool = True,
) -> Row | None:
    """As `solve`, but the row uses every card of `including`, and goes below zero only if allowed to."""
    if not max(len(including), 1) <= length <= len(hand):
        return None
    question = _ranks(hand), _ranks(including), rules.targets(target), length, rules
    expression = _easiest(*question, negatives)
    if expression is None:
        return None
    return Row(expression, match_cards(expression, (*including, *without(hand, including)), rules)[0])


def _ranks(cards: Iterable[Card]) -> Ranks:
    return tuple(sorted(card.rank for card in cards))


def _easiest(
    hand: Ranks, required: Ranks, targets: tuple[int, ...], length: int, rules: Rules, negatives: bool
) -> Expression | None:
    targets = tuple(goal for goal in targets if not remainder_rules_out(hand, required, goal, length, rules))

    def first_row(search: Search) -> Expression | None:
        return next(filter(None, (search.find(target, hand, length, required) for target in targets)), None)

    def gentlest(row: Expression, numbers: Numbers) -> Expression:
        while _peak(row) > _EASY_LIMITS[-1] and (
            gentler := first_row(Search(rules, numbers, _peak(row) - 1))
        ):
            row = gentler
        return row

    if set(rules.signs) <= set("+-"):
        sums = (signed_sum(hand, required, target, length, rules) for target in targets)
        if not (found := next(filter(None, sums), None)):
            return None
        if rules.signs == "+-":
            return gentlest(found, Numbers())
    for limit in _EASY_LIMITS:
        for straight in (True, False):
            if found := first_row(Search(rules, Numbers(), limit, straight=straight)):
                return found
    for numbers in _ever_harder(rules, min(targets, default=0), negatives):
        if found := first_row(Search(rules, numbers)):
            return gentlest(found, numbers)
    return None


def _peak(row: Expression) -> int:
    return max((abs(operation.value.numerator) for operation in operations(row)), default=0)


def _ever_harder(rules: Rules, target: int, negatives: bool) -> Iterator[Numbers]:
    """The kinds of number to try, easiest first. The last allows every row that the rules allow."""
    # With both + and −, any row can be rewritten to stay above zero, by taking each step's absolute
    # value. The rewrite may turn its only + into −, so a focus on + still needs negatives.
    adds_and_subtracts = set(rules.signs) >= set("+-")
    needless = "-" not in rules.signs or (adds_and_subtracts and rules.focus != "+" and target >= 0)
    for fractions in (False, True) if "/" in rules.signs else (False,):
        yield Numbers(fractions=fractions)
        if negatives and not needless:
            yield Numbers(negatives=True, fractions=fractions)
