"""The three quick questions after a game, asked where a child's evidence is thin or poor."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from datetime import datetime
from random import Random

from sqlalchemy import insert, select, update
from sqlalchemy.exc import IntegrityError

from sumdeck.models import Assignment, Game, StoredAttempt, StoredQuestion, db
from sumdeck.progress import topics
from sumdeck.progress.question_forms import SKILL_OF_TOPIC, Question, write
from sumdeck.progress.skills import FEWEST_TRIES, SCORED_TRIES, Tries, Try, latest_tries
from sumdeck.tables.attempt import SKILL_OF_SIGN, Skill
from triangle.rules import Level

PER_GAME = 3
_MOST_ON_ONE_TOPIC = 2
_RIGHTS_THAT_CLEAR_A_MISS = 3


def asked(game: Game, player_id: int) -> list[StoredQuestion]:
    theirs = select(StoredQuestion).filter_by(game_id=game.id, player_id=player_id)
    return list(
        db.session.scalars(theirs.order_by(StoredQuestion.number).execution_options(populate_existing=True))
    )


def are_answered(game: Game, player_id: int) -> bool:
    return sum(one.entered is not None for one in asked(game, player_id)) == PER_GAME


def open_question(game: Game, player_id: int, rng: Random) -> StoredQuestion | None:
    """The question waiting for an answer. Each is chosen only now, so that it can follow up on the last."""
    so_far = asked(game, player_id)
    if so_far and so_far[-1].entered is None:
        return so_far[-1]
    if len(so_far) == PER_GAME:
        return None
    question = _choose(game, latest_tries([player_id])[player_id], so_far, rng)
    try:
        db.session.add(
            StoredQuestion(game_id=game.id, player_id=player_id, number=len(so_far), **asdict(question))
        )
        db.session.commit()
    except IntegrityError:
        db.session.rollback()
    return asked(game, player_id)[len(so_far)]


def answer(game: Game, stored: StoredQuestion, text: str, at: datetime) -> None:
    """Only the first answer counts. Raises Refusal for text that is no answer."""
    attempt = Question(stored.topic, stored.fact).judge(text)
    whose = {"game_id": game.id, "player_id": stored.player_id}
    unanswered = update(StoredQuestion).filter_by(**whose, number=stored.number, entered=None)
    if db.session.scalar(unanswered.values(entered=attempt.entered).returning(StoredQuestion.topic)):
        when = {"move_number": game.moves_made + stored.number, "made_at": at}
        db.session.execute(insert(StoredAttempt), whose | when | asdict(attempt))
    db.session.commit()


def _choose(game: Game, tries: Tries, so_far: Sequence[StoredQuestion], rng: Random) -> Question:
    by_topic, used = topics.by_topic(tries), Counter(one.topic for one in so_far)
    assignment = db.session.get(Assignment, game.assignment_id) if game.assignment_id else None
    steered = assignment.skill if assignment and len(so_far) < _MOST_ON_ONE_TOPIC else None
    skills = {steered} if steered else _skills_met(game, tries)
    need = {
        topic: _need(tries[skill][:SCORED_TRIES] if topic == skill != Skill.ORDER else by_topic[topic])
        + rng.random() / 100
        for topic, skill in SKILL_OF_TOPIC.items()
        if skill in skills
    }
    ranked = sorted(need, key=need.__getitem__, reverse=True)
    topic = next(topic for topic in ranked if used[topic] < _MOST_ON_ONE_TOPIC)
    # A product tries two tables at once. While one is in doubt, the other is left to chance.
    in_doubt = need[topic] > 1.01
    tables = [
        other
        for other in ranked
        if other != topic and other in topics.TABLES.values() and need[other] <= 1.01
    ]
    question = write(topic, rng, None if in_doubt or not tables else tables[0])
    while question.fact in (one.fact for one in so_far):
        question = write(topic, rng)
    return question


def _need(newest_first: Sequence[Try]) -> float:
    """At most 1 for thin evidence, and more than that after a recent miss."""
    recent_misses = sum(not one.right for one in newest_first[:_RIGHTS_THAT_CLEAR_A_MISS])
    return 1 / (1 + len(newest_first)) + bool(recent_misses)


def _skills_met(game: Game, tries: Tries) -> set[Skill]:
    """Those of this game's level, and any that the child has often used. So no beginner has to divide."""
    level = Level(game.setup.get("level", Level.STARTER))
    met = {Skill.SUMS, *(SKILL_OF_SIGN[sign] for sign in level.rules.signs)}
    met |= {skill for skill in Skill if len(tries[skill]) >= FEWEST_TRIES}
    return met | {Skill.ORDER} if Skill.MULTIPLY in met else met
