"""Cards, letters and links that are asked for again."""

import pytest

from sumdeck.models import Child, Invitation, RateLimit
from tests.rigging import stored
from tests.sumdeck.visitor import Visitor
from tests.sumdeck.web.test_once import double_click


def test_the_reminder_to_reprint_lasts_until_the_card_is_printed(app, school, visit_as):
    owner = visit_as(school.owner)
    for classroom in (school.elm, school.oak, school.elm):
        owner.get(f"/children/{school.maya.id}/settings").press("Move the child", classroom=classroom.id)
        assert "Moved here: Maya" in owner.text
        assert owner.press("Print their cards again").says("article h2") == "Maya"
        assert "Moved here" not in owner.follow("Children").text
    owner.post(f"/classes/{school.oak.id}/list", {**owner.form("Sign out")[1], "names": "Maya\nNia"})
    owner.press("Add")
    assert [child.name for child in stored(app, Child, classroom_id=school.oak.id)] == ["Leo", "Ana", "Nia"]


@pytest.mark.one_database
def test_a_class_that_types_last_years_code_is_told_to_scan_and_is_not_slowed(app, school, teacher):
    teacher.get(f"/classes/{school.oak.id}/next-year").press("Start the next year", name="Pine")
    child = Visitor(app)
    assert "That code is for an old class. Scan" in child.get(f"/join/{school.oak.code}", 404).text
    assert not [one for one in stored(app, RateLimit) if one.count]
    assert "Maya" in child.get(f"/card/{school.maya.card}").text


@pytest.mark.parametrize(
    ("page", "words", "links"),
    [
        ("/owner", "Invite a teacher", 1),
        ("/owner", "Make a password link", 1),
        ("/classes/{oak}/children", "Print letters", 3),
    ],
)
def test_a_double_click_makes_one_set_of_links(app, school, visit_as, page, words, links):
    owner = visit_as(school.owner).get(page.format(oak=school.oak.id))
    first, second = double_click(owner, *owner.form(words))
    assert first.text == second.text
    assert "/link/" in first.response.text
    assert len(stored(app, Invitation)) == links
