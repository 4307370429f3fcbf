"""Remembering which forms have just been acted on. The record is in the database, so processes share it."""

import secrets
import time
from datetime import timedelta

from sqlalchemy import bindparam, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from sumdeck.models import SentForm, db, now

KEPT_FOR = timedelta(minutes=5)
# A request that has given no answer for this long is taken to have died.
_LONGEST_REQUEST = timedelta(seconds=10)
# Any later, someone who goes back and presses the same button again means it.
DOUBLE_CLICK = timedelta(seconds=5)
_SECONDS_BETWEEN_LOOKS = 0.05
_CLAIM = insert(SentForm)
_SETTLE = update(SentForm).filter_by(key=bindparam("form")).values(outcome=bindparam("reply"))
_GIVE_UP = delete(SentForm).filter_by(key=bindparam("form"))
_FORGET = delete(SentForm).where(
    ~SentForm.sent_at.between(bindparam("kept_from"), bindparam("kept_to"))
    | (SentForm.outcome.is_(None) & ~SentForm.sent_at.between(bindparam("alive_from"), bindparam("alive_to")))
)


def claim(key: str) -> str | None:
    """None if this is the first request with this key. Otherwise waits for the first one's outcome."""
    while True:
        try:
            forget_old()
            db.session.connection().execute(_CLAIM, {"key": key, "sent_at": now()})
            db.session.commit()
            return None
        except IntegrityError:
            db.session.rollback()
        outcome = db.session.scalar(select(SentForm.outcome).filter_by(key=key))
        # No transaction stays open during the wait.
        db.session.rollback()
        if outcome:
            return outcome
        time.sleep(_SECONDS_BETWEEN_LOOKS)


def settle(key: str, outcome: str | None) -> None:
    """Stores the outcome for repeats of the form. None gives up the claim, so a repeat is acted on."""
    db.session.connection().execute(_SETTLE if outcome else _GIVE_UP, {"form": key, "reply": outcome})
    db.session.commit()


def salt(key: str) -> tuple[str, bool]:
    """A random text that both halves of a double click get, and whether this is the second.

    The caller commits.
    """
    sent = db.session.get(SentForm, key)
    if sent and sent.outcome and abs(now() - sent.sent_at) < DOUBLE_CLICK:
        return sent.outcome, True
    fresh = secrets.token_hex(16)
    db.session.execute(delete(SentForm).filter_by(key=key))
    db.session.execute(insert(SentForm).values(key=key, sent_at=now(), outcome=fresh))
    return fresh, False


def forget_old() -> None:
    """Those from the future go too, since the clock may have been set back."""
    at = now()
    kept = {"kept_from": at - KEPT_FOR, "kept_to": at + KEPT_FOR}
    alive = {"alive_from": at - _LONGEST_REQUEST, "alive_to": at + _LONGEST_REQUEST}
    db.session.connection().execute(_FORGET, kept | alive)
