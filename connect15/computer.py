"""The computer players. Each sees only what a person at the table would see."""

from collections.abc import Callable
from random import Random

from connect15.board import Card
from connect15.game import IllegalMove, View
from connect15.sharp import best_column

# Set so that a child who takes every win they can see beats Easy about two times in three.
_EASY_LOOKS_FOR_A_WIN = 0.2
_EASY_LIKING_FOR_A_NEIGHBOR = 3


def choose_move(view: View, strength: str, rng: Random) -> int:
    """A legal column for the player to move. The same view and seed give the same column."""
    if strength not in _PLAYERS:
        raise ValueError(f"The strength must be one of {', '.join(_PLAYERS)}, not {strength!r}.")
    card = view.top(view.turn)
    if view.outcome or card is None:
        raise IllegalMove("The game is over.")
    return _PLAYERS[strength](view, card, rng)


def _easy(view: View, card: Card, rng: Random) -> int:
    """Builds beside its own cards, seldom adds them up, and never looks at the opponent's."""
    wins = view.board.winning_columns(card)
    if wins and rng.random() < _EASY_LOOKS_FOR_A_WIN:
        return rng.choice(wins)
    columns = view.legal_columns()
    liking = [
        _EASY_LIKING_FOR_A_NEIGHBOR if len(view.board.line_if_played(column, card).places) > 1 else 1
        for column in columns
    ]
    return rng.choices(columns, liking)[0]


def _careful(view: View, card: Card, rng: Random) -> int:
    return rng.choice(view.board.winning_columns(card) or view.safe_columns() or view.legal_columns())


def _sharp(view: View, card: Card, rng: Random) -> int:
    if wins := view.board.winning_columns(card):
        return rng.choice(wins)
    if safe := view.safe_columns():
        return best_column(view, rng.sample(safe, len(safe)))
    # Every column loses. Block a threat anyway, since a person may not have seen their other win.
    theirs = view.top(view.turn.other)
    threats = view.board.winning_columns(theirs) if theirs else ()
    return rng.choice(threats or view.legal_columns())


_PLAYERS: dict[str, Callable[[View, Card, Random], int]] = {
    "easy": _easy,
    "careful": _careful,
    "sharp": _sharp,
}
