"""How Alembic runs the migrations: all in one transaction, so that a failed upgrade changes nothing."""

from alembic import context

from sumdeck.models import db

with db.engine.connect() as connection:
    # SQLite alters a table by copying and dropping it, and the drop would cascade to other tables.
    connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
    # Python's driver begins no transaction before a change of schema.
    connection.exec_driver_sql("BEGIN IMMEDIATE")
    context.configure(connection, target_metadata=db.metadata, render_as_batch=True, compare_type=True)
    context.run_migrations()
    connection.commit()
    connection.invalidate()
