"""Judging a password that a form sent."""

from math import ceil

from flask_babel import gettext, ngettext
from wtforms import Field

from sumdeck.models import Adult, db
from sumdeck.school import adults, tallies


def proven(username: str, password: Field) -> Adult | None:
    """The adult whose password this is. Otherwise None, and the field says why."""
    if wait := tallies.take_guess(adults.guesses_of(username)):
        minutes = ceil(wait.total_seconds() / 60)
        password.errors = [
            ngettext("Too many tries. Wait %(num)d minute.", "Too many tries. Wait %(num)d minutes.", minutes)
        ]
        return None
    adult = adults.with_username(username)
    if not adults.has_password(adult, password.data or ""):
        password.errors = [gettext("That username and password don't match.")]
        return None
    tallies.clear(adults.guesses_of(username))
    db.session.commit()
    return adult
