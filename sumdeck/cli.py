"""The `sumdeck` command."""

import os
from pathlib import Path

import click
from flask import Flask
from sqlalchemy.exc import DBAPIError

from sumdeck import serving
from sumdeck.database import NewerDatabase
from sumdeck.factory import create_app
from sumdeck.settings import DATA_DIR_VARIABLE, Settings

data_dir_option = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    help=f"The folder for the database and the secret key.  [default: {DATA_DIR_VARIABLE}, or your own]",
)


@click.group()
def main() -> None:
    """Two card games in which children practice arithmetic."""


@main.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 serves the whole network.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535), help="0 picks one.")
@click.option("--workers", default=1, show_default=True, type=click.IntRange(1, 64), help="Processes to run.")
@data_dir_option
def serve(host: str, port: int, workers: int, data_dir: Path | None) -> None:
    """Bring the database up to date, then serve."""
    try:
        address = serving.free_address(host, port)
    except OSError as error:
        raise click.ClickException(
            f"Can't serve on {host}, port {port}: {error.strerror or error}. Try another --host or --port."
        ) from error
    _open(data_dir)
    lines = [f"Sumdeck is ready at {address.url}", f"Its data is in {Settings.from_environment().data_dir}"]
    serving.serve(address, workers, on_ready=lambda: click.echo("\n".join([*lines, "Press Ctrl+C to stop."])))


def _open(data_dir: Path | None) -> Flask:
    # Workers are new processes on some systems, so settings reach them through the environment.
    if data_dir:
        os.environ[DATA_DIR_VARIABLE] = str(data_dir.expanduser().resolve())
    settings = Settings.from_environment()
    try:
        return create_app(settings)
    except (OSError, DBAPIError, NewerDatabase) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise click.ClickException(f"Can't open the data in {settings.data_dir}: {cause}") from error
