"""A move of either game, and the reasons for refusing one."""

from dataclasses import dataclass, field
from typing import Any

from sumdeck.gamelog.attempt import Attempt
from triangle.expression import Value
from triangle.reading import read_number

_LONGEST_ANSWER = 20


@dataclass(frozen=True)
class Move:
    """Misses, hints, worked steps and sums are moves too. Only a new move carries its `attempts`."""

    seat: int
    kind: str
    detail: dict[str, Any] = field(default_factory=dict)
    held_row: bool | None = None
    attempts: tuple[Attempt, ...] = ()
    by_computer: bool = False


class Refusal(Exception):
    """Nothing was played or stored. `reason` names the notice that the page shows."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class Gone(Exception):
    """The game or its player was deleted while this request was being answered."""


class UnknownRules(Exception):
    """The game was dealt under rules that this release doesn't have, so a replay could be wrong."""


ALREADY_PLAYED = "already_played"
NOT_NOW = "not_now"
NOT_A_NUMBER = "not_a_number"
TOO_MANY_TRIES = "too_many_tries"


def read_answer(text: str) -> Value:
    answer = read_number(text) if len(text) <= _LONGEST_ANSWER else None
    if answer is None:
        raise Refusal(NOT_A_NUMBER)
    return answer
