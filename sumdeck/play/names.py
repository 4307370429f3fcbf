"""Naming whoever made a move, in a seat that may have changed hands since."""

from flask import Flask
from flask_babel import gettext

from sumdeck.access.permissions import may_know_name
from sumdeck.gamelog.move import Move
from sumdeck.models import Child, Game, Seat, db
from sumdeck.web.games import seat_name


def install(app: Flask) -> None:
    app.add_template_filter(mover_name)
    app.add_template_filter(person_name)


def mover_name(move: Move, game: Game) -> str:
    return str(gettext("Pip")) if move.by_computer else person_name(game.seats[move.seat])


def person_name(seat: Seat) -> str:
    """Whose seat it is, even while Pip has it."""
    if not seat.computer:
        return seat_name(seat)
    child = db.session.get(Child, seat.player_id) if seat.player_id else None
    return child.name.removesuffix(".") if child and may_know_name(child) else str(gettext("Friend"))
