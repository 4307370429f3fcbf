"""A player's facts as a map that fills in, one for each sign."""

from flask import Flask

from sumdeck.fact_map import routes


def install(app: Flask) -> None:
    app.register_blueprint(routes.blueprint)
