import pytest

from sumdeck.demo.factory import create_demo_app
from sumdeck.models import Adult, School
from tests.rigging import change_all
from tests.school import found_school
from tests.sumdeck.visitor import Visitor


@pytest.mark.parametrize("database", ["sqlite"])
def test_the_demo_stays_in_spanish_in_every_role(settings, monkeypatch):
    found_school(demo := create_demo_app(settings))
    change_all(demo, School, is_sample=True)
    change_all(demo, Adult, language="en")
    monkeypatch.setattr("sumdeck.demo.cast.PARENT", "parent")
    visitor = Visitor(demo).get("/").press("Español")
    token = visitor.page.select_one("[name=csrf_token]")["value"]
    for role in ("child", "parent", "child"):
        assert visitor.post(f"/try-as/{role}", {"csrf_token": token}).page.html["lang"] == "es"
