"""What each step of help with a sum shows."""

from typing import NamedTuple

from connect15.board import WINNING_TOTAL
from connect15.sums import TEN, Help, Question
from sumdeck.play.second_try import SecondTry, second_try
from triangle.reading import read_row


class Dot(NamedTuple):
    """`look` is a CSS class, and is empty for an empty place."""

    look: str = ""
    label: int | None = None


def first_help(question: Question, player_id: int | None) -> SecondTry | None:
    """The same help as for any missed fact, for the last step of the sum."""
    total = "+".join(map(str, sorted(question.line.pips, reverse=True)))
    return second_try(read_row(f"{WINNING_TOTAL}-({total})" if question.to_fifteen else total), player_id)


def counting_starts_at(question: Question) -> int:
    return question.line.total if question.to_fifteen else question.addends[0]


def ten_frames(question: Question, step: Help) -> list[list[Dot]]:
    """Each card's pips take the other kind of dot from the card before. The dot to count from is numbered."""
    looks = [("full", "ring")[index % 2] for index in range(len(question.addends))]
    if question.to_fifteen:
        looks[-1] = "missing"
    numbered = {Help.COUNTING_ON: counting_starts_at(question), Help.MAKING_TEN: TEN}.get(step)
    in_order = (look for look, addend in zip(looks, question.addends, strict=True) for _ in range(addend))
    dots = [Dot(look, count if count == numbered else None) for count, look in enumerate(in_order, 1)]
    dots += [Dot()] * (-len(dots) % TEN)
    return [dots[start : start + TEN] for start in range(0, len(dots), TEN)]
