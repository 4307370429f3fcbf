"""A cache that is bounded by the total size of what it holds."""

from collections import deque
from threading import Lock
from typing import Generic, TypeVar

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class Memory(Generic[_Key, _Value]):
    """Forgets its oldest entries to stay within `capacity`. Threads may share it."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.size = 0
        self._values: dict[_Key, _Value] = {}
        self._oldest_first: deque[tuple[_Key, int]] = deque()
        self._lock = Lock()
        # Reading is the solver's most frequent call, so it goes straight to the dict.
        self.get = self._values.get

    def keep(self, key: _Key, value: _Value, size: int) -> None:
        with self._lock:
            if key in self._values or size > self.capacity:
                return
            while self.size + size > self.capacity:
                oldest, freed = self._oldest_first.popleft()
                del self._values[oldest]
                self.size -= freed
            self._values[key] = value
            self._oldest_first.append((key, size))
            self.size += size

    def clear(self) -> None:
        with self._lock:
            self._values.clear()
            self._oldest_first.clear()
            self.size = 0
