"""The tutor with children, sets and callers that are out of the ordinary."""

import copy
import itertools
import pickle
from collections import Counter
from datetime import timedelta
from functools import partial
from random import Random

import pytest

import facts
from facts import Fact, Tutor
from facts.fact import usual_difficulty
from facts.learner import MOST_CREDIT, Learner
from facts.memory import Memory
from facts.pace import Pace
from facts.placement import Check
from tests.facts.test_tutor import HARD, MONDAY, TABLES, day, play, take

EVERY = (
    *(fact for sign in "+-" for fact in facts.between(sign, 1, 10)),
    *(fact for sign in "*/" for fact in facts.between(sign, 2, 12)),
)
SEVENS = [Fact(7, "*", other) for other in (4, 6, 7, 8, 9, 12)]


def sure(_):
    return True, 2


def known(tutor, at):
    return {fact for fact in tutor.facts if tutor.standing(fact, at) == "known"}


def test_a_tutor_survives_pickling_and_copying():
    tutor, _ = play(Tutor(TABLES), MONDAY, lambda fact: (fact.answer < 20, 2))
    assert pickle.loads(pickle.dumps(tutor)) == copy.deepcopy(tutor) == tutor


@pytest.mark.parametrize("size", [1, 2, 3])
@pytest.mark.parametrize("right", [True, False])
def test_a_tiny_set_is_taken_in_turns(size, right):
    _, asked = play(Tutor(TABLES[:size]), MONDAY, lambda _: (right, 2))
    assert set(asked) == set(TABLES[:size])
    assert size == 1 or all(one != other for one, other in itertools.pairwise(asked))


@pytest.mark.parametrize("biggest", [20, 40, 80])
def test_facts_that_never_stick_do_not_take_over(biggest):
    tutor, asked = Tutor(TABLES), []
    for number in range(0, 24, 2):
        tutor, today = play(tutor, day(number), lambda fact: (fact.answer <= biggest, 2))
        asked += today
    assert sum(fact.answer <= biggest for fact in asked) / len(asked) >= 0.72
    assert all(fact.answer <= biggest for fact in known(tutor, day(23)))


@pytest.mark.parametrize("seed", range(3))
def test_a_child_who_slips_in_two_answers_of_five_is_not_held_at_the_same_few_facts(seed):
    rng, tutor = Random(seed), Tutor(TABLES)
    for number in range(0, 60, 2):
        tutor, _ = play(tutor, day(number), lambda _: (rng.random() > 0.4, 2))
    assert sum(tutor.standing(fact, day(60)) != "unseen" for fact in TABLES) >= 45


@pytest.mark.parametrize(("is_known", "gets_a_new_fact"), [(True, True), (False, False)])
def test_a_child_who_is_far_behind_starts_afresh_after_a_slip_and_not_after_forgetting(
    is_known, gets_a_new_fact
):
    recalled = Memory(MONDAY, question=1, level=2, known=is_known)
    memories = dict.fromkeys(SEVENS, recalled)
    tutor = Tutor(TABLES, Learner(memories, questions=50, credit=-MOST_CREDIT))
    tutor = tutor.after(SEVENS[0], 0, 2, day(1))
    assert (tutor.ask(day(1), Random(1)) not in SEVENS) is gets_a_new_fact


def test_a_child_who_is_always_slow_at_the_hard_facts_still_meets_them_all():
    tutor = Tutor(TABLES)
    for number in range(0, 60, 2):
        tutor, _ = play(tutor, day(number), lambda fact: (True, 2 if fact.answer < 50 else 9))
    assert all(tutor.standing(fact, day(60)) != "unseen" for fact in TABLES)


def test_a_child_who_counts_is_given_few_new_facts_and_none_is_called_known():
    met = Counter()

    def counts_at_first(fact):
        met[fact] += 1
        return True, 9 if met[fact] == 1 else 2

    tutor, asked = play(Tutor(TABLES), MONDAY, counts_at_first)
    assert len(set(asked)) <= 14
    assert not known(tutor, MONDAY)


