"""A player's own bests. They are never compared with anyone else's."""

from dataclasses import dataclass

from sqlalchemy import func, select

from sumdeck.models import Game, Seat, db
from sumdeck.tables.table import LESSON
from triangle import Row

_WORTH_A_CHEER = 4


@dataclass(frozen=True)
class Bests:
    longest_row: int = 0
    biggest_line: int = 0
    rows_laid: int = 0


def bests(player_id: int) -> Bests:
    query = select(Game.kind, func.max(Seat.best), func.sum(Seat.rows)).join(Game.seats)
    found = db.session.execute(query.where(Seat.player_id == player_id).group_by(Game.kind))
    by_kind = {kind: (best, rows) for kind, best, rows in found}
    longest_row, rows_laid = by_kind.get("triangle", (0, 0))
    return Bests(longest_row, by_kind.get("connect15", (0, 0))[0], rows_laid)


def is_longest_row(seat: Seat, row: Row) -> bool:
    """Whether this row, just laid, beats all in the player's other games. First rows are no news."""
    if len(row.cards) < max(seat.best, _WORTH_A_CHEER):
        return False
    others = select(func.max(Seat.best)).join(Game).where(Game.kind == "triangle", Game.id != seat.game_id)
    return len(row.cards) > (db.session.scalar(others.where(Seat.player_id == seat.player_id)) or 0)


def best_solo_game(like: Seat) -> Seat:
    """The player's best game of this variant: most rows, then fewest cards drawn, then the earliest."""
    if like.game.variant == LESSON:
        return like
    same = select(Seat).join(Game).where(Seat.player_id == like.player_id, Game.variant == like.game.variant)
    return db.session.scalar(same.order_by(Seat.rows.desc(), Seat.drawn, Game.started_at).limit(1)) or like


def latest_games(player_id: int, *, ended: bool, limit: int) -> list[Game]:
    theirs = select(Seat.game_id).filter_by(player_id=player_id)
    query = select(Game).where(Game.id.in_(theirs), Game.ended == ended).order_by(Game.moved_at.desc())
    return list(db.session.scalars(query.limit(limit)).unique())
