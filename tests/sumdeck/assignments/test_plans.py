import pytest
from sqlalchemy import event

from sumdeck.assignments import ready_plans
from sumdeck.models import Assignment, Child, Classroom, Game, db
from sumdeck.models.plans import Holiday, Plan, PlanDay
from sumdeck.school import children, planning
from tests.rigging import change_all, stored
from tests.school import assign
from tests.sumdeck.assignments.term import day

on_sqlite = pytest.mark.parametrize("database", ["sqlite"])
ALL_MISSED = "Mon Missed, Wed Missed, Fri Missed"


def add_child(app, school, name):
    with app.app_context():
        (child,) = children.add(db.session.get_one(Classroom, school.oak.id), [(name, "")])
        db.session.commit()
    return child


def make_group(term, *members, **fields):
    teacher = term.teacher.get(f"/classes/{term.school.oak.id}/children")
    teacher.press("Make the group", name="Owls", child=[one.id for one in members], **fields)
    return teacher.page.select_one("[name=group]")["value"]


def test_one_form_sets_a_term_and_the_week_shows_who_did_it(term, school):
    term.set_plan(ends_on=day(11), holiday_from=[day(4), day(7)], holiday_to=["", day(9)])
    assert "every Monday, Wednesday, and Friday" in term.teacher.text
    term.do_today(school.maya)
    term.do_today(school.leo, finishes=False)
    term.go_to(2)
    assert term.week() == {
        "Ana": "Mon Missed, Wed To do",
        "Leo": "Mon Started, Wed To do",
        "Maya": "Mon Done, Wed To do",
    }
    assert (term.week(7)["Ana"], term.week(14), term.week(-7)) == ("Fri To do", {}, {})


@on_sqlite
@pytest.mark.parametrize("anyone_plays", [False, True])
def test_the_day_when_a_plan_is_made_is_missed_by_nobody(term, school, anyone_plays):
    term.go_to(0, hour=20).get(f"/classes/{school.oak.id}/plans/new").press("Set the plan")
    assert term.week()["Leo"] == "Mon To do, Wed To do, Fri To do"
    if anyone_plays:
        term.do_today(school.maya)
    term.go_to(3)
    week = term.week()
    assert week["Leo"] == "Wed Missed, Fri To do"
    assert week["Maya"].startswith("Mon Done") == anyone_plays
    assert len(term.teacher.page.select("table.week thead b")) == 2 + anyone_plays


def test_past_days_keep_whom_they_were_set_for(app, term, school):
    term.set_plan()
    term.go_to(2)
    add_child(app, school, "Ben")
    term.do_today(school.maya)
    with app.app_context():
        for child in (school.maya, school.leo):
            children.move(db.session.get_one(Child, child.id), db.session.get_one(Classroom, school.elm.id))
        db.session.commit()
    term.go_to(7)
    assert term.week() == {
        "Ana": ALL_MISSED,
        "Ben": "Fri Missed",
        "Leo": "Mon Missed",
        "Maya": "Mon Missed, Wed Done",
    }
    assert not term.teacher.page.select(f"a[href='/children/{school.maya.id}']")


@on_sqlite
def test_a_plan_follows_its_group_and_outlives_it(term, school):
    owls = make_group(term, school.maya)
    term.set_plan(who=owls)
    term.go_to(1)
    make_group(term, school.leo, group=owls)
    term.go_to(3)
    term.teacher.get(f"/classes/{school.oak.id}/children").press("Make the group", group=owls, delete="yes")
    term.go_to(7)
    assert term.week() == {"Ana": "", "Leo": "Wed Missed, Fri Missed", "Maya": "Mon Missed"}


@on_sqlite
def test_an_edit_applies_from_today_on(term, school):
    plan = term.set_plan()
    term.go_to(3).get(plan).follow("Edit")
    term.teacher.press("Save", today_on=["1", "3"], who="children", children=school.leo.id)
    assert term.week()["Leo"] == "Mon Missed, Wed Missed, Thu To do"
    term.go_to(14)
    assert term.week()["Leo"] == "Mon Missed, Wed Missed"
    assert term.week()["Ana"] == "Mon Missed, Wed Missed"
    assert term.week(7) == {"Ana": "", "Leo": "Tue Missed, Thu Missed", "Maya": ""}


