import pytest
from playwright.sync_api import expect

from tests.browser.playing import PHONE, TABLET, button, draw_to, hand, lay, move, press, start_triangle, tap
from tests.rigging import INVENTORS_DEAL, INVENTORS_ROWS


def field(page):
    return page.locator("[name=equation]")


def typed(page, row):
    field(page).click()
    page.keyboard.type(row.translate(str.maketrans("−×÷", "-x/")))
    move(page, lambda: page.keyboard.press("Enter"))


def tapped(page, row):
    tap(page, row)
    expect(field(page)).not_to_be_focused()
    expect(field(page)).to_have_value(row)
    press(page, "Check")


@pytest.mark.parametrize(
    ("enter", "options"),
    [(tapped, {"viewport": PHONE}), (typed, {}), (lay, {"java_script_enabled": False})],
    ids=["by tapping", "by typing", "without JavaScript"],
)
def test_the_inventors_four_rows_are_laid(open_page, app, enter, options):
    page = open_page(**options)
    start_triangle(page, app, INVENTORS_DEAL, goal=5)
    for length, row in enumerate(INVENTORS_ROWS, 2):
        draw_to(page, length)
        enter(page, row)
    expect(page.locator("[data-row] .label")).to_have_text([f"{row}=4" for row in INVENTORS_ROWS])
    button(page, "Play again").click()
    expect(page.locator("[data-hand] [data-card]")).to_have_count(2)


def test_taps_never_glue_cards_and_can_be_taken_back(page, app):
    start_triangle(page, app, "3H AS 2D")
    tap(page, "1 2")
    expect(field(page)).to_have_value("1 2")
    tap(page, "+")
    expect(field(page)).to_have_value("1+2")
    page.locator("[data-card=AS]").click()
    expect(field(page)).to_have_value("+2")
    tap(page, "14)")
    expect(field(page)).to_have_value("(14+2)")
    button(page, "Erase").click()
    expect(field(page)).to_have_value("(14+2")
    for _ in range(4):
        button(page, "Undo").click()
    expect(field(page)).to_have_value("1+2")


def test_typing_picks_cards_and_the_equation_outlasts_a_draw_a_reload_and_back(page, app):
    start_triangle(page, app, INVENTORS_DEAL)
    page.keyboard.type("8/")
    expect(page.locator("[aria-pressed=true] [data-card]")).to_have_attribute("data-card", "8S")
    press(page, "Draw")
    tap(page, "2")
    page.reload()
    page.get_by_role("link", name="How to play").click()
    page.go_back()
    expect(field(page)).to_have_value("8÷2")
    assert len(hand(page)) == 3


def test_a_double_tap_draws_one_card(page, app):
    start_triangle(page, app, INVENTORS_DEAL)
    button(page, "Draw").dblclick(delay=60)
    expect(page.locator("[name=number]")).to_have_value("1")
    press(page, "Hint")
    assert len(hand(page)) == 3


@pytest.mark.parametrize(
    "fail", [lambda sent: sent.abort(), lambda sent: sent.fulfill(status=503, body="no")]
)
def test_a_move_that_does_not_get_through_is_kept_and_can_be_tried_again(page, app, fail):
    start_triangle(page, app, INVENTORS_DEAL)
    tap(page, "8÷2")
    page.route(page.url, fail, times=1)
    button(page, "Check").click()
    expect(page.get_by_role("alert")).to_contain_text("Not saved yet")
    expect(field(page)).to_have_value("8÷2")
    press(page, "Try again")
    expect(page.locator("[data-row]")).to_have_count(1)
    expect(page.get_by_role("alert")).to_be_hidden()


def test_a_miss_is_worked_out_and_mended_from_the_keyboard(page, app):
    start_triangle(page, app, INVENTORS_DEAL)
    typed(page, "8×2")
    page.keyboard.type("16")
    move(page, lambda: page.keyboard.press("Enter"))
    expect(page.locator("#news")).to_contain_text("That makes 16. We need 4.")
    expect(field(page)).to_be_focused()
    lay(page, "2/8")
    button(page, "Turn it around").press("Enter")
    move(page, lambda: page.keyboard.press("Enter"))
    expect(page.locator("[data-row]")).to_have_count(1)


@pytest.mark.parametrize("viewport", [TABLET, PHONE], ids=["tablet", "phone"])
def test_keys_and_check_never_move_and_cards_stay_big_enough(open_page, app, viewport):
    page = open_page(viewport)
    start_triangle(page, app, INVENTORS_DEAL)

    def places():
        return [page.locator(selector).bounding_box() for selector in ("#check", "[data-sign='+']")]

    before = places()
    draw_to(page, 20)
    lay(page, "8+2")
    assert places() == before
    assert min(card.bounding_box()["width"] for card in page.locator("[data-pick]").all()) >= 48
    assert page.evaluate("document.documentElement.scrollWidth") == viewport["width"]


def test_no_stray_sign_is_left_and_enter_after_a_click_checks(page, app):
    start_triangle(page, app, "4H 8S 2D")
    tap(page, "8+×2")
    expect(field(page)).to_have_value("8×2")
    page.locator("[data-card='2D']").click()
    expect(field(page)).to_have_value("8×")
    tap(page, "+")
    page.locator("[data-card='8S']").click()
    expect(field(page)).to_have_value("")
    tap(page, "8÷2")
    move(page, lambda: page.keyboard.press("Enter"))
    expect(page.locator("[data-row]")).to_have_count(1)


def test_the_ace_asks_from_the_middle_and_the_focus_sign_leaves_the_prompt_on_one_line(page, app):
    start_triangle(page, app, "4H 3S AD", focus="*")
    height = page.locator(".prompt").bounding_box()["height"]
    page.locator("[data-card=AD]").click()
    box = page.locator("dialog").bounding_box()
    assert box["x"] + box["width"] / 2 == pytest.approx(TABLET["width"] / 2, abs=1)
    page.keyboard.press("Escape")
    lay(page, "3+1")
    expect(field(page)).to_have_accessible_description("Use a times sign")
    assert page.locator(".prompt").bounding_box()["height"] == height


def test_the_two_parentheses_share_a_line_of_keys_at_builder(page, app):
    start_triangle(page, app, "4H 3S AD", level="builder")
    for size in (TABLET, {"width": 320, "height": 568}):
        page.set_viewport_size(size)
        assert len({page.locator(f"[data-sign='{sign}']").bounding_box()["y"] for sign in "()"}) == 1
