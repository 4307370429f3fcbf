"""One worker's server: which connections it accepts, and which it drops."""

import logging
import socket
import sys
from collections.abc import Callable
from itertools import count
from time import monotonic
from typing import Any
from wsgiref.types import WSGIApplication

from waitress import wasyncore
from waitress.server import TcpWSGIServer

from sumdeck.serving import connections
from sumdeck.serving.connections import Connection
from sumdeck.serving.giving_way import giving_way
from sumdeck.serving.loop import Loop

if sys.platform != "win32":
    import resource

# The most memory that partly received requests may take in all.
MAX_BYTES_HELD = 100 * 1024 * 1024

_WANTED_FILES = 4096
# File descriptors kept back for the database, templates, static files and backups.
_SPARE_FILES = 64
# Windows has only select(), which takes 512 sockets.
_MOST_ON_WINDOWS = 500
_SEND_BUFFER_BYTES = 64 * 1024
_SECONDS_BETWEEN_SWEEPS = 0.25
# At the limit, only a connection quiet for this long is closed. A newer one may be about to send.
_QUIET_SECONDS_BEFORE_GIVING_WAY = 1
_SETTINGS: dict[str, Any] = {
    # One runs while the other waits for PostgreSQL or has a slow request. See `taking_turns`.
    "threads": 2,
    "ident": "Sumdeck",
    # The app decides whether to believe them, by SUMDECK_PROXIES.
    "clear_untrusted_proxy_headers": False,
    # A class list, or a page of children's names, must never spill into a temporary file.
    "inbuf_overflow": sys.maxsize,
    "outbuf_overflow": sys.maxsize,
    # Past this, a thread would wait for its client to read.
    "outbuf_high_watermark": sys.maxsize,
    "recv_bytes": 64 * 1024,
}

_log = logging.getLogger(__name__)


def raise_file_limit() -> None:
    """Every connection is an open file, and macOS starts a program with room for 256."""
    if sys.platform != "win32":
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if (wanted := _capped(hard)) > _capped(soft):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def most_connections() -> int:
    if sys.platform == "win32":
        return _MOST_ON_WINDOWS
    files = _capped(resource.getrlimit(resource.RLIMIT_NOFILE)[0])
    return max(files - _SPARE_FILES, files // 2)


def _capped(files: int) -> int:
    """Some systems report an unlimited number of files as a negative number."""
    return files if 0 <= files < _WANTED_FILES else _WANTED_FILES


class Server(TcpWSGIServer):
    channel_class: type[Connection] = Connection
    trigger: Any
    active_channels: dict[int, Connection]  # type: ignore[assignment]

    def __init__(self, app: WSGIApplication, listener: socket.socket) -> None:
        self.most_connections = most_connections()
        self.loop, self.late_replies = Loop(), count()
        place = (listener.family, listener.type, listener.proto, listener.getsockname())
        super().__init__(giving_way(app), {}, False, listener, sockinfo=place, bind_socket=False, **_SETTINGS)
        self.accepting = True
        self.loop.watch(self.trigger)

    def run_until(self, should_stop: Callable[[], bool]) -> None:
        """Then finishes the requests that are with the app, so that a move that was saved is answered."""
        due = 0.0
        while not should_stop():
            self.loop.watch(self)
            self.loop.take_a_turn(_SECONDS_BETWEEN_SWEEPS)
            if monotonic() >= due:
                due = monotonic() + _SECONDS_BETWEEN_SWEEPS
                self._sweep()
        self.stop_listening()
        while self.active_channels:
            for one in self._waiting_for_clients():
                one.handle_close()
            self.loop.take_a_turn(_SECONDS_BETWEEN_SWEEPS if self.active_channels else 0)
        self.task_dispatcher.shutdown()
        self.trigger.close()
        self.loop.close()

    def stop_listening(self) -> None:
        self.loop.forget(self)
        wasyncore.dispatcher.close(self)

    def add_task(self, task: Any) -> None:
        """Waitress's task is a connection that has a whole request."""
        task.queued_at = monotonic()
        super().add_task(task)

    def hand_back(self, connection: Connection) -> None:
        """The app's thread calls this after a request, so that the loop watches the connection again."""
        self.trigger.pull_trigger(lambda: self.loop.watch(connection))

    def pull_trigger(self) -> None:
        """Does nothing. Waitress would wake the loop at each write, and `hand_back` wakes it once."""

    def set_reuse_addr(self) -> None:
        """Does nothing. The socket is already bound, and on Windows another program could take its port."""

    def set_socket_options(self, conn: socket.socket) -> None:
        super().set_socket_options(conn)
        # The system would take megabytes at once, and a slow download would then look stalled for minutes.
        conn.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER_BYTES)

    def readable(self) -> bool:
        return not self._is_full() or self._next_to_give_way() is not None

    def handle_accept(self) -> None:
        if self._is_full() and (quietest := self._next_to_give_way()):
            quietest.handle_close()
        if not self._is_full():
            super().handle_accept()

    def handle_error(self) -> None:
        """Only logs. Waitress's own would close the listening socket and leave the worker running."""
        _log.exception("A connection couldn't be accepted")

    def _is_full(self) -> bool:
        return len(self.active_channels) >= self.most_connections

    def _waiting_for_clients(self) -> list[Connection]:
        return [one for one in self.active_channels.values() if not one.requests]

    def _next_to_give_way(self) -> Connection | None:
        """Browsers keep spare connections open, and those must not shut another child out."""
        latest = monotonic() + connections.PATIENCE_SECONDS - _QUIET_SECONDS_BEFORE_GIVING_WAY
        quiet = (one for one in self._waiting_for_clients() if one.deadline < latest)
        return min(quiet, key=lambda one: one.deadline, default=None)

    def _sweep(self) -> None:
        now = monotonic()
        late = [one for one in self._waiting_for_clients() if one.deadline < now]
        if stalled := sum(not one.is_idle for one in late):
            _log.warning("Dropped connections that had stalled: %d", stalled)
        for one in late:
            one.handle_close()
        arriving = [one for one in self._waiting_for_clients() if one.request]
        held = sum(one.bytes_held for one in arriving)
        if held > MAX_BYTES_HELD:
            _log.warning("Unfinished requests held %d MB, so the slowest were dropped", held // 2**20)
            for one in sorted(arriving, key=lambda one: one.deadline):
                if held > MAX_BYTES_HELD and one.bytes_held > self.adj.recv_bytes:
                    held -= one.bytes_held
                    one.handle_close()
