"""Logs that say when, where and why, and hold neither a name nor a request's path."""

import logging
import re
import sqlite3
import time
import traceback
from collections.abc import Iterator
from typing import Any

from flask import Flask, Response, current_app, g, has_request_context, request
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

SLOW_SECONDS = 1.0

_WAITRESS_DETAILS = re.compile(r"( while serving |, closing channel ).*", re.DOTALL)
# Connection, transaction, sign-in, no database, deadlock, privilege, resources, locks, shutdown, disk.
_STATES_THAT_QUOTE_NO_ROW = ("08", "25", "28", "3D", "40", "42501", "53", "55", "57", "58")


class Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        message = record.getMessage()
        if record.exc_info and record.exc_info[1]:
            message += f": {trace(record.exc_info[1])}"
        moment = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(record.created))
        where = _route() if has_request_context() else record.name
        return f"{moment} {record.levelname} [{record.process}] {where}: {message}"


def start() -> None:
    """Adds no handler in a program that has set logging up for itself."""
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter())
    logging.basicConfig(handlers=[handler])
    logging.getLogger("sumdeck").setLevel(logging.INFO)
    logging.getLogger("waitress").addFilter(_leave_out_the_path)
    # It warns of every request that has to wait for a thread.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)


def install(app: Flask) -> None:
    def log_crash(exc_info: Any) -> None:
        app.logger.error("Crashed: %s", trace(exc_info[1]))

    start()
    # Flask's own names the path, and some paths are secrets.
    app.log_exception = log_crash  # type: ignore[method-assign]
    app.before_request(_start_clock)
    app.after_request(_log_if_failed_or_slow)


def seconds_taken() -> float:
    """By this request, so far."""
    now = time.monotonic()
    return now - float(g.get("began", now))


def cause(error: BaseException) -> str:
    """What went wrong. A message can quote anything, so only those known to quote no data are given."""
    if isinstance(error, DBAPIError) and error.orig:
        error = error.orig
    name = type(error).__name__
    if isinstance(error, PoolTimeout):
        return "no connection in the pool came free"
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    if isinstance(error, sqlite3.Error) and hasattr(error, "sqlite_errorname"):
        return f"{error} ({error.sqlite_errorname})"
    if type(error).__module__.startswith("psycopg") and hasattr(error, "diag"):
        return f"{name}: {_postgresql_cause(error)}"
    return name


def trace(error: BaseException) -> str:
    """The cause and the lines of code that led to it, then the same for each error behind it."""
    stories = (f"{cause(one)}\n{''.join(traceback.format_tb(one.__traceback__))}" for one in _chain(error))
    return "After ".join(stories).rstrip()


def _leave_out_the_path(record: logging.LogRecord) -> bool:
    """Waitress ends some lines with the request's path, or with an exception's message."""
    record.msg, record.args = _WAITRESS_DETAILS.sub("", record.getMessage()), ()
    return True


def _route() -> str:
    """The rule as it is written, such as /card/<token>, with nothing filled in."""
    return f"{request.method} {request.url_rule.rule}" if request.url_rule else "(no route)"


def _start_clock() -> None:
    g.began = time.monotonic()


def _log_if_failed_or_slow(response: Response) -> Response:
    if (seconds := seconds_taken()) >= SLOW_SECONDS or response.status_code >= 500:
        current_app.logger.warning("Answered %d in %.2f s", response.status_code, seconds)
    return response


def _postgresql_cause(error: Any) -> str:
    state, about = error.sqlstate, error.diag
    if state is None:
        # The server never answered, so these are the driver's words.
        lost = type(error).__name__ in ("OperationalError", "ConnectionTimeout")
        return " ".join(str(error).partition("\n")[0].split()) if lost else "refused by the driver"
    if state.startswith(_STATES_THAT_QUOTE_NO_ROW):
        return f"{about.message_primary} ({state})"
    return " ".join(filter(None, [about.table_name, about.column_name, about.constraint_name, f"({state})"]))


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__
