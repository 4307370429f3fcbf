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


def end_and_be_asked(page, app, fact):
    page.evaluate("document.querySelector('[value=finish]').click()")
    button(page, "End the game").click()
    page.wait_for_selector("#after")
    page.goto(f"/games/{game_id(page.url)}/questions")
    change_all(app, StoredQuestion, topic="order", fact=fact)
    page.reload()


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

    end_and_be_asked(page, app, "9+5×3")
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


@pytest.mark.one_database
@pytest.mark.parametrize("size", [PHONE, SMALL_PHONE], ids=["phone", "small phone"])
def test_the_biggest_help_fits_a_phone_in_spanish(open_page, app, size):
    page = open_page(size)

    def assert_fits_in_spanish():
        page.context.set_extra_http_headers({"Accept-Language": "es"})
        page.reload()
        expect(button(page, "Muéstrame")).to_be_visible()
        for part in (".top", ".fact-help", ".pad", "#check"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        page.context.set_extra_http_headers({"Accept-Language": "en"})
        page.reload()

    start_triangle(page, app, "4H QS QD")
    lay(page, "12*12")
    answer(page, 5, "OK")
    assert_fits_in_spanish()

    end_and_be_asked(page, app, "12×11÷12")
    miss_question(page, 5)
    assert_fits_in_spanish()
