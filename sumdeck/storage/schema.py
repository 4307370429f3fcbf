"""Which revision a database's tables are at, and moving them to a later one."""

from functools import cache
from pathlib import Path
from threading import Lock

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

MIGRATIONS = Path(__file__).parent / "migrations"

# Alembic keeps the running migration in a global, and two threads may each be writing a backup.
_ONE_AT_A_TIME = Lock()


class NewerDatabase(RuntimeError):
    """The data was last opened by a later release."""


def known_revisions() -> tuple[str, ...]:
    """The latest comes first."""
    return _revisions_in(MIGRATIONS)


def stored_revision(connection: Connection) -> str | None:
    """None for an empty database. Raises NewerDatabase."""
    stored = MigrationContext.configure(connection).get_current_revision()
    if stored and stored not in known_revisions():
        raise NewerDatabase("It was last opened by a newer Sumdeck. Upgrade Sumdeck, then try again.")
    return stored


def upgrade(connection: Connection, revision: str = "head") -> None:
    """The connection comes from `engines.exclusive`, so a failed upgrade changes nothing."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with _ONE_AT_A_TIME:
        command.upgrade(config, revision)


@cache
def _revisions_in(folder: Path) -> tuple[str, ...]:
    return tuple(script.revision for script in ScriptDirectory(folder).walk_revisions())
