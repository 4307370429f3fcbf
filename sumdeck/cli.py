"""The `sumdeck` command."""

import click

from sumdeck import __version__
from sumdeck.commands import backups, demo, people, serve, start


@click.group(
    commands=[
        start.start,
        serve.serve,
        demo.demo,
        backups.backup,
        backups.restore,
        people.reset_password,
        people.roster,
    ]
)
@click.version_option(__version__, prog_name="sumdeck", message="%(prog)s %(version)s")
def main() -> None:
    """Children practice arithmetic with cards: a fact tutor, puzzles and two games."""
