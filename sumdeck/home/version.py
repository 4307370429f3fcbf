"""What a child's home polls with, to learn in one query whether it is out of date."""

from hashlib import sha256

from sqlalchemy import bindparam, func, select, true

from sumdeck.models import Child, Game, Seat, db
from sumdeck.progress import assigned
from sumdeck.school import days

_THEIR_GAMES = select(Seat.game_id).filter_by(player_id=bindparam("player_id")).correlate(None)
_SEATS = (
    select(
        func.max(Game.moved_at),
        func.count(Seat.player_id),
        func.count(Seat.computer),
        func.count().filter(Seat.put_away),
    )
    .join_from(Seat, Game)
    .where(Game.id.in_(_THEIR_GAMES), ~Game.ended)
    .subquery()
)


def version_of(child: Child) -> str:
    """Changes with the child's unfinished games, their open assignments, their name and the day."""
    # Whole assignments are read, so that no edit can be missed.
    theirs = assigned.open_for(child).subquery()
    both = select(_SEATS, theirs).outerjoin_from(_SEATS, theirs, true()).order_by(theirs.c.id)
    rows = [tuple(row) for row in db.session.connection().execute(both, {"player_id": child.id})]
    shown = child.id, child.given, child.read_aloud, days.today(child.classroom), rows
    return sha256(repr(shown).encode()).hexdigest()[:20]
