"""What a parent sees: each of their children's week, in plain words."""

from flask import Flask

from sumdeck.parent import routes
from sumdeck.parent.examples import examples_for


def install(app: Flask) -> None:
    app.register_blueprint(routes.blueprint)
    app.add_template_filter(examples_for)
