"""Answering a live page that asks whether anything has changed."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from flask import Response, request
from flask.typing import ResponseReturnValue

from sumdeck.access.permissions import Route


def unchanged(version: str | None) -> Response | None:
    """The whole answer, if the page already has this version."""
    return Response(status=304) if version in request.if_none_match.as_set(include_weak=True) else None


def polled(version_of: Callable[..., str | None]) -> Callable[[Route], Route]:
    """Answers an unchanged poll before its permission is checked, which would cost more than the answer.

    The asker learns only that the version which they sent is still right. So `version_of`, which takes the
    address's arguments, needs something in the address or the version that a stranger can't guess.
    """

    def decorate(route: Route) -> Route:
        @wraps(route)
        def answer(**address: Any) -> ResponseReturnValue:
            return (request.if_none_match and unchanged(version_of(**address))) or route(**address)

        return answer

    return decorate
