"""Keeping SQLite's id counters through a migration.

SQLite alters a table by building a copy. The copy would lose AUTOINCREMENT and the counter, and the next
child added would get a deleted child's id.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, Table, event, text

_COPY_PREFIX = "_alembic_tmp_"
_COUNTED = text("SELECT name FROM sqlite_master WHERE type = 'table' AND sql LIKE '%AUTOINCREMENT%'")
_FORGET = text("DELETE FROM sqlite_sequence WHERE name = :name")
_SET = text("INSERT INTO sqlite_sequence (name, seq) VALUES (:name, :seq)")


@contextmanager
def kept(connection: Connection) -> Iterator[None]:
    if connection.dialect.name != "sqlite":
        yield
        return

    def keep_counting(table: Table, creator: Connection, **_options: object) -> None:
        is_copy = creator is connection and table.name.startswith(_COPY_PREFIX)
        if is_copy and table.name.removeprefix(_COPY_PREFIX) in _counted(connection):
            table.dialect_options["sqlite"]["autoincrement"] = True

    before = _last_ids(connection)
    event.listen(Table, "before_create", keep_counting)
    try:
        yield
    finally:
        event.remove(Table, "before_create", keep_counting)
    after = _last_ids(connection)
    for name in _counted(connection) & before.keys():
        connection.execute(_FORGET, {"name": name})
        connection.execute(_SET, {"name": name, "seq": max(before[name], after.get(name, 0))})


def _counted(connection: Connection) -> set[str]:
    return set(connection.scalars(_COUNTED))


def _last_ids(connection: Connection) -> dict[str, int]:
    # SQLite makes this table along with the first AUTOINCREMENT table.
    if not _counted(connection):
        return {}
    return {row.name: row.seq for row in connection.execute(text("SELECT name, seq FROM sqlite_sequence"))}
