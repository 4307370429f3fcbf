"""The counters that give new rows their ids. A deleted child's id must never go to another."""

from sqlalchemy import Connection, Table, column, delete, func, insert, select, table

from sumdeck.storage.engines import is_sqlite

_SQLITE_COUNTERS = table("sqlite_sequence", column("name"), column("seq"))


def last_ids(connection: Connection, tables: list[Table]) -> dict[str, int]:
    if is_sqlite(connection):
        return {row.name: row.seq for row in connection.execute(select(_SQLITE_COUNTERS))}
    return {
        one.name: connection.exec_driver_sql(
            f"SELECT last_value - (NOT is_called)::int FROM {name}"
        ).scalar_one()
        for one in tables
        if (name := _sequence(connection, one))
    }


def carry_on_from(connection: Connection, tables: list[Table], given: dict[str, int]) -> None:
    for one in tables:
        if one.autoincrement_column is None:
            continue
        highest = connection.scalar(select(func.max(one.autoincrement_column))) or 0
        last = max(highest, given.get(one.name, 0))
        if is_sqlite(connection):
            connection.execute(delete(_SQLITE_COUNTERS).filter_by(name=one.name))
            connection.execute(insert(_SQLITE_COUNTERS).values(name=one.name, seq=last))
        elif name := _sequence(connection, one):
            # Unlike setval, this is undone if the restore fails.
            connection.exec_driver_sql(f"ALTER SEQUENCE {name} RESTART WITH {last + 1}")


def _sequence(connection: Connection, one: Table) -> str | None:
    if one.autoincrement_column is None:
        return None
    name: str | None = connection.scalar(func.pg_get_serial_sequence(one.name, one.autoincrement_column.name))
    return name
