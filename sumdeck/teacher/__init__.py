"""What a teacher sees: the class as it plays, and each child's report."""

from flask import Flask

from sumdeck.teacher import dashboard, reports, spreadsheets


def install(app: Flask) -> None:
    for part in (dashboard, reports, spreadsheets):
        app.register_blueprint(part.blueprint)
