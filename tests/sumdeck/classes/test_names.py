from types import SimpleNamespace

import pytest

from sumdeck.models import Child, Classroom
from sumdeck.school.sorting import by_name
from sumdeck.web.forms import one_line
from tests.rigging import stored


@pytest.mark.parametrize(
    "names",
    [
        ["Ángel", "ben", "Élodie", "Émile", "Eva", "Leo", "Łukasz", "Maya", "Øystein", "Zoe"],
        ["Ana", "Ana B.", "Ana B. 2", "Ana B. 10", "Anabel"],
        ["Ivan", "Иван", "Jose", "José", "Josefa", "Li", "李明", "Nico", "Ñusta", "Олег", "Zoe"],
        ["Ana", "Dana", "D'Arcy", "Dev", "\u02bbIolani", "Zoe"],
        ["3B", "10A", "Room 9", "Room 10"],
    ],
)
def test_names_sort_as_in_a_dictionary(names):
    assert [one.name for one in by_name(SimpleNamespace(name=name) for name in reversed(names))] == names


@pytest.mark.parametrize(
    "blank",
    ["\u200b", "\u200d \u200c", "\u3164", "\u2800", "\u202e\ufeff", "\u0301", "\ufe0f", "\U000e0041", "\xad"],
    ids=ascii,
)
def test_a_name_that_shows_nothing_is_no_name(blank):
    assert one_line(blank) == ""


@pytest.mark.parametrize(
    "name",
    ["علی\u200cرضا", "ശ്രീജന്\u200d", "ශ්\u200dරී", "葛\U000e0100城", "Team 👩\u200d🚀", "❤\ufe0f"],
    ids=ascii,
)
def test_a_joiner_that_spells_a_name_is_kept(name):
    assert one_line(name) == name


def test_a_child_cannot_be_renamed_to_nothing_or_to_a_classmates_look_alike(app, school, teacher):
    teacher.get(f"/children/{school.leo.id}/settings")
    assert "Fill this in" in teacher.press("Save", given="\u200b\u3164").text
    assert "Another child has that name" in teacher.press("Save", given="\u202eMa\u200dya").text
    assert stored(app, Child, id=school.leo.id)[0].name == "Leo"


def test_a_class_cannot_be_given_an_invisible_name(app, school, teacher):
    assert (
        "Fill this in" in teacher.get(f"/classes/{school.oak.id}/settings").press("Save", name="\u2060").text
    )
    assert stored(app, Classroom, id=school.oak.id)[0].name == "Oak"
