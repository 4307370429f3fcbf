"""Conference sheets, and the facts to learn."""

from datetime import timedelta

import pytest

from sumdeck.models import FactCheck, Game, StoredMemory, db, now
from sumdeck.school import days
from tests.rigging import change_all, stored
from tests.school import assign
from tests.sumdeck.classes.test_next_year import change
from tests.sumdeck.facts import playing

pytestmark = pytest.mark.parametrize("database", ["sqlite"])


def languages_of(visitor):
    return [sheet["lang"] for sheet in visitor.page.select("article")]


def miss_one(visitor):
    question = playing.asked(playing.start(visitor))
    playing.enter(visitor, question.answer + 2)
    return question.fact


@pytest.mark.parametrize("page", ["conference", "facts-to-learn"])
def test_each_sheet_is_in_its_familys_language(app, school, teacher, page):
    address = f"/classes/{school.oak.id}/{page}"
    change(app, school.ana, language="es")
    change(app, school.parent, language="es")
    assert languages_of(teacher.get(address)) == ["es", "en", "es"]
    assert "Maya" in teacher.says("[lang=es]")
    assert not {"the", "to", "facts"} & set(teacher.says("[lang=es]").lower().split())
    change(app, school.teacher, language="es")
    change(app, school.other_parent, language="en")
    assert languages_of(teacher.get(f"{address}?child={school.leo.id}")) == ["en"]


def test_a_conference_sheet_tells_of_that_child_alone(app, school, teacher, maya):
    today = days.today(school.oak)
    assign(app, school.oak, starts_on=today - timedelta(days=3), due_on=today - timedelta(days=2))
    assign(app, school.oak)
    fact = miss_one(maya)
    change_all(app, StoredMemory, learned_on=today)
    _, leo, hers = teacher.get(f"/classes/{school.oak.id}/conference").page.select("article")
    words = " ".join(hers.text.split())
    assert "Maya knows 1 math fact" in words
    assert "Maya practiced on 1 day, for 1 minute in all. Assignments finished: 0 of 1." in words
    assert [one["data-fact"] for one in hers.select("[data-fact]")] == [str(fact)]
    assert "Leo" not in words
    assert "Leo didn't practice" in leo.text


def test_a_parent_prints_their_own_childs_facts_with_a_way_in(app, school, maya, visit_as):
    parent, address = visit_as(school.parent), f"/children/{school.maya.id}/facts-to-learn"
    assert "There are none to list now" in parent.get(address).text
    fact = miss_one(maya)
    assert [one.fact for one in stored(app, StoredMemory)] == [str(fact)]
    assert parent.get(address).says(".whole-fact") == f"{fact}={fact.answer}"
    assert parent.says(".way-in")
    assert f"/classes/{school.oak.id}" not in parent.response.text
    visit_as(school.other_parent).get(address, 404)


def test_a_conference_sheet_gives_a_checks_estimate_while_the_count_lags(app, school, teacher, maya):
    miss_one(maya)
    with app.app_context():
        whose = {"game_id": stored(app, Game)[0].id, "player_id": school.maya.id}
        db.session.add(FactCheck(**whose, made_at=now(), estimate=120, out_of=200, reach={}))
        db.session.commit()
    address, long_ago = f"/classes/{school.oak.id}/conference", days.today(school.oak) - timedelta(days=9)
    assert teacher.get(address).text.count("probably knows more: about 120 of 200") == 1
    assert "about 120" not in teacher.get(f"{address}?to={long_ago}").text
