"""Moving, discarding and expiring games."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from blinker import Signal
from sqlalchemy import Select, delete, exists, or_, select, update
from sqlalchemy.orm import aliased

from sumdeck.gamelog import summaries
from sumdeck.gamelog.choices import COMPUTERS
from sumdeck.models import (
    Child,
    Game,
    Invitation,
    Player,
    RateLimit,
    Seat,
    StoredAttempt,
    StoredQuestion,
    db,
    now,
)
from sumdeck.models.facts import FactAnswer, FactCheck
from sumdeck.models.puzzles import PuzzleSitting
from sumdeck.school import learners, listed_teachers, rate_limits, sent_forms

GUEST_DAYS = 30
_PERSONAL = (StoredAttempt, StoredQuestion, FactAnswer, FactCheck)
# Sent with a player just before games join their record. In a merge, `other` is the second record.
joining = Signal()


def credit_to(game: Game, wrong_id: int, right_id: int) -> None:
    for player_id in sorted((wrong_id, right_id)):
        learners.hold(player_id)
    joining.send(db.session.get_one(Child, right_id, populate_existing=True))
    for model in (Seat, *_PERSONAL):
        db.session.execute(
            update(model).filter_by(game_id=game.id, player_id=wrong_id).values(player_id=right_id)
        )
    rebuild_summaries(wrong_id)
    rebuild_summaries(right_id)


def discard(player_id: int, game_ids: Select[Any] | list[str]) -> None:
    """Takes games out of one player's record. An opponent keeps theirs, and Pip takes the empty seat."""
    learners.hold(player_id)
    has_opponent = exists().where(Seat.game_id == Game.id, Seat.player_id != player_id).correlate(Game)
    db.session.execute(delete(Game).where(Game.id.in_(game_ids), ~has_opponent))
    # Waits for any move that is being saved. On PostgreSQL the two could otherwise deadlock.
    shared = db.session.scalars(select(Game.id).where(Game.id.in_(game_ids)).with_for_update()).all()
    for model in _PERSONAL:
        db.session.execute(delete(model).where(model.player_id == player_id, model.game_id.in_(game_ids)))
    vacate(player_id, shared)
    rebuild_summaries(player_id)


def vacate(player_id: int, game_ids: Sequence[str]) -> None:
    """Takes the player out of their seat in these games. Pip plays on in those that are unfinished."""
    unfinished = select(Game.id).where(Game.id.in_(game_ids), ~Game.ended)
    to_play = update(Seat).where(Seat.game_id.in_(unfinished))
    # An opponent whom Pip had replaced gets their seat back, or nobody would be playing.
    db.session.execute(to_play.where(Seat.player_id != player_id).values(computer=None))
    db.session.execute(to_play.where(Seat.player_id == player_id).values(computer=COMPUTERS[0]))
    theirs = update(Seat).where(Seat.player_id == player_id, Seat.game_id.in_(game_ids))
    db.session.execute(theirs.values(player_id=None, vacated=True))


def rebuild_summaries(player_id: int) -> None:
    """For when games have left or joined the player's record. The caller holds the player, and commits."""
    learners.rebuild(player_id)
    summaries.rebuild(player_id)


def sweep() -> None:
    """Deletes guests' old games, and whatever else has expired."""
    guests = select(Player.id).where(Player.guest_token.is_not(None))
    since, other = now() - timedelta(GUEST_DAYS), aliased(Seat)
    # Stars are counted from puzzles, so those stay for as long as the guest keeps coming.
    still_plays = exists().where(other.player_id == Seat.player_id, other.moved_at >= since)
    holds_stars = exists().where(PuzzleSitting.game_id == Seat.game_id) & still_plays
    old = select(Seat.game_id).where(Seat.player_id.in_(guests), Seat.moved_at < since, ~holds_stars)
    had_old = db.session.scalars(select(Seat.player_id).where(Seat.game_id.in_(old)).distinct()).all()
    player_ids = sorted(filter(None, had_old))
    for player_id in player_ids:
        learners.hold(player_id)
    db.session.execute(delete(Game).where(Game.id.in_(old)))
    for player_id in player_ids:
        rebuild_summaries(player_id)
        db.session.execute(
            delete(Player).where(Player.id == player_id, ~exists().where(Seat.player_id == player_id))
        )
    db.session.execute(
        delete(Invitation).where(or_(Invitation.expires_at < now(), Invitation.uses_left == 0))
    )
    listed_teachers.forget_unneeded()
    sent_forms.forget_old()
    db.session.execute(delete(RateLimit).where(RateLimit.since < now() - rate_limits.FORGOTTEN_AFTER))
    db.session.commit()
