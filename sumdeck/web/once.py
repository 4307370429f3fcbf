"""Acting once on a form that is sent twice.

Each form carries a random ticket. When the same form comes again, it waits for the first and gets the same
redirect, messages and sign-in, because a browser shows only the reply to the last click. A form that was
answered with a page, as an invalid one is, is handled afresh. A game's moves carry their number instead.
"""

from contextlib import suppress
from copy import deepcopy

from flask import Flask, Response, g, redirect, request, session
from flask.sessions import session_json_serializer as serializer
from flask.typing import ResponseReturnValue
from sqlalchemy.exc import SQLAlchemyError

from sumdeck.models import db
from sumdeck.school import codes, sent_forms


def install(app: Flask) -> None:
    app.before_request(_repeat_the_first_reply)
    app.after_request(_remember_the_reply)


def _repeat_the_first_reply() -> ResponseReturnValue | None:
    if request.method != "POST" or not request.endpoint or not request.form.get("ticket"):
        return None
    # The fields include the CSRF token, which ties the key to one browser.
    key = codes.keyed_digest(repr((request.full_path, sorted(request.form.lists()))))
    if (outcome := sent_forms.claim(key)) is None:
        g.sent_form = key, deepcopy(dict(session))
        return None
    location, changed, removed = serializer.loads(outcome)
    session.update(changed)
    for name in removed:
        session.pop(name, None)
    return redirect(location, 303)


def _remember_the_reply(response: Response) -> Response:
    if "sent_form" in g:
        key, before = g.pop("sent_form")
        changed = {name: value for name, value in session.items() if before.get(name) != value}
        outcome = [response.location, changed, sorted(before.keys() - session.keys())]
        # The route's own work is already saved, so a database failure here must not hide its reply.
        with suppress(SQLAlchemyError):
            db.session.rollback()
            sent_forms.settle(key, serializer.dumps(outcome) if response.status_code == 303 else None)
    return response
