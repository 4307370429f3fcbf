"""The help after a missed fact leaves the question and its button in reach."""

import pytest
from playwright.sync_api import expect

from sumdeck.models import StoredQuestion
from tests.browser.playing import (
    PHONE,
    SMALL_PHONE,
    TABLET,
    answer,
    button,
    lay,
    place,
    start_connect15,
    start_triangle,
)
from tests.rigging import change_all, game_id


def assert_in_reach(page, send):
    for part in (
        page.locator(".fact-help svg"),
        page.locator("[name=answer]"),
        page.locator("#check"),
        button(page, send).first,
    ):
        expect(part).to_be_in_viewport(ratio=0.9)


def miss_question(page, number):
    page.locator("[name=answer]").fill(str(number))
    news = page.locator(".feedback").get_attribute("id")
    button(page, "Check").click()
    expect(page.locator(f"#{news}")).to_have_count(0)


@pytest.mark.parametrize("size", [TABLET, PHONE, SMALL_PHONE], ids=["tablet", "phone", "small phone"])
def test_help_fits_beside_the_pad_in_every_game(open_page, app, size):
    page = open_page(size)
    start_triangle(page, app, "4H 7S 8D")
    lay(page, "7*8")
    for wrong in (54, 55):
        answer(page, wrong, "OK")
        assert_in_reach(page, "OK")
    answer(page, 56, "OK")

    page.evaluate("document.querySelector('[value=finish]').click()")
    button(page, "End the game").click()
    page.wait_for_selector("#after")
    page.goto(f"/games/{game_id(page.url)}/questions")
    change_all(app, StoredQuestion, topic="order", fact="9+5×3")
    page.reload()
    for wrong in (12, 14):
        miss_question(page, wrong)
        assert_in_reach(page, "Check")

    start_connect15(page, app, "345", "12", opponent="friend")
    for column in (0, -1, 1):
        place(page, column)
    answer(page, 7)
    for column in (1, 2):
        place(page, column)
    answer(page, 4)
    assert_in_reach(page, "Check")
