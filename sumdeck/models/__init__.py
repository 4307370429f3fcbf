"""What is stored."""

from sumdeck.models.base import db, now
from sumdeck.models.games import Game, Player, Seat, StoredAttempt, StoredMove

__all__ = ["Game", "Player", "Seat", "StoredAttempt", "StoredMove", "db", "now"]
