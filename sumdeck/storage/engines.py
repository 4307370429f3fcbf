"""Connections that behave alike on SQLite and PostgreSQL, and never wait long."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import DataError, IntegrityError

from sumdeck.storage import sqlite_file

# Well under the 15 seconds after which a page's script gives up, since a move may queue behind others.
WAIT_SECONDS = 5

_POSTGRESQL_DEFAULTS = {
    "application_name": "sumdeck",
    "client_encoding": "utf8",
    "connect_timeout": WAIT_SECONDS - 1,
    # These notice a server that has dropped off the network, which sends no error.
    "tcp_user_timeout": WAIT_SECONDS * 1000,
    "keepalives_idle": 2,
    "keepalives_interval": 1,
}
_POSTGRESQL_SETTINGS = {
    "lock_timeout": f"{WAIT_SECONDS}s",
    # This frees the locks of a host that has crashed. So end the transaction before any long wait.
    "idle_in_transaction_session_timeout": "60s",
    # The default suits spinning disks, and makes the planner scan a table in place of using its index.
    "random_page_cost": "1.1",
    # Compiling a query would take longer than running any of these.
    "jit": "off",
}
_ADVISORY_LOCK = int.from_bytes(b"sumdeck")
# The first version that has RETURNING.
_OLDEST_SQLITE = (3, 35)


class UnfitDriver(RuntimeError):
    """This Python can't talk to the database. The message says what to install."""


def options(url: URL) -> dict[str, Any]:
    """The arguments for `create_engine`. Raises UnfitDriver."""
    # By default an error's message holds the query's values, which can be children's names.
    shared = {"hide_parameters": True, "pool_timeout": WAIT_SECONDS}
    if url.get_backend_name() == "sqlite":
        _require_recent_sqlite()
        return shared | {"connect_args": {"timeout": WAIT_SECONDS}}
    _require_psycopg()
    unset = {name: value for name, value in _POSTGRESQL_DEFAULTS.items() if name not in url.query}
    return shared | {"connect_args": unset, "pool_pre_ping": True}


def prepare(engine: Engine) -> None:
    if is_sqlite(engine):
        event.listen(engine, "connect", _set_up_sqlite)
        sqlite_file.watch(engine)
    else:
        event.listen(engine, "do_connect", _connect_to_postgresql)
        event.listen(engine, "connect", _set_up_postgresql)
    # These are the dialect's events. Any of a connection's own would slow every statement.
    event.listen(engine, "do_execute", _execute_without_nuls)
    event.listen(engine, "do_executemany", _execute_many_without_nuls)
    event.listen(engine, "handle_error", _overflow_as_data_error)


@contextmanager
def opened(url: URL) -> Iterator[Engine]:
    """An engine for work that needs no app."""
    engine = create_engine(url, **options(url))
    prepare(engine)
    try:
        yield engine
    finally:
        engine.dispose()


def is_sqlite(database: Engine | Connection) -> bool:
    return database.dialect.name == "sqlite"


@contextmanager
def exclusive(engine: Engine) -> Iterator[Connection]:
    """One transaction for rebuilding tables. A lock keeps out every other process, on any host."""
    with engine.connect() as connection:
        run = connection.exec_driver_sql
        try:
            if is_sqlite(engine):
                # SQLite alters a table by copying and dropping it, and the drop would cascade.
                run("PRAGMA foreign_keys=OFF")
                # Python's driver begins no transaction before a change of schema.
                run("BEGIN IMMEDIATE")
            else:
                run("SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0")
                run(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")
            yield connection
            if is_sqlite(engine) and run("PRAGMA foreign_key_check").first():
                raise IntegrityError(None, None, sqlite3.IntegrityError("FOREIGN KEY constraint failed"))
            connection.commit()
        finally:
            # It must not go back to the pool with its foreign keys off.
            connection.invalidate()


def _require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise UnfitDriver(
            f"Sumdeck needs SQLite {'.'.join(map(str, _OLDEST_SQLITE))} or later, and this Python has "
            f"{sqlite3.sqlite_version}. Install a newer Python, or on Linux a newer SQLite library."
        )


def _require_psycopg() -> None:
    try:
        import_module("psycopg")
    except ImportError as error:
        raise UnfitDriver(
            "PostgreSQL needs the psycopg driver, which is missing or won't load. "
            'Add it to Sumdeck\'s environment with: pip install "psycopg[binary]"'
        ) from error


def _set_up_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _connect_to_postgresql(_dialect: object, _record: object, arguments: Any, named: Any) -> object:
    from sumdeck.storage import postgresql

    return postgresql.Connection.connect(*arguments, **named)


def _set_up_postgresql(connection: Any, _record: object) -> None:
    connection.execute("; ".join(f"SET {name} = '{value}'" for name, value in _POSTGRESQL_SETTINGS.items()))
    connection.commit()


def _execute_without_nuls(cursor: Any, statement: str, values: Any, _context: object) -> bool:
    cursor.execute(statement, _without_nuls(values))
    return True


def _execute_many_without_nuls(cursor: Any, statement: str, values: Any, _context: object) -> bool:
    cursor.executemany(statement, _without_nuls(values))
    return True


def _without_nuls(value: Any) -> Any:
    """PostgreSQL refuses NUL in text. SQLite is kept free of it too, so that its data can move there."""
    kind = type(value)
    if kind is str:
        return value.replace("\0", "\N{REPLACEMENT CHARACTER}")
    if kind is dict:
        return {name: _without_nuls(part) for name, part in value.items()}
    if kind is tuple or kind is list:
        return kind(map(_without_nuls, value))
    return value


def _overflow_as_data_error(context: ExceptionContext) -> DataError | None:
    """SQLite's driver has an error of its own for a number that is too big."""
    error = context.original_exception
    return DataError(context.statement, None, error) if isinstance(error, OverflowError) else None
