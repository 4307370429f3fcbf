"""Putting the sample school in a data folder, unless anything real is there."""

import sqlite3
from contextlib import closing
from enum import Enum, auto
from pathlib import Path

from sumdeck.demo import school
from sumdeck.demo.scratch import scratch_app
from sumdeck.models import Invitation, RateLimit, db
from sumdeck.models.secret import SecretKey

# A server that nobody has used yet has rows in these.
_BOOKKEEPING = {
    "alembic_version",
    "sqlite_sequence",
    *(one.__tablename__ for one in (Invitation, SecretKey, RateLimit)),
}


class Holds(Enum):
    NOTHING = auto()
    SAMPLE = auto()
    REAL_DATA = auto()


class RealData(Exception):
    """The database is not the demo's to use."""


def holds(file: Path) -> Holds:
    """Only reads. Raises sqlite3.Error for a file that is no database."""
    if not file.exists():
        return Holds.NOTHING
    # Even a reader makes SQLite's side files, unless it is told that the database can't change.
    how = "mode=ro" if Path(f"{file}-wal").exists() else "immutable=1"
    with closing(sqlite3.connect(f"{file.as_uri()}?{how}", uri=True)) as connection:
        run = connection.execute
        tables = {name for (name,) in run("SELECT name FROM sqlite_master WHERE type = 'table'")}
        if "school" in tables and run("SELECT 1 FROM school WHERE is_sample").fetchone():
            return Holds.SAMPLE
        is_used = any(run(f'SELECT 1 FROM "{name}"').fetchone() for name in tables - _BOOKKEEPING)
    return Holds.REAL_DATA if is_used else Holds.NOTHING


def needs_filling(file: Path) -> bool:
    """Raises RealData."""
    if (found := holds(file)) is Holds.REAL_DATA:
        raise RealData
    return found is Holds.NOTHING


def fill(file: Path) -> None:
    """It is made elsewhere and copied in whole, so an interruption leaves none of it. Raises RealData."""
    with scratch_app() as app, app.app_context():
        school.fill()
        # Someone may have begun to use the folder in the meantime.
        if needs_filling(file):
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            file.touch(mode=0o600)
            with (
                closing(sqlite3.connect(str(db.engine.url.database))) as made,
                closing(sqlite3.connect(file)) as copy,
            ):
                made.backup(copy)