def test_weeks_of_counting_do_not_become_the_usual_time_of_a_child_who_recalls_a_few():
    easy = {fact for fact in TABLES if 2 in fact.parts}
    tutor = Tutor(TABLES)
    for number in range(0, 60, 2):
        tutor, _ = play(tutor, day(number), lambda fact: (True, 2.5 if fact in easy else 9))
    assert known(tutor, day(60)) == easy


def test_a_child_who_is_three_times_slower_on_a_new_device_still_learns_them_all():
    tutor, _ = play(Tutor(EVERY), MONDAY, sure)
    for number in range(2, 120, 2):
        tutor, _ = play(tutor, day(number), lambda _: (True, 6))
    assert len(known(tutor, day(120))) == len(EVERY)


@pytest.mark.parametrize("biggest_known", [0, 8])
def test_a_beginner_who_becomes_slower_for_good_still_learns_them_all(biggest_known):
    met, tutor = Counter(), Tutor(TABLES)

    def learns(seconds, fact):
        met[fact] += 1
        return fact.answer <= biggest_known or met[fact] > 2, seconds

    for number in range(40):
        tutor, _ = play(tutor, day(number), partial(learns, 2 if number < 2 else 8))
    assert known(tutor, day(40)) == set(TABLES)


def test_an_answer_with_more_digits_may_take_longer_to_tap():
    tutor, _ = play(Tutor(facts.between("+", 0, 4)), MONDAY, sure)
    long, short = Fact(12, "*", 12), Fact(2, "*", 4)
    assert tutor.after(long, 144, 4.4, MONDAY).standing(long, MONDAY) == "known"
    assert tutor.after(short, 8, 4.4, MONDAY).standing(short, MONDAY) == "learning"


def test_a_child_who_knows_most_facts_soon_reaches_the_rest():
    _, asked = play(Tutor(EVERY), MONDAY, lambda fact: (usual_difficulty(fact) < 0.6, 2))
    assert any(usual_difficulty(fact) >= 0.6 for fact in asked)


def test_a_child_who_knows_everything_is_asked_nothing_twice():
    tutor, asked = Tutor(EVERY), []
    for number in range(8):
        tutor, today = play(tutor, day(number), sure)
        asked += today
    assert len(set(asked)) == len(asked) == len(known(tutor, day(8)))


@pytest.mark.parametrize(("start", "hours", "days"), [(13, 5, 0), (-8.5, 22, 1), (11, 12, 1), (0, 12, 0)])
def test_a_new_day_does_not_depend_on_where_midnight_falls(start, hours, days):
    at = MONDAY + timedelta(hours=start)
    memory = Tutor(TABLES).after(HARD, 54, 3, at).learner.memories[HARD]
    assert memory.days_since(at + timedelta(hours=hours)) == days


@pytest.mark.parametrize("later", [timedelta(minutes=5), timedelta(days=3)])
def test_a_miss_at_the_very_end_opens_the_next_round(later):
    tutor, _ = play(Tutor(TABLES), MONDAY, sure, 10)
    assert HARD in play(tutor.after(HARD, 54, 3, MONDAY), MONDAY + later, sure, 5)[1]


def test_a_round_of_known_length_ends_with_what_was_missed():
    tutor, _ = play(Tutor(TABLES), MONDAY, sure, 10)
    tutor = tutor.after(HARD, 54, 3, MONDAY)
    assert tutor.ask(MONDAY, Random(1), questions_left=2) in set(tutor.learner.memories) - {HARD}
    assert tutor.ask(MONDAY, Random(1), questions_left=1) == HARD


def test_misses_in_games_come_first_the_same_day_and_are_not_questions():
    learner = Learner()
    for fact in SEVENS:
        learner = learner.missed_elsewhere(fact, MONDAY)
    assert (learner.questions, learner.credit) == (0, Learner().credit)
    tutor, asked = play(Tutor(TABLES, learner), MONDAY, sure, 6)
    assert set(asked) == set(SEVENS)
    assert not known(tutor, MONDAY)


