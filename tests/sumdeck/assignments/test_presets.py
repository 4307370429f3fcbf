import pytest

from sumdeck.assignments import presets
from sumdeck.assignments.form import form_for
from sumdeck.gamelog.activity import activity_for
from sumdeck.models import Adult, Assignment, Child, Classroom, Game, db
from tests.rigging import change_all, stored
from tests.sumdeck.assignments.term import day

pytestmark = pytest.mark.parametrize("database", ["sqlite"])


def set_one(term, **fields):
    teacher = term.teacher.get(f"/classes/{term.school.oak.id}/assignments/new")
    return teacher.press("Set the assignment", **fields)


def test_a_preset_needs_none_of_the_other_fields(app, term):
    set_one(term, what="facts", preset_facts="times-7", goal="", game="nothing", preset_triangle="nothing")
    (one,) = stored(app, Assignment)
    assert (one.kind, one.choices["tables"], one.goal) == ("facts", "times-7", 1)
    assert set_one(term, what="facts", preset_facts="nothing").says(".problem") == "Not a valid choice."


def test_every_preset_is_the_same_after_its_form_is_opened_to_edit_it(app, school):
    with app.test_request_context():
        oak = db.session.get_one(Classroom, school.oak.id)
        lists = presets.lists_for(oak)
        assert len(presets.by_key(lists)) == sum(len(one.presets) for one in lists)
        for preset in presets.by_key(lists).values():
            like = Assignment(**preset.columns, hints=4, whole_class=True)
            edited, activity = form_for(oak, like, keeps_dates=False).work, activity_for(like.kind)
            assert activity.title_words(Assignment(**edited)) == activity.title_words(like)


def test_each_child_and_the_teacher_trying_it_get_their_own_level(app, term, school, visit_as):
    change_all(app, Classroom, grade=3)
    with app.app_context():
        db.session.get_one(Child, school.leo.id).own_grade = 1
        db.session.get_one(Child, school.ana.id).choices = {"triangle": {"level": "classic"}}
        db.session.commit()
    teacher = set_one(term, what="triangle", preset_triangle="triangle").follow("Edit").press("Save")
    urls = [visit_as(child).press("Start").url for child in (school.leo, school.maya, school.ana)]
    urls.append(teacher.press("Try it as a child").url)
    levels = [stored(app, Game, id=url.split("/")[-1])[0].setup["level"] for url in urls]
    assert levels == ["starter", "builder", "classic", "builder"]
    assert "Not every level uses this sign." in set_one(term, own_level="y", focus="*").text


def test_trying_a_round_asks_the_facts_of_the_classs_grade(app, term):
    samples = []
    for grade in (1, 5):
        change_all(app, Classroom, grade=grade)
        url = set_one(term, what="facts", preset_facts="fact_check").press("Try it as a child").url
        samples.append(stored(app, Game, id=url.split("/")[-1])[0].setup["sample"])
    assert [any("×" in fact for fact, _ in sample) for sample in samples] == [False, True]


def test_a_title_and_a_note_stay_text_and_have_limits(term, school, visit_as):
    set_one(term, title="<b>Sevens</b> {{ 7*7 }}", note="One <i>line</i>\r\n\r\n%(two)s\x00")
    panel = visit_as(school.maya).page.select_one(".panel.today")
    assert panel.h2.text == "<b>Sevens</b> {{ 7*7 }}"
    assert panel.select_one(".teachers-note").text == "One <i>line</i>\n%(two)s"
    assert set_one(term, title="x" * 61).says(".problem") == "Keep this to 60 characters."


def test_titles_tell_assignments_apart_by_themselves(term):
    for table, due in (("times-7", 0), ("times-8", 0), ("times-8", 2)):
        set_one(term, what="facts", preset_facts=table, due_on=day(due))
    listed = term.teacher.follow("Assignments").follow("All assignments").page.select(".listed a")
    assert [link.text for link in reversed(listed)] == [
        "7 times table, 1 round · Oct 5",
        "8 times table, 1 round · Oct 5",
        "8 times table, 1 round · Oct 7",
    ]


def test_an_assignment_and_a_plan_are_copied_only_to_the_teachers_own_classes(app, term, school, visit_as):
    chosen = {"title": "Sevens", "who": "children", "children": school.maya.id}
    original, plan = set_one(term, **chosen).url, term.set_plan(**chosen)
    assert "Copy to" not in term.teacher.get(original).text
    visit_as(school.other_teacher).get(f"/classes/{school.elm.id}/assignments/new?like=1", 400)
    with app.app_context():
        adult = db.session.get_one(Adult, school.teacher.id)
        adult.classrooms.append(db.session.get_one(Classroom, school.elm.id))
        db.session.commit()
    term.teacher.get(original).follow("Copy to Elm").press("Set the assignment")
    assert visit_as(school.zed).says(".panel.today h2") == "Sevens"
    assert "Zed" in term.teacher.get(plan).follow("Copy to Elm").press("Set the plan").says("tbody")
