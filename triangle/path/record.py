"""What a child's results add up to: their stars, their finished chapters, and where they are."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from triangle.hints import Rung
from triangle.path.chapter import Chapter, chapter_of, chapters

_MISSES_IN_A_STRUGGLE = 3
# A puzzle that was solved this often with help counts as the child's own, so that nobody is held for good.
_TIMES_WITH_HELP = 3
_FEWEST_TO_FINISH, FEWEST_WITH_THE_LAST = 5, 3
_SOLVED_TO_MOVE_UP = 3
RUN_TO_JUMP, _OPENED_AHEAD = 6, 2
_MOST_RESTS = 3
_STRUGGLES_TO_MOVE_BACK, _LAST_FEW = 3, 4
_FIRST_DROP, _LONGEST_DROP = 3, 8


class Result(NamedTuple):
    """One sitting at a puzzle, solved or put aside. `hint` and `misses` count up to its first right row."""

    puzzle_id: str
    solved: bool
    stars: int = 0
    hint: Rung = Rung.NONE
    misses: int = 0

    @property
    def is_clean(self) -> bool:
        return self.solved and not self.hint and not self.misses

    @property
    def is_struggle(self) -> bool:
        return not self.solved or self.hint >= Rung.CARDS or self.misses >= _MISSES_IN_A_STRUGGLE


@dataclass
class Record:
    """`place` and `furthest` are the numbers of the child's chapter and of the last one open to them.

    `played` gives the order in which puzzles were last played. `own` are those solved without a struggle.
    `run` counts new puzzles solved cleanly in a row. `finished` is in the order of finishing.
    `too_hard` is a puzzle that they struggled with, while they are still owed an easier one.
    `granted` chapters finish at their last puzzle, however the others went.
    """

    place: int
    furthest: int
    granted: Collection[str] = ()
    stars: dict[str, int] = field(default_factory=dict)
    played: dict[str, int] = field(default_factory=dict)
    solved: Counter[str] = field(default_factory=Counter)
    own: set[str] = field(default_factory=set)
    finished: list[str] = field(default_factory=list)
    run: int = 0
    too_hard: str | None = None
    _sittings: int = 0
    _rests_owed: int = 0
    _struggles: list[bool] = field(default_factory=list)
    _drop: int = _FIRST_DROP

    def add(self, result: Result) -> None:
        """A result from off the path, such as the puzzle of the day, only adds its stars."""
        name, chapter = result.puzzle_id, chapter_of(result.puzzle_id)
        self.stars[name] = max(self.stars.get(name, 0), result.stars)
        if chapter is None:
            return
        is_new, was_own = name not in self.played, name in self.own
        self._sittings += 1
        self.played[name] = self._sittings
        self.solved[name] += result.solved
        if name == chapter.example.id:
            self.too_hard = None
            return
        if not result.is_struggle or self.solved[name] >= _TIMES_WITH_HELP:
            self.own.add(name)
        if chapter.number > self.place:
            self._look_ahead(chapter, is_new and result.is_clean)
        # Going back to a solved puzzle for another star, and leaving it, is no sign of trouble.
        elif result.solved or not was_own:
            self._weigh(chapter, result, is_new)
        if chapter.id not in self.finished and self._has_finished(chapter):
            self.finished.append(chapter.id)
            self.place = max(self.place, chapter.number)
        while self.place < len(chapters()) and chapters()[self.place - 1].id in self.finished:
            self.place += 1
        self.furthest = max(self.furthest, self.place + _OPENED_AHEAD * (self.run >= RUN_TO_JUMP))

    def is_recent(self, puzzle_id: str) -> bool:
        return puzzle_id in self.played and self.played[puzzle_id] > self._sittings - _LAST_FEW

    def _look_ahead(self, chapter: Chapter, went_well: bool) -> None:
        """A child who tries a later chapter moves there by solving a few of its puzzles."""
        theirs = sum(puzzle.id in self.own for puzzle in chapter.puzzles)
        if went_well and theirs >= _SOLVED_TO_MOVE_UP:
            self.place, self.too_hard, self._struggles = chapter.number, None, []

    def _weigh(self, chapter: Chapter, result: Result, is_new: bool) -> None:
        if not result.is_clean:
            self.run = 0
        elif is_new and chapter.number == self.place:
            self.run += 1
        if result.is_struggle:
            self.too_hard, self._rests_owed = result.puzzle_id, min(self._rests_owed + 1, _MOST_RESTS)
        else:
            self._rests_owed, self._drop = max(self._rests_owed - 1, 0), _FIRST_DROP
            self.too_hard = self.too_hard if self._rests_owed else None
        # The easier puzzle that follows a struggle mustn't hide that the chapter is too hard.
        if result.is_struggle or chapter.number == self.place:
            self._struggles = [*self._struggles, result.is_struggle][-_LAST_FEW:]
        if sum(self._struggles) >= _STRUGGLES_TO_MOVE_BACK:
            self._move_back()

    def _move_back(self) -> None:
        """To a chapter that the child skipped, if one is near. Each move in a row goes further."""
        earlier = chapters()[max(self.place - 1 - self._drop, 0) : self.place - 1]
        if skipped := [chapter.number for chapter in earlier if chapter.id not in self.finished]:
            self.place, self._drop = skipped[0], min(self._drop * 2, _LONGEST_DROP)
            self.too_hard, self._rests_owed = None, 0
        self._struggles = []

    def _has_finished(self, chapter: Chapter) -> bool:
        """It takes reaching the last puzzle, with two in three of those tried as the child's own."""
        if (last := chapter.puzzles[-1].id) not in self.played:
            return False
        tried = sum(puzzle.id in self.played for puzzle in chapter.puzzles)
        own = sum(puzzle.id in self.own for puzzle in chapter.puzzles)
        fewest = FEWEST_WITH_THE_LAST if last in self.own else _FEWEST_TO_FINISH
        return chapter.id in self.granted or (own >= fewest and 3 * own >= 2 * tried)
