"""How long an answer took. Only a question that has just appeared is timed, so a reload never counts."""

from datetime import datetime

from flask import request, session

from sumdeck.gamelog.players import child_with
from sumdeck.models import Game, now
from sumdeck.web.polling import SECONDS_QUEUED

_JUST_MOVED = "just_answered"


def is_noted(player_id: int) -> bool:
    child = child_with(player_id)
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
    # A wait for a busy server is not the child's.
    sent_at: float = at.timestamp() - request.environ.get(SECONDS_QUEUED, 0)
    if not shown_at or not 0 < shown_at < sent_at or not is_noted(player_id):
        return None
    return round(sent_at - shown_at, 2)
