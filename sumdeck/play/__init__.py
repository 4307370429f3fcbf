"""Playing the two games."""

from flask import Flask

from sumdeck.play import closing, compressing, connect15_routes, names, stopping, together, triangle_routes


def install(app: Flask) -> None:
    for part in (closing, connect15_routes, together, triangle_routes):
        app.register_blueprint(part.blueprint)
    names.install(app)
    stopping.install(app)
    app.after_request(compressing.compressed)
