"""Slowing wrong guesses and floods. The counts are in the database, so every process shares them."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from sqlalchemy import bindparam, delete, exists, insert, select, update
from sqlalchemy.exc import IntegrityError

from sumdeck.models import RateLimit, db, now
from sumdeck.school.codes import keyed_digest

FREE_GUESSES = 5
FIRST_WAIT = timedelta(seconds=30)
LONGEST_WAIT = timedelta(minutes=15)
FORGOTTEN_AFTER = timedelta(days=1)
# A condition for other queries: whether a count exists for the keyed digest in the `tally` parameter.
IS_COUNTED = exists().where(RateLimit.key == bindparam("tally"))
_SLOWED = select(RateLimit.key, RateLimit.count, RateLimit.since).where(
    RateLimit.count >= FREE_GUESSES, RateLimit.since.between(bindparam("first"), bindparam("last"))
)


def take_guess(whose: str) -> timedelta | None:
    """How long there is still to wait, or None if a guess may be made now.

    The guess is counted as wrong before it is judged, so that many sent at once are slowed too.
    """
    key = keyed_digest(whose)
    while True:
        count, since = _opened(key)
        if left := _wait(count, since):
            return left
        if _replace(key, count, count + 1 if _age(since) < FORGOTTEN_AFTER else 1, now()):
            return None


def waiting(whose: str) -> timedelta | None:
    found = _read(keyed_digest(whose))
    return _wait(*found) if found else None


def those_waiting(guessers: Iterable[str]) -> set[str]:
    """Seldom is anyone waiting, and then no digest need be made."""
    lately = {"first": now() - LONGEST_WAIT, "last": now() + LONGEST_WAIT}
    slowed = db.session.connection().execute(_SLOWED, lately)
    keys = {key for key, count, since in slowed if _wait(count, since)}
    return {whose for whose in guessers if keyed_digest(whose) in keys} if keys else set()


def clear(whose: str) -> None:
    db.session.execute(delete(RateLimit).filter_by(key=keyed_digest(whose)))


def is_over(what: str, limit: int, window: timedelta) -> bool:
    found = _read(keyed_digest(what))
    return found is not None and found[0] >= limit and _age(found[1]) < window


def count_one(what: str, window: timedelta) -> None:
    key = keyed_digest(what)
    while True:
        count, since = _opened(key)
        if _replace(key, count, *((count + 1, since) if _age(since) < window else (1, now()))):
            return


def _age(since: datetime) -> timedelta:
    """Absolute, so that setting the clock back, which puts `since` in the future, lengthens no wait."""
    return abs(now() - since)


def _wait(count: int, since: datetime) -> timedelta | None:
    if count < FREE_GUESSES:
        return None
    left: timedelta = min(FIRST_WAIT * 2 ** min(count - FREE_GUESSES, 10), LONGEST_WAIT) - _age(since)
    return left if left > timedelta() else None


def _read(key: str) -> tuple[int, datetime] | None:
    found = db.session.execute(select(RateLimit.count, RateLimit.since).filter_by(key=key)).first()
    return (found[0], found[1]) if found else None


def _opened(key: str) -> tuple[int, datetime]:
    while not (found := _read(key)):
        try:
            db.session.execute(insert(RateLimit).values(key=key, count=0, since=now()))
            db.session.commit()
        except IntegrityError:
            db.session.rollback()
    return found


def _replace(key: str, seen: int, count: int, since: datetime) -> bool:
    """Compare-and-swap: False if another request changed the count from `seen` first."""
    change = update(RateLimit).filter_by(key=key, count=seen).values(count=count, since=since)
    changed = db.session.scalar(change.returning(RateLimit.key))
    db.session.commit()
    return changed is not None
