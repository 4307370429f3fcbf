"""An app whose database is thrown away afterward."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Flask

from sumdeck.factory import create_app
from sumdeck.models import db
from sumdeck.settings import Settings


@contextmanager
def scratch_app() -> Iterator[Flask]:
    with TemporaryDirectory(prefix="sumdeck-") as folder:
        app = create_app(Settings(Path(folder)))
        try:
            yield app
        finally:
            with app.app_context():
                db.engine.dispose()
