"""Between two drawings of the whole class page, a poll is sent only what a move changes at once."""

from datetime import timedelta

import pytest
from bs4 import BeautifulSoup

from sumdeck.models import Child, Group, School, db, now
from sumdeck.progress import live
from sumdeck.teacher.routes import class_page
from sumdeck.web.polling import IS_BUSY
from tests.rigging import INVENTORS_DEAL, change_all, stack_deck
from tests.school import assign
from tests.sumdeck.teacher.test_pages import miss_three_times

pytestmark = pytest.mark.one_database


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    moments = [now()]
    monkeypatch.setattr(class_page, "now", lambda: moments[-1])
    return moments


def poll(teacher, version=None, *, is_busy=False):
    shown = teacher.page.select_one("[data-live]")
    headers = {"If-None-Match": f'"{version or shown["data-live"]}"', "X-Parts": "yes"}
    return teacher.client.get(shown["data-poll"], headers=headers, environ_base={IS_BUSY: is_busy})


def by_id(reply):
    return {part["id"]: part for part in BeautifulSoup(reply.text, "html.parser").find_all(recursive=False)}


@pytest.mark.parametrize("address", ["", "?group=1", "?sort=multiply"])
def test_the_parts_are_those_of_the_whole_page(app, school, teacher, maya, address):
    with app.app_context():
        owls = [db.session.get(Child, one.id) for one in (school.maya, school.ana)]
        db.session.add(Group(name="Owls", classroom_id=school.oak.id, children=owls))
        db.session.commit()
    teacher.get(f"/classes/{school.oak.id}{address}")
    miss_three_times(maya)
    reply = poll(teacher)
    parts, whole = by_id(reply), teacher.get(f"/classes/{school.oak.id}{address}").page
    assert "Stuck" in parts["help-now"].text
    assert "Stuck" in parts[f"now-{school.maya.id}"].text
    assert parts[f"right-{school.maya.id}"].text == "1"
    assert parts == {name: whole.find(id=name) for name in parts}
    assert reply.headers["X-Parts"] == whole.select_one("[data-live]")["data-live"]
    assert poll(teacher, reply.headers["X-Parts"]).status_code == 304


def test_a_poll_keeps_a_child_done_without_counting_the_work_again(app, school, teacher, maya, monkeypatch):
    assign(app, school.oak, goal=1)
    stack_deck(app, maya.get("/").press("Start").url, INVENTORS_DEAL)
    maya.get(maya.url).press("Check", equation="8/2")
    teacher.get(f"/classes/{school.oak.id}")
    maya.start_triangle().press("Draw")
    monkeypatch.delattr(class_page, "under_way")
    parts = by_id(poll(teacher))
    assert parts[f"now-{school.maya.id}"].text == "Done"
    assert "1Done" in parts["tally"].text


def test_the_scores_come_within_half_a_minute_though_nobody_moves_again(teacher, maya, clock):
    teacher.get("/")
    miss_three_times(maya)
    version = poll(teacher).headers["X-Parts"]
    clock.append(clock[0] + timedelta(seconds=30))
    whole = poll(teacher, version)
    assert "X-Parts" not in whole.headers
    assert "Children and skills" in whole.text


@pytest.mark.parametrize(
    ("address", "is_family"), [("?sort=now", False), ("?sort=-today", False), ("", True)]
)
def test_a_page_that_a_move_rearranges_is_sent_whole(app, school, teacher, maya, address, is_family):
    change_all(app, School, is_family=is_family)
    teacher.get(f"/classes/{school.oak.id}{address}")
    maya.start_triangle().press("Draw")
    assert "Children and skills" in poll(teacher).text


def test_classes_are_not_all_drawn_whole_at_one_moment():
    moments = [now().replace(second=0) + timedelta(seconds=second) for second in range(31)]
    turns = {
        next(at for at in moments if live.period(one, at) != live.period(one, moments[0]))
        for one in range(20)
    }
    assert len(turns) == 20


def test_a_busy_server_sends_who_is_stuck_and_the_scores_once_it_is_quiet(teacher, maya, clock):
    teacher.get("/")
    miss_three_times(maya)
    clock.append(clock[0] + timedelta(seconds=30))
    busy = poll(teacher, is_busy=True)
    assert "Stuck" in by_id(busy)["help-now"].text
    assert "Children and skills" in poll(teacher, busy.headers["X-Parts"]).text
