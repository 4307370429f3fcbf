"""Quick proofs that cards can't make a value, where searching them would take long."""

from math import gcd, prod

from triangle.card import ACE, ACE_HIGH
from triangle.rules import Rules
from triangle.solver.tables import Arithmetic, Ranks, Ratio, groups, groups_with, table

_MOST_ODD_ONES_OUT = 4


def out_of_reach(value: Ratio, hand: Ranks, length: int, arithmetic: Arithmetic) -> bool:
    """Whether the value is too big or too small for `length` of these cards, or has the wrong factors."""
    top, bottom = value
    signs = arithmetic.signs
    high = hand
    if arithmetic.ace_high and hand[0] == ACE:
        aces = hand.count(ACE)
        high = hand[aces:] + (ACE_HIGH,) * aces
    biggest = high[-length:]
    if "/" not in signs and top % gcd(*hand):
        return True
    if "+" not in signs and "-" not in signs and (top <= 0 or prod(high) % (top * bottom)):
        return True
    if "-" not in signs and "/" not in signs and top < sum(rank for rank in hand[:length] if rank != ACE):
        return True
    if "*" not in signs and not arithmetic.fractions:
        return abs(top) > (sum(biggest) if "+" in signs or arithmetic.negatives else biggest[-1])
    # For a result n/d, |n| + d is at most the product of |n| + d for its two operands.
    return abs(top) + bottom > prod([card + 1 for card in biggest])


def remainder_rules_out(hand: Ranks, required: Ranks, target: int, length: int, rules: Rules) -> bool:
    """Whether no row can leave the target's remainder, as fives, tens and one ace never make 7.

    Without ÷, a multiple of m acts as zero. So, counting in remainders, a row is zero, or plus or minus
    a row of the cards that are not multiples.
    """
    if "/" in rules.signs:
        return False
    arithmetic = Arithmetic("+-*", rules.ace_high, negatives=False, fractions=False)
    for modulus in range(2, 11):
        others, required_others = _remainders(hand, modulus), _remainders(required, modulus)
        most = min(len(others), len(required_others) + length - len(required))
        if most > _MOST_ODD_ONES_OUT or target % modulus == 0:
            continue
        reached = (
            value % modulus
            for choice in groups_with(others, most, required_others)
            for size in range(1, most + 1)
            for group in groups(choice, size)
            for value, _ in table(group, arithmetic, None)
        )
        if {target % modulus, -target % modulus}.isdisjoint(reached):
            return True
    return False


def _remainders(ranks: Ranks, modulus: int) -> Ranks:
    """Distances to the nearest multiple: the sign doesn't matter, and small numbers make small tables."""
    return tuple(sorted(min(rank % modulus, -rank % modulus) for rank in ranks if rank % modulus))