def test_misses_in_one_game_do_not_undo_a_known_fact_and_old_ones_change_nothing():
    learner = Tutor(TABLES).after(HARD, 56, 2, day(1)).learner
    assert learner.missed_elsewhere(HARD, MONDAY) == learner
    doubted = learner.missed_elsewhere(HARD, day(2)).missed_elsewhere(HARD, day(2))
    assert doubted.standing(HARD, day(2)) == "known"
    assert Tutor(TABLES, doubted).ask(day(2), Random(1)) == HARD


def test_a_finished_check_takes_no_more_answers():
    with pytest.raises(ValueError, match="over"):
        take(Check.of(TABLES, Random(1)), bool).after(right=True, seconds=2)


def test_a_check_that_stops_early_allows_for_facts_past_the_stop():
    check = take(Check.of(TABLES, Random(1)), lambda fact: usual_difficulty(fact) < 0.35)
    shown = sum(result.sampled.weight for result in check.results if result.right)
    assert shown < check.estimate(Learner().pace) < shown + (len(TABLES) - shown) / 2


@pytest.mark.parametrize(("slips", "seconds", "spread"), [(0.1, 2, 0.3), (0, 12, 0.45)])
def test_a_careless_or_uneven_child_who_knows_the_facts_is_found_to(slips, seconds, spread):
    tutor, rng = Tutor(TABLES), Random(2)
    for number in range(0, 24, 2):
        tutor, _ = play(
            tutor, day(number), lambda _: (rng.random() > slips, seconds * rng.lognormvariate(0, spread))
        )
    assert len(known(tutor, day(24))) >= 0.85 * len(TABLES)


@pytest.mark.parametrize(
    ("keeps_in_the_round", "keeps_overnight", "returns"),
    [(True, False, 3), (False, False, 1), (True, True, 1)],
)
def test_only_a_child_who_loses_facts_overnight_and_not_sooner_meets_a_miss_three_times(
    keeps_in_the_round, keeps_overnight, returns
):
    def seconds(is_recalled):
        return 2 if is_recalled else 9

    tutor, _ = play(Tutor(facts.between("+", 0, 9)), MONDAY, sure)
    for fact in facts.between("*", 2, 6):
        tutor = tutor.after(fact, 0, 3, MONDAY).after(fact, fact.answer, seconds(keeps_in_the_round), MONDAY)
        tutor = tutor.after(fact, fact.answer, seconds(keeps_overnight), day(1))
    tutor = Tutor(EVERY, tutor.after(HARD, 54, 3, day(1)).learner)
    assert play(tutor, day(1), sure, 20)[1].count(HARD) == returns


@pytest.mark.parametrize(
    ("uptake", "retention", "standing"), [(0.3, 0.6, "learning"), (0.7, 0.6, "known"), (0.3, 0.9, "known")]
)
def test_only_a_child_who_often_forgets_loses_a_fact_by_taking_twice_their_usual_time(
    uptake, retention, standing
):
    small, learner = Fact(2, "*", 4), Learner(pace=Pace((2,) * 40), uptake=uptake, retention=retention)
    tutor = Tutor(EVERY, learner).after(small, 8, 2, MONDAY)
    assert tutor.after(small, 8, 4, day(1)).after(small, 8, 4, day(2)).standing(small, day(2)) == standing


def test_a_struggling_child_who_becomes_twice_as_slow_gets_a_new_usual_time():
    tutor = Tutor(EVERY, Learner(pace=Pace((2,) * 40), uptake=0.1, retention=0.6)).after(HARD, 56, 2, MONDAY)
    for fact in facts.between("-", 1, 6):
        tutor = tutor.after(fact, fact.answer, 4, MONDAY)
    assert tutor.learner.pace.usual == 4
