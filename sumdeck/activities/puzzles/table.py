"""A stored puzzle."""

from datetime import datetime

from sumdeck.activities.puzzles.deal import Deal
from sumdeck.activities.puzzles.state import PuzzleState
from sumdeck.activities.triangle.moves import AnswerStep, Finish, LayRow, Miss, ShowSteps, TakeHint
from sumdeck.gamelog.move import Move
from sumdeck.gamelog.players import player_in
from sumdeck.gamelog.table import Table
from sumdeck.models import Player, PuzzleSitting, db


class PuzzleTable(Table[PuzzleState]):
    KIND = "puzzles"
    MOVES = (LayRow, Miss, TakeHint, AnswerStep, ShowSteps, Finish)

    def opening(self) -> PuzzleState:
        return PuzzleState(Deal.of(self.game))

    @property
    def player(self) -> Player:
        """Raises Gone."""
        return player_in(self.game.seats[0])

    def advances(self, move: Move) -> bool:
        return isinstance(move, LayRow | Finish)

    def holds_row(self) -> bool:
        return True

    def _store_scores(self, at: datetime) -> None:
        super()._store_scores(at)
        state = self.state
        if state.over:
            db.session.add(
                PuzzleSitting(
                    game_id=self.game.id,
                    puzzle_id=state.deal.puzzle_id,
                    solved=state.row is not None,
                    hint=int(state.effort.hint.rung),
                    misses=len(state.effort.misses),
                )
            )
