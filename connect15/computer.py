"""The computer players. Each sees only what a person at the table would see."""

from collections.abc import Callable
from random import Random

from connect15.board import Card
from connect15.game import IllegalMove, View


def choose_move(view: View, strength: str, rng: Random) -> int:
    """A legal column for the player to move. The same view and seed give the same column."""
    if strength not in _PLAYERS:
        raise ValueError(f"The strength must be one of {', '.join(_PLAYERS)}, not {strength!r}.")
    card = view.top(view.turn)
    if view.outcome or card is None:
        raise IllegalMove("The game is over.")
    return _PLAYERS[strength](view, card, rng)


def _easy(view: View, card: Card, rng: Random) -> int:
    return rng.choice(view.legal_columns())


def _careful(view: View, card: Card, rng: Random) -> int:
    return rng.choice(view.board.winning_columns(card) or view.safe_columns() or view.legal_columns())


_PLAYERS: dict[str, Callable[[View, Card, Random], int]] = {
    "easy": _easy,
    "careful": _careful,
    "sharp": _careful,
}
