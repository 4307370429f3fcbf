"""How far along the path a child was at each time. Reports read this, and not a year of puzzles."""

from collections.abc import Collection
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import bindparam, select, update

from sumdeck.activities.puzzles import map_progress, stars
from sumdeck.activities.puzzles.kinds import Kind
from sumdeck.activities.puzzles.table import PuzzleTable
from sumdeck.gamelog import summaries
from sumdeck.gamelog.players import child_with
from sumdeck.models import Player, db
from sumdeck.models.summaries import StoredOverview
from triangle.path import chapter_of

# In every time zone a day begins on a quarter hour, so only the last milestone of each quarter is kept.
_QUARTER_HOUR = 15 * 60
_CHANGE = update(StoredOverview).filter_by(player_id=bindparam("player"))


class Milestone(NamedTuple):
    """`at` is the timestamp at which its quarter hour began."""

    at: int
    chapter_id: str
    solved: int
    stars: int


def reached_between(
    child_ids: Collection[int], since: datetime, until: datetime
) -> dict[int, tuple[Milestone | None, Milestone]]:
    """The last one before `since` and the last before `until`, for those who have that, in one query."""
    stored = select(StoredOverview.player_id, StoredOverview.path).where(
        StoredOverview.player_id.in_(child_ids)
    )
    return {
        child_id: (_last_before(since, path), reached)
        for child_id, path in db.session.execute(stored)
        if path and (reached := _last_before(until, path))
    }


def _last_before(moment: datetime, path: list[list[Any]]) -> Milestone | None:
    limit = moment.timestamp()
    return next((Milestone(*one) for one in reversed(path) if one[0] < limit), None)


@summaries.settled.connect
def _store(child_id: int, kind: str | None = None) -> None:
    if kind in (None, PuzzleTable.KIND) and (child := child_with(child_id)):
        db.session.connection().execute(_CHANGE, {"player": child_id, "path": _of(child)})


def _of(player: Player) -> list[Milestone]:
    """The latest has the chapter that their map shows. The others have the one that was last played."""
    if not (played := stars.sittings(player.id)):
        return []
    on_the_map = map_progress.journey_from(player, stars.as_results(played)).chapter
    chapter = next(filter(None, (chapter_of(one.puzzle_id) for one in played)), on_the_map)
    by_quarter: dict[int, Milestone] = {}
    solved: set[str] = set()
    for one, total in zip(played, stars.running_totals(played), strict=True):
        if one.kind == Kind.PATH:
            chapter = chapter_of(one.puzzle_id) or chapter
            solved |= {one.puzzle_id} if one.solved else set()
        at = int(one.ended_at.timestamp()) // _QUARTER_HOUR * _QUARTER_HOUR
        by_quarter[at] = Milestone(at, chapter.id, len(solved), total)
    *earlier, latest = by_quarter.values()
    return [*earlier, latest._replace(chapter_id=on_the_map.id)]
