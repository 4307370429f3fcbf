"""With SQLite, a worker answers one request at a time, unless that one is slow.

Two threads that run at once only pass the GIL back and forth, and each holds SQLite's lock for longer.
With PostgreSQL, the second can use the time that the first spends waiting for it.
"""

from collections.abc import Iterable
from threading import Lock
from time import monotonic
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

# Longer than any move. What takes this long is hashing a password, or waiting for the database.
LONGEST_TURN_SECONDS = 0.05


class TakingTurns:
    def __init__(self, app: WSGIApplication) -> None:
        self._app, self._turn, self._turn_ends = app, Lock(), 0.0

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if not self._turn.acquire(timeout=max(0, self._turn_ends - monotonic())):
            return self._app(environ, start_response)
        try:
            self._turn_ends = monotonic() + LONGEST_TURN_SECONDS
            return self._app(environ, start_response)
        finally:
            self._turn.release()
