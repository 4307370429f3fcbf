from random import Random

import pytest

from benchmarks.planted_weaknesses import play_weeks
from sumdeck.demo.minds import SHOWS, SLIP_RATE, Flaw, Mind
from sumdeck.progress.question_forms import Question

TELLING = {
    Flaw.LEFT_TO_RIGHT: Question("order", "3+4×2"),
    Flaw.REVERSES_DIVISION: Question("turned_divide", "12÷4"),
    Flaw.SEVENS: Question("times_7", "7×4"),
    Flaw.PAST_TEN: Question("past_ten", "8+5"),
}


@pytest.mark.parametrize("flaw", Flaw)
def test_a_flaw_shows_most_of_the_time_in_its_own_questions_and_slips_are_rare_in_others(flaw):
    mind = Mind(flaw, Random(1))
    for about, question in TELLING.items():
        missed = sum(not question.judge(mind.answer(question)).right for _ in range(300)) / 300
        assert 0.6 < missed < 0.85 if about is flaw else 0.01 < missed < 0.15


def test_a_week_of_real_games_names_planted_weaknesses_and_seldom_any_other():
    outcomes = {flaw: play_weeks(flaw, 2, 1, SLIP_RATE, SHOWS) for flaw in Flaw}
    named = [sum(one.named for one in outcomes[flaw]) for flaw in TELLING]
    assert min(named) >= 1
    assert sum(named) >= 6
    assert sum(one.flagged_wrongly for some in outcomes.values() for one in some) <= 1
