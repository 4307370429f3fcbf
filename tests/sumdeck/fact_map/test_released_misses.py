"""Misses that the first release stored feed the tutor."""

import pytest

from sumdeck.storage.backup.restoring import restore
from tests.sumdeck.facts.playing import asked, start
from tests.sumdeck.test_released import BACKUP, SCHOOL
from tests.sumdeck.visitor import Visitor


@pytest.fixture
def settings(database, new_settings):
    restore(BACKUP, settings := new_settings(database))
    return settings


def test_a_released_miss_is_on_the_map_and_is_asked_first(app):
    ana = Visitor(app).get(SCHOOL["cards"]["ana"]).get("/fact-map?of=add")
    assert {place["data-fact"] for place in ana.page.select("[data-fact].met")} == {"4+5"}
    assert str(asked(start(ana, sign="+")).fact) == "4+5"
