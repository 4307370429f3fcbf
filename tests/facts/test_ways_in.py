from operator import add, mul, sub, truediv
from random import Random

import pytest

import facts
from facts import Fact, Standing
from facts.ways_in import Equation, Strategy, way_in

WORK = {"+": add, "-": sub, "*": mul, "/": truediv}


def knowing(*known, rest=Standing.LEARNING):
    return lambda fact: Standing.KNOWN if fact in known else rest


def is_true(equation, blank=None):
    right, result = (blank if one is None else one for one in (equation.right, equation.result))
    return WORK[equation.sign](equation.left, right) == result


@pytest.mark.parametrize("sign", WORK)
def test_every_way_in_is_true_and_leads_to_the_answer(sign):
    children = [lambda _, same=same: same for same in Standing]
    children += [lambda fact, seed=seed: Random(f"{seed}{fact}").choice(list(Standing)) for seed in range(6)]
    for fact in facts.between(sign, 0, 14 if sign in "*/" else 25):
        for standing in children:
            way = way_in(fact, standing)
            assert is_true(way.then, fact.answer), (fact, way)
            assert [way.then.right, way.then.result].count(None) == 1
            assert way.start is None or is_true(way.start)
            assert way.rests_on != fact
            assert way.rests_on is None or standing(way.rests_on) is not Standing.LEARNING
            if way.strategy is Strategy.MORE_GROUPS:
                assert (way.start.right, way.start.result + way.steps * way.size) == (way.size, fact.whole)


def test_it_starts_from_what_this_child_knows():
    way = way_in(Fact(7, "*", 7), knowing(Fact(5, "*", 7)))
    assert (way.start, way.steps, way.then) == (Equation(5, "*", 7, 35), 2, Equation(35, "+", 14))
    assert way_in(Fact(7, "*", 7), knowing(Fact(7, "*", 8))).then == Equation(56, "-", 7)
    assert way_in(Fact(56, "/", 7), knowing(Fact(7, "*", 8))).then == Equation(7, "*", None, 56)
    assert way_in(Fact(7, "+", 8), knowing(Fact(7, "+", 7))).strategy is Strategy.NEAR_DOUBLE
    assert way_in(Fact(7, "+", 8), knowing(Fact(8, "+", 2))).then == Equation(10, "+", 5)


@pytest.mark.parametrize(
    ("left", "right", "then"),
    [(9, 7, (70, "-", 7)), (11, 7, (70, "+", 7)), (6, 8, (40, "+", 8)), (5, 12, (55, "+", 5))],
)
def test_of_the_known_facts_nearby_the_easiest_is_taken(left, right, then):
    assert way_in(Fact(left, "*", right), lambda _: Standing.KNOWN).then == Equation(*then)


@pytest.mark.parametrize(
    ("left", "right", "then"),
    [(5, 48, (200, "+", 40)), (10, 56, (500, "+", 60)), (5, 20, (50, "+", 50)), (3, 24, (48, "+", 24))],
)
def test_a_product_past_the_tables_starts_from_an_easier_one(left, right, then):
    assert way_in(Fact(left, "*", right), lambda _: Standing.UNSEEN).then == Equation(*then)


@pytest.mark.parametrize("table", [5, 10])
def test_a_fact_of_the_tables_never_starts_from_one_past_them(table):
    missed = Fact(table, "*", 11)
    way = way_in(Fact(table, "*", 12), lambda fact: Standing.LEARNING if fact == missed else Standing.UNSEEN)
    assert way.rests_on == Fact(table, "*", 10)


@pytest.mark.parametrize("standing", Standing)
def test_the_ten_times_table_is_counted_in_tens(standing):
    assert {way_in(Fact(10, "*", other), lambda _: standing).size for other in range(2, 13)} == {10}


def test_a_child_who_knows_no_nearby_fact_counts():
    assert way_in(Fact(7, "*", 7), knowing()).strategy is Strategy.SKIP_COUNT
    assert way_in(Fact(7, "+", 8), knowing()).strategy is Strategy.COUNT_ON
