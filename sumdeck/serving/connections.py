"""One client's connection. Waitress takes a whole request before the app sees it, and sends the reply after.

Its own timeout reads the wall clock, is reset by a single byte, and never closes a connection whose reply
is unread. So each connection has a deadline here.
"""

import logging
from time import monotonic
from typing import Any

from waitress.buffers import OverflowableBuffer
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.receiver import FixedStreamReceiver
from waitress.task import WSGITask
from waitress.utilities import RequestEntityTooLarge

from sumdeck.web.desktop import MAX_BACKUP_BYTES
from sumdeck.web.polling import SECONDS_QUEUED

PATIENCE_SECONDS = 45.0
# Each time this many bytes move, the deadline gains a second, up to PATIENCE_SECONDS from now.
SLOWEST_BYTES_A_SECOND = 500
# Of the replies that waited this long in the queue, one in so many closes its connection. No more do,
# because the next worker must read again what this one has kept of the child.
OVERLOADED_SECONDS, REPLIES_FOR_EACH_LET_GO = 0.15, 4
# Above the biggest upload that any route accepts, but for a backup under `sumdeck start`.
MAX_BODY_BYTES = 6 * 1024 * 1024

_log = logging.getLogger(__name__)


class _Discarded(OverflowableBuffer):
    def append(self, s: bytes) -> None:
        pass


class _Request(HTTPRequestParser):
    most_bytes = MAX_BODY_BYTES

    @property
    def bytes_held(self) -> int:
        is_discarded = self.content_length > self.most_bytes
        return self.header_bytes_received + (0 if is_discarded else self.body_bytes_received)

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.content_length > self.most_bytes:
            # Read the body and discard it. A browser shows the app's refusal only after sending it all.
            self.body_rcv = FixedStreamReceiver(self.content_length, _Discarded(0))

    def received(self, data: bytes) -> int:
        taken = super().received(data)
        if self.chunked and self.body_bytes_received > self.most_bytes:
            self.error, self.completed = RequestEntityTooLarge("The request is too big."), True
        return taken


class _DesktopRequest(_Request):
    most_bytes = MAX_BACKUP_BYTES + MAX_BODY_BYTES


class _Reply(WSGITask):
    request: Any
    channel: Any

    def get_environment(self) -> dict[str, Any]:
        environ = super().get_environment()
        environ[SECONDS_QUEUED] = monotonic() - self.channel.queued_at
        return environ

    def build_response_header(self) -> bytes:
        # A browser stays with the worker that accepted it. When it reconnects, an idle one gets there first.
        is_late = self.environ and self.environ[SECONDS_QUEUED] > OVERLOADED_SECONDS and self.version == "1.1"
        if is_late and next(self.channel.server.late_replies) % REPLIES_FOR_EACH_LET_GO == 0:
            self.set_close_on_finish()
        return super().build_response_header()

    def set_close_on_finish(self) -> None:
        # Waitress closes after any reply that has no length, which would include every unchanged poll's 304.
        if self.has_body or self.request.connection_close or self.version == "1.0":
            super().set_close_on_finish()

    def finish(self) -> None:
        super().finish()
        # A client that asks for more without reading would pile replies up in memory.
        if len(self.channel.requests) > 1 and self.channel.total_outbufs_len:
            self.close_on_finish = True


class Connection(HTTPChannel):
    """In waitress, `requests` are complete and being handled, and `request` is still arriving."""

    parser_class = _Request
    task_class = _Reply
    server: Any
    queued_at: float

    def __init__(self, *arguments: Any, **named: Any) -> None:
        self._awaits_first_byte = True
        self.renew()
        super().__init__(*arguments, **named)
        self.server.loop.watch(self)

    @property
    def is_idle(self) -> bool:
        return not (self.requests or self.request or self.total_outbufs_len)

    @property
    def bytes_held(self) -> int:
        return self.request.bytes_held if isinstance(self.request, _Request) else 0

    def renew(self) -> None:
        self.deadline = monotonic() + PATIENCE_SECONDS

    def received(self, data: bytes) -> bool:
        if self._awaits_first_byte:
            self._awaits_first_byte = False
            self.renew()
        self._earn(len(data))
        return super().received(data)

    def service(self) -> None:
        self._awaits_first_byte = True
        try:
            super().service()
        finally:
            self.server.hand_back(self)

    def write_soon(self, data: bytes) -> int:
        # The deadline restarts, so that the app's time doesn't count against the client.
        self.renew()
        return super().write_soon(data)

    def send(self, data: bytes, do_close: bool = True) -> int:
        sent = super().send(data, do_close)
        self._earn(sent)
        return sent

    def writable(self) -> bool:
        # During a request the app's thread does the sending. A loop that polled too would only slow it.
        return not self.requests and bool(
            self.total_outbufs_len or self.will_close or self.close_when_flushed
        )

    def del_channel(self, map: Any = None) -> None:
        self.server.loop.forget(self)
        super().del_channel(map)

    def handle_error(self) -> None:
        _log.exception("A connection failed")
        self.handle_close()

    def _earn(self, size: int) -> None:
        self.deadline = min(self.deadline + size / SLOWEST_BYTES_A_SECOND, monotonic() + PATIENCE_SECONDS)


class DesktopConnection(Connection):
    """It has room for a backup."""

    parser_class = _DesktopRequest
