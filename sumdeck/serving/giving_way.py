"""In a busy worker, polls give way to people. `static/js/polling.js` is the other half."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from sumdeck.web.polling import IS_BUSY, SECONDS_QUEUED

# A request that waits longer was behind several moves, so more are likely to be behind it.
BUSY_SECONDS = 0.05
# A page's script gives up on a move after 15 seconds, and offers to send it again.
TOO_LATE_SECONDS = 14
_EMPTY = [("Content-Length", "0"), ("Cache-Control", "no-store")]


def giving_way(app: WSGIApplication) -> WSGIApplication:
    """A poll gets a 429, because scripts take a 503 for an outage. Neither says anything about a page."""

    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ[IS_BUSY] = environ[SECONDS_QUEUED] > BUSY_SECONDS
        if "HTTP_X_CAN_WAIT" in environ and environ[IS_BUSY]:
            start_response("429 Too Many Requests", [*_EMPTY])
            return []
        # Otherwise an overloaded worker would spend all its time on replies that nobody is waiting for.
        if "HTTP_HX_REQUEST" in environ and environ[SECONDS_QUEUED] > TOO_LATE_SECONDS:
            start_response("503 Service Unavailable", [*_EMPTY])
            return []
        return app(environ, start_response)

    return answer