@on_sqlite
@pytest.mark.parametrize("stop", ["pause", "archive"])
def test_a_day_that_is_called_off_is_not_missed_but_keeps_who_did_it(term, school, stop):
    plan, settings = term.set_plan(), f"/classes/{school.oak.id}/settings"
    term.do_today(school.maya)
    term.teacher.get(plan if stop == "pause" else settings).press("Pause" if stop == "pause" else "Archive")
    term.go_to(3).get(plan).press("Resume" if stop == "pause" else "Bring the class back")
    term.go_to(7)
    assert term.week() == {"Ana": "Fri Missed", "Leo": "Fri Missed", "Maya": "Mon Done, Fri Missed"}


@on_sqlite
def test_an_ended_plan_keeps_its_days_and_can_be_extended(term):
    plan = term.set_plan()
    term.go_to(1).get(plan).press("End the plan")
    term.go_to(3).get(plan).follow("Extend it").press("Save", ends_on=day(4))
    term.go_to(14)
    assert (term.week()["Ana"], term.week(7)) == ("Mon Missed, Fri Missed", {})
    assert [cell.text for cell in term.teacher.get(plan).page.select("tbody tr:first-child td")] == [
        "0",
        "0",
        "2",
    ]


@on_sqlite
def test_a_snow_day_can_be_entered_afterward_and_taken_back(app, term):
    term.set_plan()
    teacher = term.go_to(7)
    teacher.follow("Assignments").follow("Holidays").press("Save", holiday_from=[day(2), day(2), day(9)])
    assert (term.week()["Ana"], term.week(7)["Ana"]) == ("Mon Missed, Fri Missed", "Mon To do, Fri To do")
    entered = [one.id for one in stored(app, Holiday)]
    assert len(entered) == 2
    teacher.follow("Holidays").press("Save", remove_holiday=entered)
    assert (term.week()["Ana"], term.week(7)["Ana"]) == (ALL_MISSED, "Mon To do, Wed To do, Fri To do")


def test_a_repeated_preset_is_open_on_its_day_only(app, term, school, visit_as):
    plan = term.set_plan(today_on=[], preset="times-7", repeats_on=["0", "2"], note="Take your time")
    maya = visit_as(school.maya)
    assert "7 times table Take your time" in maya.says(".panel.today p")
    maya.press("Start")
    assert stored(app, Game)[0].setup["tables"] == "times-7"
    term.teacher.get(plan).follow("Edit").press("Save", preset="times-8")
    assert "7 times table" in maya.get("/").says(".panel.today")
    term.go_to(1)
    assert not visit_as(school.maya).says(".panel.today")
    term.go_to(2)
    assert visit_as(school.maya).says(".panel.today").count("times table") == 1
    assert term.week()["Leo"] == "Mon Missed, Wed To do"
    one_day = term.teacher.page.select("table.week thead a")[-1]["href"]
    assert term.teacher.get(f"{one_day}/edit").url == plan
    term.teacher.press("Delete the plan")
    assert (len(stored(app, Game)), stored(app, Assignment), stored(app, PlanDay)) == (1, [], [])


@on_sqlite
def test_days_are_the_classs_own(app, term):
    change_all(app, Classroom, time_zone="Pacific/Auckland")
    term.go_to(0, hour=20)
    term.set_plan(today_on=["0", "1"])
    assert term.week()["Ana"] == "Tue To do"


