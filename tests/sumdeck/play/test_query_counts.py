"""A new query on these paths is paid for by every child, every few seconds."""

import pytest
from sqlalchemy import event

from sumdeck.activities.connect15.choices import Connect15Choices
from sumdeck.models import db, now
from sumdeck.teacher.routes import class_page
from tests.rigging import INVENTORS_DEAL, game_id, stack_deck
from tests.school import assign
from tests.sumdeck.facts import playing as facts
from tests.sumdeck.players import FROM_SCRIPT
from tests.sumdeck.puzzles import solving
from tests.sumdeck.visitor import Visitor

# The game with its assignment, the child and the moves so far.
LOADING = ["SELECT"] * 3
# A lock on the child, and the day's practice so far. That is then inserted or updated.
PRACTICE = ["UPDATE", "SELECT"]
# The game and the child's seat.
SCORING = ["UPDATE"] * 2
# How far along the assignment the child is.
PROGRESS = ["SELECT"]


@pytest.fixture
def queries_in(app):
    verbs = []
    with app.app_context():
        event.listen(db.engine, "before_cursor_execute", lambda *call: verbs.append(call[2].split()[0]))

    def counted(visitor, path, status=200, **request):
        verbs.clear()
        assert visitor.client.open(path, **request).status_code == status
        return list(verbs)

    return counted


@pytest.fixture
def queries_in_move(queries_in):
    def counted(visitor, button, **changes):
        url, fields = visitor.form(button, **changes)
        verbs = queries_in(visitor, url, method="POST", data=fields, headers=FROM_SCRIPT)
        visitor.get(url)
        return verbs

    return counted


@pytest.fixture
def queries_in_poll(queries_in):
    def counted(visitor):
        version = visitor.page.select_one("[data-live]")["data-live"]
        return queries_in(visitor, visitor.url, 304, headers={"If-None-Match": f'"{version}"'})

    return counted


def test_a_row_and_a_draw_take_these_queries(app, school, maya, queries_in_move):
    assign(app, school.oak)
    stack_deck(app, maya.get("/").press("Start").url, INVENTORS_DEAL)
    row = queries_in_move(maya.get(maya.url), "Check", equation="8/2")
    # The move, and the attempts for the row and its fact.
    inserts = ["INSERT"] * 2
    # A child's first move also makes their day and their overview.
    assert row == [*LOADING, *PRACTICE, "INSERT", "UPDATE", "INSERT", *inserts, *SCORING, *PROGRESS]
    for _ in range(3):
        assert queries_in_move(maya, "Draw") == [*LOADING, *PRACTICE, "UPDATE", "INSERT", *SCORING, *PROGRESS]


def test_a_placed_card_and_the_computers_answer_take_these_queries(app, school, maya, queries_in_move):
    assign(app, school.oak, Connect15Choices(opponent="easy"), kind="connect15", unit="sums")
    placed = queries_in_move(maya.get("/").press("Start"), "Play in column")
    assert placed == [
        *LOADING,
        *PRACTICE,
        "INSERT",
        "UPDATE",
        "INSERT",
        "INSERT",
        "INSERT",
        *SCORING,
        *PROGRESS,
    ]


def test_a_guest_is_looked_up_once_for_a_draw(app, school, queries_in_move):
    guest = Visitor(app).get("/triangle/new").press("Start")
    # The school says whether guests may play.
    assert queries_in_move(guest, "Draw") == [*LOADING, "SELECT", "INSERT", *SCORING]


def test_an_answered_fact_reads_no_fact_that_the_process_has(maya, queries_in_move):
    facts.start(maya, sign="+")
    facts.enter(maya, facts.asked(maya).answer)
    # The learner and games' misses. Then a lock, the seat with whether pace is noted, and the learner again.
    reading = ["SELECT", "SELECT", "UPDATE", "SELECT", "SELECT"]
    # The answer, the learner and the one fact that changed.
    saving = ["INSERT", "UPDATE", "DELETE", "INSERT"]
    # The day, the overview, the attempt and the move.
    storing = ["UPDATE", "UPDATE", "INSERT", "INSERT"]
    answered = queries_in_move(maya, "Check", answer=str(facts.asked(maya).answer))
    assert answered == [*LOADING, *reading, *saving, *PRACTICE, *storing, *SCORING]


@pytest.mark.parametrize("database", ["sqlite"])
def test_a_puzzles_row_ends_its_game_in_this_many_queries(maya, queries_in_move):
    solving.start_with(maya, solving.puzzle("3S 4H 9D", 7, 2))
    assert len(queries_in_move(maya, "Check", equation="3+4")) == 20


def test_the_poll_for_invitations_reads_twice(maya, queries_in):
    maya.get("/triangle/new").press("Start")
    assert queries_in(maya, f"/games/{game_id(maya.url)}/invitation") == ["SELECT"] * 2


def test_an_unchanged_poll_reads_twice_when_waiting_or_at_home(school, maya, visit_as, queries_in_poll):
    maya.get("/connect15/new").press("Start", opponent="friend", friend=school.leo.id, where="away")
    assert queries_in_poll(visit_as(school.leo).get(maya.url)) == ["SELECT"] * 2
    assert queries_in_poll(maya.get("/")) == ["SELECT"] * 2


def test_an_unchanged_class_page_takes_three_reads(school, visit_as, queries_in_poll, monkeypatch):
    at = now()
    monkeypatch.setattr(class_page, "now", lambda: at)
    teacher = visit_as(school.teacher).get(f"/classes/{school.oak.id}")
    assert queries_in_poll(teacher) == ["SELECT"] * 3
