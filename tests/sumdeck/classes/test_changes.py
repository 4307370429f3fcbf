"""Deleting a class, and changes that come from two tabs."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from sumdeck.models import Assignment, Child, Classroom, Group, StoredAttempt
from tests.rigging import INVENTORS_DEAL, stored
from tests.school import assign, card_of


@pytest.fixture
def at_once(school, visit_as):
    """Presses one button in several browsers together, and gives the statuses."""

    def press(page, words, **changes):
        browsers = [visit_as(school.teacher).get(page) for _ in range(3)]
        ready = Barrier(len(browsers))

        def send(browser):
            url, fields = browser.form(words, **changes)
            ready.wait()
            return browser.client.post(url, data=fields).status_code

        with ThreadPoolExecutor(len(browsers)) as pool:
            return set(pool.map(send, browsers))

    return press


def test_the_same_change_from_three_browsers_is_made_once(app, school, at_once):
    oak, maya = f"/classes/{school.oak.id}", f"/children/{school.maya.id}/settings"
    assert at_once("/classes", "Make the class", name="Ash") == {303}
    [ash] = stored(app, Classroom, name="Ash")
    assert at_once(f"{oak}/children", "Make the group", name="Owls", child=school.leo.id) == {303}
    assert len(stored(app, Group)) == 1
    assert at_once(f"{oak}/children", "Save the group", child=school.ana.id) == {303}
    assert at_once(f"{oak}/children", "Delete the group") == {303}
    assert at_once(f"{oak}/settings", "co-teacher", add=school.other_teacher.id) == {303}
    assert at_once(f"{oak}/settings", "Remove Mr. Bell") == {303}
    assert at_once(maya, "Unlink") == {303}
    assert at_once(maya, "Move the child", classroom=ash.id) == {303}
    assert [child.name for child in stored(app, Child, classroom_id=ash.id)] == ["Maya"]


def test_a_groups_name_is_its_own_and_a_refused_form_is_kept(app, school, teacher):
    teacher.follow("Children").press("Make the group", name="Owls", child=school.leo.id)
    teacher.press("Make the group", name="owls", child=school.ana.id)
    assert "already a group called Owls" in teacher.says("[role=alert]")
    assert "Bats (1)" in teacher.press("Make the group", name="Bats").text
    assert len(stored(app, Group)) == 2


def test_saving_a_group_that_was_deleted_offers_to_make_it_again(school, teacher):
    stale = teacher.follow("Children").press("Make the group", name="Owls").form("Save the group")
    assert "has been deleted" in teacher.press("Delete the group").post(*stale).text
    assert "Owls (0)" in teacher.press("Make the group").text


def test_a_class_cannot_take_the_name_of_its_teachers_other_class(school, teacher):
    teacher.get("/classes").press("Make the class", name="Ash").follow("Settings").press("Save", name="OAK")
    assert "another class of that name" in teacher.says("[role=alert]")


def test_the_last_teacher_stays(school, teacher):
    teacher.follow("Settings").press("co-teacher", add=school.other_teacher.id)
    stale = teacher.form("Remove Ms. Okafor")
    assert "last one" in teacher.press("Remove Mr. Bell").post(*stale).says("[role=alert]")


def test_deleting_a_class_keeps_the_children_who_have_work_or_a_parent(app, school, teacher, visit_as):
    assign(app, school.oak)
    visit_as(school.ana).start_triangle(INVENTORS_DEAL).check("8/2")
    teacher.follow("Children").press("Make the group", name="Owls", child=school.ana.id)
    teacher.get(f"/children/{school.leo.id}/settings").press("Unlink")
    tries = len(stored(app, StoredAttempt))
    assert "work: Ana and Maya." in teacher.follow("Settings").text
    assert "need a class to move to" in teacher.press("Delete the class").says("[role=alert]")
    assert "class is deleted" in teacher.press("Delete the class", classroom=school.elm.id).text
    assert [(one.name, one.classroom.name) for one in stored(app, Child)] == [
        (name, "Elm") for name in ("Maya", "Ana", "Zed")
    ]
    assert len(stored(app, StoredAttempt)) == tries > 0
    assert stored(app, Assignment) == stored(app, Group) == []
    assert "Hello, Ana" in teacher.get(card_of(school.ana)).text


def test_a_class_of_names_alone_is_deleted_with_no_question_about_moving(app, school, visit_as):
    bell = visit_as(school.other_teacher).follow("Settings")
    assert "Move them to" not in bell.text
    bell.press("Delete the class")
    assert [one.name for one in stored(app, Classroom)] == ["Oak"]


def test_both_teachers_are_told_to_reprint_a_moved_childs_card(school, teacher, visit_as):
    teacher.get(f"/children/{school.maya.id}/settings").press("Move the child", classroom=school.elm.id)
    assert "ask the new teacher to print it again" in teacher.news
    bell = visit_as(school.other_teacher).follow("Children").press("Print their cards again")
    assert bell.says("article h2") == "Maya"
    assert school.elm.code[:5] in bell.text


def test_every_page_of_an_archived_class_says_so(school, teacher):
    teacher.follow("Settings").press("Archive the class")
    for page in ("", "/children", "/cards", "/board", "/assignments"):
        assert "is archived" in teacher.get(f"/classes/{school.oak.id}{page}").says(".notice")
    assert "is archived" not in teacher.press("Bring the class back").text
