"""Who sits where, and what they are called."""

from flask_babel import gettext

from sumdeck.models import Game, Player, Seat

FRIEND = "friend"
OPPONENTS = ("easy", "careful", "sharp", FRIEND)


def alone(player: Player) -> list[Seat]:
    return [Seat(number=0, player_id=player.id)]


def against(player: Player, opponent: str) -> list[Seat]:
    return [*alone(player), Seat(number=1, computer=None if opponent == FRIEND else opponent)]


def swapped(game: Game) -> list[Seat]:
    """The seats for a rematch, in which the other player starts."""
    return [
        Seat(number=number, player_id=seat.player_id, computer=seat.computer)
        for number, seat in enumerate(reversed(game.seats))
    ]


def seat_name(seat: Seat) -> str:
    """Pip plays for the computer. A guest's name follows them through a rematch."""
    if seat.computer:
        return str(gettext("Pip"))
    return str(gettext("Player %(number)d", number=1 if seat.player_id else 2))
