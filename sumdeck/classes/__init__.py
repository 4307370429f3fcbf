"""Setting classes up: their lists, groups, cards and letters, and each child's settings."""

from flask import Flask

from sumdeck.classes import classrooms, importing, printing, pupils


def install(app: Flask) -> None:
    for part in (classrooms, importing, printing, pupils):
        app.register_blueprint(part.blueprint)
