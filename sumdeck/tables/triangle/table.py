"""Dealing a game of Triangle, and the computer's turn at it."""

from dataclasses import asdict
from random import Random

from sumdeck.models import Game, Seat
from sumdeck.tables.move import Move
from sumdeck.tables.table import LESSON, Table
from sumdeck.tables.triangle import acts
from sumdeck.tables.triangle.state import Effort, Kind, TriangleState
from triangle import cards, computer, deals
from triangle import game as rules
from triangle.card import names
from triangle.lessons import LESSONS
from triangle.rules import Level
from triangle.setup import Mode, Setup


class TriangleTable(Table[TriangleState]):
    KIND = "triangle"

    @classmethod
    def deal(cls, game: Game, setup: Setup, rng: Random) -> "TriangleTable":
        game.variant, game.setup = f"{setup.mode} {setup.level}", asdict(setup)
        game.deal = names(deals.deal(setup, rng))
        return cls.begin(game, rng)

    @classmethod
    def deal_lesson(cls, game_id: str, level: Level, player_id: int, rng: Random) -> "TriangleTable":
        setup, order = asdict(LESSONS[level].setup), names(LESSONS[level].order)
        seats = [Seat(number=0, player_id=player_id)]
        return cls.begin(Game(id=game_id, variant=LESSON, setup=setup, deal=order, seats=seats), rng)

    def opening(self) -> TriangleState:
        stored = self.game.setup
        setup = Setup(Mode(stored["mode"]), Level(stored["level"]), stored["focus"], stored["goal"])
        lesson = LESSONS[setup.level] if self.game.variant == LESSON else None
        return TriangleState(
            rules.Game.deal(setup, cards(self.game.deal)), (Effort(),) * setup.players, lesson
        )

    def computer_move(self, strength: str, rng: Random) -> Move:
        row = computer.choose_row(self.state.view, strength, rng)
        return acts.lay(self.state, row) if row else acts.draw(self.state)

    def advances(self, move: Move) -> bool:
        return move.kind in (Kind.DRAW, Kind.PASS, Kind.ROW, Kind.FINISH)
