"""Children sign in without typing: by name and pictures, or by their card."""

from flask import Flask

from sumdeck.child_sign_in import routes


def install(app: Flask) -> None:
    app.register_blueprint(routes.blueprint)
