import pytest
from playwright.sync_api import expect

from tests.browser.playing import PHONE, answer, button, move, place, start_connect15


def test_the_lesson_is_played_by_tapping_and_the_number_pad(page):
    button(page, "Connect Fifteen lesson").click()
    place(page, 0)
    for column, total in [(-1, 11), (1, 10), (2, 11), (0, 18)]:
        place(page, column)
        answer(page, total)
    expect(page.get_by_role("status")).to_contain_text("7+4+7=18")


def test_a_game_is_won_with_the_keyboard_alone(page, app):
    start_connect15(page, app, "456", "11", opponent="friend", just_play="yes")
    for column in (0, 0, 1, 1, 2):
        while page.evaluate("document.activeElement.value") != str(column):
            page.keyboard.press("ArrowRight")
        move(page, lambda: page.keyboard.press("Enter"))
    page.keyboard.type("15")
    move(page, lambda: page.keyboard.press("Enter"))
    expect(page.get_by_role("status")).to_contain_text("Player 1 wins!")


@pytest.mark.parametrize(
    ("columns", "arrow", "far_place"),
    [(range(14), "Look left", -1), ([0] * 12, "Look lower", 1)],
    ids=["wide", "high"],
)
def test_on_a_phone_a_big_board_follows_the_last_card_and_pans(open_page, app, columns, arrow, far_place):
    page = open_page(PHONE)
    start_connect15(page, app, "", "", opponent="friend")
    for column in columns:
        place(page, column)
    expect(page.locator(".latest")).to_be_in_viewport(ratio=0.99)
    far = page.locator(f"[name=column][value='{far_place}']")
    expect(far).not_to_be_in_viewport()
    while button(page, arrow).is_enabled():
        button(page, arrow).click()
    expect(far).to_be_in_viewport(ratio=0.99)
    assert far.bounding_box()["width"] >= 48
