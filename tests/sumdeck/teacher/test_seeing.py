"""Sorting and filtering the class, and reports over a range of dates."""

from datetime import timedelta

import pytest

from sumdeck.models import Child, Group, School, StoredAttempt, db, now
from sumdeck.models.plans import Plan
from sumdeck.school import days, planning
from tests.rigging import change_all, stored
from tests.school import assign
from tests.sumdeck.facts import playing
from tests.sumdeck.progress.playing import Solitaire

pytestmark = pytest.mark.parametrize("database", ["sqlite"])


def divide(app, child, row, times=5, days_ago=0):
    with app.app_context():
        for _ in range(times):
            at = now() - timedelta(days=days_ago)
            Solitaire(db.session.get(Child, child.id), "4H 2S 8S", at=at).check(row)


def names(visitor):
    return [cell.text for cell in visitor.page.select("#children tbody th")]


def sort(visitor, column):
    return names(visitor.get(visitor.page.select_one(f"#sort-{column}")["href"].split("#")[0]))


def figures(visitor):
    return [figure.text for figure in visitor.page.select("#over-time dd")]


def test_the_neediest_come_first_and_each_column_sorts_both_ways(app, school, teacher):
    divide(app, school.maya, "2/8")
    divide(app, school.leo, "8/2")
    page = teacher.get("/").response.text
    assert names(teacher) == ["Maya", "Ana", "Leo"]
    assert page.index("Slips that keep coming back") < page.index("<tbody")
    assert sort(teacher, "divide") == ["Maya", "Leo", "Ana"]
    assert sort(teacher, "divide") == ["Leo", "Maya", "Ana"]
    assert teacher.says("[aria-sort=descending]") == "Divide"
    assert sort(teacher, "today") == ["Ana", "Maya", "Leo"]
    assert (sort(teacher, "name"), sort(teacher, "name")) == (["Ana", "Leo", "Maya"], ["Maya", "Leo", "Ana"])
    assert names(teacher.get(f"/classes/{school.oak.id}?sort=nonsense")) == ["Maya", "Ana", "Leo"]


def test_a_group_narrows_the_page_and_outlasts_sorting_and_its_own_deletion(app, school, teacher):
    divide(app, school.maya, "2/8")
    assign(app, school.oak)
    with app.app_context():
        owls = [db.session.get(Child, one.id) for one in (school.leo, school.ana)]
        db.session.add(group := Group(name="Owls", classroom_id=school.oak.id, children=owls))
        db.session.commit()
    teacher.get("/").follow("Owls")
    assert "Maya" not in teacher.text
    assert "0 of 2 children done" in teacher.text
    sort(teacher, "name")
    assert sort(teacher, "name") == names(teacher.follow("Times tables")) == ["Leo", "Ana"]
    assert names(teacher.get(f"/classes/{school.oak.id}/report").follow("Owls")) == ["Ana", "Leo"]
    teacher.get(f"/classes/{school.oak.id}?group={group.id + 1}")
    assert ("everyone is shown" in teacher.text, len(names(teacher))) == (True, 3)


def test_every_report_counts_only_the_days_asked_for(app, school, teacher, visit_as):
    for days_ago in (0, 40, 41, 200, 400):
        divide(app, school.maya, "8/2", times=1, days_ago=days_ago)
    first = days.today(school.oak) - timedelta(days=41)
    ranges = {"": 4, "range=week": 1, "range=term": 3, f"from={first}&to={first}": 1, "from=2000-01-01": 5}
    parent = visit_as(school.parent)
    for asked, count in ranges.items():
        assert figures(parent.get(f"/children/{school.maya.id}/week?{asked}"))[2] == str(count)
        row = teacher.get(f"/classes/{school.oak.id}/report?{asked}").page.select(
            f"#child-{school.maya.id} td"
        )
        assert [cell.text for cell in row] == figures(teacher.follow("Maya")) == ["0", "0", *[str(count)] * 2]
        assert teacher.says("#hints b") == str(count)


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        ("from=2026-03-02&to=2026-03-01", "comes after the last"),
        ("from=2026-02-30", "year-month-day"),
        ("to=0001-01-01", "from 2000 on"),
        ("from=9999-12-31", "in the future"),
        ("range=ever", "Choose one of these"),
    ],
)
def test_a_bad_range_is_explained_and_what_was_typed_is_kept(school, teacher, asked, words):
    child = f"/children/{school.maya.id}"
    for page in (f"/classes/{school.oak.id}/report", child, f"{child}/week"):
        assert words in teacher.get(f"{page}?{asked}", status=400).says("[role=alert]")
    name, _, typed = asked.split("&")[0].partition("=")
    assert name == "range" or teacher.page.select_one(f"[name={name}]")["value"] == typed


def test_a_failed_first_check_puts_no_mark_against_a_child(app, teacher, maya):
    playing.finish(playing.start(maya), misses=lambda _: True)
    assert {one.kind for one in stored(app, StoredAttempt)} == {"fact_in_check"}
    assert not teacher.get("/").page.select("tbody .warning, tbody .needs_practice, #slips")


@pytest.mark.one_database
@pytest.mark.parametrize(("cards", "question"), [("14", "count on?"), ("76", "How many more make ten?")])
def test_a_teacher_is_told_to_ask_about_ten_only_if_the_sum_passes_it(teacher, maya, cards, question):
    maya.start_connect15(cards, "11").place(0, 0, 1)
    for wrong in (20, 21, 22):
        maya.press("Check", answer=wrong)
    assert question in teacher.get("/").says("#help-now")


def test_a_plans_today_is_shown_as_set(app, school, teacher, visit_as):
    with app.app_context():
        today = days.today(school.oak)
        planning.save(Plan(classroom_id=school.oak.id, today_on=[*range(7)], starts_on=today, ends_on=today))
        db.session.commit()
    assert "0 of 3 children done" in teacher.get("/").says("#under-way")
    parent = visit_as(school.parent)
    assert "Due today" in parent.text
    assert "Nothing is due" not in parent.text


def test_a_family_lands_on_its_children(app, school, teacher):
    change_all(app, School, is_family=True)
    assert teacher.get("/").says("#family h2") == "Ana Leo Maya"
    assert not teacher.page.select(".statuses")
    assert "Needs help now" not in teacher.text
    assert teacher.follow("Leo's week").says("nav.buttons a") == "Ana Leo Maya"


@pytest.mark.one_database
def test_a_report_lists_only_the_bests_that_a_child_has(app, school, teacher):
    assert "Bests" not in teacher.get(f"/children/{school.ana.id}/week").text
    with app.app_context():
        Solitaire(db.session.get(Child, school.ana.id), "4H 2S 8S").check("8/2")
    assert "Longest row" in teacher.get(f"/children/{school.ana.id}/week").text
    assert "Biggest line" not in teacher.text
