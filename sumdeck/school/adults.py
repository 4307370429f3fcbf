"""Usernames and passwords."""

import unicodedata
from functools import cache
from threading import Lock

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy import select

from sumdeck.models import Adult, db
from sumdeck.models.base import new_secret
from sumdeck.school import invitations, rate_limits

SHORTEST_PASSWORD = 8
# Argon2id in 19 MB. The library's own default would take 64 MB for each sign-in under way.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
_ONE_AT_A_TIME = Lock()


def read_username(typed: str) -> str:
    return unicodedata.normalize("NFKC", typed).strip().casefold()


def with_username(typed: str) -> Adult | None:
    return db.session.scalar(select(Adult).filter_by(username=read_username(typed)))


def guesses_of(username: str) -> str:
    return f"adult {read_username(username)}"


def set_password(adult: Adult, password: str) -> None:
    """Also signs the adult out everywhere, and ends any wait or reset link."""
    with _ONE_AT_A_TIME:
        adult.password_hash, adult.stamp = _HASHER.hash(_plain(password)), new_secret()
    if adult.id:
        invitations.withdraw(invitations.Purpose.RESET, adult_id=adult.id)
    rate_limits.clear(guesses_of(adult.username))


def has_password(adult: Adult | None, password: str) -> bool:
    """Takes as long for an unknown username, so that the time tells nothing."""
    try:
        with _ONE_AT_A_TIME:
            _HASHER.verify(adult.password_hash if adult else _nobody(), _plain(password))
    except VerificationError:
        return False
    return adult is not None


def _plain(password: str) -> bytes:
    return unicodedata.normalize("NFKC", password).encode(errors="replace")


@cache
def _nobody() -> str:
    return _HASHER.hash(new_secret())
