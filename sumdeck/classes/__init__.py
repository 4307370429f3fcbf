"""Setting classes up: their lists, groups, cards and letters, and each child's settings."""

from flask import Flask

from sumdeck.classes.grades import grade_names
from sumdeck.classes.routes import child_settings, classrooms, importing, printing
from sumdeck.progress.fact_grades import chosen_level
from triangle.rules import Level


def install(app: Flask) -> None:
    for part in (classrooms, importing, printing, child_settings):
        app.register_blueprint(part.blueprint)
    app.add_template_global(grade_names)
    app.jinja_env.globals["LEVELS"] = tuple(Level)
    app.add_template_filter(chosen_level)
