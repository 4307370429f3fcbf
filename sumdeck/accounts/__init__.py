"""Adults' accounts, and the owner's settings."""

from flask import Flask

from sumdeck.accounts import joining, owning, signing_in


def install(app: Flask) -> None:
    for part in (joining, owning, signing_in):
        app.register_blueprint(part.blueprint)
