"""Waiting for sockets.

Waitress's own loop asks every connection what it wants at every turn, so each idle browser slows every
request. This one asks only a connection that has just been dealt with.
"""

from selectors import EVENT_READ, EVENT_WRITE, DefaultSelector

from waitress import wasyncore


class Loop:
    def __init__(self) -> None:
        self._selector = DefaultSelector()
        self._wanted: dict[wasyncore.dispatcher, int] = {}

    def watch(self, one: wasyncore.dispatcher) -> None:
        """Call this whenever what it waits for may have changed."""
        if one.socket is None:
            return
        wanted = (EVENT_READ if one.readable() else 0) | (EVENT_WRITE if one.writable() else 0)
        if wanted != self._wanted.get(one, 0):
            self.forget(one)
            if wanted:
                self._selector.register(one.socket, wanted, one)
                self._wanted[one] = wanted

    def forget(self, one: wasyncore.dispatcher) -> None:
        """Call this before closing it, since the next socket will get its number."""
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
