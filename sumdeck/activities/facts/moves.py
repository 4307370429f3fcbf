"""The one move of a round."""

from dataclasses import dataclass

from sumdeck.gamelog.move import Move


@dataclass(frozen=True)
class Answer(Move):
    """`entered` is empty when the child asked for help. Only a first try has `seconds`.

    The move that finishes a triangle records the `next_question`, so that a replay needs no tutor.
    The last move of a check records its `estimate`.
    """

    kind = "answer"

    entered: str
    right: bool
    seconds: float | None = None
    became_known: bool = False
    next_question: str | None = None
    estimate: int | None = None
