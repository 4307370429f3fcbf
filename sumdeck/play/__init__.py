"""Playing the two games."""

from flask import Flask

from sumdeck.play import connect15_routes, seating, starting, triangle_routes


def install(app: Flask) -> None:
    app.register_blueprint(triangle_routes.blueprint)
    app.register_blueprint(connect15_routes.blueprint)
    app.add_template_global(starting.new_ticket)
    app.add_template_filter(seating.seat_name)
