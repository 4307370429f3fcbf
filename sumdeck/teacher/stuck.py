"""What a stuck child's own equation makes, and how it would be mended."""

from collections.abc import Iterable
from dataclasses import dataclass

from sqlalchemy import select, tuple_

from sumdeck.gamelog.attempt import Asked
from sumdeck.models import StoredMove, db
from sumdeck.progress.live import Now
from triangle.expression import Expression, Value, value_or_none
from triangle.reading import read_row


@dataclass(frozen=True)
class Worked:
    makes: Value | None
    mended: Expression | None


def worked_misses(doing: Iterable[Now]) -> dict[int, Worked]:
    """By the id of the attempt."""
    misses = [one.miss for one in doing if one.needs_help and one.miss]
    ids = {(miss.game_id, miss.move_number): miss.id for miss in misses if miss.kind == Asked.ROW}
    key = tuple_(StoredMove.game_id, StoredMove.number)
    moves = select(StoredMove).where(StoredMove.game_id.in_({game_id for game_id, _ in ids}), key.in_(ids))
    return {
        ids[move.game_id, move.number]: Worked(
            value_or_none(read_row(move.detail["row"])),
            read_row(move.detail["mended"]) if "mended" in move.detail else None,
        )
        for move in db.session.scalars(moves)
    }
