"""Putting the app together."""

from flask import Flask

from sumdeck import access, accounts, assignments, classes, entry, home, logs, parent, play, teacher
from sumdeck.database import open_database
from sumdeck.settings import Settings
from sumdeck.web import (
    assets,
    chores,
    errors,
    games,
    health,
    languages,
    links,
    once,
    proxies,
    security,
    templating,
    writing,
)


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings.from_environment()
    app = Flask("sumdeck", static_folder=None, template_folder=assets.folder("templates"))
    templating.configure(app)
    logs.install(app)
    open_database(app, settings)
    proxies.trust(app, settings.proxies)
    for part in (security, access, assets, chores, errors, games, health, languages, links, once, writing):
        part.install(app)
    for feature in (accounts, assignments, classes, entry, home, parent, play, teacher):
        feature.install(app)
    return app
