import sys
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement
from random import Random

import pytest

from triangle import BUILDER, CLASSIC, STARTER, Card, Rules, cards, check, solve
from triangle.rules import Level
from triangle.solver import find_row, tables
from triangle.steps import steps


@cache
def every_row(ranks, rules):
    """By brute force: {(value, uses the focus, whole and never negative): smallest biggest step}."""
    if len(ranks) == 1:
        return {(Fraction(value), not rules.focus, True): 0 for value in rules.values(ranks[0])}
    found = {}
    for mask in range(1, 2 ** len(ranks) - 1):
        sides = [tuple(rank for at, rank in enumerate(ranks) if mask >> at & 1 == side) for side in (0, 1)]
        for (a, a_focus, a_whole), a_peak in every_row(sides[0], rules).items():
            for (b, b_focus, b_whole), b_peak in every_row(sides[1], rules).items():
                for sign in rules.signs.replace("/", "/" if b else ""):
                    value = (
                        a + b if sign == "+" else a - b if sign == "-" else a * b if sign == "*" else a / b
                    )
                    whole = a_whole and b_whole and value >= 0 and value.denominator == 1
                    key = value, a_focus or b_focus or sign == rules.focus, whole
                    peak = max(a_peak, b_peak, abs(value))
                    found[key] = min(peak, found.get(key, peak))
    return found


def test_1362_of_the_1820_four_card_hands_make_24():
    hands = list(combinations_with_replacement(map(Card, range(1, 14)), 4))
    solved = [hand for hand in hands if solve(hand, 24, 4, Rules(ace_high=False))]
    assert (len(solved), len(hands)) == (1362, 1820)


@pytest.mark.parametrize("seed", range(120))
def test_the_solver_agrees_with_brute_force_and_offers_the_gentlest_row(seed):
    rng = Random(seed)
    signs = rng.choice(["+-*/", "+-*", "+-", "".join(rng.sample("+-*/", rng.randint(1, 3)))])
    rules = Rules(signs, rng.random() < 0.5, rng.choice([None, *signs]))
    length = rng.choice([1, 2, 3, 3, 4, 4])
    pool = rng.choices(range(1, 14), k=rng.choice([2, 8]))
    hand = sorted(Card(rng.choice(pool)) for _ in range(length + rng.randint(0, 1)))
    tables = [every_row(tuple(card.rank for card in group), rules) for group in combinations(hand, length)]
    for target in [*range(-3, 26), 100]:
        gentle = [table[target, True, True] for table in tables if (target, True, True) in table]
        row = solve(hand, target, length, rules)
        assert bool(row) == bool(gentle or any((target, True, False) in table for table in tables))
        assert row is None or check(str(row), hand, target, length, rules).ok
        if gentle:
            assert all(step.is_fact for step in steps(row.expression))
            assert all(step.result <= max(20, min(gentle)) for step in steps(row.expression))


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("length", range(5, 10))
def test_long_rows_are_found_and_check_accepts_them(level, length):
    rng = Random(length)
    for focus in (None, *level.rules.signs):
        rules = Rules(level.rules.signs, level.rules.ace_high, focus)
        target, *hand = rng.sample(level.deck, length + 8)
        assert check(str(solve(hand, target, length, rules)), hand, target, length, rules).ok


def test_fractions_are_used_when_nothing_else_works():
    assert str(solve(cards("8 8 3 3"), 24, 4)) == "8÷(3−8÷3)"


@pytest.mark.parametrize(
    ("hand", "target", "rules"),
    [
        ("2 4 6 8 10 " * 4, 7, STARTER),
        ("2 4 6 8 10 " * 4, 7, BUILDER),
        ("A 3 5 7 9 " * 4, 4, STARTER),
        ("5 10 " * 4 + "A", 7, BUILDER),
        ("10 " * 8 + "A 9 A 9", 5, BUILDER),
        ("2 3 4 5 6 8 9 10 " * 3, 7, Rules("*/")),
        ("2 3 4 5 6 8 9 10 " * 3, 7, Rules("+*")),
    ],
)
def test_big_hands_with_no_row_of_nine_are_answered(hand, target, rules):
    assert solve(cards(hand), target, 9, rules) is None


