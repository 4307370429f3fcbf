"""A poll is checked like any other request, even when nothing has changed."""

import pytest

pytestmark = pytest.mark.parametrize("database", ["sqlite"])


def poll(client, page):
    version = page.page.select_one("[data-live]")["data-live"]
    return client.get(page.url, headers={"If-None-Match": f'"{version}"', "X-Background": "yes"}).status_code


@pytest.mark.parametrize("kind", ["triangle", "connect15"])
def test_only_a_player_learns_that_a_game_is_unchanged(app, school, maya, visit_as, kind):
    mode = {"mode": "two_players"} if kind == "triangle" else {}
    maya.get(f"/{kind}/new").press("Start", opponent="friend", friend=school.leo.id, where="away", **mode)
    leo = visit_as(school.leo).get(maya.url)
    assert poll(leo.client, leo) == 304
    assert poll(app.test_client(), leo) == 404
    assert poll(visit_as(school.parent).client, leo) == 404


def test_only_its_teacher_learns_that_a_class_is_unchanged(app, school, teacher, visit_as):
    teacher.get(f"/classes/{school.oak.id}")
    assert poll(app.test_client(), teacher) == 403
    assert poll(visit_as(school.parent).client, teacher) == 404
