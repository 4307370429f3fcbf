"""Slowing guesses at class codes. A whole school shares one address, so each browser is counted by itself."""

from datetime import timedelta

from flask import request

from sumdeck.access import visitors
from sumdeck.school import rate_limits

WINDOW = timedelta(minutes=10)
FROM_A_BROWSER = 20
# Requests with no cookie can't be told apart, so those from one address share a count.
WITHOUT_A_COOKIE = 60
# For a program that keeps fetching new cookies. A code is one of 10**13.
FROM_AN_ADDRESS = 1000


def trouble() -> str | None:
    """Why no code can be tried now: "slowed", or "unconfirmed" if it can be sent again with a cookie."""
    if rate_limits.is_over(_address(), FROM_AN_ADDRESS, WINDOW):
        return "slowed"
    limit, reason = (FROM_A_BROWSER, "slowed") if visitors.browser() else (WITHOUT_A_COOKIE, "unconfirmed")
    return reason if rate_limits.is_over(_browser(), limit, WINDOW) else None


def count_one() -> None:
    for tally in (_browser(), _address()):
        rate_limits.count_one(tally, WINDOW)


def _address() -> str:
    return f"codes {request.remote_addr}"


def _browser() -> str:
    return f"codes from browser {visitors.browser() or request.remote_addr}"
