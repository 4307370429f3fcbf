"""The level that a player usually plays at, and whether it has become easy or hard."""

from sqlalchemy import select

from sumdeck.activities.triangle.table import TriangleTable
from sumdeck.gamelog.attempt import ANSWER_SHOWN, Asked
from sumdeck.gamelog.players import player_with
from sumdeck.gamelog.table import LESSON
from sumdeck.models import Assignment, Game, Player, StoredAttempt, db
from sumdeck.progress import fact_grades
from triangle import Code
from triangle.rules import Level

TRIES = 12
_UNAIDED_WHEN_EASY = 11
_STRUGGLES_WHEN_HARD = 9


def usual(player: Player | None, assigned: list[Assignment]) -> Level:
    """The level that was chosen, or else the first for their grade, or else one that they have been set."""
    if assigned and not fact_grades.chosen_level(player) and not fact_grades.grade_of(player):
        return Level(assigned[0].choices["level"])
    return fact_grades.level_of(player)


def suggestion(player_id: int) -> tuple[Level, bool] | None:
    """Another level, and whether it is a step up. The last twelve tries at a row must be at one level.

    Nothing is suggested to a player who has already chosen that level, or one beyond it.
    """
    one = StoredAttempt
    tries = (
        select(Game.variant, one.right, one.help)
        .join(Game)
        .where(one.player_id == player_id, one.kind == Asked.ROW, Game.kind == TriangleTable.KIND)
        # A row that only the challenge bars is right math, and says nothing against the level.
        .where(one.slip.is_distinct_from(Code.THROWS_AWAY))
    )
    latest = db.session.execute(
        tries.where(Game.variant != LESSON).order_by(one.made_at.desc(), one.id.desc()).limit(TRIES)
    ).all()
    played = {variant.split()[-1] for variant, _, _ in latest}
    if len(latest) < TRIES or len(played) > 1:
        return None
    is_easy = sum(right and not given for _, right, given in latest) >= _UNAIDED_WHEN_EASY
    is_hard = sum(not right or given == ANSWER_SHOWN for _, right, given in latest) >= _STRUGGLES_WHEN_HARD
    levels = list(Level)
    place = levels.index(Level(played.pop())) + is_easy - is_hard
    if not (is_easy or is_hard) or not 0 <= place < len(levels):
        return None
    chosen = fact_grades.chosen_level(player_with(player_id))
    if chosen in (levels[place:] if is_easy else levels[: place + 1]):
        return None
    return levels[place], is_easy
