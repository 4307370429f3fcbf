from io import BytesIO

import pytest

from sumdeck.models import Child
from tests.rigging import stored


@pytest.fixture
def preview(school, teacher):
    return lambda names="", **more: teacher.get(f"/classes/{school.oak.id}/list").press(
        "Preview", names=names, **more
    )


@pytest.fixture
def oak(app, school):
    return lambda: {child.name: child.id for child in stored(app, Child, classroom_id=school.oak.id)[3:]}


def add(page, **changes):
    return page.press("Add the checked", **changes)


def asks_nothing(page):
    return not page.page.select(".notice, .problem") and "0 children added" in add(page).text


def test_a_corrected_split_and_a_new_name_double_nobody(preview, teacher, oak):
    names = "José García López\nAlexander Roux"
    add(preview(names), given=["José", "Alexander"], family=["García López", "Roux"])
    teacher.get(f"/children/{oak()['Alexander']}/settings").press("Save", given="Sasha")
    assert asks_nothing(preview(names))
    assert asks_nothing(preview("Last,First\nROUX,ALEXANDER\nGARCIA LOPEZ,JOSE"))


def test_a_namesake_listed_above_a_child_does_not_get_her_record(preview, oak):
    add(preview("Emma Young"))
    emma = oak()["Emma"]
    add(preview("Emma Adams\nEmma Young"))
    assert (list(oak()), oak()["Emma Y."]) == (["Emma Y.", "Emma A."], emma)


def test_a_namesake_who_replaces_a_child_needs_an_answer_once(preview, oak):
    add(preview("ID,Name\n14,Noah King"))
    page = add(preview("ID,Name\n14,Noah Baker"))
    assert "Nobody was added yet" in page.text
    add(page, **{"same-0": "new"})
    assert list(oak()) == ["Noah", "Noah B."]
    assert asks_nothing(preview("Noah Baker"))


def test_an_id_follows_a_change_of_name_and_a_list_may_then_drop_it(preview):
    add(preview("ID,Name\n5001,Emma Young\n5002,Kai Li\n5003,Kai Li"))
    assert asks_nothing(preview("Name,ID\nKai Li,5003\nEmma Stone,5001\nKai Li,5002"))
    assert asks_nothing(preview("Emma Stone\nKai Li\nKai Li"))


def test_children_stored_earlier_are_asked_about_once(preview, oak):
    names = "Maya Rao\nLeo Park\nAna Ruiz"
    page = add(preview(names))
    assert "Nobody was added yet" in page.text
    assert "0 children added" in add(page, all_same="yes").text
    assert asks_nothing(preview(names))


def test_two_lines_cannot_be_one_child(preview, school):
    page = add(preview("Maya Rao\nMaya Singh"), **dict.fromkeys(["same-0", "same-1"], school.maya.id))
    assert "choose each child only once" in page.text


def test_a_child_moved_away_and_back_is_never_added_again(preview, visit_as, school, oak):
    add(preview("Ida Sorvang"))
    settings, owner = f"/children/{oak()['Ida']}/settings", visit_as(school.owner)
    for classroom, said in ((school.elm, "Moved to Elm"), (school.oak, "Already here as Ida")):
        token = owner.get(settings).page.select_one("[name=csrf_token]")["value"]
        owner.post(settings.replace("settings", "move"), {"classroom": classroom.id, "csrf_token": token})
        page = preview("Ida Sorvang")
        assert said in page.text
        assert asks_nothing(page)


def test_a_program_needs_only_the_released_fields(preview, oak):
    assert "1 child added" in add(preview("Maya Rao\nLeo Park\nIda Sorvang"), listed=[]).text
    assert list(oak()) == ["Ida"]


@pytest.mark.parametrize(
    ("text", "status"), [("Name\nŁukasz Żak\nEwa Nowak", 200), ("Łukasz Żak\nEwa Łoś", 422)]
)
def test_a_file_is_read_again_in_another_encoding_with_the_pasted_names(preview, oak, text, status):
    page = preview("Ida Sorvang", status=status, file=(BytesIO(text.encode("cp1250")), "list.csv"))
    assert "not Unicode" in page.text
    add(page.press("Read it again", encoding="cp1250"))
    assert list(oak()) == ["Łukasz", "Ewa", "Ida"]
