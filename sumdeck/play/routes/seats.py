"""What an open page reports while its player thinks, and handing a seat to the computer and back."""

from contextlib import suppress

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from sumdeck import access
from sumdeck.access import visitors
from sumdeck.gamelog import dealing
from sumdeck.gamelog.choices import COMPUTERS
from sumdeck.gamelog.move import Refusal
from sumdeck.models import Game, db, now
from sumdeck.play.moving import may_move
from sumdeck.play.together import is_present, may_replace, seating
from sumdeck.progress.live import IDLE_WHEN_STUCK
from sumdeck.web.games import chance, go_to

blueprint = Blueprint("together", __name__, url_prefix="/games/<game_id>")


@blueprint.post("/replace")
@access.seated
def replace(game: Game) -> ResponseReturnValue:
    table = dealing.table_for(game)
    if not may_move(table) and may_replace(table):
        with suppress(Refusal):
            table.hand_to_computer(COMPUTERS[0], expected=request.form.get("number", type=int), rng=chance())
    return go_to(game)


@blueprint.post("/return")
@access.seated
def take_back(game: Game) -> ResponseReturnValue:
    table = dealing.table_for(game)
    for seat in game.seats:
        if seat.computer and is_present(seat) and not game.ended:
            table.change_seat(seat, computer=None, put_away=False)
    db.session.commit()
    return go_to(game)


@blueprint.post("/here")
@access.seated
def here(game: Game) -> ResponseReturnValue:
    """An open page says that its child is thinking. It is told to reload if a seat has changed hands."""
    table = dealing.table_for(game)
    if game.ended or request.form.get("seating") != seating(game):
        return Response(status=205)
    if may_move(table):
        table.change_seat(table.seat, seen_at=now())
        db.session.commit()
    return Response(status=204)


@blueprint.post("/idle")
@access.seated
def idle(game: Game) -> ResponseReturnValue:
    """An open page says that nothing is happening. The activity may answer with a nudge."""
    table = dealing.table_for(game)
    if game.ended or not may_move(table) or now() - game.moved_at < IDLE_WHEN_STUCK:
        return Response(status=204)
    if visitors.current_child():
        table.change_seat(table.seat, idle_at=now(), held_row=table.holds_row())
        db.session.commit()
    if table.needs_nudge():
        return render_template(f"{game.kind}/nudge.html")
    return Response(status=204)
