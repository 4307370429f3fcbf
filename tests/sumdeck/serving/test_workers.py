"""The real command, on computers unlike this one."""

import os
import signal
import socket
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from sumdeck.serving import free_address
from tests.servers import PATIENCE_SECONDS
from tests.sumdeck.visitor import Visitor

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="These read /proc, and set Linux's limits."),
    pytest.mark.parametrize("database", ["sqlite"]),
]


def after(code):
    """Runs some Python, and then the server's command in the same process."""
    run = "sys.argv = sys.argv[3:]; from sumdeck.cli import main; main()"
    return [sys.executable, "-c", f"import multiprocessing, resource, signal, sys; {code}; {run}"]


FORKING = "multiprocessing.set_start_method('fork')"


def children_of(server):
    pid = server.process.pid
    return [int(one) for one in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


def is_well(server):
    return server.test_client().get("/healthz").status_code == 200


def test_without_fork_workers_serve_and_a_closed_terminal_frees_the_port(settings, serve):
    like_windows = "multiprocessing.set_start_method('spawn'); signal.signal(signal.SIGHUP, signal.SIG_DFL)"
    server = serve(settings, "--workers", "2", inside=after(like_windows))
    assert len(Visitor(server).get("/").press("Play Triangle").press("Draw").hand) == 3
    server.process.send_signal(signal.SIGHUP)
    server.wait()
    assert (server.process.returncode, "Traceback" in server.log) == (0, False)
    assert free_address("127.0.0.1", server.port).port == server.port


def test_under_nohup_a_crashed_worker_is_replaced_and_ctrl_c_still_stops_all(settings, serve):
    server = serve(settings, inside=after(f"{FORKING}; signal.signal(signal.SIGHUP, signal.SIG_IGN)"))
    os.killpg(server.process.pid, signal.SIGHUP)
    (worker,) = children_of(server)
    os.kill(worker, signal.SIGKILL)
    assert is_well(server)
    assert f"Worker {worker} ended with status -9" in server.log
    os.killpg(server.process.pid, signal.SIGINT)
    server.wait()
    assert (server.process.returncode, "Traceback" in server.log) == (0, False)


def test_the_file_limit_is_raised_and_more_browsers_than_it_allows_bring_no_error(settings, serve):
    server = serve(settings, inside=after("resource.setrlimit(resource.RLIMIT_NOFILE, (100, 256))"))
    limits = Path(f"/proc/{server.process.pid}/limits").read_text()
    assert "Max open files 256 256" in " ".join(limits.split())
    with ExitStack() as browsers:
        for _ in range(300):
            browsers.enter_context(socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS))
        assert len(Visitor(server).get("/").press("Play Triangle").press("Draw").hand) == 3
    assert "ERROR" not in server.log


def test_a_port_is_taken_even_where_the_system_would_share_it(database, monkeypatch):
    class Sharing(socket.socket):
        """Binds beside another socket, as on Windows and macOS."""

        def bind(self, address):
            self.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
            super().bind(address)

    monkeypatch.setattr(socket, "socket", Sharing)
    with socket.create_server(("127.0.0.1", 0)) as demo, pytest.raises(OSError, match="already serving"):
        free_address("0.0.0.0", demo.getsockname()[1])
