"""The rules of Connect Fifteen. The names exported here are the public API."""

from connect15.computer import choose_move
from connect15.game import Game, IllegalMove, Outcome, View

__all__ = ["Game", "IllegalMove", "Outcome", "View", "choose_move"]
