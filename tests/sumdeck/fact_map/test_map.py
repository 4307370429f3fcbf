"""The fact map's pages."""

from datetime import timedelta

import pytest

from facts.curriculum import BY_SIGN
from sumdeck.models import Classroom, Player, now
from sumdeck.progress import fact_groups
from tests.rigging import change_all, stored
from tests.sumdeck.fact_map.answering import answer, miss
from tests.sumdeck.facts.playing import finish


def marks(visitor):
    places = visitor.page.select("[data-fact]:not(.unseen)")
    return {place["data-fact"]: place["class"][-1] for place in places}


def tabs(visitor):
    return visitor.says(".map-tabs a > span").split()


@pytest.mark.parametrize("sign", BY_SIGN)
def test_the_groups_of_a_sign_hold_all_of_its_facts(sign):
    assert {fact for group in fact_groups.of_sign(sign) for fact in group.facts} == set(BY_SIGN[sign])


def test_a_new_guest_sees_an_empty_map_and_nothing_is_stored(app, guest):
    assert tabs(guest.get("/fact-map")) == ["Adding", "Subtracting", "Multiplying"]
    assert marks(guest) == {}
    assert stored(app, Player) == []
    guest.get("/fact-map?of=juggling", 404)


def test_a_child_has_a_map_for_each_sign_that_they_are_ready_for_or_have_practiced(app, school, maya):
    change_all(app, Classroom, grade=1)
    assert tabs(maya.get("/fact-map")) == ["Adding", "Subtracting"]
    with app.app_context():
        answer(school.maya.id, "12÷4", right=False)
    assert tabs(maya.get("/fact-map")) == ["Adding", "Subtracting", "Dividing"]
    assert marks(maya.follow("Dividing")) == {"12÷4": "met"}


def test_the_map_fills_in_and_only_an_adult_is_shown_a_lapse(app, school, maya, visit_as):
    with app.app_context():
        answer(school.maya.id, "7×8 6×7", now() - timedelta(3))
        answer(school.maya.id, "7×8 7×8", now() - timedelta(1), right=False)
        answer(school.maya.id, "3×3", now())
        miss(school.maya.id, "9×9")
    own = {"7×8": "learned", "6×7": "learned", "3×3": "new", "9×9": "met"}
    assert marks(maya.get("/fact-map")) == own
    assert "You have learned 3 facts here." in maya.text
    assert maya.says("[data-part=times-7] small") == "2 of 11"
    assert (maya.says("[data-fact='7×8'] b"), maya.says("[data-fact='9×9'] b")) == ("56 56", "")
    for adult in (school.parent, school.teacher):
        assert marks(visit_as(adult).get(f"/children/{school.maya.id}/fact-map")) == own | {"7×8": "lapsed"}


def test_tapping_a_part_practices_it_and_a_discarded_round_leaves_the_map_empty(school, maya, teacher):
    asked = finish(maya.get("/fact-map").press("7 times table"), misses=lambda fact: fact.answer == 56)
    assert set(asked) <= set(fact_groups.GROUPS["times-7"].facts)
    expected = {str(fact): "met" if fact.answer == 56 else "new" for fact in asked}
    assert marks(maya.get("/fact-map")) == expected
    teacher.get(f"/children/{school.maya.id}/settings").press("Discard the game")
    assert marks(maya.get("/fact-map")) == {}
