"""Starting the day's backup. A request does it, so it needs no scheduler and works under any server."""

import logging
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from threading import Thread
from time import monotonic

from flask import Flask, current_app, request

from sumdeck import logs
from sumdeck.access.visitors import the_school
from sumdeck.models import db, now
from sumdeck.storage import engines
from sumdeck.storage.backup import daily

_SECONDS_BETWEEN = 600
# The owner's page waits this long for a running backup, which is enough for a class's.
_SECONDS_OWNER_WAITS = 2

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Status:
    folder: Path
    made_at: datetime | None
    is_being_made: bool
    failure: str | None


@dataclass
class _LastTry:
    """This process's latest attempt. Each tries until the day's file exists, so any can report a failure."""

    day: date | None = None
    began: float = 0.0
    thread: Thread | None = None
    failure: str | None = None

    @property
    def is_running(self) -> bool:
        return self.thread is not None and self.thread.is_alive()


def install(app: Flask) -> None:
    app.extensions[__name__] = _LastTry()
    app.before_request(_start_if_due)
    app.jinja_env.globals.update(
        has_daily_backups=has_daily_backups, BACKUPS_KEPT=daily.MOST_KEPT, BACKUP_DAYS=daily.DAYS_KEPT
    )


def has_daily_backups() -> bool:
    return engines.is_sqlite(db.engine) and not the_school().is_sample


def status() -> Status | None:
    """None where Sumdeck makes no backups by itself."""
    if not has_daily_backups():
        return None
    last: _LastTry = current_app.extensions[__name__]
    if last.thread:
        last.thread.join(_SECONDS_OWNER_WAITS)
    backups, today, is_running = daily.DailyBackups(db.engine), _today(), last.is_running
    latest = next(iter(backups.kept(today)), None)
    is_missing = latest is None or latest.day != today
    return Status(
        backups.folder,
        made_at=latest.made_at if latest else None,
        is_being_made=is_missing and is_running,
        failure=last.failure if is_missing else None,
    )


def _start_if_due() -> None:
    if current_app.testing or request.method != "GET" or request.endpoint in ("healthz", None):
        return
    last: _LastTry = current_app.extensions[__name__]
    # The date is compared too, because the monotonic clock stops while a laptop sleeps.
    today = _today()
    if last.is_running or (last.day == today and monotonic() < last.began + _SECONDS_BETWEEN):
        return
    # A database with no owner may have replaced a lost one. Backing it up would expire the good backups.
    if has_daily_backups() and the_school().id:
        # Not a daemon, so a server that is stopping finishes the file.
        thread = Thread(target=_keep_up, args=(daily.DailyBackups(db.engine), today, last), daemon=False)
        last.day, last.began = today, monotonic()
        thread.start()
        last.thread = thread


def _keep_up(backups: daily.DailyBackups, today: date, last: _LastTry) -> None:
    try:
        backups.keep_up(today)
    except Exception as error:
        # Whatever the cause, the owner must hear of it.
        last.failure = logs.cause(error)
        _log.error("The daily backup failed: %s", last.failure)
    else:
        last.failure = None


def _today() -> date:
    return now().astimezone().date()
