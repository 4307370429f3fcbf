"""What a teacher or a family is shown next, from a new class to the year after."""

from datetime import date

import pytest

from sumdeck.models import Child, Classroom, School, db
from sumdeck.models.plans import Plan
from sumdeck.models.summaries import PracticeDay
from tests.rigging import INVENTORS_DEAL, change_all, stored
from tests.sumdeck.assignments.term import MONDAY, day

on_sqlite = pytest.mark.parametrize("database", ["sqlite"])
NEXT_YEAR = "Start the next year"


def green(visitor):
    return [one.text.strip() for one in visitor.page.select("main .go") if not one.find_parent("details")]


def practice(app, child, on, at):
    with app.app_context():
        db.session.add(PracticeDay(player_id=child.id, day=on, seconds=600, last_at=at))
        db.session.commit()


@on_sqlite
def test_a_class_has_one_next_step_at_a_time(term, school, visit_as):
    teacher, page = term.teacher, f"/classes/{school.oak.id}"

    def on_both_pages():
        return green(teacher.get(f"{page}/children")) + green(teacher.get(page))

    assert on_both_pages() == ["Set the grade"] * 2
    assert len(teacher.get(f"{page}/children").page.select("[name=grade]")) == 1
    teacher.press("Set the grade", grade="3")
    assert on_both_pages() == ["Use this plan"] * 2
    assert teacher.press("Use this plan").url == page
    assert on_both_pages() == ["Print sign-in cards"] * 2
    visit_as(school.maya).start_triangle(INVENTORS_DEAL, level="classic").check("8÷2")
    assert green(teacher.get(page)) == ["Set an assignment"]


@on_sqlite
@pytest.mark.parametrize(("youngest", "has_extra_work"), [(1, False), (5, True)])
def test_a_family_plan_suits_all_its_children(app, term, school, youngest, has_extra_work):
    change_all(app, School, is_family=True)
    grades = {f"grade-{one.id}": 5 for one in stored(app, Child)} | {f"grade-{school.leo.id}": youngest}
    parent = term.teacher.get(f"/classes/{school.oak.id}")
    assert green(parent) == ["Set the grade"]
    parent.press("Set the grade", **grades).press("Use this plan")
    (plan,) = stored(app, Plan)
    assert (bool(plan.today_on), bool(plan.repeats)) == (True, has_extra_work)
    assert green(parent) == ["Let Ana play", "Let Leo play", "Let Maya play"]
    assert "Shared goal" in parent.text


@on_sqlite
def test_the_week_shows_a_today_that_nobody_asked_for(term, school):
    term.set_plan()
    term.go_to(1)
    term.do_today(school.maya)
    term.do_today(school.leo, finishes=False)
    assert term.week() == {
        "Ana": "Mon Missed, Wed To do, Fri To do",
        "Leo": "Mon Missed, Tue Started, Wed To do, Fri To do",
        "Maya": "Mon Missed, Tue Done, Wed To do, Fri To do",
    }
    assert [one.text for one in term.teacher.page.select(".week small")][:2] == ["0 of 3", "By choice"]


def test_nobody_misses_the_day_on_which_a_plan_is_resumed(term, school):
    plan = term.set_plan()
    term.go_to(1).get(plan).press("Pause")
    term.go_to(2).get(plan).press("Resume")
    term.do_today(school.maya)
    term.go_to(5)
    assert term.week() == {
        "Ana": "Mon Missed, Fri Missed",
        "Leo": "Mon Missed, Fri Missed",
        "Maya": "Mon Missed, Wed Done, Fri Missed",
    }


@on_sqlite
def test_the_class_page_says_when_the_plan_is_paused_or_runs_out(app, term, school):
    def said(count):
        return term.go_to(count).get(f"/classes/{school.oak.id}").says("#lapsing")

    plan = term.set_plan(ends_on=day(25))
    assert said(18) == ""
    term.teacher.get(plan).press("Pause")
    assert said(18).startswith("The plan is paused.")
    term.teacher.follow("See the plan").press("Resume")
    assert said(19).startswith("The plan ends on Oct 30.")
    assert said(47) == ""
    assert said(28).startswith("The plan ended on Oct 30.")
    term.teacher.follow("Extend it").press("Save")
    assert [one.ends_on for one in stored(app, Plan)] == [day(28 + 11 * 7 + 4)]
    assert said(28) == ""


@on_sqlite
@pytest.mark.parametrize(
    ("today", "first"), [(date(2027, 6, 11), date(2027, 8, 30)), (date(2027, 9, 2), date(2027, 9, 2))]
)
def test_a_carried_plan_is_not_missed_all_summer(app, term, school, today, first):
    term.set_plan()
    teacher = term.go_to((today - MONDAY).days).get(f"/classes/{school.oak.id}/next-year").press(NEXT_YEAR)
    assert f"Its first day is {first:%b} {first.day}, 2027." in teacher.text
    assert max(one.starts_on for one in stored(app, Plan)) == first


def test_the_whole_year_starts_afresh_once_the_new_one_is_under_way(app, term, school):
    def days_practiced(query=""):
        report = term.teacher.get(f"/classes/{school.oak.id}/report{query}")
        of_class = report.page.select(f"#child-{school.maya.id} td")[2].text
        theirs = term.teacher.get(f"/children/{school.maya.id}/week{query}")
        assert theirs.page.select("#over-time dd")[2].text == of_class
        return int(of_class)

    change_all(app, Classroom, grade=3)
    for count in (0, 1):
        practice(app, school.maya, day(count), term.at)
    term.go_to(10).get(f"/classes/{school.oak.id}/next-year").press(NEXT_YEAR, to="stay")
    term.go_to(20)
    assert (days_practiced(), "12 months" in term.teacher.text) == (2, False)
    practice(app, school.maya, day(20), term.at)
    assert (days_practiced(), "12 months" in term.teacher.text) == (1, True)
    assert days_practiced("?range=12-months") == 3


@on_sqlite
def test_several_times_tables_are_named_together(term):
    teacher = term.teacher.follow("Set an assignment")
    assert (
        "6, 7, and 8 times tables" in teacher.press("Set the assignment", game="facts", tables="6 7 8").text
    )


@on_sqlite
@pytest.mark.parametrize(
    ("asked", "first"), [(day(14), day(14)), (day(-3), day(0)), ("9999-12-31", day(365)), ("", day(0))]
)
def test_the_ready_plan_waits_for_the_first_day_of_school(app, term, school, asked, first):
    change_all(app, Classroom, grade=3)
    term.teacher.get(f"/classes/{school.oak.id}").press("Use this plan", starts_on=str(asked))
    (plan,) = stored(app, Plan)
    assert plan.starts_on == first
    assert (plan.ends_on - first).days // 7 in (11, 12)
    term.go_to(13)
    assert ("Missed" in term.week(7).get("Maya", "")) == (first == day(0))


@on_sqlite
def test_repeated_work_is_named_by_its_facts_and_not_by_one_of_its_days(app, term, school):
    change_all(app, Classroom, grade=3)
    term.teacher.get(f"/classes/{school.oak.id}").press("Use this plan")
    teacher = term.go_to(1)
    assert teacher.get(f"/classes/{school.oak.id}").says(".how-far h3") == "Multiplying, 1 round"
    assert "Multiplying, 1 round" in term.visit_as(school.parent).text
    sheet = teacher.get(f"/classes/{school.oak.id}/substitute/plan")
    assert sheet.says(".listed b") == "Multiplying, 1 round “Today,” at each child's level"
