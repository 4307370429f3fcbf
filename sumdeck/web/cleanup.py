"""Clearing out what has expired. A request does it, at most hourly, so that no scheduler is needed."""

from time import monotonic

from flask import Flask, request

from sumdeck.school import records
from sumdeck.web import daily_backups

_SECONDS_BETWEEN = 3600


def install(app: Flask) -> None:
    daily_backups.install(app)
    due = monotonic()

    @app.before_request
    def sweep_if_due() -> None:
        nonlocal due
        if monotonic() >= due and request.method == "GET":
            due = monotonic() + _SECONDS_BETWEEN
            records.sweep()
