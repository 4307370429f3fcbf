"""The sums that a player is asked, and the steps of help with them."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate

from connect15.board import WINNING_TOTAL, Line

TEN = 10
_HOW_MANY_MORE_EVERY = 3
_BIGGEST_CARD = 7


class Help(StrEnum):
    TEN_FRAMES = "ten_frames"
    COUNTING_ON = "counting_on"
    MAKING_TEN = "making_ten"
    ANSWER = "answer"


@dataclass(frozen=True)
class MakingTen:
    """`start` and `fill` make ten, and then `rest` is added."""

    start: int
    fill: int
    rest: tuple[int, ...]


@dataclass(frozen=True)
class Question:
    """Asks for the total of a line or, with `to_fifteen`, how many more the line needs."""

    line: Line
    to_fifteen: bool = False

    @property
    def answer(self) -> int:
        return WINNING_TOTAL - self.line.total if self.to_fifteen else self.line.total

    @property
    def addends(self) -> tuple[int, ...]:
        """In the order to count them: the biggest first, and any missing amount last."""
        return (*sorted(self.line.pips, reverse=True), *([self.answer] if self.to_fifteen else []))

    @property
    def making_ten(self) -> MakingTen | None:
        """How the sum crosses ten, if it does."""
        addends = self.addends
        for index, total in enumerate(accumulate(addends)):
            if total >= TEN:
                rest = tuple(filter(None, (total - TEN, *addends[index + 1 :])))
                start = total - addends[index]
                crosses = rest and not (self.to_fifteen and self.line.total >= TEN)
                return MakingTen(start, TEN - start, rest) if crosses else None
        return None

    def help_after(self, given: Help | None) -> Help:
        ladder = [step for step in Help if step is not Help.MAKING_TEN or self.making_ten]
        return ladder[min(ladder.index(given) + 1, len(ladder) - 1)] if given else ladder[0]


def question_for(line: Line, *, asked_before: int, just_play: bool) -> Question | None:
    """What to ask the player whose card has just made this line, after `asked_before` sums of theirs."""
    if line.wins:
        return Question(line)
    if just_play or len(line.pips) < 2:
        return None
    one_card_away = 0 < WINNING_TOTAL - line.total <= _BIGGEST_CARD
    return Question(line, to_fifteen=one_card_away and asked_before % _HOW_MANY_MORE_EVERY == 1)
