"""The choices for a new game, as a form sends them and as an assignment keeps them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from triangle.rules import ALL_SIGNS, Level
from triangle.setup import GOAL_ROWS, USUAL_GOAL, Mode, Setup

COMPUTERS = ("easy", "careful", "sharp")
FRIEND = "friend"
OPPONENTS = (*COMPUTERS, FRIEND)


def read_opponent(fields: Mapping[str, Any]) -> str:
    """Raises ValueError."""
    opponent: str = fields.get("opponent") or COMPUTERS[0]
    if opponent not in OPPONENTS:
        raise ValueError("Not one of the opponents offered.")
    return opponent


@dataclass(frozen=True)
class Choices:
    mode: Mode = Mode.SOLITAIRE
    level: Level = Level.CLASSIC
    focus: str | None = None
    goal: int | None = None
    opponent: str = OPPONENTS[0]
    just_play: bool = False

    @classmethod
    def read(cls, fields: Mapping[str, Any]) -> "Choices":
        """A missing field takes its usual value. Raises ValueError for one that the page doesn't offer."""
        choices = cls(
            Mode(fields.get("mode") or cls.mode),
            Level(fields.get("level") or cls.level),
            fields.get("focus") or None,
            int(fields.get("goal") or 0) or None,
            fields.get("opponent") or cls.opponent,
            bool(fields.get("just_play")),
        )
        offered = choices.focus in (None, *ALL_SIGNS) and choices.goal in (None, *GOAL_ROWS)
        if not offered or choices.opponent not in OPPONENTS:
            raise ValueError("Not one of the choices offered.")
        return choices

    def is_for_two(self, kind: str) -> bool:
        return kind != "triangle" or self.mode is Mode.TWO_PLAYERS

    @property
    def setup(self) -> Setup:
        """The page hides what doesn't go with the mode or level, but its form still sends it."""
        level = Level.CLASSIC if self.mode is Mode.SQUARE else self.level
        goals = {Mode.SOLITAIRE: self.goal, Mode.SQUARE: None, Mode.TWO_PLAYERS: self.goal or USUAL_GOAL}
        focus = self.focus if self.focus in tuple(level.rules.signs) else None
        return Setup(self.mode, level, focus, goals[self.mode])
