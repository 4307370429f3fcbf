"""Noticing that a SQLite database's file is gone.

SQLite itself would go on writing to the deleted file, and a new connection would start an empty one.
"""

import errno
import os
import sqlite3
from pathlib import Path

from sqlalchemy import Engine, event
from sqlalchemy.exc import OperationalError

_GONE = "its file was deleted, moved or replaced. Put it back, or stop Sumdeck and restore the latest backup"


def watch(engine: Engine) -> None:
    """Once the engine has opened its file, it refuses to write unless that very file is still in place."""
    file = _File(engine)
    event.listen(engine, "do_connect", file.check)
    event.listen(engine, "connect", file.remember)
    event.listen(engine, "do_execute", file.check_before_writing)
    event.listen(engine, "do_executemany", file.check_before_writing)


class _File:
    def __init__(self, engine: Engine) -> None:
        self.engine, self.pool = engine, engine.pool
        self.path = Path(engine.url.database or "")
        self.has_existed = False
        self.opened: os.stat_result | None = None

    def remember(self, *_details: object) -> None:
        self.has_existed = True
        self.opened = self.opened or self.path.stat()

    def check(self, *_details: object) -> None:
        if self.pool is not self.engine.pool:
            # The engine was disposed of, and some file systems keep an inode number only while it is open.
            self.pool, self.opened = self.engine.pool, None
        if self.has_existed and not self._is_in_place():
            raise OperationalError(None, None, FileNotFoundError(errno.ENOENT, _GONE))

    def check_before_writing(self, cursor: sqlite3.Cursor, statement: str, *_details: object) -> None:
        """Once for each transaction, which its first write begins."""
        if not (statement.startswith("SELECT") or cursor.connection.in_transaction):
            self.check()

    def _is_in_place(self) -> bool:
        try:
            found = self.path.stat()
        except OSError:
            return False
        return os.path.samestat(found, self.opened or found)
