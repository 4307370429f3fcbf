"""What each move is evidence of. No database differs in this, and the other files read attempts from both."""

import pytest
from sqlalchemy import func, select

from sumdeck.activities.connect15 import acts as connect15_acts
from sumdeck.activities.triangle import acts
from sumdeck.gamelog.move import Refusal
from sumdeck.models import StoredAttempt, db
from sumdeck.progress import assigned, skills
from tests.school import assign
from tests.sumdeck.progress.playing import Connect15, Solitaire

pytestmark = pytest.mark.parametrize("database", ["sqlite"])


def counted(attempts):
    return [attempt for attempt in attempts if attempt[0]]


def test_a_right_row_credits_the_fact_in_each_step(ana):
    game = Solitaire.at_row_of_three(ana, 4, "7S 2S 10S")
    assert counted(game.check("7*2-10")) == [("multiply", "7×2", True), ("subtract", "14−10", True)]


def test_a_step_below_zero_or_with_a_fraction_is_no_fact(ana):
    assert counted(Solitaire.at_row_of_three(ana, 4, "2S 5S 7S").check("2-5+7")) == []
    assert counted(Solitaire.at_row_of_three(ana, 4, "2S 3S 6S").check("2/3*6")) == []


@pytest.mark.parametrize(
    ("row", "credited"), [("(3+2)*2", True), ("4+2*3", True), ("2*3+4", False), ("3+(4+3)", False)]
)
def test_a_right_row_credits_order_only_if_the_order_changes_its_value(ana, row, credited):
    game = Solitaire.at_row_of_three(ana, 10, "3S 3C 2S 2C 4S")
    assert (("order", "10", True) in game.check(row)) == credited


def test_a_wrong_value_alone_counts_against_nothing(ana):
    assert Solitaire.at_row_of_three(ana, 4, "7S 3S 10S").check("7*3-10") == [(None, "4", False)]


def test_only_the_step_that_was_worked_out_wrong_counts_against_its_fact(ana):
    game = Solitaire.at_row_of_three(ana, 4, "7S 3S 10S")
    game.check("7*3-10")
    assert game.step("14") == [("multiply", "7×3", False)]
    assert counted(game.step("20")) == []
    assert counted(game.step("21")) == []
    assert game.step("11") == [("subtract", "21−10", True)]


def test_a_row_that_works_from_left_to_right_counts_against_order_once(ana):
    game = Solitaire.at_row_of_three(ana, 10, "3S 2S 2C")
    assert game.check("3+2*2") == [("order", "10", False)]
    assert counted(game.check("3+2*2")) == []


@pytest.mark.parametrize(
    ("deal", "row", "skill"), [("4H 2S 8S", "2/8", "divide"), ("6H 2S 8S", "2-8", "subtract")]
)
def test_a_sign_turned_around_counts_against_that_sign(ana, deal, row, skill):
    assert Solitaire(ana, deal).check(row) == [(skill, deal[0], False)]


@pytest.mark.parametrize("row", ["9-5", "8/2*1", "8/2=5"])
def test_breaking_a_rule_of_the_game_counts_against_nothing(ana, row):
    assert Solitaire(ana, "4H 2S 8S AS").draw().check(row) == [(None, "4", False)]


def test_unreadable_text_counts_for_nothing_and_is_not_stored(ana):
    triangle, connect15 = Solitaire(ana, "4H 2S 8S"), Connect15(ana)
    with pytest.raises(Refusal):
        triangle.check("I am Maya")
    with pytest.raises(Refusal):
        connect15.answer("lots")
    assert db.session.scalar(select(func.count(StoredAttempt.id))) == 0


def test_a_row_whose_answer_was_shown_counts_toward_the_goal_but_not_the_skill(app, ana):
    practice = assign(app, ana.classroom)
    Solitaire(ana, "4H 2S 8S", assignment=practice).hint(3).check("8/2")
    (done,) = (far for _, far in assigned.to_do(ana))
    assert done.count == 1
    assert not skills.latest_tries([ana.id])[ana.id]


def test_a_hint_short_of_the_answer_leaves_the_credit(ana):
    assert counted(Solitaire(ana, "4H 2S 8S").hint(2).check("8/2")) == [("divide", "8÷2", True)]


def test_a_hinted_first_step_earns_no_credit_but_the_next_step_does(ana):
    game = Solitaire.at_row_of_three(ana, 4, "7S 2S 10S").hint(3)
    assert counted(game.check("2*7-10")) == [("subtract", "14−10", True)]


def test_copying_a_mended_row_earns_no_credit(ana):
    game = Solitaire(ana, "4H 2S 8S")
    game.check("2/8")
    assert counted(game.check("8/2")) == []


def test_working_out_a_miss_after_the_answer_was_shown_counts_for_nothing(ana):
    game = Solitaire(ana, "4H 2S 8S").hint(3)
    game.check("8*2")
    assert game.step("15") == [(None, "8×2", False)]


def test_a_fact_shown_in_working_out_a_miss_earns_no_credit_in_that_row(ana):
    game = Solitaire.at_row_of_three(ana, 4, "7S 2S 10S 9S")
    game.check("7*2-9")
    game.do(acts.show_steps)
    assert counted(game.check("2*7-10")) == [("subtract", "14−10", True)]


def test_a_sum_counts_by_its_first_answer_only(ana):
    game = Connect15(ana)
    assert game.answer("12") == [("sums", "7+6", False)]
    assert game.answer("13") == [(None, "7+6", True)]


def test_a_sum_whose_answer_was_shown_is_no_evidence(ana):
    game = Connect15(ana)
    for _ in range(4):
        game.do(connect15_acts.hint)
    assert game.answer("13") == [(None, "7+6", True)]
