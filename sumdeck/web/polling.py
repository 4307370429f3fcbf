"""Answering a live page that asks whether anything has changed."""

from flask import Response, request


def unchanged(version: str) -> Response | None:
    """The whole answer, if the page already has this version."""
    return Response(status=304) if request.if_none_match.contains_weak(version) else None
