import pytest

from tests.sumdeck.visitor import Visitor


@pytest.fixture
def guest(app):
    return Visitor(app).get("/")
