"""Setting practice, playing it, and seeing how it went."""

from flask import Flask

from sumdeck.assignments.routes import editing, pairing, practice, results


def install(app: Flask) -> None:
    for part in (pairing, practice, results, editing):
        app.register_blueprint(part.blueprint)
