"""A simulated child at a table. Every move goes through the same acts as a real child's."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

import connect15
from connect15.sums import Help
from sumdeck.activities.connect15 import acts as connect15_acts
from sumdeck.activities.connect15.state import Connect15State
from sumdeck.activities.triangle import acts
from sumdeck.activities.triangle.effort import AtRow
from sumdeck.activities.triangle.moves import Miss
from sumdeck.activities.triangle.state import TriangleState
from sumdeck.demo.minds import Mind
from sumdeck.demo.tinkering import look_for_row
from sumdeck.gamelog import dealing
from sumdeck.gamelog.move import Move
from sumdeck.gamelog.table import Table
from sumdeck.models import Assignment, Child, Game, now
from sumdeck.play.second_try import MISSES_BEFORE_ANSWER
from sumdeck.progress import assigned, questions
from sumdeck.progress.question_forms import Question
from triangle.hints import Rung
from triangle.setup import Mode

_SECONDS_A_MOVE = (4, 20)
_SKIPS_THE_WORKING = 0.15
_COPIES_THE_MENDED_ROW = 0.8
_ASKS_FOR_A_HINT = 0.15
_SEES_THE_HINTED_ROW = {Rung.WHETHER: 0.2, Rung.CARDS: 0.5, Rung.FIRST_STEP: 0.8, Rung.WHOLE_ROW: 1.0}
_ASKS_FOR_HELP_WITH_A_SUM = 0.05
_PLAYS_CAREFULLY = 0.5


@dataclass
class SimulatedChild:
    """`at` is the child's own clock, which each move puts forward, though never into the future."""

    child: Child
    mind: Mind
    at: datetime = field(default_factory=now)

    def new_game_id(self) -> str:
        return f"{self.mind.rng.getrandbits(80):020x}"

    def sit_down(self, assignment: Assignment) -> Table[Any]:
        game_id = self.new_game_id()
        return dealing.table_for(
            assigned.next_game(assignment, self.child, game_id, self.mind.rng, self.tick())
        )

    def play_game(self, assignment: Assignment) -> Game:
        """The assignment's next game to its end, and then the closing questions."""
        table = self.sit_down(assignment)
        while not table.state.over:
            self.move(table)
        self.answer_questions(table.game)
        return table.game

    def answer_questions(self, game: Game) -> None:
        for _ in range(questions.PER_GAME):
            if stored := questions.quiz_of(game, self.child.id, self.mind.rng).waiting:
                text = self.mind.answer(Question(stored.topic, stored.fact))
                questions.answer(game, stored, text, self.tick())

    def move(self, table: Table[Any], act: Callable[[Any], Move] | None = None) -> None:
        """Plays what `act` makes of the state, or else the child's own choice."""
        if act:
            move = act(table.state)
        elif isinstance(table.state, TriangleState):
            move = self._at_triangle(table.state, table.moves[-1:], table.game.highest_hint)
        else:
            move = self._at_connect15(table.state)
        table.play(move, self.mind.rng, self.tick())

    def tick(self) -> datetime:
        self.at = min(self.at + timedelta(seconds=self.mind.rng.randint(*_SECONDS_A_MOVE)), now())
        return self.at

    def at_row(self, state: AtRow, last: list[Move]) -> Move | None:
        """A step of a miss, or a try at the row. None if the child has no idea."""
        mind, hint, working = self.mind, state.effort.hint, state.effort.working
        if working and (step := working.step):
            if working.tries >= MISSES_BEFORE_ANSWER:
                return acts.answer_step(state, str(step.result))
            if not step.is_fact or mind.happens(_SKIPS_THE_WORKING):
                return acts.show_steps(state)
            fact = step.operation
            return acts.answer_step(state, str(mind.work(fact.left.value, fact.sign, fact.right.value)))
        mended = next((move.mended for move in last if isinstance(move, Miss)), None)
        if mended and mind.happens(_COPIES_THE_MENDED_ROW):
            return acts.check(state, mended, sure=True)
        if hint.row and mind.happens(_SEES_THE_HINTED_ROW[hint.rung]):
            return acts.check(state, str(hint.row), sure=True)
        text = look_for_row(state.task, mind)
        return acts.check(state, text, sure=True) if text else None

    def _at_triangle(self, state: TriangleState, last: list[Move], highest_hint: int) -> Move:
        if move := self.at_row(state, last):
            return move
        mind, task, hint = self.mind, state.task, state.effort.hint
        may_ask = hint.rung < highest_hint and (hint.row or not hint.rung) and len(task.hand) >= task.length
        if may_ask and (hint.row or mind.happens(_ASKS_FOR_A_HINT)):
            return acts.hint(state, highest=highest_hint)
        can_go_on = state.may_draw or state.view.setup.mode is Mode.TWO_PLAYERS
        return acts.draw(state) if can_go_on else acts.finish(state, sure=True)

    def _at_connect15(self, state: Connect15State) -> Move:
        mind, asking = self.mind, state.asking
        if asking is None:
            strength = "careful" if mind.happens(_PLAYS_CAREFULLY) else "easy"
            return connect15_acts.place(state, connect15.choose_move(state.view, strength, mind.rng))
        if asking.help is None and mind.happens(_ASKS_FOR_HELP_WITH_A_SUM):
            return connect15_acts.hint(state)
        is_told = asking.help is Help.ANSWER
        answer = asking.question.answer if is_told else mind.add_up(asking.question)
        return connect15_acts.answer_sum(state, str(answer))
