"""Answering a live page that asks whether anything has changed."""

from flask import Response, make_response, request

# A script that can swap single elements sends this. In the reply to a poll, it holds the new version.
PARTS_HEADER = "X-Parts"
# The keys under which the server says how long a request was queued, and that others are waiting.
SECONDS_QUEUED, IS_BUSY = "sumdeck.seconds_queued", "sumdeck.is_busy"


def unchanged(version: str | None) -> Response | None:
    """A 304 reply if the page already shows this version. Call it in a route, after its permission."""
    return Response(status=304) if version in request.if_none_match.as_set(include_weak=True) else None


def parts_will_do(period: str) -> bool:
    """For a page that is drawn whole once a period, or later if the server is busy.

    Its version is the period in which that was, a dash and the version of its parts.
    """
    is_recent = _period_shown() == period or request.environ.get(IS_BUSY, False)
    return PARTS_HEADER in request.headers and is_recent


def parts(elements: str, version: str) -> Response:
    return make_response(elements, {PARTS_HEADER: f"{_period_shown()}-{version}"})


def _period_shown() -> str:
    period, _, _ = min(request.if_none_match.as_set(include_weak=True), default="").partition("-")
    return period if period.isascii() and period.isdigit() else ""
