"""Taking a posted move, and answering with the table as it then stands."""

from collections.abc import Callable

from flask import redirect, request, session, url_for
from flask.typing import ResponseReturnValue

from sumdeck.play.starting import chance
from sumdeck.tables.move import NOT_NOW, Move, Refusal
from sumdeck.tables.table import S, Table


def attempt_move(table: Table[S], act: Callable[[S], Move] | None) -> str | None:
    """Play the act if the form is for the table's next move. Returns the reason if it was refused."""
    if act is None:
        return NOT_NOW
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
    return back_to(table)


def back_to(table: Table[S]) -> ResponseReturnValue:
    return redirect(url_for(f"{table.KIND}.show", game_id=table.game.id), 303)


def waiting_notice(table: Table[S]) -> str | None:
    game_id, notice = session.pop("notice", (None, None))
    return notice if game_id == table.game.id else None


def review_step(count: int) -> int:
    """The step of a review that the address asks for, counted from 1."""
    return max(1, min(request.args.get("step", 1, type=int), count))