@on_sqlite
def test_a_faulty_plan_is_refused_with_its_reason_and_nothing_is_lost(app, term):
    for fields, reason in [
        ({"today_on": []}, "Check at least one day."),
        ({"preset": "times-7"}, "Check at least one day."),
        ({"today_on": "7"}, "not a valid choice"),
        ({"ends_on": day(-1)}, "That day has passed."),
        ({"starts_on": day(9), "ends_on": day(8)}, "can't end before it starts"),
        ({"starts_on": day(5), "ends_on": day(6)}, "None of the days"),
        ({"starts_on": ""}, "Give a date."),
        ({"ends_on": "9999-12-31"}, "within two years"),
        ({"who": "children"}, "Check at least one child."),
        ({"note": "x" * 301}, "Keep this to 300 characters."),
        ({"holiday_from": "soon"}, "Give a date."),
        ({"holiday_from": day(3), "holiday_to": day(2)}, "can't end before it starts"),
    ]:
        term.set_plan(**{"title": "Autumn", "holiday_from": day(20)} | fields)
        assert reason in term.teacher.says(".problem"), fields
        assert term.teacher.form("Set the plan")[1]["title"] == "Autumn"
    assert stored(app, Plan) == stored(app, Holiday) == []


@on_sqlite
def test_one_press_accepts_the_ready_made_plan_once(app, term, school, visit_as):
    teacher, other_tab = term.teacher.follow("Assignments"), visit_as(school.teacher).follow("Assignments")
    teacher.press("Use this plan", grade="3")
    assert "Multiplying, 1 round, every Tuesday and Thursday" in teacher.follow("Assignments").text
    assert "nothing was added" in other_tab.press("Use this plan", grade="4").text
    (plan,) = stored(app, Plan)
    assert (plan.ends_on, stored(app, Classroom, name="Oak")[0].grade) == (day(11 * 7 + 4), 3)
    assert "Use this plan" not in teacher.follow("Assignments").text


@on_sqlite
def test_each_grade_has_a_plan_of_its_own_that_the_form_can_change(app, term, school):
    repeated = set()
    for grade in ready_plans.GRADES:
        change_all(app, Classroom, grade=grade)
        term.teacher.follow("Assignments").follow("Change it first")
        repeated.add(term.teacher.form("Set the plan")[1]["preset"])
    assert len(repeated - {""}) == 6


@on_sqlite
def test_a_plan_is_carried_to_a_new_class_and_a_merged_child_keeps_both_records_days(app, term, school):
    term.set_plan(who="children", children=school.maya.id)
    term.go_to(3)
    with app.app_context():
        maya, leo = (db.session.get_one(Child, one.id) for one in (school.maya, school.leo))
        planning.merge_members(leo, maya)
        children.delete_for_good(maya)
        db.session.commit()
        elm, (plan,) = db.session.get_one(Classroom, school.elm.id), planning.latest(leo.classroom)
        children.move(leo, elm)
        db.session.commit()
        carried = planning.carry(plan, elm, day(7), day(11))
        assert [member.child_id for member in carried.members] == [leo.id]
    assert term.week()["Leo"] == "Mon Missed, Wed Missed"


@on_sqlite
def test_the_week_takes_as_many_queries_with_more_children_and_work(app, term, school):
    def queries():
        statements.clear()
        term.week()
        return len(statements)

    def grow(name):
        child = add_child(app, school, name)
        term.set_plan(who="children", children=child.id, preset="times-7", repeats_on="0")
        assign(app, school.oak)

    statements = []
    with app.app_context():
        event.listen(db.engine, "before_cursor_execute", lambda *arguments: statements.append(arguments[2]))
    grow("Ben")
    at_first = queries()
    grow("Cal")
    grow("Dee")
    assert queries() == at_first


@on_sqlite
def test_a_week_or_a_plan_that_does_not_exist_is_not_found(term, school, visit_as):
    oak, number = f"/classes/{school.oak.id}", term.set_plan().split("/")[-1]
    for path in ("assignments?week=soon", "assignments?week=0001-01-01", "plans/99", f"plans/{10**30}"):
        term.teacher.get(f"{oak}/{path}", 404)
    stranger = visit_as(school.other_teacher)
    stranger.get(f"/classes/{school.elm.id}/plans/{number}", 404)
    stranger.get(f"/classes/{school.elm.id}/plans/new?like={number}", 400)


def test_the_weeks_go_as_far_as_anything_is_set(term):
    term.set_plan(ends_on=day(7))
    teacher = term.teacher.follow("Assignments")
    assert teacher.says("#week nav a") == "Later week"
    assert teacher.follow("Later week").says("#week nav a") == "Earlier week This week"
