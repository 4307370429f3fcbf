"""Friendly pages for whatever goes wrong."""

from flask import Flask, current_app, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from sqlalchemy.exc import OperationalError
from werkzeug.exceptions import HTTPException, ServiceUnavailable

from sumdeck.models import db


def install(app: Flask) -> None:
    app.register_error_handler(HTTPException, _explain)
    app.register_error_handler(OperationalError, _not_saved)


def _explain(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    headers = [(name, value) for name, value in error.get_headers() if name != "Content-Type"]
    page = render_template("error.html", status=status, expired=isinstance(error, CSRFError))
    return page, status, headers


def _not_saved(error: OperationalError) -> ResponseReturnValue:
    db.session.rollback()
    current_app.logger.error("The database failed in %s: %s", request.endpoint, error.orig)
    return _explain(ServiceUnavailable())
