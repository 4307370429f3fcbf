"""Connecting to the database and bringing it up to date."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from flask import Flask
from flask_migrate import Migrate
from sqlalchemy import URL, event

from sumdeck.models import db
from sumdeck.settings import Settings

_BUSY_SECONDS = 10


class NewerDatabase(RuntimeError):
    """The data was last opened by a later release."""


def open_database(app: Flask, settings: Settings) -> None:
    app.config["SQLALCHEMY_DATABASE_URI"] = URL.create("sqlite", database=str(settings.database_file))
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {
        "connect_args": {"timeout": _BUSY_SECONDS},
        # An error's message is logged, and a query's values can be children's names.
        "hide_parameters": True,
    }
    db.init_app(app)
    migrate = Migrate(app, db, directory=str(Path(__file__).parent / "migrations"))
    with app.app_context():
        event.listen(db.engine, "connect", _set_up_sqlite)
        config = migrate.get_config()
        scripts = ScriptDirectory.from_config(config)
        with db.engine.connect() as connection:
            stored = MigrationContext.configure(connection).get_current_revision()
        if stored and stored not in {script.revision for script in scripts.walk_revisions()}:
            raise NewerDatabase(
                "It was last opened by a newer Sumdeck. Upgrade Sumdeck, then start it again."
            )
        if stored != scripts.get_current_head():
            command.upgrade(config, "head")
        # No connection may cross into a forked worker.
        db.engine.dispose()


def _set_up_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")
