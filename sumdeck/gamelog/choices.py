"""The choice of opponent, which every game for two offers."""

from collections.abc import Mapping
from typing import Any

COMPUTERS = ("easy", "careful", "sharp")
FRIEND = "friend"
OPPONENTS = (*COMPUTERS, FRIEND)


def read_opponent(fields: Mapping[str, Any]) -> str:
    """Raises ValueError."""
    opponent: str = fields.get("opponent") or COMPUTERS[0]
    if opponent not in OPPONENTS:
        raise ValueError("Not one of the opponents offered.")
    return opponent
