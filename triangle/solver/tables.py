"""Every value that a few cards can make, remembered in a bounded cache."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from math import gcd
from threading import Lock
from typing import NamedTuple

from cachetools import FIFOCache, cached

from triangle.card import ACE, ACE_HIGH

Ranks = tuple[int, ...]
# A numerator and a positive denominator in lowest terms: as exact as Fraction, and several times as fast.
Ratio = tuple[int, int]
# Each value, with its peak: the biggest intermediate result, in the row that keeps that smallest.
Table = Mapping[Ratio, int]


class Numbers(NamedTuple):
    """The numbers that a row may pass through, besides 0, 1, 2 and so on."""

    negatives: bool = False
    fractions: bool = False


class Arithmetic(NamedTuple):
    signs: str
    ace_high: bool
    negatives: bool
    fractions: bool
    challenge: bool = False


def _room_taken(values: Table) -> int:
    """Counted in values. A table's key and empty dict take about as much memory as five."""
    return len(values) + 5


# A table holds from one value to many thousands, so the bound is on values and not on tables.
CACHE: FIFOCache[tuple[object, ...], Table] = FIFOCache(maxsize=75_000, getsizeof=_room_taken)


def admitted(top: int, bottom: int, arithmetic: Arithmetic) -> Ratio | None:
    """The quotient in lowest terms, if it is a number that this arithmetic may pass through."""
    if bottom != 1:
        if not bottom:
            return None
        common = gcd(top, bottom) if bottom > 0 else -gcd(top, bottom)
        top, bottom = top // common, bottom // common
        if bottom != 1 and not arithmetic.fractions:
            return None
    return (top, bottom) if top >= 0 or arithmetic.negatives else None


def groups(ranks: Ranks, size: int) -> Iterator[Ranks]:
    """Each different choice of `size` cards, smallest first."""
    if size == 1:
        return ((rank,) for rank in dict.fromkeys(ranks))
    useful = [rank for index, rank in enumerate(ranks) if index < size or ranks[index - size] != rank]
    return iter(dict.fromkeys(combinations(useful, size)))


def groups_with(ranks: Ranks, size: int, required: Ranks) -> Iterator[Ranks]:
    """Each different choice of `size` cards that has all of `required`."""
    extras = groups(remove(ranks, required), size - len(required))
    return (tuple(sorted(required + extra)) for extra in extras)


def remove(ranks: Ranks, taken: Ranks) -> Ranks:
    """`ranks` less one copy of each rank in `taken` that it has."""
    left = list(ranks)
    for rank in taken:
        if rank in left:
            left.remove(rank)
    return tuple(left)


@cached(CACHE, key=lambda *arguments: arguments, lock=Lock())
def table(ranks: Ranks, arithmetic: Arithmetic, focus: str | None, /) -> Table:
    """The values of all these cards together, by rows that use the focus sign if one is given."""
    if len(ranks) == 1:
        if focus:
            return {}
        either_way = ranks[0] == ACE and arithmetic.ace_high
        return {(value, 1): 0 for value in ((ACE, ACE_HIGH) if either_way else ranks)}
    values: dict[Ratio, int] = {}
    for size in range(1, len(ranks) // 2 + 1):
        for group in groups(ranks, size):
            rest = remove(ranks, group)
            if size == len(rest) and group > rest:
                continue
            one, other = table(group, arithmetic, None), table(rest, arithmetic, None)
            _combine(values, one, other, focus or arithmetic.signs, arithmetic)
            if focus:
                _combine(values, table(group, arithmetic, focus), other, arithmetic.signs, arithmetic)
                _combine(values, one, table(rest, arithmetic, focus), arithmetic.signs, arithmetic)
    return values


def forget() -> None:
    table.cache_clear()


def _combine(values: dict[Ratio, int], one: Table, other: Table, signs: str, arithmetic: Arithmetic) -> None:
    for (a, b), one_peak in one.items():
        for (c, d), other_peak in other.items():
            results: list[Ratio] = []
            if "+" in signs:
                results.append((a * d + c * b, b * d))
            if "-" in signs:
                results += (a * d - c * b, b * d), (c * b - a * d, b * d)
            may_scale = (a and c) or not arithmetic.challenge
            if "*" in signs and may_scale:
                results.append((a * c, b * d))
            if "/" in signs and may_scale:
                results += (a * d, b * c), (b * c, a * d)
            for result in results:
                if value := admitted(*result, arithmetic):
                    peak = max(one_peak, other_peak, abs(value[0]))
                    if values.setdefault(value, peak) > peak:
                        values[value] = peak
