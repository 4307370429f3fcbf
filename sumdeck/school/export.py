"""All that is kept about one child, with nothing about any other."""

from collections import defaultdict
from typing import Any

from sqlalchemy import select

from sumdeck.models import Child, Game, Seat, StoredAttempt, StoredMove, StoredQuestion, db
from sumdeck.models.base import Base


def everything_about(child: Child) -> dict[str, Any]:
    """The card and pictures are left out, because a copy of the file must not sign anyone in."""
    seats = db.session.scalars(select(Seat).filter_by(player_id=child.id).order_by(Seat.moved_at)).all()
    game_ids = select(Seat.game_id).filter_by(player_id=child.id)
    games = {game.id: game for game in db.session.scalars(select(Game).where(Game.id.in_(game_ids))).unique()}
    moves = defaultdict(list)
    for move in db.session.scalars(
        select(StoredMove).where(StoredMove.game_id.in_(game_ids)).order_by("number")
    ):
        moves[move.game_id].append(move)
    attempts = select(StoredAttempt).filter_by(player_id=child.id).order_by(StoredAttempt.id)
    questions = select(StoredQuestion).filter_by(player_id=child.id)
    return {
        "format": 1,
        "name": child.name,
        "class": child.classroom.name,
        "groups": [group.name for group in child.groups],
        "linked_adults": [adult.name for adult in child.parents],
        "settings": {"read_aloud": child.read_aloud, "language": child.language, "choices": child.choices},
        "games": [_game(games[seat.game_id], seat, moves[seat.game_id]) for seat in seats],
        "attempts": [_columns(one, "id", "player_id") for one in db.session.scalars(attempts)],
        "questions": [_columns(one, "player_id") for one in db.session.scalars(questions)],
    }


def _game(game: Game, seat: Seat, moves: list[StoredMove]) -> dict[str, Any]:
    # Until the end, the deal is the order of the deck. Of an opponent's moves, only the cards are shared.
    shared = ("row", "draw", "pass", "place")
    return _columns(game, *(() if game.ended else ("deal",))) | {
        "seat": _columns(seat, "game_id", "player_id"),
        "moves": [
            _columns(move, "game_id") for move in moves if move.seat == seat.number or move.kind in shared
        ],
    }


def _columns(row: Base, *left_out: str) -> dict[str, Any]:
    values = {name: getattr(row, name) for name in row.__table__.columns.keys() if name not in left_out}  # noqa: SIM118
    return {
        name: value.isoformat() if hasattr(value, "isoformat") else value for name, value in values.items()
    }
