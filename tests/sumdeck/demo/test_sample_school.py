from datetime import timedelta
from statistics import median

import pytest
from sqlalchemy import select

from sumdeck.demo import cast, lesson
from sumdeck.demo.factory import create_demo_app
from sumdeck.factory import create_app
from sumdeck.models import Classroom, Game, Seat, db, now
from sumdeck.models.summaries import PracticeDay
from sumdeck.progress import assigned, live
from tests.sumdeck.visitor import Visitor


@pytest.fixture
def demo(sample):
    app = create_demo_app(sample)
    app.testing = True
    yield app
    with app.app_context():
        db.engine.dispose()


def doing_now(classroom):
    todays = assigned.open_in(classroom)[0]
    done = assigned.progress([todays])[todays.id]
    headway = live.Headway.of({child.id: [done[child.id]] for child in classroom.children})
    found = live.of_class(classroom, headway, now())
    return {child.given: found[child.id] for child in classroom.children}


def test_a_stranger_can_try_each_role_on_pages_marked_as_a_sample(demo):
    visitor = Visitor(demo).get("/")
    for role, sees in (("teacher", cast.CLASS), ("child", cast.CHILD), ("parent", cast.PARENTS_CHILDREN[0])):
        visitor.press(f"Try as a {role}")
        assert sees in visitor.says("h1")
        assert "Sample school" in visitor.text


def test_the_lesson_is_lively_and_is_again_after_it_has_gone_quiet(demo):
    with demo.app_context():
        classroom = db.session.scalars(select(Classroom)).one()
        lesson.keep_lively(classroom)
        at_first = doing_now(classroom)
        assert {one.status for one in at_first.values()} >= {
            "stuck",
            "draw",
            "playing",
            "done",
            "not_started",
        }
        assert (at_first["Maya"].miss.slip, at_first["Sam"].miss.slip) == ("needs_parentheses", "reversed")
        for model in (Game, Seat):
            for stored in db.session.scalars(select(model)).unique():
                stored.moved_at -= timedelta(minutes=20)
        db.session.commit()
        assert doing_now(classroom)["Maya"].status != "stuck"
        lesson.keep_lively(classroom)
        assert doing_now(classroom)["Maya"].status == "stuck"


def test_the_ordinary_app_has_no_try_as_even_on_the_sample_school(sample):
    app = create_app(sample)
    app.config["WTF_CSRF_ENABLED"] = False
    assert "Try as" not in Visitor(app).get("/").text
    assert app.test_client().post("/try-as/teacher").status_code == 404


@pytest.mark.parametrize("database", ["sqlite"])
def test_try_as_signs_nobody_in_to_a_real_school(school, settings):
    demo = create_demo_app(settings)
    Visitor(demo).get("/").press("Try as a teacher", status=404)
    with demo.app_context():
        db.engine.dispose()


def test_the_plan_has_days_that_were_done_and_missed_and_rounds_take_minutes(demo):
    teacher = Visitor(demo).get("/").press("Try as a teacher").get("/classes/1/plans/1")
    tallies = {
        row.th.text: [int(cell.text) for cell in row.select("td")] for row in teacher.page.select("tbody tr")
    }
    assert tallies["Ana"][0] >= 4
    assert {name for name, (_, _, missed) in tallies.items() if missed} == {"Kofi", "Priya"}
    with demo.app_context():
        assert median(db.session.scalars(select(PracticeDay.seconds))) > 150
