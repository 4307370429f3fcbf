from sqlalchemy import select

from sumdeck.models import db
from sumdeck.storage import engines


def contents(settings):
    """Every row of every table. A repr tells 1 from True, and shows the order of a dict."""
    with engines.opened(settings.url) as engine, engine.connect() as connection:
        return {
            name: sorted(map(repr, connection.execute(select(table))))
            for name, table in db.metadata.tables.items()
        }
