"""What every table shares."""

import secrets
from datetime import UTC, datetime

from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import Column, DateTime, Dialect, ForeignKey, MetaData, Table, TypeDecorator
from sqlalchemy.orm import DeclarativeBase

# Otherwise SQLite gives a deleted row's id to the next, and an old link would lead to someone else.
NEVER_REUSE_IDS = {"sqlite_autoincrement": True}


def now() -> datetime:
    return datetime.now(UTC)


class Moment(TypeDecorator[datetime]):
    """A time that is stored in UTC and read back knowing it."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Base(DeclarativeBase):
    # A migration can alter only the constraints that have names.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )


def new_secret() -> str:
    return secrets.token_hex(16)


def link_table(name: str, **ends: str) -> Table:
    columns: list[Column[int]] = [
        Column(column, ForeignKey(f"{table}.id", ondelete="CASCADE"), primary_key=True, index=bool(place))
        for place, (column, table) in enumerate(ends.items())
    ]
    return Table(name, Base.metadata, *columns)


db = SQLAlchemy(model_class=Base, session_options={"expire_on_commit": False})
