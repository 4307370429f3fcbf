"""Taking a posted move, and answering with the table as it then stands."""

from collections.abc import Callable
from typing import Any

from flask import request, session
from flask.typing import ResponseReturnValue

from sumdeck.access import visitors
from sumdeck.gamelog.move import ALREADY_PLAYED, NOT_NOW, Move, Refusal
from sumdeck.gamelog.table import LESSON, S, Table
from sumdeck.models import Game, Seat
from sumdeck.progress import assigned, bests, questions
from sumdeck.web.games import chance, go_to


def is_here(seat: Seat) -> bool:
    """Whether the seat is played at this screen. Anyone here may play for a nameless friend."""
    return not seat.computer and (seat.player_id is None or visitors.is_present(seat.player_id))


def may_move(table: Table[S]) -> bool:
    return is_here(table.seat)


def attempt_move(table: Table[S], act: Callable[[S], Move] | None) -> str | None:
    """Play the act if the form is for the table's next move. Returns the reason if it was refused."""
    if act is None:
        return NOT_NOW
    if not may_move(table):
        return ALREADY_PLAYED
    try:
        table.play(act, expected=request.form.get("number", type=int), rng=chance())
    except Refusal as refusal:
        return str(refusal.reason)
    return None


def respond(table: Table[S], notice: str | None, page: Callable[[str | None], str]) -> ResponseReturnValue:
    """A script gets the page at once. A plain form is redirected to it, so that reloading posts nothing."""
    if "HX-Request" in request.headers:
        return page(notice)
    if notice:
        session["notice"] = [table.game.id, notice]
    return go_to(table.game)


def waiting_notice(table: Table[S]) -> str | None:
    game_id, notice = session.pop("notice") if "notice" in session else (None, None)
    return notice if game_id == table.game.id else None


def beside_the_table(game: Game) -> dict[str, Any]:
    """The seats played at this screen, the assignment's progress and, at the end, what comes next."""
    shown: dict[str, Any] = {"here": [seat.number for seat in game.seats if is_here(seat)]}
    player = visitors.current_player()
    if player is None:
        return shown
    if assignment := game.assignment:
        shown |= {"assignment": assignment, "done": assigned.done_by(assignment, player.id)}
    if game.ended:
        shown["new_badges"] = _new_badges(game)
        shown["has_questions"] = game.variant != LESSON and not questions.are_answered(game, player.id)
    return shown


def _new_badges(game: Game) -> list[tuple[Seat, list[str]]]:
    """For each player at this screen who has any."""
    found = [
        (seat, sorted(set(seat.badges.split()) - bests.badges(seat.player_id, but_game=game.id)))
        for seat in game.seats
        if seat.badges and seat.player_id and visitors.is_present(seat.player_id)
    ]
    return [(seat, badges) for seat, badges in found if badges]
