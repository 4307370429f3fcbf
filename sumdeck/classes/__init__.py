"""Setting classes up: their lists, groups, cards and letters, and each child's settings."""

from flask import Flask

from sumdeck.classes.routes import child_settings, classrooms, importing, printing


def install(app: Flask) -> None:
    for part in (classrooms, importing, printing, child_settings):
        app.register_blueprint(part.blueprint)
