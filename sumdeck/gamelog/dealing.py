"""Seating players and dealing either game."""

from random import Random
from typing import Any

from sqlalchemy import update

from sumdeck.activities.connect15.table import Connect15Table
from sumdeck.activities.triangle.table import TriangleTable
from sumdeck.gamelog.choices import FRIEND, Choices
from sumdeck.gamelog.move import Gone
from sumdeck.gamelog.table import Table
from sumdeck.models import Game, Player, Seat, db

TABLES: dict[str, type[Table[Any]]] = {table.KIND: table for table in (TriangleTable, Connect15Table)}


def table_for(game: Game) -> Table[Any]:
    return TABLES[game.kind](game)


def hold(*player_ids: int) -> None:
    """Makes other requests that hold one of these players wait until this one commits. Raises Gone.

    So a request can look for a game and deal one if there is none, and two at once can't both deal.
    """
    # A write that changes nothing locks the row. Taking rows in one order rules out a deadlock.
    for player_id in sorted(player_ids):
        held = update(Player).filter_by(id=player_id).values(guest_token=Player.guest_token)
        if not db.session.connection().execute(held).rowcount:
            raise Gone


def deal(
    game: Game, choices: Choices, player_id: int, rng: Random, friend_id: int | None = None
) -> Table[Any]:
    """Completes and stores `game`, which has its id and kind."""
    lay_out(game, choices, player_id, rng, friend_id)
    return begin(game, rng)


def begin(game: Game, rng: Random) -> Table[Any]:
    """Stores a game that has been laid out."""
    return TABLES[game.kind].begin(game, rng)


def lay_out(game: Game, choices: Choices, player_id: int, rng: Random, friend_id: int | None = None) -> None:
    """Completes `game` without storing it. The player has the first move."""
    game.rules_version = TABLES[game.kind].RULES_VERSION
    game.seats = [Seat(number=0, player_id=player_id)]
    if choices.is_for_two(game.kind):
        with_friend = choices.opponent == FRIEND
        game.seats.append(
            Seat(number=1, player_id=friend_id) if with_friend else Seat(number=1, computer=choices.opponent)
        )
    if game.kind == TriangleTable.KIND:
        TriangleTable.shuffle(game, choices.setup, rng)
    else:
        Connect15Table.shuffle(game, rng, just_play=choices.just_play)


def rematch(old: Table[Any], game_id: str, rng: Random) -> Game:
    """Lays out the same game afresh, in which the other player starts."""
    seats = [
        Seat(number=number, player_id=None if seat.computer else seat.player_id, computer=seat.computer)
        for number, seat in enumerate(reversed(old.game.seats))
    ]
    game = Game(id=game_id, kind=old.KIND, seats=seats, highest_hint=old.game.highest_hint)
    if isinstance(old, TriangleTable):
        TriangleTable.shuffle(game, old.state.view.setup, rng)
    else:
        Connect15Table.shuffle(game, rng, just_play=old.game.setup["just_play"])
    return game
