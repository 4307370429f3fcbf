"""The permissions. Each loads what the address names, refuses or allows, and hands it to the route."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

from flask import abort, current_app, request
from flask.typing import ResponseReturnValue

from sumdeck.access.visitors import current_player
from sumdeck.models import Game, db

Route = Callable[..., ResponseReturnValue]
Loaded = dict[str, Any]


@dataclass(frozen=True)
class Permission:
    """A decorator for routes. `load` turns the address's arguments into the route's, or aborts."""

    load: Callable[..., Loaded]

    def __call__(self, route: Route) -> Route:
        @wraps(route)
        def guarded(**address: Any) -> ResponseReturnValue:
            return route(**self.load(**address))

        guarded.__dict__["permission"] = self
        return guarded


def refuse_undeclared() -> None:
    if request.endpoint and not hasattr(current_app.view_functions[request.endpoint], "permission"):
        abort(403)


@Permission
def anyone(**address: Any) -> Loaded:
    return address


@Permission
def seated(game_id: str) -> Loaded:
    """Someone else's game answers just as a game that doesn't exist."""
    game, player = db.session.get(Game, game_id), current_player()
    if not game or game.kind != request.blueprint or not player:
        abort(404)
    if player.id not in (seat.player_id for seat in game.seats):
        abort(404)
    return {"game": game}
