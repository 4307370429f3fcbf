"""What a parent sees: each of their children's week, in plain words."""

from flask import Flask

from sumdeck.parent import routes


def install(app: Flask) -> None:
    app.register_blueprint(routes.blueprint)
