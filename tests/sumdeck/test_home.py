"""A signed-in child's home."""

import pytest

from sumdeck.activities.triangle import levels
from sumdeck.models import Classroom, Game
from tests.rigging import change_all, game_id, stored


def level_of(app, visitor):
    return stored(app, Game, id=game_id(visitor.url))[0].setup["level"]


def test_play_triangle_keeps_to_the_last_level_chosen_and_is_classic_before_that(app, maya, guest):
    for visitor in (maya, guest):
        assert level_of(app, visitor.get("/").press("Play Triangle")) == "classic"
        assert level_of(app, visitor.get("/").press("Play Triangle")) == "classic"
        visitor.start_triangle(level="starter")
        assert level_of(app, visitor.get("/").press("Play Triangle")) == "starter"


def test_a_badge_is_kept_once_it_is_earned(maya):
    assert not maya.says(".badge")
    maya.start_triangle("2H AS QD").check("14−12")
    assert maya.get("/").says(".badge.earned strong") == "First row High ace"


def test_a_level_that_has_become_easy_leads_to_the_next(app, maya):
    for _ in range(levels.TRIES):
        assert not maya.get("/").says(".suggestion")
        maya.start_triangle("5H 3S 2D", level="starter").check("3+2")
    assert level_of(app, maya.get("/").press("Try Builder")) == "builder"
    assert not maya.get("/").says(".suggestion")


def test_a_parent_can_turn_on_reading_aloud(school, maya, visit_as):
    assert not maya.page.select("#aloud")
    visit_as(school.parent).press("Save", read_aloud="on")
    assert maya.get("/").page.select("#aloud")


@pytest.mark.parametrize(("grade", "level"), [(1, "starter"), (3, "builder"), (5, "classic")])
def test_a_child_who_has_chosen_no_level_starts_at_their_grades(app, school, maya, teacher, grade, level):
    change_all(app, Classroom, grade=grade)
    assert level_of(app, maya.get("/").press("Play Triangle")) == level
    assert maya.get("/triangle/new").form("Start")[1]["level"] == level
    assert teacher.get(f"/classes/{school.oak.id}/assignments/new").form("Set the")[1]["level"] == level


def test_a_round_of_facts_and_the_fact_map_are_one_tap_away(maya, guest):
    for visitor in (maya, guest):
        assert visitor.get("/").follow("My fact map").url == "/fact-map"
        started = visitor.get("/").press("Play a round").url
        assert started.startswith("/facts/")
        assert visitor.get("/").follow("Carry on").url == started
