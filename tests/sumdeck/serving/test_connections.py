"""A real server in a thread, with clients that misbehave. Its clock moves only when a test moves it."""

import io
import logging
import socket
import tempfile
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from http.client import HTTPConnection, HTTPResponse
from itertools import count
from threading import Event, Thread
from types import SimpleNamespace
from urllib.parse import urlencode

import pytest
from flask import Flask, request, send_file

from sumdeck import logs, roster
from sumdeck.factory import create_app
from sumdeck.models import Child
from sumdeck.serving import connections, server
from sumdeck.serving.connections import MAX_BODY_BYTES, PATIENCE_SECONDS
from tests import servers
from tests.rigging import stored
from tests.school import PASSWORD
from tests.servers import Remote, wait_until
from tests.sumdeck.visitor import Visitor

pytestmark = pytest.mark.parametrize("database", ["sqlite"])

DOWNLOAD_BYTES = 20_000_000
DOWNLOAD = b"GET /download HTTP/1.1\r\nHost: x\r\n\r\n"
UNCHANGED = b"GET /unchanged HTTP/1.1\r\nHost: x\r\n\r\n"
STALLS = {
    "silent": b"",
    "in the headers": b"GET / HTTP/1.1\r\nHost",
    "in the body": b"POST /size HTTP/1.1\r\nContent-Length: 50000\r\n\r\na",
    "in a chunk": b"POST /size HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nfff\r\na",
    "unread download": DOWNLOAD,
    "unread downloads in a row": DOWNLOAD * 3,
}


class Running(Remote):
    def __init__(self, app, clock, on_exit):
        listener = socket.create_server(("127.0.0.1", 0), backlog=256)
        super().__init__(listener.getsockname()[1])
        self.server, self.clock, self.on_exit = server.Server(app, listener), clock, on_exit
        self.stop = Event()
        thread = Thread(target=self.server.run_until, args=(self.stop.is_set,), daemon=True)
        thread.start()
        on_exit.callback(thread.join, servers.PATIENCE_SECONDS)
        on_exit.callback(self.stop.set)

    @property
    def connections(self):
        return list(self.server.active_channels.values())

    def connect(self, sent=b""):
        client = self.on_exit.enter_context(socket.socket())
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 64 * 1024)
        client.settimeout(servers.PATIENCE_SECONDS)
        client.connect(("127.0.0.1", self.port))
        client.sendall(sent)
        return client

    def answers(self):
        return self.test_client().post("/size", data="abc").text == "3"

    def pass_time(self, seconds):
        """The requests before and after make sure that the loop has caught up with every client."""
        assert self.answers()
        wait_until(lambda: not any(one.requests for one in self.connections))
        self.clock.now += seconds
        assert self.answers()


@pytest.fixture
def run(monkeypatch, database):
    clock, ticks = SimpleNamespace(now=0), count()
    for module in (connections, server):
        # It creeps, so that of two events one is the earlier.
        monkeypatch.setattr(module, "monotonic", lambda: clock.now + next(ticks) / 1e9)
    monkeypatch.setattr(server, "_SECONDS_BETWEEN_SWEEPS", 0.02)
    with ExitStack() as on_exit:
        yield lambda app: Running(app, clock, on_exit)


@pytest.fixture
def small_app():
    app = Flask(__name__)
    app.add_url_rule("/size", "size", lambda: str(len(request.get_data())), methods=["POST"])
    app.add_url_rule("/unchanged", "unchanged", lambda: ("", 304))
    contents = bytes(DOWNLOAD_BYTES)
    app.add_url_rule("/download", "download", lambda: send_file(io.BytesIO(contents), "application/zip"))
    return app


@pytest.fixture
def small(run, small_app):
    return run(small_app)


@pytest.fixture
def adding(run, app, school):
    teacher = Visitor(run(app)).get("/sign-in")
    teacher.press("Sign in", username=school.teacher.username, password=PASSWORD)
    return teacher.get(f"/classes/{school.oak.id}/list")


