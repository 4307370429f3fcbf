"""Answering a live page that asks whether anything has changed."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from flask import Response, request
from flask.typing import ResponseReturnValue

from sumdeck.access.permissions import Route


def unchanged(version: str | None) -> Response | None:
    """A 304 reply if the page already shows this version. Call it in a route, after its permission."""
    return Response(status=304) if version in request.if_none_match.as_set(include_weak=True) else None


def polled(version_of: Callable[..., str | None]) -> Callable[[Route], Route]:
    """Checks the route's permission, then answers an unchanged poll."""

    def decorate(route: Route) -> Route:
        @wraps(route)
        def answer(**address: Any) -> ResponseReturnValue:
            if request.if_none_match:
                route.__dict__["permission"].load(**address)
                if same := unchanged(version_of(**address)):
                    return same
            return route(**address)

        return answer

    return decorate
