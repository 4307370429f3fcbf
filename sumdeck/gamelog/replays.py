"""Replaying a game's stored moves. A process goes on from where its last replay of the game ended."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import reduce
from threading import Lock
from typing import Any, NamedTuple

from cachetools import LRUCache
from sqlalchemy import Row, bindparam, select

from sumdeck.gamelog.move import Move
from sumdeck.models import Game, StoredMove, db

# The games that one worker has under way at once.
_MOST_GAMES_KEPT = 300
_MOVES_FROM = (
    select(*StoredMove.__table__.c["kind", "seat", "held_row", "by_computer", "detail", "made_at"])
    .where(StoredMove.game_id == bindparam("game"), StoredMove.number >= bindparam("first"))
    .order_by(StoredMove.number)
)


class Replay(NamedTuple):
    """`last` is the last move as it was stored."""

    moves: tuple[Move, ...]
    state: Any
    last: Row[*tuple[Any, ...]] | None = None


_kept: LRUCache[Hashable, Replay] = LRUCache(_MOST_GAMES_KEPT)
_lock = Lock()


def replay(game: Game, types: Iterable[type[Move]], opening: Callable[[], Any]) -> Replay:
    """A kept replay is used only if its last move is still stored, which a restored backup can change."""
    key = (game.id, game.rules_version, game.variant, game.deal, str(game.setup))
    with _lock:
        so_far = _kept.pop(key, None)
    if so_far and (stored := _stored(game, len(so_far.moves) - 1)) and stored[0] == so_far.last:
        stored = stored[1:]
    else:
        so_far, stored = Replay((), opening()), _stored(game, 0)
    if stored:
        by_kind = {move_type.kind: move_type for move_type in types}
        new = [by_kind[one.kind].from_stored(one) for one in stored]
        state = reduce(lambda state, move: state.after(move), new, so_far.state)
        so_far = Replay((*so_far.moves, *new), state, stored[-1])
    if so_far.moves and not game.ended:
        with _lock:
            _kept[key] = so_far
    return so_far


def _stored(game: Game, first: int) -> Sequence[Row[*tuple[Any, ...]]]:
    return db.session.connection().execute(_MOVES_FROM, {"game": game.id, "first": first}).all()
