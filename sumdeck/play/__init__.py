"""Playing the two games."""

from flask import Flask

from sumdeck.activities.connect15 import routes as connect15_routes
from sumdeck.activities.triangle import routes as triangle_routes
from sumdeck.play import compressing, names, quiz, stopping, together


def install(app: Flask) -> None:
    for part in (quiz, connect15_routes, together, triangle_routes):
        app.register_blueprint(part.blueprint)
    names.install(app)
    stopping.install(app)
    app.after_request(compressing.compressed)
