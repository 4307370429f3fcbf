"""The address that a monitor asks."""

from flask import Flask, Response
from sqlalchemy import select

from sumdeck import access
from sumdeck.models import Game, db


def install(app: Flask) -> None:
    app.add_url_rule("/healthz", view_func=healthz)


@access.anyone
def healthz() -> Response:
    db.session.execute(select(Game.id).limit(1))
    return Response("ok\n", mimetype="text/plain")
