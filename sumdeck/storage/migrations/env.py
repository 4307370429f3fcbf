"""How Alembic runs the migrations: all in one transaction, so that a failed upgrade changes nothing."""

from contextlib import nullcontext

from alembic import context

from sumdeck.models import db
from sumdeck.storage import engines, id_counters

# Sumdeck brings a connection, and `flask db` doesn't.
given = context.config.attributes.get("connection")
with nullcontext(given) if given else engines.exclusive(db.engine) as connection:
    context.configure(connection, target_metadata=db.metadata, render_as_batch=True, compare_type=True)
    with id_counters.kept(connection):
        context.run_migrations()
