"""A player's home: the game to carry on, assignments, new games, their bests and all their games."""

from flask import Flask

from sumdeck.home import routes


def install(app: Flask) -> None:
    app.register_blueprint(routes.blueprint)
    app.add_template_global(routes.invitation_inside)
