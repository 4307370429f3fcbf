"""A game that others are waiting on: a friend at another screen, or a teacher watching for who is stuck."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy import bindparam, select

from sumdeck import access
from sumdeck.access import visitors
from sumdeck.models import Game, db, now
from sumdeck.play.moving import may_move
from sumdeck.progress.live import IDLE_WHEN_STUCK
from sumdeck.tables import dealing
from sumdeck.tables.choices import COMPUTERS
from sumdeck.tables.move import Refusal
from sumdeck.tables.table import S, Table
from sumdeck.tables.triangle.table import TriangleTable
from sumdeck.web.games import chance, go_to

blueprint = Blueprint("together", __name__, url_prefix="/games/<game_id>")
AWAY_AFTER = timedelta(minutes=1)
_LAST_MOVE = select(Game.moves_made, Game.moved_at).where(Game.id == bindparam("id"))


def waiting(table: Table[S]) -> dict[str, Any]:
    """What the page that waits for the other player needs."""
    return {
        "awaited": table.seat,
        "moves_made": table.number,
        "version": _version(table.number, table.game.moved_at),
        "may_replace": _may_replace(table.game),
    }


def version_of(game_id: str) -> str | None:
    found = db.session.connection().execute(_LAST_MOVE, {"id": game_id}).first()
    return _version(*found) if found else None


@blueprint.post("/replace")
@access.seated
def replace(game: Game) -> ResponseReturnValue:
    table = dealing.table_for(game)
    if not may_move(table) and _may_replace(game):
        with suppress(Refusal):
            table.hand_to_computer(COMPUTERS[0], expected=request.form.get("number", type=int), rng=chance())
    return go_to(game)


@blueprint.post("/idle")
@access.seated
def idle(game: Game) -> ResponseReturnValue:
    """An open page says that nothing is happening. A child with no row is told to draw."""
    table = dealing.table_for(game)
    if game.ended or not may_move(table) or now() - game.moved_at < IDLE_WHEN_STUCK:
        return Response(status=204)
    held_row = table.state.view.task.easiest_row is not None if isinstance(table, TriangleTable) else None
    if visitors.current_child():
        table.seat.idle_at, table.seat.held_row = now(), held_row
        db.session.commit()
    if held_row is False and table.state.may_draw and not table.state.working:
        return render_template("triangle/nudge.html")
    return Response(status=204)


def _version(moves_made: int, moved_at: datetime) -> str:
    return f"{moves_made}-{'away' if now() - moved_at > AWAY_AFTER else 'here'}"


def _may_replace(game: Game) -> bool:
    return now() - game.moved_at > AWAY_AFTER and not any(seat.computer for seat in game.seats)
