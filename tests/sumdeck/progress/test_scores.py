from datetime import timedelta

import pytest

from sumdeck.gamelog.attempt import Asked, Skill
from sumdeck.models import now
from sumdeck.progress import skills, topics
from sumdeck.progress.skills import SkillScore
from tests.sumdeck.progress.playing import Connect15, Solitaire
from tests.sumdeck.progress.tries import tries


def named(some_tries):
    return [weakness.topic for weakness in topics.weaknesses(some_tries)]


@pytest.mark.parametrize(
    ("right", "tried", "band"),
    [
        (4, 4, "too_few"),
        (0, 4, "too_few"),
        (4, 5, "strong"),
        (8, 10, "strong"),
        (7, 9, "getting_there"),
        (6, 10, "getting_there"),
        (5, 9, "needs_practice"),
    ],
)
def test_a_score_needs_five_tries_and_falls_in_a_band(right, tried, band):
    assert SkillScore(right, tried).band == band


def test_a_score_is_of_the_latest_ten_tries():
    assert skills.scores(tries(add="2+2 " * 9 + "2+3✗ " * 5))[Skill.ADD] == SkillScore(9, 10)


def test_each_child_has_their_own_tries_with_the_newest_first(ana, leo):
    Solitaire(ana, "4H 2S 8S").check("2/8")
    Solitaire(ana, "3H 2S 6S", at=now() - timedelta(days=1)).check("6/2")
    Connect15(leo).answer("13")
    found = skills.latest_tries([ana.id, leo.id])
    assert {skill: [one.right for one in some] for skill, some in found[ana.id].items()} == {
        "divide": [False, True]
    }
    assert [one.fact for one in found[leo.id][Skill.SUMS]] == ["7+6"]


def test_three_misses_close_together_are_a_weakness():
    assert named(tries(multiply="7×3✗ 7×4✗ " + "7×5 " * 3 + "7×6✗ " + "2×3 " * 9)) == ["times_7"]
    assert named(tries(multiply="7×3✗ 7×4✗ " + "7×5 " * 6 + "7×6✗")) == []


def test_easy_facts_do_not_hide_a_weak_table():
    assert named(tries(multiply="7×1 7×2 10×7 " * 4 + "7×3✗ 7×4✗ 7×6✗")) == ["times_7"]


def test_a_table_is_not_blamed_for_misses_that_another_explains():
    assert named(tries(multiply="8×7✗ 7×8✗ 8×7✗ 7×4✗ 8×3")) == ["times_7"]


def test_past_ten_draws_on_both_games_and_explains_their_skills():
    assert named(tries(add="8+5✗ " * 10, sums="7+6✗ " * 6)) == ["past_ten"]
    assert named(tries(add="8+5✗ 9+4✗", sums="7+6✗")) == ["past_ten"]
    assert named(tries(add="2+5✗ 10+4✗", sums="4+6✗")) == []


def test_wrong_quotients_are_a_weakness_in_dividing_and_not_in_its_direction():
    assert named(tries(divide="8÷2✗ 9÷3✗ 6÷2✗ 8÷4 6÷3")) == ["divide"]
    assert named(tries(Asked.WHICH_WAY, divide="8÷2✗ 9÷3✗ 6÷2✗ 8÷4 6÷3")) == ["turned_divide"]


def test_the_latest_slip_is_offered_when_nothing_is_a_weakness():
    assert topics.latest_slip(tries(add="8+5✗", subtract="9−2✗")).topic == "past_ten"
    assert topics.latest_slip(tries(add="8+5")) is None


def test_a_weakness_belongs_to_the_skill_that_holds_most_of_its_misses():
    for add, sums, skill in (("8+5✗ 9+4✗", "7+6✗", "add"), ("8+5✗", "7+6✗ 7+5✗", "sums")):
        assert [one.skill for one in topics.weaknesses(tries(add=add, sums=sums))] == [skill]


def test_a_weakness_is_shown_by_its_latest_short_miss_that_has_an_answer():
    newest_first = ("", "14-12×11-12÷10", "10-7×2", "3+2×2")
    misses = tuple(skills.Try(0, Asked.ROW, "", entered, False, None) for entered in newest_first)
    assert topics.Weakness(topics.ORDER, Skill.ORDER, misses, 3).example.entered == "10-7×2"
