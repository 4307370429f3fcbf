"""The `sumdeck` command."""

import os
from pathlib import Path

import click
from flask import Flask

from sumdeck import commands, people_commands, serving
from sumdeck.access.visitors import the_school
from sumdeck.commands import data_dir_option
from sumdeck.factory import create_app
from sumdeck.models import db
from sumdeck.school import invitations
from sumdeck.settings import Settings
from sumdeck.web.links import NETWORK_ADDRESS_VARIABLE


@click.group()
def main() -> None:
    """Two card games in which children practice arithmetic."""


main.add_command(commands.backup)
main.add_command(commands.restore)
main.add_command(people_commands.reset_password)
main.add_command(people_commands.roster)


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
    app = _open(data_dir)
    lines = [f"Sumdeck is ready at {address.url}", f"Its data is in {Settings.from_environment().place}"]
    if on_network := address.network_url:
        os.environ[NETWORK_ADDRESS_VARIABLE] = on_network
        lines.append(f"Other devices on this network reach it at {on_network}")
    if path := _owner_link(app):
        lines.append(f"To set up a class or a family, open this link. It works once: {address.url}{path}")
    serving.serve(address, workers, on_ready=lambda: click.echo("\n".join([*lines, "Press Ctrl+C to stop."])))


def _open(data_dir: Path | None) -> Flask:
    settings = commands.read_settings(data_dir)
    # Workers are new processes on some systems, so settings reach them through the environment.
    os.environ.update(settings.as_environment())
    with commands.explained(f"Can't open the data in {settings.place}"):
        return create_app(settings)


def _owner_link(app: Flask) -> str | None:
    with app.app_context(), commands.explained("Can't make the owner's link"):
        path = None if the_school().id else invitations.issue(invitations.Purpose.OWNER)
        db.session.commit()
        return path
