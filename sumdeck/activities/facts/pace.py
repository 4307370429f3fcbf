"""How long an answer took. Only a question that has just appeared is timed, so a reload never counts."""

from datetime import datetime

from flask import request, session

from sumdeck.models import Child, Game, db, now

_JUST_MOVED = "just_answered"


def is_noted(player_id: int) -> bool:
    child = db.session.get(Child, player_id)
    return child is None or child.notes_pace


def note_move(game: Game) -> None:
    """Without JavaScript, the next question arrives after a redirect, which looks like a reload."""
    if "HX-Request" not in request.headers:
        session[_JUST_MOVED] = game.id


def follows_a_move(game: Game) -> bool:
    return _JUST_MOVED in session and session.pop(_JUST_MOVED) == game.id


def stamp() -> str:
    """For the form's field `shown_at`."""
    return f"{now().timestamp():.3f}"


def seconds_until(at: datetime, player_id: int) -> float | None:
    """From the posted stamp. The tutor itself sets aside a time that is long enough to be a pause."""
    shown_at = request.form.get("shown_at", type=float)
    if not shown_at or not 0 < shown_at < at.timestamp() or not is_noted(player_id):
        return None
    return round(at.timestamp() - shown_at, 2)
