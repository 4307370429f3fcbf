"""Setting practice, playing it, and seeing how it went."""

from flask import Flask

from sumdeck.assignments import pairing, playing, results, setting


def install(app: Flask) -> None:
    for part in (pairing, playing, results, setting):
        app.register_blueprint(part.blueprint)
