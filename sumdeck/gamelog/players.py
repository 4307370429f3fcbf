"""Finding a seat's player by id, with no query if they are the one at this browser."""

from sqlalchemy.orm.util import identity_key

from sumdeck.gamelog.move import Gone
from sumdeck.models import Child, Player, Seat, db


def player_with(player_id: int) -> Player | None:
    """A child is given as a `Child`. Their plain `Player` would be a second object, which misses changes."""
    session = db.session()
    # Looking for a guest among the children would take a query every time.
    loaded = (
        session.get(Player, player_id) if identity_key(Player, player_id) in session.identity_map else None
    )
    if loaded and loaded.guest_token is not None:
        return loaded
    return session.get(Child, player_id) or session.get(Player, player_id)


def player_in(seat: Seat) -> Player:
    """Raises Gone."""
    if seat.player_id is None or not (player := player_with(seat.player_id)):
        raise Gone
    return player


def child_with(player_id: int) -> Child | None:
    player = player_with(player_id)
    return player if isinstance(player, Child) else None
