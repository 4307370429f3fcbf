"""A log says what went wrong and where, and holds no name and no link."""

import io
import logging

import pytest
from sqlalchemy import insert

from sumdeck import logs
from sumdeck.models import Adult, db
from tests.school import card_of, found_school
from tests.sumdeck.visitor import Visitor


@pytest.fixture
def log(app):
    app.testing = False
    handler = logging.StreamHandler(io.StringIO())
    handler.setFormatter(logs.Formatter())
    logging.root.addHandler(handler)
    yield handler.stream
    logging.root.removeHandler(handler)


def raise_the_name(child):
    raise ValueError(child.given)


def store_the_name_twice(child):
    """PostgreSQL's message for this quotes the value."""
    for _ in range(2):
        db.session.execute(insert(Adult).values(username=child.given, name="", password_hash=""))


@pytest.mark.parametrize(
    ("crash", "cause"), [(raise_the_name, "ValueError"), (store_the_name_twice, "username")]
)
def test_a_crash_is_logged_with_its_rule_and_its_code(app, log, monkeypatch, crash, cause):
    maya = found_school(app).maya
    monkeypatch.setattr("sumdeck.access.visitors.sign_in", crash)
    Visitor(app).get(f"{card_of(maya)}?for=Maya", 500)
    first_line, rest = log.getvalue().split("\n", 1)
    assert "GET /card/<token>: Crashed" in first_line
    assert cause in first_line
    assert f"in {crash.__name__}" in rest
    assert "Answered 500" in rest
    assert "Maya" not in log.getvalue()
    assert maya.card not in log.getvalue()


def test_only_a_slow_request_is_logged(app, log, monkeypatch):
    monkeypatch.setattr(logs, "SLOW_SECONDS", float("inf"))
    guest = Visitor(app).get("/").get("/Maya", 404)
    assert log.getvalue() == ""
    monkeypatch.setattr(logs, "SLOW_SECONDS", 0)
    guest.get("/card/Maya", 410).get("/Maya", 404)
    assert "GET /card/<token>: Answered 410 in" in log.getvalue()
    assert "(no route): Answered 404 in" in log.getvalue()
    assert "Maya" not in log.getvalue()
