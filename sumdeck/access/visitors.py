"""Who is at this browser."""

import secrets

from flask import session
from sqlalchemy import select
from sqlalchemy.exc import IntegrityError

from sumdeck.models import Player, db


def remember_browser() -> str:
    """The guest's token. It is set before their first game, so that a double tap is one guest."""
    session.permanent = True
    return str(session.setdefault("guest", secrets.token_urlsafe(16)))


def current_player() -> Player | None:
    token = session.get("guest")
    return db.session.scalar(select(Player).filter_by(guest_token=token)) if token else None


def player_to_seat() -> Player:
    """The current player. A guest is stored only now, when they start a game."""
    if player := current_player():
        return player
    token = remember_browser()
    try:
        db.session.add(Player(guest_token=token))
        db.session.commit()
    except IntegrityError:
        db.session.rollback()
    return db.session.scalars(select(Player).filter_by(guest_token=token)).one()
