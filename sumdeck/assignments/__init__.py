"""Setting practice, playing it, and seeing how it went."""

from flask import Flask

from sumdeck.assignments.routes import editing, pairing, practice, results
from sumdeck.progress import goals


def install(app: Flask) -> None:
    for part in (pairing, practice, results, editing):
        app.register_blueprint(part.blueprint)
    app.add_template_filter(goals.row_wanted)
    app.add_template_filter(goals.was_cut_short)
