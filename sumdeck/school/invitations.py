"""Links that expire."""

import secrets
from datetime import timedelta
from enum import StrEnum
from hashlib import sha256

from sqlalchemy import delete, update

from sumdeck.models import Adult, Invitation, db, now


class Purpose(StrEnum):
    OWNER = "owner"
    TEACHER = "teacher"
    PARENT = "parent"
    RESET = "reset"


DAYS_GOOD = {Purpose.OWNER: 7, Purpose.TEACHER: 7, Purpose.PARENT: 30, Purpose.RESET: 1}
ADULTS_PER_LETTER = 2


def issue(purpose: Purpose, **about: int | None) -> str:
    """The link's path. `about` gives the ids of the adult, child or class that it concerns."""
    token = secrets.token_hex(12)
    uses = ADULTS_PER_LETTER if purpose is Purpose.PARENT else 1
    expires_at = now() + timedelta(days=DAYS_GOOD[purpose])
    db.session.add(
        Invitation(digest=_digest(token), purpose=purpose, uses_left=uses, expires_at=expires_at, **about)
    )
    return f"/link/{token}"


def issue_reset(adult: Adult) -> str:
    withdraw(Purpose.RESET, adult_id=adult.id)
    return issue(Purpose.RESET, adult_id=adult.id)


def find(token: str) -> Invitation | None:
    found = db.session.get(Invitation, _digest(token))
    return found if found and found.uses_left and found.expires_at > now() else None


def spend(invitation: Invitation) -> bool:
    """False if someone else has just had its last use."""
    usable = update(Invitation).where(Invitation.digest == invitation.digest, Invitation.uses_left > 0)
    spent = usable.values(uses_left=Invitation.uses_left - 1).returning(Invitation.digest)
    return db.session.scalar(spent) is not None


def withdraw(purpose: Purpose, **about: int) -> None:
    db.session.execute(delete(Invitation).filter_by(purpose=purpose, **about))


def _digest(token: str) -> str:
    return sha256(token.lower().encode(errors="replace")).hexdigest()
