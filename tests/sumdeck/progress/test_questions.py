from random import Random

import pytest

from sumdeck.gamelog.attempt import Skill
from sumdeck.gamelog.move import Refusal
from sumdeck.models import now
from sumdeck.progress import assigned, questions, skills
from sumdeck.progress.question_choice import choose
from sumdeck.progress.question_forms import SKILL_OF_TOPIC, Question, write
from tests.school import assign
from tests.sumdeck.progress.playing import Solitaire
from tests.sumdeck.progress.tries import tries
from triangle.rules import Level

SEEDS = range(20)


def three(some_tries, level, seed, steered=None):
    so_far, rng = [], Random(seed)
    for _ in range(3):
        so_far.append(choose(some_tries, level, steered, so_far, rng))
    return so_far


def test_a_game_has_three_questions_and_they_count_for_skills_but_not_the_goal(app, ana):
    game = Solitaire(ana, "4H", assignment=assign(app, ana.classroom, skill="divide")).finish().game
    rng, topics = Random(1), []
    while stored := questions.quiz_of(game, ana.id, rng).waiting:
        assert questions.quiz_of(game, ana.id, rng).waiting.fact == stored.fact
        question = Question(stored.topic, stored.fact)
        questions.answer(game, stored, question.fact if question.options else str(question.value), now())
        topics.append(stored.topic)
    assert [SKILL_OF_TOPIC[topic] for topic in topics[:2]] == ["divide", "divide"]
    assert [one.right for some in skills.latest_tries([ana.id])[ana.id].values() for one in some] == [
        True
    ] * 3
    assert assigned.to_do(ana)[0][1].count == 0


def test_only_the_first_answer_to_a_question_counts(app, ana):
    game = Solitaire(ana, "4H", assignment=assign(app, ana.classroom, skill="add")).finish().game
    stored = questions.quiz_of(game, ana.id, Random(1)).waiting
    for text in ("0", str(Question(stored.topic, stored.fact).value)):
        questions.answer(game, stored, text, now())
    assert [one.right for one in skills.latest_tries([ana.id])[ana.id][Skill.ADD]] == [False]


def test_a_recent_miss_is_followed_up_with_new_facts_from_both_its_tables():
    for seed in SEEDS:
        question = choose(tries(multiply="7×8✗"), Level.CLASSIC, None, [], Random(seed))
        assert question.topic in ("times_7", "times_8")
        assert question.value != 56


def test_the_thinnest_evidence_is_asked_about_first():
    known = tries(add="8+5 " * 8, subtract="9−2 " * 8, sums="2+3 " * 8)
    assert {three(known, Level.STARTER, seed)[0].topic for seed in SEEDS} == {"turned_subtract"}


def test_a_beginner_is_never_asked_to_multiply_or_divide():
    facts = "".join(one.fact for seed in SEEDS for one in three(tries(), Level.STARTER, seed))
    assert set(facts) - set("0123456789") == {"+", "−"}


@pytest.mark.parametrize("skill", Skill)
def test_every_skill_can_steer_the_first_two_questions(skill):
    for seed in SEEDS:
        asked = three(tries(), Level.STARTER, seed, skill)
        assert len({one.fact for one in asked}) == 3
        assert all(SKILL_OF_TOPIC[one.topic] == skill or one.topic == "past_ten" for one in asked[:2])


@pytest.mark.parametrize("topic", SKILL_OF_TOPIC)
def test_every_question_has_a_whole_answer_that_is_judged_right(topic):
    for question in (write(topic, Random(seed)) for seed in SEEDS):
        assert question.value in range(1, 100)
        assert question.judge(question.fact if question.options else str(question.value)).right


@pytest.mark.parametrize(
    ("answer", "skill", "right"), [("11", "order", True), ("14", "order", False), ("12", None, False)]
)
def test_a_miss_counts_against_order_only_if_it_is_the_left_to_right_answer(answer, skill, right):
    attempt = Question("order", "3+4×2").judge(answer)
    assert (attempt.skill, attempt.right) == (skill, right)


@pytest.mark.parametrize("text", ["", "lots", "99999999 1/999999999"])
def test_an_answer_that_could_not_be_read_back_is_refused(text):
    with pytest.raises(Refusal):
        Question("times_7", "7×3").judge(text)
