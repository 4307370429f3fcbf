"""The fact map, by touch and by keyboard."""

from datetime import timedelta

import pytest

from sumdeck.models import Game, now
from sumdeck.progress.fact_groups import GROUPS
from tests.browser.axe import assert_accessible
from tests.browser.playing import SMALL_PHONE, TABLET
from tests.rigging import game_id, stored
from tests.school import card_of, found_school
from tests.sumdeck.fact_map.answering import answer


@pytest.fixture
def maya(app):
    maya = found_school(app).maya
    with app.app_context():
        answer(maya.id, " ".join(map(str, GROUPS["times-2"].facts)), now() - timedelta(2))
        answer(maya.id, "3×3 12×12", now())
        answer(maya.id, "3×7 3×8", now(), right=False)
    return maya


def test_a_tap_on_any_card_of_a_part_starts_its_round_without_javascript(app, open_page, maya):
    page = open_page(SMALL_PHONE, java_script_enabled=False, has_touch=True)
    page.goto(card_of(maya))
    page.goto("/fact-map")
    for target in page.locator("main a, main button").all():
        box = target.bounding_box()
        assert min(box["width"], box["height"]) >= 48
    card = page.locator("[data-part=times-3] [data-fact='3×8']")
    card.tap(force=True)
    page.wait_for_url("**/facts/*")
    assert stored(app, Game, id=game_id(page.url))[0].setup["tables"] == "times-3"


@pytest.mark.parametrize("viewport", [TABLET, SMALL_PHONE])
def test_the_map_is_accessible_and_works_by_keyboard(open_page, maya, viewport):
    page = open_page(viewport)
    page.goto(card_of(maya))
    page.goto("/fact-map")
    assert_accessible(page)
    page.get_by_role("button", name="Let Pip choose").focus()
    page.keyboard.press("Tab")
    assert " ".join(page.locator(":focus").inner_text().split()) == "Practice: 2 times table 11 of 11"
    page.keyboard.press("Enter")
    page.wait_for_url("**/facts/*")
