"""Moving rows from one database to another. Tables are read from the database, so any revision will do."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import JSON, Connection, MetaData, Table, Text, cast, column, func, insert, select, table
from sqlalchemy.schema import AddConstraint, DropConstraint

from sumdeck.storage.engines import is_sqlite

_ROWS_AT_A_TIME = 2000


def tables_in(connection: Connection) -> list[Table]:
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name != "alembic_version")
    return sorted(found.tables.values(), key=lambda one: one.name)


def counts(connection: Connection) -> dict[str, int]:
    count = select(func.count())
    return {one.name: connection.scalar(count.select_from(one)) or 0 for one in tables_in(connection)}


def copy(one: Table, source: Connection, target: Connection) -> None:
    # JSON travels as its text, which keeps the order of its keys, and null apart from NULL.
    plain = [column(each.name, Text() if isinstance(each.type, JSON) else each.type) for each in one.c]
    names, shape = one.c.keys(), table(one.name, *plain)
    read = select(*(cast(each, Text) if isinstance(one.c[each.name].type, JSON) else each for each in plain))
    with source.execute(read.execution_options(yield_per=_ROWS_AT_A_TIME)) as found:
        if is_sqlite(target):
            for batch in found.partitions():
                target.execute(insert(shape), [dict(zip(names, row, strict=True)) for row in batch])
            return
        quote = target.dialect.identifier_preparer.quote
        command = f"COPY {quote(one.name)} ({', '.join(map(quote, names))}) FROM STDIN"
        driver: Any = target.connection.driver_connection
        with driver.cursor() as cursor, cursor.copy(command) as stream:
            for row in found:
                stream.write_row(row)


@contextmanager
def in_any_order(connection: Connection, tables: list[Table]) -> Iterator[None]:
    """Foreign keys are checked at the end, so rows can come in any order. On SQLite, `exclusive` does it."""
    keys = [] if is_sqlite(connection) else [key for one in tables for key in one.foreign_key_constraints]
    for key in keys:
        connection.execute(DropConstraint(key))
    yield
    for key in keys:
        connection.execute(AddConstraint(key))
