"""Grades, and a child's level and pace."""

import pytest

from sumdeck.models import Child, Classroom, School, db
from sumdeck.progress import fact_grades, fact_store
from tests.rigging import change_all, stored

QUESTION = "Which grade is"


def start_of(app, child):
    """Their level, and how many facts are open to them."""
    with app.app_context():
        child = db.session.get(Child, child.id)
        return fact_grades.level_of(child), len(
            fact_grades.facts_for(child, fact_store.knowledge_of(child.id))
        )


def without(form, name):
    url, fields = form
    del fields[name]
    return url, fields


def test_a_new_class_is_asked_its_grade_and_a_form_without_one_still_works(app, teacher):
    teacher.get("/classes").press("Make the class", name="Ash", grade="2")
    teacher.post(*without(teacher.get("/classes").form("Make the class", name="Fir"), "grade"))
    assert [stored(app, Classroom, name=name)[0].grade for name in ("Ash", "Fir")] == [2, None]


def test_a_refused_name_keeps_the_grade_on_the_form(teacher):
    teacher.get("/classes").press("Make the class", name=" ", grade="2")
    assert teacher.form("Make the class")[1]["grade"] == "2"


@pytest.mark.parametrize(
    ("grade", "start"), [(1, ("starter", 70)), (3, ("builder", 200)), (5, ("classic", 342))]
)
def test_a_class_with_no_grade_is_asked_until_it_has_one(app, school, teacher, grade, start):
    teacher.get(f"/classes/{school.oak.id}/children").press("Set the grade")
    assert "No grade was chosen" in teacher.news
    assert QUESTION in teacher.text
    assert QUESTION not in teacher.press("Set the grade", grade=grade).text
    assert start_of(app, school.maya) == start
    assert start_of(app, school.zed) == ("classic", 179)


def test_settings_change_the_grade_only_if_they_send_it(app, school, teacher):
    teacher.get(f"/classes/{school.oak.id}/settings").press("Save", grade="3")
    teacher.post(*without(teacher.form("Save"), "grade"))
    assert stored(app, Classroom, name="Oak")[0].grade == 3
    teacher.press("Save", grade="")
    assert stored(app, Classroom, name="Oak")[0].grade is None


def test_a_family_is_asked_about_each_child(app, school, teacher):
    change_all(app, School, is_family=True)
    grades = {f"grade-{school.maya.id}": 1, f"grade-{school.leo.id}": 5, f"grade-{school.zed.id}": 2}
    teacher.get(f"/classes/{school.oak.id}/children").press("Set the grade", **grades)
    assert teacher.text.count(QUESTION) == 1
    assert "Which grade is Ana in?" in teacher.text
    assert {one.given: one.grade for one in stored(app, Child)} == {
        "Maya": 1,
        "Leo": 5,
        "Ana": None,
        "Zed": None,
    }


def test_a_teacher_changes_one_childs_grade_level_and_pace(app, school, teacher):
    change_all(app, Classroom, grade=5)
    teacher.get(url := f"/children/{school.maya.id}/settings").press("Apply", grade="2")
    assert (teacher.url, start_of(app, school.maya)) == (url, ("starter", 155))
    teacher.press("Apply", level="builder", pace="off").press("Apply")
    assert start_of(app, school.maya) == ("builder", 155)
    assert not stored(app, Child, given="Maya")[0].notes_pace
    teacher.press("Apply", grade="", level="")
    assert start_of(app, school.maya) == start_of(app, school.leo) == ("classic", 342)


def test_a_parent_changes_the_level_and_the_childs_other_choices_stay(app, school, visit_as, maya):
    maya.start_triangle(level="classic", goal="4")
    parent = visit_as(school.parent)
    parent.post(f"/children/{school.maya.id}/learning", {**parent.form("Sign out")[1], "level": "starter"})
    assert parent.url == f"/children/{school.maya.id}/week"
    fields = maya.get("/triangle/new").form("Start")[1]
    assert (fields["level"], fields["goal"]) == ("starter", "4")


@pytest.mark.parametrize("field", [{"grade": "7"}, {"grade": "two"}, {"level": "hard"}, {"pace": "fast"}])
def test_a_choice_that_is_not_offered_changes_nothing(app, school, teacher, field):
    teacher.get(f"/children/{school.maya.id}/settings").press("Apply", 400, **{"grade": "1", **field})
    assert start_of(app, school.maya) == ("classic", 179)
