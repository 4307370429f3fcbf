"""A PostgreSQL connection that keeps its prepared statements. Only this module needs psycopg."""

from typing import Any

import psycopg
from psycopg.pq import TransactionStatus

# PostgreSQL numbers a transaction when it first changes or locks a row.
_HAS_ONLY_READ = "SELECT pg_current_xact_id_if_assigned() IS NULL"


class Connection(psycopg.Connection[tuple[Any, ...]]):
    def rollback(self) -> None:
        """With nothing to undo, it commits.

        psycopg drops every prepared statement at a rollback, and most requests end with one.
        PostgreSQL would then spend longer planning their queries than running them.
        """
        is_open = self.info.transaction_status == TransactionStatus.INTRANS
        if is_open and self.execute(_HAS_ONLY_READ).fetchone() == (True,):
            self.commit()
        else:
            super().rollback()
