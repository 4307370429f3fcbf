"""What a player sees when their game can't go on."""

from flask import Flask, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from sumdeck.access import visitors
from sumdeck.gamelog.move import Gone, UnknownRules
from sumdeck.models import db


def install(app: Flask) -> None:
    app.register_error_handler(Gone, _go_home)
    app.register_error_handler(UnknownRules, _explain_rules)


def _go_home(_error: Gone) -> ResponseReturnValue:
    """No page is rendered, since it would name a child who may be gone. A script reloads on an error."""
    db.session.rollback()
    if "HX-Request" in request.headers or visitors.BACKGROUND_HEADER in request.headers:
        return Response(status=404)
    return redirect(url_for("home.front"), 303)


def _explain_rules(_error: UnknownRules) -> ResponseReturnValue:
    return render_template("unknown_rules.html"), 409
