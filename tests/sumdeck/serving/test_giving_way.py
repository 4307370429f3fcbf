"""Polls in a real server whose two threads are both taken."""

from http.client import HTTPResponse
from threading import Event

import pytest
from flask import Flask
from werkzeug.test import Client

from sumdeck.serving.connections import OVERLOADED_SECONDS
from sumdeck.serving.giving_way import BUSY_SECONDS, TOO_LATE_SECONDS, giving_way
from sumdeck.web.polling import SECONDS_QUEUED
from tests import servers
from tests.servers import wait_until
from tests.sumdeck.serving.test_connections import run  # noqa: F401

pytestmark = pytest.mark.parametrize("database", ["sqlite"])

PATIENT = b"GET /patient HTTP/1.1\r\nHost: x\r\nX-Background: yes\r\nX-Can-Wait: yes\r\n\r\n"
INSISTENT = b"GET /insistent HTTP/1.1\r\nHost: x\r\nX-Background: yes\r\n\r\n"
MOVE = b"POST /move HTTP/1.1\r\nHost: x\r\nContent-Length: 0\r\n\r\n"


def status_of(client):
    with HTTPResponse(client) as reply:
        reply.begin()
        reply.read()
        return reply.status


@pytest.mark.parametrize(("queued", "status"), [(BUSY_SECONDS / 2, 200), (BUSY_SECONDS * 2, 429)])
def test_only_a_poll_that_can_wait_and_was_queued_is_put_off(run, queued, status):  # noqa: F811
    app, freed, reached = Flask(__name__), Event(), []

    @app.route("/<name>", methods=["GET", "POST"])
    def answer(name):
        reached.append(name)
        freed.wait(servers.PATIENCE_SECONDS)
        return "ok"

    running = run(app)
    first = [running.connect(MOVE), running.connect(MOVE)]
    wait_until(lambda: len(reached) == 2)
    patient, *others = (running.connect(sent) for sent in (PATIENT, INSISTENT, MOVE))
    wait_until(lambda: len(running.server.task_dispatcher.queue) == 3)
    running.clock.now += queued
    freed.set()
    assert [status_of(client) for client in (*first, *others)] == [200] * 4
    assert status_of(patient) == status
    assert ("patient" in reached) == (status == 200)
    # The connection stays open, and the next poll finds the worker free.
    patient.sendall(PATIENT)
    assert status_of(patient) == 200


@pytest.mark.parametrize(
    ("queued", "closes"), [(OVERLOADED_SECONDS / 2, False), (OVERLOADED_SECONDS * 2, True)]
)
def test_a_browser_that_waited_long_is_let_go_to_find_another_worker(run, queued, closes):  # noqa: F811
    app, freed, reached = Flask(__name__), Event(), []

    @app.post("/move")
    def answer():
        reached.append(True)
        freed.wait(servers.PATIENCE_SECONDS)
        return "ok"

    running = run(app)
    first = [running.connect(MOVE), running.connect(MOVE)]
    wait_until(lambda: len(reached) == len(first))
    late = running.connect(MOVE)
    wait_until(lambda: len(running.server.task_dispatcher.queue) == 1)
    running.clock.now += queued
    freed.set()
    with HTTPResponse(late) as reply:
        reply.begin()
        assert (reply.will_close, reply.read()) == (closes, b"ok")


@pytest.mark.parametrize(
    ("queued", "headers", "status"),
    [(1, {"HTTP_HX_REQUEST": "true"}, 503), (-1, {"HTTP_HX_REQUEST": "true"}, 200), (1, {}, 200)],
)
def test_a_move_whose_page_has_given_up_is_not_played(database, queued, headers, status):
    app, played = Flask(__name__), []
    app.post("/move")(lambda: played.append(True) or "ok")
    environ = {SECONDS_QUEUED: TOO_LATE_SECONDS + queued, **headers}
    assert Client(giving_way(app)).post("/move", environ_overrides=environ).status_code == status
    assert bool(played) == (status == 200)
