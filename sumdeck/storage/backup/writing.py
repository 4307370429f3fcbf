"""Making a backup while children play."""

import shutil
import sqlite3
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import OperationalError

from sumdeck import logs
from sumdeck.models import now
from sumdeck.settings import sqlite_url
from sumdeck.storage import engines, schema
from sumdeck.storage.backup import archive, counters, rows
from sumdeck.storage.backup.archive import Manifest
from sumdeck.storage.files import draft_folder, written_whole
from sumdeck.storage.opening import copy_sqlite


class NothingToBackUp(Exception):
    """Sumdeck has never opened this database."""


class NotWritten(Exception):
    """The message names the cause, such as a full disk."""


def temporary_backup(engine: Engine) -> tuple[IO[bytes], int]:
    """An open backup, which is gone once it is closed, and its size. Raises NotWritten."""
    try:
        with draft_folder() as folder, ExitStack() as on_failure:
            path = folder / "backup"
            back_up(engine, path)
            file = on_failure.enter_context(TemporaryFile())
            with path.open("rb") as whole:
                shutil.copyfileobj(whole, file)
            file.seek(0)
            on_failure.pop_all()
            return file, path.stat().st_size
    except (OSError, OperationalError, sqlite3.Error) as error:
        raise NotWritten(logs.cause(error)) from error


def back_up(engine: Engine, path: Path) -> Manifest:
    """The file holds one moment's data. It replaces whatever was at `path` only once it is whole."""
    made_at = now().isoformat(timespec="seconds")
    with written_whole(path) as draft:
        file = draft.with_name(archive.DATABASE)
        last_ids = (_from_sqlite if engines.is_sqlite(engine) else _from_postgresql)(engine, file)
        with engines.opened(sqlite_url(file)) as copy, copy.connect() as connection:
            manifest = Manifest(_revision(connection), made_at, rows.counts(connection), last_ids)
        archive.pack(manifest, file, draft)
    return manifest


def _from_sqlite(engine: Engine, file: Path) -> dict[str, int]:
    copy_sqlite(Path(engine.url.database or ""), file)
    with engine.connect() as source:
        _revision(source)
        return counters.last_ids(source, [])


def _from_postgresql(engine: Engine, file: Path) -> dict[str, int]:
    one_moment = engine.execution_options(isolation_level="REPEATABLE READ")
    with (
        engines.opened(sqlite_url(file)) as copy,
        engines.exclusive(copy) as target,
        one_moment.connect() as source,
    ):
        schema.upgrade(target, _revision(source))
        tables = rows.tables_in(target)
        for table in tables:
            # A migration may have put rows of its own there.
            target.execute(table.delete())
            rows.copy(table, source, target)
        return counters.last_ids(source, tables)


def _revision(connection: Connection) -> str:
    if revision := schema.stored_revision(connection):
        return revision
    raise NothingToBackUp
