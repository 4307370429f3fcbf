"""Where a player is on the path, from their grade, level, last check and results."""

from collections.abc import Sequence
from functools import lru_cache

from sqlalchemy import bindparam, select

from sumdeck.activities.puzzles import stars
from sumdeck.models import Player, db
from sumdeck.models.facts import StoredLearner
from sumdeck.progress import fact_grades
from sumdeck.school import records
from triangle.path import Journey, Result, journey, starting_chapter
from triangle.rules import Level

_REACH = select(StoredLearner.reach).filter_by(player_id=bindparam("player"))

_GRANTED = "finished_chapters"
# A puzzle's last row asks for the same journey twice: for the milestones, and for the ending.
_journey = lru_cache(maxsize=4)(journey)


def journey_of(player: Player | None) -> Journey:
    """None is a guest who hasn't played yet."""
    return journey_from(player, stars.results(player.id if player else None))


def journey_from(player: Player | None, results: Sequence[Result]) -> Journey:
    reach = db.session.scalar(_REACH, {"player": player.id}) if player else None
    grade, chosen = fact_grades.grade_of(player), fact_grades.chosen_level(player)
    start = starting_chapter(grade, chosen, reach or {}, results)
    granted = player.choices.get(_GRANTED, ()) if player else ()
    return _journey(tuple(results), start, chosen or fact_grades.first_level(grade), tuple(granted))


@records.joining.connect
def _keep_finished(kept: Player, other: Player | None = None) -> None:
    """Struggles that join a record would otherwise count against a chapter that was finished without them."""
    if finished := {*journey_of(kept).finished, *journey_of(other).finished}:
        kept.choices = {**kept.choices, _GRANTED: sorted(finished)}


def level_now(player: Player) -> Level:
    """The player's level, but Starter while the path has them there. One with no grade may well be six."""
    return (
        Level.STARTER if journey_of(player).chapter.level is Level.STARTER else fact_grades.level_of(player)
    )
