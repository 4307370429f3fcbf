"""Changing an equation by touch and from the keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.playing import PHONE, draw_to, lay, move, start_triangle, tap
from tests.browser.test_small_screens import assert_in_sight
from tests.browser.test_triangle import field, typed


def test_a_card_put_back_leaves_its_sign_and_a_tapped_sign_can_be_changed(open_page, app):
    page = open_page(PHONE, has_touch=True)
    start_triangle(page, app, "4H 7S 3D 5C 6H")
    draw_to(page, 4)
    tap(page, "(7+3)−5")
    page.locator("[data-card='5C']").tap()
    expect(field(page)).to_have_value("(7+3)−")
    expect(page.locator(".written .gap")).to_have_count(1)
    tap(page, "6")
    page.locator(".written [data-piece]").first.tap()
    tap(page, "×")
    expect(field(page)).to_have_value("(7×3)−6")
    field(page).fill("7+5-3")
    page.locator("[data-card='5C']").tap()
    expect(field(page)).to_have_value("7+□−3")
    tap(page, "6")
    expect(field(page)).to_have_value("7+6−3")
    field(page).fill("7+3=10, 10-6=4")
    expect(page.locator("[data-pick][aria-pressed=true] b")).to_have_text(["7", "3", "6"])


@pytest.mark.parametrize(("deal", "miss", "row"), [("5H 3S 2D", "3-2", "3+2"), ("4H 8S 2D", "8-2", "8/2")])
def test_a_row_typed_straight_after_a_miss_is_laid(page, app, deal, miss, row):
    start_triangle(page, app, deal)
    typed(page, miss)
    expect(page.locator("[name=answer]")).to_be_focused()
    page.keyboard.type(row)
    expect(field(page)).to_have_value(row)
    move(page, lambda: page.keyboard.press("Enter"))
    expect(page.locator("[data-row]")).to_have_count(1)


def test_a_phone_on_its_side_shows_seven_cards_and_draw_is_one_tab_away(open_page, app):
    page = open_page({"width": 844, "height": 390})
    start_triangle(page, app, "4H 8S 2D")
    lay(page, "8/2")
    draw_to(page, 7)
    assert_in_sight(page, ".hand .card, .controls button")
    page.set_viewport_size({"width": 667, "height": 375})
    assert_in_sight(page, ".hand .card")
    field(page).focus()
    page.keyboard.press("Tab")
    expect(page.locator("#draw")).to_be_focused()
    for key in ("Tab", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator("[data-pick]").nth(1)).to_be_focused()
    assert_accessible(page)
