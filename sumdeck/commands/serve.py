"""`sumdeck serve`."""

import os
from pathlib import Path

import click
from flask import Flask

from sumdeck.access.visitors import the_school
from sumdeck.commands import listening, opening
from sumdeck.factory import create_app
from sumdeck.models import db
from sumdeck.school import invitations
from sumdeck.settings import Settings


@click.command()
@listening.options
@opening.data_dir_option
def serve(host: str, port: int, workers: int, data_dir: Path | None) -> None:
    """Bring the database up to date, then serve."""
    address = listening.free_address(host, port)
    app, place = _open(data_dir), Settings.from_environment().place
    with app.app_context():
        if the_school().is_sample:
            raise click.ClickException(
                f"{place} holds the sample school, which only `sumdeck demo` serves. "
                "Give a real school a folder of its own."
            )
    notes = [f"Its data is in {place}"]
    if path := _owner_link(app):
        notes.append(f"To set up a class or a family, open this link. It works once: {address.url}{path}")
    listening.serve(address, workers, notes)


def _open(data_dir: Path | None) -> Flask:
    settings = opening.read_settings(data_dir)
    # Workers are new processes on some systems, so settings reach them through the environment.
    os.environ.update(settings.as_environment())
    with opening.explained(f"Can't open the data in {settings.place}"):
        return create_app(settings)


def _owner_link(app: Flask) -> str | None:
    with app.app_context(), opening.explained("Can't make the owner's link"):
        path = None if the_school().id else invitations.issue(invitations.Purpose.OWNER)
        db.session.commit()
        return path
