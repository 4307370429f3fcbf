"""Starting the worker processes, replacing one that dies, and stopping them all."""

import ctypes
import gc
import logging
import os
import platform
import signal
import socket
import sys
import time
from collections.abc import Callable
from multiprocessing import Pipe, Process, parent_process
from multiprocessing.connection import wait
from threading import Thread
from typing import Any

from flask import Flask

from sumdeck import logs
from sumdeck.factory import create_served_app
from sumdeck.models import db
from sumdeck.serving.addresses import Address, listening_socket
from sumdeck.serving.server import Server, raise_file_limit
from sumdeck.serving.taking_turns import TakingTurns
from sumdeck.storage import engines, opening

# On Windows, Ctrl+C doesn't interrupt a wait, so each wait is short.
_SECONDS_BETWEEN_LOOKS = 0.2
_SECONDS_BETWEEN_STARTS = 3
_SECONDS_TO_STOP = 3
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_BIG_BLOCK_BYTES = 2 * 1024 * 1024

_log = logging.getLogger(__name__)


class CantServe(Exception):
    """The message says why."""


class StopSignals:
    """Notes Ctrl+C, `kill` and a closed terminal, each of which would end the process with no tidying up."""

    def __init__(self) -> None:
        self.came = False
        for name in ("SIGINT", "SIGTERM", "SIGBREAK", "SIGHUP"):
            number = getattr(signal, name, None)
            # `nohup` asks for a closed terminal to be ignored.
            if number and not (name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN):
                signal.signal(number, self.note)

    def note(self, *_details: object) -> None:
        self.came = True


class _Worker:
    """One process. Over its pipe it says that it is ready, and is told to stop."""

    def __init__(self, listener: socket.socket, make_app: Callable[[], Flask]) -> None:
        self.pipe, self._their_end = Pipe()
        self.process = Process(target=_work, args=(listener, make_app, self._their_end))
        self.process.start()
        self.started = time.monotonic()

    @property
    def is_ready(self) -> bool:
        return self.pipe.poll()

    @property
    def is_due_for_replacing(self) -> bool:
        """Restarts are spaced out, since a worker keeps failing while the database is down."""
        return not self.process.is_alive() and time.monotonic() > self.started + _SECONDS_BETWEEN_STARTS


def serve(address: Address, workers: int, worker: Callable[[], Flask], on_ready: Callable[[], None]) -> None:
    """Returns once told to stop. Each process calls `worker` for the app, and may import it by its name."""
    logs.start()
    opening.close_connections()
    raise_file_limit()
    stop, crew = StopSignals(), list[_Worker]()
    with _listen(address) as listener:
        try:
            crew.extend(_Worker(listener, worker) for _ in range(workers))
            if _all_start(crew, stop):
                on_ready()
            while not stop.came:
                _replace_the_dead(crew, listener, worker)
                time.sleep(_SECONDS_BETWEEN_LOOKS)
        finally:
            _stop(crew)


def start_worker(factory: Callable[[], Flask] = create_served_app) -> Flask:
    _give_back_big_blocks()
    app = factory()
    with app.app_context():
        if engines.is_sqlite(db.engine):
            app.wsgi_app = TakingTurns(app.wsgi_app)  # type: ignore[method-assign]
    # Otherwise each full collection walks all of SymPy, and holds up every thread meanwhile.
    gc.freeze()
    # A page makes thousands of objects that die with it. At the usual 700, they are walked many times.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    return app


def _listen(address: Address) -> socket.socket:
    try:
        return listening_socket(str(address.ip), address.port)
    except OSError as error:
        raise CantServe(f"{error.strerror}. Try another --host or --port.") from error


def _all_start(crew: list[_Worker], stop: StopSignals) -> bool:
    while starting := [one for one in crew if not one.is_ready]:
        wait([one.pipe for one in starting], _SECONDS_BETWEEN_LOOKS)
        if stop.came:
            return False
        if not all(one.process.is_alive() for one in starting):
            raise CantServe("A worker couldn't start. The lines above say why.")
    return True


def _replace_the_dead(crew: list[_Worker], listener: socket.socket, make_app: Callable[[], Flask]) -> None:
    for place, one in enumerate(crew):
        if one.is_due_for_replacing:
            _log.error(
                "Worker %s ended with status %s. Starting another", one.process.pid, one.process.exitcode
            )
            crew[place] = _Worker(listener, make_app)


def _stop(crew: list[_Worker]) -> None:
    # Windows has no signal that lets a process finish its requests.
    for one in crew:
        one.pipe.send("stop")
    deadline = time.monotonic() + _SECONDS_TO_STOP
    for one in crew:
        one.process.join(max(0, deadline - time.monotonic()))
        one.process.kill()
        one.process.join()


def _work(listener: socket.socket, make_app: Callable[[], Flask], pipe: Any) -> None:
    """All that a worker process does."""
    stop = StopSignals()
    logs.start()
    Thread(target=_stop_with_parent, args=(pipe, stop), daemon=True).start()
    try:
        server = Server(make_app(), listener)
        pipe.send("ready")
        server.run_until(lambda: stop.came)
    except Exception:
        # multiprocessing would print the exception's message, which could hold a child's name.
        _log.exception("The worker failed")
        sys.exit(1)


def _stop_with_parent(pipe: Any, stop: StopSignals) -> None:
    """A worker that outlived a killed server would hold its port against the next."""
    if parent := parent_process():
        wait([pipe, parent.sentinel])
        stop.note()
        time.sleep(_SECONDS_TO_STOP if parent.is_alive() else 0)
        os._exit(1)


def _give_back_big_blocks() -> None:
    """Left to itself, glibc would keep the 19 MB of a password's hash for good, once for each thread."""
    if platform.libc_ver()[0] == "glibc":
        for setting in (_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD):
            ctypes.CDLL(None).mallopt(setting, _BIG_BLOCK_BYTES)
