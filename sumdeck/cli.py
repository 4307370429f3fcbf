"""The `sumdeck` command."""

import click

from sumdeck.commands import backups, demo, people, serve


@click.group(
    commands=[serve.serve, demo.demo, backups.backup, backups.restore, people.reset_password, people.roster]
)
def main() -> None:
    """Two card games in which children practice arithmetic."""
