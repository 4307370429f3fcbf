from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

import facts
from facts import Fact, Tutor
from facts.placement import MOST_QUESTIONS, Check

TABLES = facts.between("*", 2, 12)
MONDAY = datetime(2026, 9, 7, 9, tzinfo=UTC)
HARD = Fact(7, "*", 8)


def day(number):
    return MONDAY + timedelta(days=number)


def play(tutor, at, answer, questions=40):
    """`answer` gives whether a fact is got right, and the seconds."""
    asked, rng = [], Random(1)
    for _ in range(questions):
        asked.append(fact := tutor.ask(at, rng))
        right, seconds = answer(fact)
        tutor = tutor.after(fact, fact.answer + (not right), seconds, at)
    return tutor, asked


def test_a_fact_is_the_same_either_way_around_but_its_division_is_not():
    assert Fact(8, "*", 7) == HARD != Fact(56, "/", 7)
    assert [len(facts.between(sign, 2, 12)) for sign in "+-*/"] == [66, 121, 66, 121]
    assert all(fact.right for fact in facts.between("/", 0, 3))


@pytest.mark.parametrize("parts", [(1, "^", 2), (7, "/", 2), (7, "/", 0), (2, "-", 7)])
def test_what_is_no_fact_is_refused(parts):
    with pytest.raises(ValueError, match=r"sign|whole|zero"):
        Fact(*parts)


def test_a_missed_fact_returns_in_the_round_and_then_at_growing_gaps():
    tutor, asked = play(
        Tutor(facts.between("*", 2, 30)).after(HARD, 54, 3, MONDAY), MONDAY, lambda _: (True, 2), 12
    )
    assert asked[0] != HARD
    assert HARD in asked[:6]
    days = []
    for number in range(1, 30):
        tutor, asked = play(tutor, day(number), lambda _: (True, 2), 10)
        days += [number] * (HARD in asked)
    assert days[:4] == [1, 3, 7, 14]
    assert tutor.standing(HARD, day(30)) == "known"


def test_a_fact_that_is_worked_out_again_waits_for_the_next_day():
    tutor, _ = play(Tutor(facts.between("*", 2, 30)).after(HARD, 54, 3, MONDAY), MONDAY, lambda _: (True, 2))
    tutor, asked = play(tutor.after(HARD, 56, 9, day(1)), day(1), lambda _: (True, 2))
    assert HARD not in asked
    assert tutor.ask(day(2), Random(1)) == HARD


def test_right_answers_on_one_day_do_not_make_a_missed_fact_known():
    tutor = Tutor([HARD]).after(HARD, 54, 3, MONDAY)
    assert play(tutor, MONDAY, lambda _: (True, 1))[0].standing(HARD, MONDAY) == "learning"


def test_one_slip_does_not_undo_a_known_fact_but_two_misses_do():
    tutor = Tutor(TABLES)
    assert tutor.standing(HARD, MONDAY) == "unseen"
    slipped = tutor.after(HARD, 56, 2, MONDAY).after(HARD, 55, 2, day(1))
    assert slipped.standing(HARD, day(1)) == "known"
    assert slipped.after(HARD, 54, 2, day(1)).standing(HARD, day(1)) == "learning"
    assert tutor.standing(HARD, MONDAY) == "unseen"


@pytest.mark.parametrize(("seconds", "standing"), [(2, "known"), (9, "learning"), (300, "known")])
def test_a_slow_answer_is_not_a_recall_and_a_pause_is_not_slowness(seconds, standing):
    tutor, _ = play(Tutor(TABLES), MONDAY, lambda _: (True, 2), 10)
    assert tutor.after(HARD, 56, seconds, MONDAY).standing(HARD, MONDAY) == standing


@pytest.mark.parametrize("seconds", [None, 14, 50])
def test_a_slow_but_sure_child_and_one_with_no_pace_learn_them_all(seconds):
    tutor = Tutor(TABLES)
    for number in range(0, 10, 2):
        tutor, _ = play(tutor, day(number), lambda _: (True, seconds))
    assert {tutor.standing(fact, day(9)) for fact in TABLES} == {"known"}


def test_a_child_who_misses_everything_meets_only_a_few_facts():
    assert len(set(play(Tutor(TABLES), MONDAY, lambda _: (False, 5))[1])) <= 5


def test_a_fact_left_for_a_year_is_no_longer_called_known():
    assert Tutor(TABLES).after(HARD, 56, 2, MONDAY).standing(HARD, day(365)) == "learning"


def take(check, knows):
    while check.fact:
        check = check.after(right=knows(check.fact), seconds=None)
    return check


def test_a_check_is_short_and_stops_when_it_is_too_hard():
    every = [fact for sign in "+-*/" for fact in facts.between(sign, 2, 10)]
    fresh, pace = Check.of(every, Random(1)), Tutor(every).learner.pace
    all_right, adding, none = (
        take(fresh, knows) for knows in (bool, lambda fact: fact.sign == "+", lambda _: False)
    )
    assert (len(all_right.results), all_right.estimate(pace)) == (MOST_QUESTIONS, len(every))
    assert (len(adding.results), adding.estimate(pace)) == (12, 45)
    assert (len(none.results), none.estimate(pace)) == (6, 0)


@pytest.mark.parametrize(("retention", "days"), [(0.7, [12]), (0.95, [])])
def test_a_child_who_often_forgets_proves_a_fact_known_at_first_sight_once_more(retention, days):
    learner = Tutor([HARD]).after(HARD, 56, 2, MONDAY).learner
    tutor, asked = Tutor(facts.between("*", 2, 30), replace(learner, retention=retention)), []
    for number in range(1, 40):
        if tutor.ask(day(number), Random(1)) == HARD:
            asked.append(number)
            tutor = tutor.after(HARD, 56, 2, day(number))
        assert tutor.standing(HARD, day(number)) == "known"
    assert asked == days
