"""The deals of the guided first games."""

from dataclasses import dataclass

from triangle.card import Card, cards, without
from triangle.checking import Code
from triangle.game import View
from triangle.row import Row
from triangle.rules import Level
from triangle.setup import Setup


@dataclass(frozen=True)
class Lesson:
    """`script` is the target and the next cards dealt. `hands` is the hand's size before each row."""

    setup: Setup
    script: str
    hands: tuple[int, ...]
    equations: tuple[str, ...]

    @property
    def order(self) -> tuple[Card, ...]:
        scripted = cards(self.script)
        return scripted + without(self.setup.level.deck, scripted)

    def draws_wanted(self, view: View) -> int:
        return max(self.hands[len(view.player.rows)] - len(view.player.hand), 0)

    def to_try(self, view: View) -> str:
        """The scripted equation, or the easiest row if the child has already used the scripted cards."""
        return self._scripted(view) if self.row(view) else str(view.task.easiest_row or "")

    def row(self, view: View) -> Row | None:
        """The scripted row, with any parentheses that it lacks, if the hand holds it."""
        found = view.task.examine(self._scripted(view))
        if found.row and found.mended:
            return Row(found.mended, found.row.cards)
        return found.row if found.code is Code.OK else None

    def _scripted(self, view: View) -> str:
        return self.equations[len(view.player.rows)]


LESSONS = {
    # The inventors' own example. Its last row lacks a pair of parentheses, to show what they are for.
    Level.CLASSIC: Lesson(
        Setup(goal=5),
        "4H  8S 7D 2D  AC 3S  JS 9H 2C AH  KS KD 7C JH 9C",
        (3, 3, 4, 5),
        ("8÷2", "(7×1)−3", "(11−9)+(2×1)", "(13÷13)+7÷(11−9)"),
    ),
    Level.STARTER: Lesson(
        Setup(level=Level.STARTER, goal=3), "5H  3S 9D 2H  5C AS", (3, 3), ("3+2", "9−5+1")
    ),
}
