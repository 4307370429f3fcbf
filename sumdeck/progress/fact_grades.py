"""A player's level, which every activity with levels shares, and the facts that are open to them."""

from facts import Fact, curriculum
from sumdeck.models import Child, Player, db
from sumdeck.school.learners import Knowledge
from triangle.rules import Level as Level

LEVELS = tuple(Level)
# The first release kept the level among these choices, so it is still stored there.
_CHOICES_KEY = "triangle"
_FIRST_LEVELS: dict[int | None, Level] = {1: Level.STARTER, 2: Level.STARTER, 3: Level.BUILDER}
# With no grade, a level that the player has chosen says roughly where they are.
_GRADE_LIKE: dict[Level | None, int] = {Level.STARTER: 2, Level.BUILDER: 3}


def first_level(grade: int | None) -> Level:
    return _FIRST_LEVELS.get(grade, Level.CLASSIC)


def level_of(player: Player | None) -> Level:
    """The level that the player or an adult last chose, or else the first for their grade."""
    return chosen_level(player) or first_level(grade_of(player))


def chosen_level(player: Player | None) -> Level | None:
    level = player.choices.get(_CHOICES_KEY, {}).get("level") if player else None
    return Level(level) if level else None


def choose_level(player: Player, level: str | None) -> None:
    """None goes back to the first level for their grade."""
    others = {name: value for name, value in player.choices.get(_CHOICES_KEY, {}).items() if name != "level"}
    player.choices = {**player.choices, _CHOICES_KEY: others | ({"level": Level(level)} if level else {})}


def grade_of(player: Player | None) -> int | None:
    """A teacher who is trying an assignment plays as a guest, in the grade of its class."""
    if player is None:
        return None
    if player.guest_token is not None:
        tried: int | None = player.choices.get("trying", {}).get("grade")
        return tried
    child = player if isinstance(player, Child) else db.session.get(Child, player.id)
    return child.grade if child else None


def facts_for(player: Player | None, knowledge: Knowledge) -> tuple[Fact, ...]:
    """What the tutor may ask this player. It widens as they learn."""
    grade = grade_of(player) or _GRADE_LIKE.get(chosen_level(player))
    return curriculum.open_to(grade, knowledge.learner, knowledge.learned_on)
