"""During a database outage: failing requests quickly, and keeping the equation that a child typed."""

import re
from dataclasses import dataclass
from time import monotonic

from flask import Flask, abort, current_app, request, session

from sumdeck import logs
from triangle.checking import MAX_LENGTH

SLOW_SECONDS = 2.0
PAUSE_SECONDS = 1.0
_ROW_KEY = re.compile(r"(\w{1,20}-)\d-\d{1,2}", re.ASCII)


@dataclass
class _Pause:
    """A worker has few threads. If each move in a class's queue waited its turn to fail, the last would
    wait for minutes. So after one slow failure, the queue is answered without asking the database."""

    writes_until: float = 0.0
    reads_until: float = 0.0


def install(app: Flask) -> None:
    app.extensions[__name__] = _Pause()
    app.before_request(_refuse_during_pause)


def note_failure() -> None:
    if logs.seconds_taken() >= SLOW_SECONDS:
        pause = current_app.extensions[__name__]
        pause.writes_until = monotonic() + PAUSE_SECONDS
        if not _writes():
            pause.reads_until = pause.writes_until


def keep_equation() -> None:
    """Saves the posted equation in the cookie as a draft. The form has its key, so no game is loaded."""
    row = _ROW_KEY.fullmatch(request.form.get("row", ""))
    if row and "equation" in request.form:
        text = request.form.get("use") or request.form["equation"]
        seat = row[0].rpartition("-")[0]
        drafts = session.get("drafts", {}).items()
        others = {key: draft for key, draft in drafts if key.startswith(row[1]) and not key.startswith(seat)}
        picked = request.form.get("picked", "")
        session["drafts"] = others | {row[0]: [text[: MAX_LENGTH + 1], picked[:MAX_LENGTH]]}


def _refuse_during_pause() -> None:
    pause = current_app.extensions[__name__]
    if monotonic() < (pause.writes_until if _writes() else pause.reads_until):
        abort(503)


def _writes() -> bool:
    return request.method == "POST" or request.endpoint == "healthz"