def reply_to(client):
    reply = HTTPResponse(client)
    reply.begin()
    return reply


def upload_of(size):
    return b"POST /size HTTP/1.1\r\nContent-Length: %d\r\n\r\n" % size


@pytest.mark.parametrize("sent", STALLS.values(), ids=STALLS)
def test_stalled_clients_hold_nobody_up_and_are_dropped(small, sent):
    for _ in range(5):
        small.connect(sent)
    wait_until(lambda: len(small.connections) == 5)
    small.pass_time(PATIENCE_SECONDS - 1)
    assert len(small.connections) >= 5
    small.pass_time(PATIENCE_SECONDS + 1)
    wait_until(lambda: not small.connections)


@pytest.mark.parametrize(
    ("start", "drop"), [(STALLS["in the headers"], b"a"), (upload_of(9999), b"a"), (b"\r\n", b"\r\n\r\n")]
)
def test_a_trickling_client_is_dropped_within_a_minute(small, caplog, start, drop):
    client = small.connect(start)
    for _ in range(6):
        small.pass_time(10)
        with suppress(ConnectionError):
            client.sendall(drop)
    wait_until(lambda: not small.connections)
    assert "Dropped connections that had stalled: 1" in caplog.text or start == b"\r\n"


def test_a_fast_start_buys_no_long_stall(small):
    small.connect(upload_of(2_000_000) + bytes(1_000_000))
    wait_until(lambda: any(one.bytes_held > 1_000_000 for one in small.connections))
    small.pass_time(60)
    wait_until(lambda: not small.connections)


def test_an_upload_at_a_kilobyte_a_second_goes_through(small):
    client = small.connect(upload_of(200_000))
    for _ in range(10):
        small.pass_time(20)
        client.sendall(bytes(20_000))
    assert reply_to(client).read() == b"200000"


def test_a_download_at_ten_kilobytes_a_second_goes_through(small):
    reply = reply_to(small.connect(DOWNLOAD))
    for _ in range(10):
        small.pass_time(20)
        assert len(reply.read(200_000)) == 200_000
    assert len(reply.read()) == DOWNLOAD_BYTES - 2_000_000


def test_a_request_on_a_connection_that_was_long_idle_gets_its_full_time(small):
    client = small.connect(UNCHANGED)
    assert reply_to(client).status == 304
    small.pass_time(PATIENCE_SECONDS - 1)
    client.sendall(upload_of(1))
    small.pass_time(PATIENCE_SECONDS - 1)
    client.sendall(b"a")
    assert reply_to(client).read() == b"1"


def test_a_request_that_is_with_the_app_outlasts_both_the_deadline_and_a_stop(run, small_app):
    began, may_finish = Event(), Event()
    small_app.add_url_rule("/slow", "slow", lambda: began.set() or (may_finish.wait() and "done"))
    small = run(small_app)
    client = small.connect(b"GET /slow HTTP/1.1\r\n\r\n")
    assert began.wait(servers.PATIENCE_SECONDS)
    small.clock.now += 10 * PATIENCE_SECONDS
    assert small.answers()
    small.stop.set()
    wait_until(lambda: not small.server.accepting)
    may_finish.set()
    assert reply_to(client).read() == b"done"


def test_an_unchanged_poll_keeps_its_connection_unless_asked_not_to(small):
    client = small.connect()
    for _ in range(2):
        client.sendall(UNCHANGED)
        assert not reply_to(client).will_close
    client.sendall(UNCHANGED.replace(b"Host: x", b"Connection: close"))
    assert reply_to(client).status == 304
    assert client.recv(1) == b""


def test_at_the_limit_the_quietest_connection_gives_way(small):
    small.server.most_connections = 3
    oldest, *others = (small.connect() for _ in range(3))
    wait_until(lambda: len(small.connections) == 3)
    small.clock.now += 2
    assert small.answers()
    assert oldest.recv(1) == b""
    for client in others:
        client.sendall(UNCHANGED)
        assert reply_to(client).status == 304


