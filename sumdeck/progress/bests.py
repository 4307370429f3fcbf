"""A player's own bests. They are never compared with anyone else's.

A lesson shows its answers, so it counts toward none of them.
"""

from sqlalchemy import bindparam, func, select

from sumdeck.gamelog.activity import activities
from sumdeck.gamelog.reporting import Figure
from sumdeck.gamelog.table import LESSON
from sumdeck.models import Game, Seat, db
from triangle import Row

_WORTH_A_CHEER = 4
_AS_LONG_A_ROW = (
    select(Seat.best)
    .join(Game)
    .where(Seat.player_id == bindparam("player_id"), Seat.best >= bindparam("length"))
    .where(Game.kind == "triangle", Game.variant != LESSON, Game.id != bindparam("game_id"))
    .limit(1)
)
_BEST_GAME = (
    select(Seat)
    .join(Game)
    .where(Seat.player_id == bindparam("player_id"), Game.variant == bindparam("variant"))
    .order_by(Seat.rows.desc(), Seat.drawn, Game.started_at)
    .limit(1)
)
_BADGES = (
    select(Seat.badges)
    .where(Seat.player_id == bindparam("player_id"), Seat.game_id != bindparam("game_id"))
    .distinct()
)


def figures(player_id: int | None) -> list[Figure]:
    """Every activity's bests. None is a guest who hasn't played yet."""
    totals = select(Game.kind, func.max(Seat.best), func.sum(Seat.rows)).join(Game.seats)
    theirs = totals.where(Seat.player_id == player_id, Game.variant != LESSON).group_by(Game.kind)
    by_kind = {kind: (best, rows) for kind, best, rows in (db.session.execute(theirs) if player_id else ())}
    return [figure for one in activities() for figure in one.bests(*by_kind.get(one.kind, (0, 0)))]


def is_longest_row(seat: Seat, row: Row) -> bool:
    """Whether this row, just laid, beats all in the player's other games. First rows are no news."""
    if seat.game.variant == LESSON or len(row.cards) < max(seat.best, _WORTH_A_CHEER):
        return False
    asked = {"player_id": seat.player_id, "game_id": seat.game_id, "length": len(row.cards)}
    return db.session.connection().scalar(_AS_LONG_A_ROW, asked) is None


def best_solo_game(like: Seat) -> Seat:
    """The player's best game of this variant: most rows, then fewest cards drawn, then the earliest."""
    if like.game.variant == LESSON:
        return like
    return db.session.scalar(_BEST_GAME, {"player_id": like.player_id, "variant": like.game.variant}) or like


def latest_games(player_id: int, *, limit: int, skip: int = 0) -> list[Game]:
    query = select(Game).join(Game.seats).where(Seat.player_id == player_id)
    latest = query.order_by(Seat.moved_at.desc(), Game.id).offset(skip).limit(limit)
    return list(db.session.scalars(latest).unique())


def badges(player_id: int, but_game: str | None = None) -> set[str]:
    lists = db.session.connection().scalars(_BADGES, {"player_id": player_id, "game_id": but_game or ""})
    return {badge for listed in lists for badge in listed.split()}
