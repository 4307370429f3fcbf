"""Starting either game from a form."""

from dataclasses import asdict
from datetime import timedelta
from functools import partial

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select

from sumdeck import access
from sumdeck.access import visitors
from sumdeck.models import Child, Game, Seat, db
from sumdeck.school import children, tallies
from sumdeck.tables import dealing
from sumdeck.tables.choices import FRIEND, Choices
from sumdeck.web.forms import chosen
from sumdeck.web.games import chance, game_id_from, go_to, new_game_id

# Thirty children who each start a game every minute need 300.
GUEST_GAMES = 1500
GUEST_WINDOW = timedelta(minutes=10)


def blueprint_for(kind: str) -> Blueprint:
    """With the routes that every game has."""
    blueprint = Blueprint(kind, __name__, url_prefix=f"/{kind}")
    blueprint.get("/rules", endpoint="rules")(access.anyone(partial(_rules, kind)))
    blueprint.get("/new", endpoint="choose")(access.player(partial(_choose, kind)))
    blueprint.post("/new", endpoint="start")(access.player(partial(_start, kind)))
    blueprint.post("/<game_id>/again", endpoint="again")(access.seated(_again))
    return blueprint


def _rules(kind: str) -> str:
    return render_template(f"{kind}/rules.html")


def _choose(kind: str) -> str:
    player, child = visitors.current_player(), visitors.current_child()
    return render_template(
        f"{kind}/choose.html",
        choices=Choices.read(player.choices.get(kind, {}) if player else {}),
        playmates=children.playmates(child) if child else [],
    )


def player_id() -> int:
    """Whoever is starting a game. A guest's games are counted by address."""
    if not visitors.current_child():
        tally = f"guest games {request.remote_addr}"
        if tallies.is_over(tally, GUEST_GAMES, GUEST_WINDOW):
            abort(429)
        tallies.count_one(tally, GUEST_WINDOW)
    return visitors.player_to_seat().id


def _start(kind: str) -> ResponseReturnValue:
    try:
        choices = Choices.read(request.form)
    except ValueError:
        abort(400)
    starter, friend = player_id(), _friend(choices, kind)
    visitors.sign_out_partner()
    if "remember" in request.form:
        player = visitors.player_to_seat()
        player.choices = {**player.choices, kind: asdict(choices)}
    game = (friend and _unfinished(kind, starter, friend.id)) or Game(id=new_game_id(starter), kind=kind)
    if not game.seats:
        game = dealing.deal(game, choices, starter, chance(), friend.id if friend else None).game
    if friend and request.form.get("where") == "here":
        return redirect(url_for("entry.partner", game_id=game.id), 303)
    return go_to(game)


def _again(game: Game) -> ResponseReturnValue:
    starter = player_id()
    # Two children on two devices may both ask for the rematch, and must get the same one.
    between_children = len(game.seats) == 2 and all(
        seat.player_id and not seat.computer for seat in game.seats
    )
    if any(seat.player_id == starter and seat.computer for seat in game.seats):
        return redirect(url_for(".choose"), 303)
    game_id = game_id_from(f"after {game.id}") if between_children else new_game_id(starter)
    return go_to(dealing.rematch(dealing.table_for(game), game_id, chance()).game)


def _friend(choices: Choices, kind: str) -> Child | None:
    child = visitors.current_child()
    if child and choices.is_for_two(kind) and choices.opponent == FRIEND and request.form.get("friend"):
        return chosen("friend", children.playmates(child))
    return None


def _unfinished(kind: str, *player_ids: int) -> Game | None:
    """Two children have one game of a kind at a time, so that invitations can't become a flood."""
    theirs = (Game.id.in_(select(Seat.game_id).filter_by(player_id=one, computer=None)) for one in player_ids)
    return (
        db.session.scalars(select(Game).filter_by(kind=kind, ended=False).where(*theirs).limit(1))
        .unique()
        .first()
    )