def test_unfinished_uploads_cannot_fill_the_memory(small, monkeypatch):
    monkeypatch.setattr(server, "MAX_BYTES_HELD", 500_000)
    move = small.connect(upload_of(2))
    for _ in range(5):
        small.connect(upload_of(300_000) + bytes(200_000))
    wait_until(lambda: sum(one.bytes_held for one in small.connections) > 1_000_000)
    small.pass_time(1)
    wait_until(lambda: len(small.connections) == 3)
    move.sendall(b"ab")
    assert reply_to(move).read() == b"2"


def test_an_endless_chunked_body_is_refused(small):
    client = small.connect(b"POST /size HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nffffff\r\n")
    client.sendall(bytes(MAX_BODY_BYTES))
    assert reply_to(client).status == 413


def test_a_class_list_that_is_cut_off_adds_nobody(app, school, adding):
    path, fields = adding.press("Preview", names="Ida\nGwen\nArjun").form("Add the checked")
    body = urlencode(list(fields.items(multi=True)))
    head = (
        f"POST {path} HTTP/1.1\r\nHost: x\r\nCookie: sumdeck={adding.client.get_cookie('sumdeck').value}\r\n"
        f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    client = adding.app.connect((head + body[: body.index("Arjun")]).encode())
    client.shutdown(socket.SHUT_WR)
    assert client.recv(1) == b""
    assert len(stored(app, Child, classroom_id=school.oak.id)) == 3
    assert reply_to(adding.app.connect((head + body).encode())).status == 303
    assert len(stored(app, Child, classroom_id=school.oak.id)) == 6


def test_the_biggest_class_list_touches_no_temporary_file(adding, monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    path, fields = adding.form("Preview", names="Ida Sorvang", padding="x" * (roster.MAX_BYTES - 1000))
    assert adding.post(path, fields).page.select("input[value=Ida]")


def test_a_far_too_big_upload_gets_sumdecks_own_page(adding):
    adding.press("Preview", 413, file=(io.BytesIO(bytes(3 * MAX_BODY_BYTES)), "photo.jpg"))
    assert adding.page.select("h1")


def test_no_route_takes_more_than_the_server_keeps(app):
    assert 0 < max(getattr(view, "max_bytes", 0) for view in app.view_functions.values()) < MAX_BODY_BYTES


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
def test_another_sites_cookie_is_harmless(adding, encoding):
    ours = adding.client.get_cookie("sumdeck").value
    with closing(HTTPConnection("127.0.0.1", adding.app.port)) as client:
        client.request("GET", adding.url, headers={"Cookie": f"portal=José; sumdeck={ours}".encode(encoding)})
        assert client.getresponse().status == 200


@pytest.mark.parametrize(("proxies", "seen"), [(0, "http 127.0.0.1"), (1, "https 127.0.0.3")])
def test_forwarded_headers_count_only_behind_a_proxy(run, settings, proxies, seen):
    app = create_app(replace(settings, proxies=proxies))
    app.before_request_funcs[None].insert(0, lambda: f"{request.scheme} {request.remote_addr}")
    headers = {"X-Forwarded-For": "127.0.0.2, 127.0.0.3", "X-Forwarded-Proto": "https"}
    assert run(app).test_client().get("/healthz", headers=headers).text == seen


def test_a_crash_outside_flask_is_logged_without_its_path(run, caplog):
    def crash(environ, _start_response):
        raise ValueError(environ["REQUEST_URI"])

    logs.start()
    caplog.set_level(logging.INFO)
    caplog.handler.setFormatter(logs.Formatter())
    running = run(crash)
    assert running.test_client().get("/card/Maya?for=Maya").status_code == 500
    running.connect(b"GET http://[Maya/card HTTP/1.1\r\n\r\n").recv(1)
    assert "ValueError" in caplog.text
    assert "in crash" in caplog.text
    assert "Maya" not in caplog.text
