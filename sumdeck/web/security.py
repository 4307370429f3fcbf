"""Cookies, forged requests, request size and the headers that keep a page to itself."""

from datetime import timedelta

from flask import Flask, Response, request
from flask.sessions import SecureCookieSessionInterface
from flask_wtf import CSRFProtect

MAX_REQUEST_BYTES = 64 * 1024

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    # Back then shows the game as it stands, and a shared device keeps no child's page.
    "Cache-Control": "no-store",
}


class _Cookies(SecureCookieSessionInterface):
    def get_cookie_secure(self, app: Flask) -> bool:
        # A classroom's network is plain HTTP, where a Secure cookie would never be sent.
        return request.is_secure


def install(app: Flask) -> None:
    app.session_interface = _Cookies()
    app.config.update(
        MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES,
        PERMANENT_SESSION_LIFETIME=timedelta(days=30),
        SESSION_COOKIE_NAME="sumdeck",
        SESSION_COOKIE_SAMESITE="Lax",
        # A game left open over lunch must still take the next move.
        WTF_CSRF_TIME_LIMIT=None,
    )
    CSRFProtect(app)
    app.after_request(_add_headers)


def _add_headers(response: Response) -> Response:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    return response
