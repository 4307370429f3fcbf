"""A game that others are waiting on: a friend at another screen, or a teacher watching for who is stuck."""

from datetime import timedelta
from typing import Any

from flask import Response, request

from sumdeck.access import visitors
from sumdeck.gamelog.table import S, Table
from sumdeck.models import Game, Seat, db, now
from sumdeck.play.friends import is_between_children
from sumdeck.play.moving import may_move
from sumdeck.web import polling
from sumdeck.web.games import chance

# An open page reports in far more often than this, so a child whose page hasn't has left.
AWAY_AFTER = timedelta(minutes=2)


def arrive(table: Table[S]) -> None:
    """A player who opens their game is back at it. A page that refreshes itself is no sign of that."""
    table.catch_up(chance())
    game = table.game
    if game.ended or request.method != "GET" or visitors.BACKGROUND_HEADER in request.headers:
        return
    returning = [seat for seat in game.seats if seat.put_away and is_present(seat)]
    for seat in returning:
        table.change_seat(seat, put_away=False)
    if is_awaited := is_between_children(game) and may_move(table):
        table.change_seat(table.seat, seen_at=now())
    if returning or is_awaited:
        db.session.commit()


def presence(table: Table[S]) -> dict[str, Any] | None:
    """What the page of a child whose turn it is needs, to keep their seat while they think."""
    other = table.game.seats[table.state.seat - 1]
    if not is_between_children(table.game) or is_present(other):
        return None
    return {"seating": seating(table.game), "waiting": None if other.computer else other}


def waiting(table: Table[S]) -> dict[str, Any]:
    """What the page that waits for the other player needs."""
    return {
        "awaited": table.seat,
        "moves_made": table.number,
        "version": _version(table.game),
        "may_replace": may_replace(table),
    }


def unchanged(game: Game) -> Response | None:
    """The answer to a poll from a waiting page that is up to date. It needs no replay."""
    return polling.unchanged(_version(game))


def is_present(seat: Seat) -> bool:
    return seat.player_id is not None and visitors.is_present(seat.player_id)


def seating(game: Game) -> str:
    return "".join("c" if seat.computer else "p" for seat in game.seats)


def _is_quiet(game: Game) -> bool:
    """Only the player to move has a `seen_at`, so this needs no replay to tell who that is."""
    return now() - max(game.moved_at, *(seat.seen_at or game.moved_at for seat in game.seats)) > AWAY_AFTER


def _version(game: Game) -> str:
    put_away = "".join(str(int(seat.put_away)) for seat in game.seats)
    return f"{game.moves_made}-{seating(game)}-{put_away}-{'away' if _is_quiet(game) else 'here'}"


def may_replace(table: Table[S]) -> bool:
    has_left = table.seat.put_away or _is_quiet(table.game)
    return has_left and not any(seat.computer for seat in table.game.seats)
