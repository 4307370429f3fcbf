import pytest

from tests.school import PASSWORD, card_of, found_school
from tests.sumdeck.visitor import Visitor


@pytest.fixture
def guest(app):
    return Visitor(app).get("/")


@pytest.fixture
def school(app):
    return found_school(app)


@pytest.fixture
def visit_as(app):
    """A new browser, signed in as this adult or child."""

    def visit(person):
        if hasattr(person, "card"):
            return Visitor(app).get(card_of(person))
        return Visitor(app).get("/sign-in").press("Sign in", username=person.username, password=PASSWORD)

    return visit


@pytest.fixture
def teacher(school, visit_as):
    return visit_as(school.teacher)


@pytest.fixture
def maya(school, visit_as):
    return visit_as(school.maya)
