"""Which facts are open to a child."""

from datetime import UTC, datetime

import pytest

from facts import Fact
from facts.curriculum import ALL_FACTS, STAGES, open_to
from facts.fact import read_fact
from facts.learner import Learner

MONDAY = datetime(2026, 9, 7, tzinfo=UTC)
TWELVE_BY_FOUR = Fact(12, "/", 4)


def signs(facts):
    return "".join(dict.fromkeys(fact.sign for fact in facts))


@pytest.mark.parametrize(
    ("grade", "count", "first_signs"),
    [(1, 70, "+-"), (2, 155, "+-"), (None, 179, "+-*"), (3, 200, "+-*"), (4, 342, "+-*/"), (6, 342, "+-*/")],
)
def test_a_grade_sets_the_first_facts(grade, count, first_signs):
    first = open_to(grade, Learner(), ())
    assert (len(first), signs(first)) == (count, first_signs)


def test_each_stage_learned_opens_the_next():
    learned = set()
    for _ in STAGES:
        assert len(learned) < len(ALL_FACTS)
        learned = set(open_to(1, Learner(), learned))
    assert learned == set(ALL_FACTS)


def test_a_check_that_goes_well_opens_more():
    assert signs(open_to(1, Learner(reach={"+": 0.9, "-": 0.9}), ())) == "+-*"


def test_a_miss_in_too_hard_a_game_does_not_bring_dividing_to_a_six_year_old():
    learner = Learner().missed_elsewhere(TWELVE_BY_FOUR, MONDAY).missed_elsewhere(Fact(13, "-", 2), MONDAY)
    assert set(open_to(1, learner, ())) - set(STAGES[0]) == {Fact(13, "-", 2)}
    assert TWELVE_BY_FOUR in open_to(None, learner, ())


def test_a_fact_practiced_beyond_the_grade_comes_back():
    assert TWELVE_BY_FOUR in open_to(
        1, Learner().after(TWELVE_BY_FOUR, right=False, seconds=3, at=MONDAY), ()
    )


def test_every_fact_is_read_back_from_its_text():
    assert tuple(read_fact(str(fact)) for fact in ALL_FACTS) == ALL_FACTS
