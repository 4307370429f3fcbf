"""A missed fact brings the same help in every game, and the child always enters the answer."""

import pytest

from sumdeck.gamelog.attempt import Skill
from sumdeck.models import Game, StoredAttempt, StoredQuestion
from sumdeck.progress.topics import ORDER
from tests.rigging import change_all, stored

pytestmark = pytest.mark.one_database


def has_help(visitor):
    return bool(visitor.page.select(".fact-help svg")) and bool(visitor.says(".way-in"))


def at_question(guest, app, topic, fact):
    guest.start_triangle().press("Finish").press("End the game").follow("Three quick questions")
    change_all(app, StoredQuestion, topic=topic, fact=fact)
    return guest.get(guest.url)


def test_a_missed_step_brings_help_and_then_its_answer_to_enter(guest, app):
    assert not has_help(guest.start_triangle("4H 7S 3D").check("7*3"))
    assert has_help(guest.press("OK", answer="20"))
    assert "21" not in guest.news
    for wrong in ("22", "23"):
        assert "Now put 21 in the box." in guest.press("OK", answer=wrong).news
    assert "That makes 21. We need 4." in guest.press("OK", answer="21").news
    tries = stored(app, StoredAttempt, kind="worked_step")
    assert [one.skill for one in tries] == ["multiply", None, None, None]


def test_a_child_who_does_not_know_a_step_gets_help_before_its_answer(guest, app):
    assert "Show me" not in guest.start_triangle("4H 7S 8D").check("7*8").text
    assert "Let's find it together." in guest.press("Help").news
    assert has_help(guest)
    assert "56" not in guest.news
    assert "That makes 56. We need 4." in guest.press("Show me").news
    tries = stored(app, StoredAttempt, kind="worked_step")
    assert [(one.fact, one.entered, one.right) for one in tries] == [("7×8", "", False)]
    guest.press("Finish").press("End the game")
    assert "7×8 needed help." in guest.get(f"{guest.url}/review").text


def test_a_step_with_a_fraction_has_no_picture_and_still_ends_with_the_child_s_answer(guest):
    guest.start_triangle("4H 7S 3D").check("7/3").press("OK", answer="2")
    assert not guest.page.select(".fact-help")
    assert "Now put" in guest.press("OK", answer="3").news
    assert "We need 4." in guest.press("OK", answer="7/3").news


def test_a_game_dealt_under_the_first_rules_still_moves_on_after_two_misses(guest, app):
    guest.start_triangle("4H 7S 3D")
    change_all(app, Game, rules_version=1)
    assert has_help(guest.check("7*3").press("OK", answer="20"))
    assert "That makes 21. We need 4." in guest.press("OK", answer="22").news


def test_a_missed_question_is_asked_again_and_only_its_first_answer_is_stored(guest, app):
    at_question(guest, app, Skill.DIVIDE, "56÷7").press("Check", answer="9")
    assert has_help(guest.get(guest.url))
    assert "Question 1 of 3" in guest.text
    assert "We need a number" in guest.press("Check", answer="?").news
    assert "Now put 8 in the box." in guest.press("Check", answer="9").news
    form = guest.form("Check", answer="8")
    assert "Yes! 56÷7=8" in guest.post(*form).post(*form).news
    assert "Question 2 of 3" in guest.text
    assert [(one.entered, one.right) for one in stored(app, StoredAttempt)] == [("9", False)]


def test_help_with_a_question_counts_as_a_miss_and_the_child_still_enters_the_answer(guest, app):
    form = at_question(guest, app, Skill.DIVIDE, "56÷7").form("Help")
    assert "Let's find it together." in guest.post(*form).post(*form).news
    assert has_help(guest.get(guest.url))
    assert "Now put 8 in the box." in guest.press("Show me").news
    assert not guest.page.select("#help")
    assert "Yes! 56÷7=8" in guest.press("Check", answer="8").news
    assert [(one.entered, one.right) for one in stored(app, StoredAttempt)] == [("", False)]


def test_the_last_question_is_put_right_before_the_quiz_ends(guest, app):
    at_question(guest, app, Skill.DIVIDE, "56÷7")
    for answer in ("8", "8", "9"):
        change_all(app, StoredQuestion, topic=Skill.DIVIDE, fact="56÷7")
        guest.get(guest.url).press("Check", answer=answer)
    assert "Question 3 of 3" in guest.text
    assert "That is all three!" in guest.press("Check", answer="8").news


@pytest.mark.parametrize(
    ("topic", "fact", "lead"),
    [(ORDER, "3+4×2", "4×2=8 Then: 3+8=?"), (Skill.SUMS, "2+5+6", "2+5=7 Then: 7+6=?")],
)
def test_a_question_of_two_steps_gets_help_with_its_last(guest, app, topic, fact, lead):
    assert lead in at_question(guest, app, topic, fact).press("Check", answer="14").news
    assert has_help(guest)


def test_how_many_more_gets_the_help_for_taking_away(guest):
    guest.start_connect15("345", "12").place(0, -1, 1).press("Check", answer="7").place(1, 2)
    assert "5+4+3=12 Then: 15−12=?" in guest.press("Check", answer="4").news
    assert has_help(guest)
