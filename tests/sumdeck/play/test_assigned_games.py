"""What an assignment adds to a game: its progress, its limit on hints, and the closing questions."""

import pytest

from sumdeck.activities.triangle.choices import TriangleChoices
from sumdeck.gamelog.attempt import Skill
from sumdeck.models import StoredAttempt, StoredQuestion
from sumdeck.progress.question_forms import Question
from sumdeck.progress.topics import TURNED
from tests.rigging import INVENTORS_DEAL, change_all, stack_deck, stored
from tests.school import assign


@pytest.fixture
def start(school, maya, app):
    def started(choices=None, **columns):
        assignment = assign(app, school.oak, choices or TriangleChoices(goal=3), **columns)
        token = maya.page.select_one("[name=csrf_token]")["value"]
        maya.post(f"/assignments/{assignment.id}/play", {"csrf_token": token})
        if assignment.kind == "triangle":
            stack_deck(app, maya.url, INVENTORS_DEAL)
        return maya.get(maya.url)

    return started


def answer_rightly(visitor, app):
    asked = stored(app, StoredQuestion)[-1]
    question = Question(asked.topic, asked.fact)
    return visitor.press(asked.fact) if question.options else visitor.press("Check", answer=question.value)


@pytest.mark.parametrize(("goal", "onward"), [(2, "Go home"), (3, "Next game")])
def test_an_assigned_game_leads_through_its_questions_and_on(start, app, goal, onward):
    maya = start(goal=goal).check("8/2")
    assert maya.says(".so-far") == "1 row done so far"
    maya.press("Draw").press("Draw").press("Draw").check("7*1-3")
    assert "A new badge! 3+2 First row" in maya.news
    assert maya.says(".onward") == "Three quick questions"
    maya.follow("Three quick questions")
    for number in (1, 2, 3):
        assert f"Question {number} of 3" in maya.text
        assert answer_rightly(maya, app).news.startswith("Yes!")
    assert maya.says(".onward") == onward
    if onward == "Next game":
        assert maya.press("Next game").says(".so-far") == "2 rows done so far"


def test_free_play_offers_the_questions_and_each_takes_one_answer(guest, app):
    guest.start_triangle().press("Finish").press("End the game").follow("Three quick questions")
    change_all(app, StoredQuestion, topic=Skill.SUBTRACT, fact="12−5")
    assert "We need a number" in guest.get(guest.url).press("Check", answer="dunno").news
    form = guest.form("Check", answer="8")
    assert "Not 8. Try again." in guest.post(*form).post(*form).news
    assert [attempt.entered for attempt in stored(app, StoredAttempt)] == ["8"]


def test_a_question_about_order_is_answered_with_one_tap(guest, app):
    guest.start_triangle().press("Finish").press("End the game").follow("Three quick questions")
    change_all(app, StoredQuestion, topic=TURNED[Skill.DIVIDE], fact="12÷4")
    assert "Which one makes 3?" in guest.get(guest.url).text
    assert "Not 4÷12. Try again." in guest.press("4÷12").news
    assert "Yes! 12÷4=3" in guest.press("12÷4").news


@pytest.mark.parametrize("kind", ["triangle", "connect15"])
def test_hints_stop_where_the_assignment_says(start, kind):
    assert not start(kind=kind, hints=0).page.select("#hint")
    maya = start(kind=kind, hints=1).press("Hint").press("Hint")
    assert "Press Hint again" not in maya.news
    assert not maya.page.select(".hinted, .pointed")
    assert len(maya.page.select(".dots i")) == len(maya.page.select(".dots .on")) == (kind == "triangle")
