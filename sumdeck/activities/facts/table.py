"""Dealing a round or a check."""

from dataclasses import asdict
from datetime import datetime
from random import Random

from facts.placement import Check, Sampled
from sumdeck.activities.facts import tutoring
from sumdeck.activities.facts.choices import FactChoices
from sumdeck.activities.facts.moves import Answer
from sumdeck.activities.facts.question import Question
from sumdeck.activities.facts.state import Round, Turn
from sumdeck.gamelog.move import Gone, Move
from sumdeck.gamelog.players import child_with
from sumdeck.gamelog.table import Table
from sumdeck.models import Game
from sumdeck.progress import fact_store

ROUND, CHECK = "round", "check"


class FactsTable(Table[Round]):
    """A game's `deal` is its first question. A check's `setup` has its sample."""

    KIND = "facts"
    MOVES = (Answer,)

    @classmethod
    def shuffle(cls, game: Game, choices: FactChoices, at: datetime, rng: Random) -> None:
        player_id = _player_of(game)
        local = fact_store.local_time(player_id, at)
        tutor = tutoring.tutor_for(player_id, choices, fact_store.knowledge_of(player_id), local)
        if is_check_next(player_id, choices, at):
            sample = Check.of(tutor.facts, rng).sample
            stored = [[str(one.fact), one.weight] for one in sample]
            game.variant, game.setup = CHECK, {"check": True, "length": len(sample), "sample": stored}
            first = sample[0].fact
        else:
            length = tutoring.length_for(player_id, tutor)
            game.variant, game.setup = ROUND, {**asdict(choices), "length": length}
            first = tutor.ask(local, rng, questions_left=length)
        game.deal = str(Question.about(first, rng))

    @property
    def player_id(self) -> int:
        return _player_of(self.game)

    def opening(self) -> Round:
        setup = self.game.setup
        sample = tuple(Sampled(Question.read(fact).fact, weight) for fact, weight in setup.get("sample", ()))
        return Round(setup["length"], Turn(Question.read(self.game.deal)), Check(sample) if sample else None)

    def advances(self, move: Move) -> bool:
        return (isinstance(move, Answer) and move.right) or not (self.state.turn and self.state.turn.misses)


def is_check_next(player_id: int, choices: FactChoices, at: datetime) -> bool:
    """A guest has no adult to tell, so they get a check only by asking for one."""
    is_open_to_a_check = choices == FactChoices() and child_with(player_id) is not None
    return choices.check or (is_open_to_a_check and fact_store.is_check_due(player_id, at))


def _player_of(game: Game) -> int:
    if (player_id := game.seats[0].player_id) is None:
        raise Gone
    return player_id
