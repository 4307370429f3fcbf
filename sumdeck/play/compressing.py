"""Compressing a game's page, which is sent whole after every move."""

from flask import Response, request

from sumdeck.web import compression


def compressed(response: Response) -> Response:
    """This is safe because the page repeats only text that came in a form with a CSRF token."""
    is_game_page = request.url_rule and request.url_rule.rule == f"/{request.blueprint}/<game_id>"
    return compression.compressed(response) if is_game_page else response
