import pytest

from sumdeck.models import Child, db
from tests.school import found_school


@pytest.fixture
def maya(app):
    """A child of class Oak, inside an app context."""
    child_id = found_school(app).maya.id
    with app.app_context():
        yield db.session.get_one(Child, child_id)


@pytest.fixture
def oak(maya):
    return maya.classroom


@pytest.fixture
def leo(oak):
    return next(child for child in oak.children if child.given == "Leo")
