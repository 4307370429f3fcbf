"""Adults' accounts, and the owner's settings."""

from flask import Flask

from sumdeck.accounts.routes import invitation_links, own_account, owner


def install(app: Flask) -> None:
    for part in (invitation_links, owner, own_account):
        app.register_blueprint(part.blueprint)
