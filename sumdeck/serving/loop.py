"""Waiting for sockets.

Waitress's own loop checks every connection on every pass, so each idle browser slows every request.
This one uses a selector, and rechecks a connection only after handling an event on it.
"""

from selectors import EVENT_READ, EVENT_WRITE, DefaultSelector

from waitress import wasyncore


class Loop:
    def __init__(self) -> None:
        self._selector = DefaultSelector()
        self._wanted: dict[wasyncore.dispatcher, int] = {}

    def watch(self, one: wasyncore.dispatcher) -> None:
        """Call this whenever the connection's `readable()` or `writable()` may have changed."""
        if one.socket is None:
            return
        wanted = (EVENT_READ if one.readable() else 0) | (EVENT_WRITE if one.writable() else 0)
        if wanted != self._wanted.get(one, 0):
            self.forget(one)
            if wanted:
                self._selector.register(one.socket, wanted, one)
                self._wanted[one] = wanted

    def forget(self, one: wasyncore.dispatcher) -> None:
        """Call this before closing the socket, since its file descriptor will be reused."""
        if self._wanted.pop(one, 0) and one.socket:
            self._selector.unregister(one.socket)

    def take_a_turn(self, most_seconds: float) -> None:
        for key, events in self._selector.select(most_seconds):
            one = key.data
            if events & EVENT_READ and one in self._wanted:
                wasyncore.read(one)
            if events & EVENT_WRITE and one in self._wanted:
                wasyncore.write(one)
            self.watch(one)

    def close(self) -> None:
        self._selector.close()
