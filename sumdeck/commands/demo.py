"""`sumdeck demo`."""

import os
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from flask import Flask

from sumdeck import serving
from sumdeck.commands import listening, opening
from sumdeck.demo import folder
from sumdeck.demo.factory import create_demo_app
from sumdeck.settings import DATABASE_VARIABLE


@click.command()
@listening.options
@click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    help="Keeps the sample school here between runs.  [default: a temporary folder]",
)
def demo(host: str, port: int, workers: int, data_dir: Path | None) -> None:
    """Serve a sample school of simulated children. It never touches real data."""
    address = listening.free_address(host, port)
    os.environ.pop(DATABASE_VARIABLE, None)
    with ExitStack() as on_exit:
        settings = opening.read_settings(
            data_dir or Path(on_exit.enter_context(TemporaryDirectory(prefix="sumdeck-demo-")))
        )
        try:
            with opening.explained(f"Can't put the sample school in {settings.place}"):
                if folder.needs_filling(settings.database_file):
                    click.echo("Simulated children are playing their first weeks...", err=True)
                    folder.fill(settings.database_file)
                create_demo_app(settings)
        except folder.RealData:
            raise click.ClickException(
                f"{settings.place} holds a real school or real games, so it was left alone. "
                "Leave out --data-dir, or name an empty folder."
            ) from None
        os.environ.update(settings.as_environment())
        kept = f"It is kept in {settings.place}" if data_dir else "It is deleted when the demo stops."
        notes = [f"This is a sample school. {kept}", "Anyone who can reach it can sign in as its teacher."]
        listening.serve(address, workers, notes, start_worker)


def start_worker() -> Flask:
    return serving.start_worker(create_demo_app)
