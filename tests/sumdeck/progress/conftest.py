import pytest

from sumdeck.models import Child, db


@pytest.fixture
def ana(app, school):
    """A child of class Oak, inside an app context."""
    with app.app_context():
        yield db.session.get_one(Child, school.ana.id)


@pytest.fixture
def oak(ana):
    return ana.classroom


@pytest.fixture
def leo(oak):
    return next(child for child in oak.children if child.given == "Leo")
