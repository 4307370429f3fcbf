"""The three quick questions after a game: storing them, and taking their answers."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import datetime
from random import Random
from typing import NamedTuple

from sqlalchemy import bindparam, func, select, update
from sqlalchemy.exc import IntegrityError

from sumdeck.gamelog import dealing, summaries
from sumdeck.gamelog.attempt import Skill
from sumdeck.gamelog.attempt_store import add_attempts
from sumdeck.gamelog.move import Gone
from sumdeck.models import Game, StoredQuestion, db
from sumdeck.progress.fact_grades import Level
from sumdeck.progress.question_choice import choose
from sumdeck.progress.question_forms import Question
from sumdeck.progress.skills import Tries, latest_tries

PER_GAME = 3
_THEIRS = select(StoredQuestion).filter_by(game_id=bindparam("game"), player_id=bindparam("player"))
_ASKED = _THEIRS.order_by(StoredQuestion.number).execution_options(populate_existing=True)
_ANSWERED = _THEIRS.with_only_columns(func.count(StoredQuestion.entered))
_ENTER = update(StoredQuestion).filter_by(
    game_id=bindparam("game"), player_id=bindparam("player"), number=bindparam("place"), entered=None
)


class Quiz(NamedTuple):
    answered: list[StoredQuestion]
    waiting: StoredQuestion | None


def _asked(game_id: str, player_id: int) -> list[StoredQuestion]:
    return list(db.session.scalars(_ASKED, {"game": game_id, "player": player_id}))


def are_answered(game: Game, player_id: int) -> bool:
    return db.session.scalar(_ANSWERED, {"game": game.id, "player": player_id}) == PER_GAME


def quiz_of(game: Game, player_id: int, rng: Random) -> Quiz:
    """Each question is chosen only when it is due, so that it can follow up on the last. Raises Gone."""
    game_id = game.id
    so_far = _asked(game_id, player_id)
    if so_far and so_far[-1].entered is None:
        return Quiz(so_far[:-1], so_far[-1])
    if len(so_far) == PER_GAME:
        return Quiz(so_far, None)
    question = _choose(game, latest_tries([player_id])[player_id], so_far, rng)
    new = StoredQuestion(game_id=game_id, player_id=player_id, number=len(so_far), **asdict(question))
    try:
        db.session.add(new)
        db.session.commit()
    except IntegrityError:
        # Either another request chose this question, or the game or the player was deleted.
        db.session.rollback()
        if len(_asked(game_id, player_id)) <= len(so_far):
            raise Gone from None
        return quiz_of(game, player_id, rng)
    return Quiz(so_far, new)


def answer(game: Game, stored: StoredQuestion, text: str | None, at: datetime) -> None:
    """Only the first answer counts. Raises Refusal for text that is no answer."""
    attempt = Question(stored.topic, stored.fact).judge(text)
    dealing.hold(stored.player_id)
    which = {"game": game.id, "player": stored.player_id, "place": stored.number}
    if db.session.connection().execute(_ENTER, {**which, "entered": attempt.entered}).rowcount:
        number = game.moves_made + stored.number
        add_attempts([attempt], player_id=stored.player_id, game_id=game.id, move_number=number, at=at)
        summaries.note_answer(stored.player_id, game, at, is_last=stored.number == PER_GAME - 1)
    db.session.commit()


def _choose(game: Game, tries: Tries, so_far: Sequence[StoredQuestion], rng: Random) -> Question:
    assignment = game.assignment
    steered = Skill(assignment.skill) if assignment and assignment.skill else None
    level = Level(game.setup.get("level", Level.STARTER))
    return choose(tries, level, steered, [Question(one.topic, one.fact) for one in so_far], rng)