def test_four_tens_leave_too_few_places_for_aces_and_nines_to_make_five():
    hand = cards("10 10 10 10 9 9 9 9 A A A A")
    assert find_row(hand, 5, 8, BUILDER, including=hand[:4]) is None
    assert find_row(hand, 5, 8, BUILDER, including=hand[:3]) is not None


def test_a_row_cannot_be_longer_than_the_hand():
    assert solve(cards("2 2"), 4, 3) is None


def test_an_ace_target_may_be_either_value():
    assert str(solve(cards("6 8"), Card(1), 2)) in ("6+8", "8+6")
    assert solve(cards("6 8"), Card(1), 2, STARTER) is None


@pytest.mark.parametrize("rules", [STARTER, CLASSIC])
def test_a_row_can_be_made_to_include_a_card(rules):
    hand = cards("3S AH 9D 5C 9S")
    assert set(find_row(hand, 4, 2, rules, including=cards("9S")).cards) == set(cards("9S 5C"))
    assert find_row(hand, 4, 2, rules, including=cards("9S 3S")) is None


@pytest.mark.parametrize(
    ("hand", "rules"),
    [
        ("A A A K K K K", Rules(focus="/")),
        ("10 10 K K K Q", Rules(focus="*")),
        ("7 7 7 7 9 9 9", Rules("+-*", ace_high=False, focus="*")),
        ("8 8 8 10 10 10 9", Rules("+-*", ace_high=False, focus="+")),
    ],
)
def test_hands_with_few_rows_of_five_agree_with_brute_force_whatever_must_be_included(hand, rules):
    hand = tuple(sorted(cards(hand)))
    made = {
        group: {
            value for value, focused, _ in every_row(tuple(card.rank for card in group), rules) if focused
        }
        for group in set(combinations(hand, 5))
    }
    for including in ((), hand[:1], hand[-2:]):
        choices = [
            values for group, values in made.items() if including in combinations(group, len(including))
        ]
        for target in range(1, 15):
            row = find_row(hand, target, 5, rules, including=including)
            assert bool(row) == any(target in values for values in choices)
            assert row is None or check(str(row), hand, target, 5, rules).ok


@pytest.fixture
def nearly_full_cache():
    """Room for 500 values, until the table that takes the rest is dropped."""
    tables.forget()
    tables.CACHE["oldest"] = range(tables.CACHE.maxsize - 500)
    yield
    tables.forget()


@pytest.mark.usefixtures("nearly_full_cache")
def test_the_cache_is_bounded_by_the_values_that_it_holds():
    arithmetic = tables.Arithmetic("+-*/", ace_high=True, negatives=True, fractions=True)
    assert len(tables.table((2, 3), arithmetic, None)) == 6
    assert "oldest" in tables.CACHE
    assert len(tables.table((3, 7, 11, 13), arithmetic, None)) > 500
    assert "oldest" not in tables.CACHE
    assert tables.CACHE.currsize == sum(len(values) + 5 for values in tables.CACHE.values())


def test_three_threads_that_share_a_crowded_cache_find_the_same_rows_as_one(monkeypatch, request):
    def row_for(seed):
        target, *hand = Random(seed).sample(Level.CLASSIC.deck, 6)
        return solve(hand, target, 3 + seed % 3, Rules(focus="/"))

    alone = list(map(row_for, range(150)))
    # Counted like this, the cache has room for about 500 values.
    tables.forget()
    monkeypatch.setattr(tables.CACHE, "getsizeof", lambda values: 300 * (len(values) + 5))
    request.addfinalizer(tables.forget)
    usual = sys.getswitchinterval()
    request.addfinalizer(lambda: sys.setswitchinterval(usual))
    sys.setswitchinterval(1e-5)
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(row_for, range(150))) == alone
    assert 0 < sum(map(len, tables.CACHE.values())) <= 500
