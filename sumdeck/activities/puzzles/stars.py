"""Reading players' results and stars. A puzzle's stars are all that any sitting at it has earned."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import accumulate
from typing import NamedTuple

from sqlalchemy import bindparam, select

from sumdeck.activities.puzzles.kinds import FOR_THE_THIRD_STAR, PUZZLES
from sumdeck.models import Game, Seat, db
from sumdeck.models.puzzles import PuzzleSitting
from triangle.hints import Rung
from triangle.path import Result

_OUTCOME = PuzzleSitting.__table__.c["puzzle_id", "solved", "hint", "misses"]
_SITTINGS = (
    select(Game.id, Game.variant, Game.moved_at, *_OUTCOME)
    .join_from(Seat, PuzzleSitting, PuzzleSitting.game_id == Seat.game_id)
    .join(Game, Game.id == Seat.game_id)
    .where(Seat.player_id == bindparam("player"))
    .order_by(Game.moved_at, Game.started_at)
)


class Sitting(NamedTuple):
    game_id: str
    kind: str
    ended_at: datetime
    puzzle_id: str
    solved: bool
    hint: int
    misses: int


@dataclass(frozen=True)
class Stars:
    solved: bool = False
    unaided: bool = False
    third: bool = False

    @property
    def count(self) -> int:
        return 1 + self.unaided + self.third if self.solved else 0


_NONE = Stars()


def sittings(player_id: int | None) -> list[Sitting]:
    """Oldest first. None is a guest who hasn't played yet."""
    if player_id is None:
        return []
    return list(map(Sitting._make, db.session.execute(_SITTINGS, {"player": player_id}).all()))


def earned(played: Iterable[Sitting]) -> dict[str, Stars]:
    """By the puzzle's id, for those that are solved."""
    return {sitting.puzzle_id: after for sitting, _, after in _gains(played) if after.solved}


def running_totals(played: Iterable[Sitting]) -> Iterator[int]:
    return accumulate(after.count - before.count for _, before, after in _gains(played))


def _gains(played: Iterable[Sitting]) -> Iterator[tuple[Sitting, Stars, Stars]]:
    """Each sitting, with its puzzle's stars before and after it."""
    so_far: dict[str, Stars] = {}
    for sitting in played:
        before = after = so_far.get(sitting.puzzle_id, _NONE)
        if sitting.solved and sitting.kind in PUZZLES:
            after = Stars(True, before.unaided or not sitting.hint, before.third)
        elif sitting.solved and sitting.kind in FOR_THE_THIRD_STAR:
            after = Stars(before.solved, before.unaided, True)
        so_far[sitting.puzzle_id] = after
        yield sitting, before, after


def total(played: Iterable[Sitting]) -> int:
    return sum(one.count for one in earned(played).values())


def as_results(played: Collection[Sitting]) -> list[Result]:
    """A try for the third star is no result of its own. It shows in the `stars` of its puzzle."""
    stars = {puzzle_id: one.count for puzzle_id, one in earned(played).items()}
    return [
        Result(one.puzzle_id, one.solved, stars.get(one.puzzle_id, 0), Rung(one.hint), one.misses)
        for one in played
        if one.kind not in FOR_THE_THIRD_STAR
    ]


def results(player_id: int | None) -> list[Result]:
    return as_results(sittings(player_id))
