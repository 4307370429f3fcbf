"""Cookies, forged requests, request size and the headers that keep a page to itself."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from io import BytesIO
from typing import IO, TypeVar

from flask import Flask, Request, Response, current_app, g, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from flask_wtf import CSRFProtect
from itsdangerous import BadSignature

MAX_REQUEST_BYTES = 64 * 1024
R = TypeVar("R", bound=Callable[..., object])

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
    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        """Flask's own drops a cookie from the future, so a clock set back would cost guests their games."""
        if (signer := self.get_signing_serializer(app)) is None:
            return None
        try:
            cookie = request.cookies.get(self.get_cookie_name(app), "")
            contents, signed_at = signer.loads(cookie, return_timestamp=True)
        except BadSignature:
            return self.session_class()
        is_fresh = datetime.now(UTC) - signed_at <= app.permanent_session_lifetime
        return self.session_class(contents if is_fresh else None)

    def should_set_cookie(self, app: Flask, session: SessionMixin) -> bool:
        return not g.get("keep_cookie") and super().should_set_cookie(app, session)

    def get_cookie_secure(self, app: Flask) -> bool:
        # A classroom's network is plain HTTP, where a Secure cookie would never be sent.
        return request.is_secure


class _Request(Request):
    def _get_file_stream(self, *_sizes: object, **_names: object) -> IO[bytes]:
        # A class list can hold birth dates and addresses, so it must never spill into a temporary file.
        return BytesIO()


def takes_up_to(size: int) -> Callable[[R], R]:
    """Lets one route take a bigger request than the others."""

    def marked(route: R) -> R:
        route.__dict__["max_bytes"] = size
        return route

    return marked


def install(app: Flask) -> None:
    app.request_class = _Request
    app.session_interface = _Cookies()
    app.config.update(
        MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES,
        PERMANENT_SESSION_LIFETIME=timedelta(days=30),
        # A poll that renewed the cookie could bring back someone who has just signed out.
        SESSION_REFRESH_EACH_REQUEST=False,
        SESSION_COOKIE_NAME="sumdeck",
        SESSION_COOKIE_SAMESITE="Lax",
        # A game left open over lunch must still take the next move.
        WTF_CSRF_TIME_LIMIT=None,
    )
    app.before_request(_allow_size)
    CSRFProtect(app)
    app.after_request(_add_headers)


def _allow_size() -> None:
    if size := getattr(current_app.view_functions.get(request.endpoint or ""), "max_bytes", None):
        request.max_content_length = request.max_form_memory_size = size


def _add_headers(response: Response) -> Response:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    return response
