"""Friendly pages for whatever goes wrong."""

from flask import Flask, current_app, g, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from sqlalchemy.exc import DataError, InterfaceError, InternalError, OperationalError, SQLAlchemyError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from werkzeug.exceptions import BadHost, BadRequest, HTTPException, NotFound, ServiceUnavailable
from werkzeug.routing import IntegerConverter, ValidationError

from sumdeck import logs
from sumdeck.models import db
from sumdeck.web import outage

_LARGEST_ID = 2**31 - 1


class _Id(IntegerConverter):
    def to_python(self, value: str) -> int:
        if len(value) > len(str(_LARGEST_ID)) or int(value) > _LARGEST_ID:
            raise ValidationError
        return int(value)


def install(app: Flask) -> None:
    app.url_map.converters["int"] = _Id
    outage.install(app)
    app.register_error_handler(HTTPException, _explain)
    app.register_error_handler(DataError, _does_not_fit)
    # PostgreSQL's "read-only transaction", as from a standby, is an InternalError.
    for failure in (OperationalError, InterfaceError, InternalError, PoolTimeout):
        app.register_error_handler(failure, not_saved)


def not_saved(error: SQLAlchemyError) -> ResponseReturnValue:
    current_app.logger.error("The database failed: %s", logs.cause(error))
    _abandon_transaction()
    outage.note_failure()
    return _explain(ServiceUnavailable())


def _does_not_fit(error: DataError) -> ResponseReturnValue:
    current_app.logger.warning("The database refused a value: %s", logs.cause(error))
    _abandon_transaction()
    return _explain(NotFound() if request.method == "GET" else BadRequest())


def _abandon_transaction() -> None:
    try:
        db.session.rollback()
    except SQLAlchemyError:
        db.session().invalidate()


def _explain(error: HTTPException) -> ResponseReturnValue:
    if isinstance(request.routing_exception, BadHost):
        # Without a host no link can be built, and every page has links.
        return "The Host header is not a host name.\n", 400, {"Content-Type": "text/plain"}
    status = error.code or 500
    g.outage = status >= 500
    if status == ServiceUnavailable.code:
        outage.keep_equation()
    headers = [(name, value) for name, value in error.get_headers() if name != "Content-Type"]
    page = render_template("error.html", status=status, expired=isinstance(error, CSRFError))
    return page, status, headers
