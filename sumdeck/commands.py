"""`sumdeck backup` and `sumdeck restore`, and what every command that opens the data shares."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
import psycopg
from sqlalchemy.exc import DBAPIError

from sumdeck import engines, logs
from sumdeck.backup import archive, restoring, writing
from sumdeck.schema import NewerDatabase
from sumdeck.settings import DATA_DIR_VARIABLE, DATABASE_VARIABLE, BadSetting, Settings

data_dir_option = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    help=f"The data's folder, unless {DATABASE_VARIABLE} is set.  [default: {DATA_DIR_VARIABLE}, or yours]",
)


def read_settings(data_dir: Path | None) -> Settings:
    try:
        return Settings.from_environment(data_dir)
    except BadSetting as error:
        raise click.ClickException(str(error)) from None


@contextmanager
def explained(failure: str) -> Iterator[None]:
    """Ends the command with one line, in place of a traceback."""
    try:
        yield
    except (OSError, NewerDatabase, archive.BadBackup) as error:
        raise click.ClickException(f"{failure}: {error}") from error
    except (DBAPIError, sqlite3.Error, psycopg.Error) as error:
        raise click.ClickException(f"{failure}: {logs.cause(error)}") from error


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@data_dir_option
def backup(file: Path, data_dir: Path | None) -> None:
    """Write the whole school to FILE. Children can go on playing."""
    settings = read_settings(data_dir)
    # A mistyped folder must not give a nightly backup of nothing.
    nothing = click.ClickException(f"There is no Sumdeck data in {settings.place}.")
    with explained(f"Can't back up {settings.place} to {file}"), engines.opened(settings.url) as engine:
        if not settings.database_url and not settings.database_file.exists():
            raise nothing
        if not file.parent.is_dir():
            raise click.ClickException(f"There is no folder {file.parent} to put the backup in.")
        if file.exists() and not (file.is_file() and (archive.is_backup(file) or not file.stat().st_size)):
            raise click.ClickException(f"{file} is not a Sumdeck backup, so it was left alone.")
        try:
            manifest = writing.back_up(engine, file)
        except writing.NothingToBackUp:
            raise nothing from None
    click.echo(f"Saved {sum(manifest.rows.values()):,} rows from {settings.place} to {file}.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--replace", is_flag=True, help="Delete the data that is there now.")
@data_dir_option
def restore(file: Path, replace: bool, data_dir: Path | None) -> None:
    """Load the backup in FILE. Stop the server first."""
    settings = read_settings(data_dir)
    with explained(f"Can't restore {file} to {settings.place}"):
        try:
            manifest = restoring.restore(file, settings, replace=replace)
        except restoring.HoldsData:
            raise click.ClickException(
                f"{settings.place} already holds data. Add --replace to delete it and load the backup."
            ) from None
        except restoring.Unreplaceable as error:
            raise click.ClickException(
                f"The database in {settings.place} {error}. Restore to an empty folder or database instead."
            ) from None
    click.echo(f"Restored the backup of {manifest.made_at} to {settings.place}.")
    click.echo("If Sumdeck is running, restart it.")
