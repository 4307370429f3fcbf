"""Compressing a table's page, which is sent whole after every move."""

import gzip

from flask import Response, request

# A compressed page's size can betray its secrets if a stranger can put words into it. These echo only what
# came in a form with a CSRF token.
_ENDPOINTS = {"triangle.show", "triangle.move", "connect15.show", "connect15.move"}
_LEVEL = 3


def compressed(response: Response) -> Response:
    if request.endpoint in _ENDPOINTS and response.status_code == 200:
        response.vary.add("Accept-Encoding")
        if request.accept_encodings["gzip"]:
            response.set_data(gzip.compress(response.get_data(), _LEVEL))
            response.content_encoding = "gzip"
    return response
