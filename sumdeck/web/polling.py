"""Answering a live page that asks whether anything has changed."""

from flask import Response, request


def unchanged(version: str | None) -> Response | None:
    """A 304 reply if the page already shows this version. Call it in a route, after its permission."""
    return Response(status=304) if version in request.if_none_match.as_set(include_weak=True) else None
