"""On a small screen nothing is covered or cropped, and what a finger is on stays where it is."""

import pytest
from playwright.sync_api import expect

from sumdeck.models import Child, Game, db
from tests.browser.axe import assert_accessible
from tests.browser.playing import (
    SMALL_PHONE,
    TABLET,
    answer,
    draw_to,
    lay,
    place,
    press,
    start_connect15,
    start_triangle,
    with_voices,
)
from tests.rigging import change_all, stack_deck, stored
from tests.school import PASSWORD, PICTURES, card_of, found_school

LOW_SCREENS = {
    "school laptop": (1280, 580),
    "phone on its side": (844, 390),
    "large phone on its side": (932, 430),
    "small tablet on its side": (962, 601),
    "laptop at 200%": (640, 400),
}


@pytest.fixture
def page(open_page):
    return open_page(SMALL_PHONE)


def assert_in_sight(page, selector):
    parts = page.locator(selector).all()
    assert parts, selector
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.98)


def test_the_pad_the_offer_the_hand_and_the_hinted_cards_stay_in_sight(page, app):
    start_triangle(page, app, "4H 3S AD KS KD KC QS QD QC JS JD JC KH 8S 2D 6H")
    lay(page, "3+1")
    draw_to(page, 6)
    first = page.locator("#hand-KS").bounding_box()
    draw_to(page, 13)
    assert page.locator("#hand-KS").bounding_box() == first
    assert_in_sight(page, ".drawn")
    lay(page, "8-6*2")
    assert_in_sight(page, ".offer, #hand-KS, .controls button")
    lay(page, "8*6+2")
    assert_in_sight(page, ".pad button, #hand-KS, #check")
    expect(page.locator(".keys")).to_be_hidden()
    page.locator("#hand-KS").click()
    assert_in_sight(page, ".keys button")
    press(page, "Hint")
    press(page, "Hint")
    assert_in_sight(page, ".hinted")


def test_two_players_see_the_places_for_their_row(page, app):
    start_triangle(page, app, "4H 8S 2D 7D KS 9H QS", mode="two_players", opponent="friend")
    lay(page, "8/2")
    lay(page, "13-9")
    assert_in_sight(page, ".now .slot")


def test_play_again_is_in_sight_under_two_childrens_badges(open_page, app):
    school, page = found_school(app), open_page(TABLET)
    page.goto(card_of(school.maya))
    page.goto("/triangle/new")
    page.locator("[name=mode][value=two_players]").check()
    page.get_by_label("A friend").check()
    page.get_by_label("Leo").check()
    page.locator(".choices .go").click()
    for picture in PICTURES.split():
        page.locator(f"[value={picture}]").click()
    page.wait_for_selector("#play")
    game = stored(app, Game)[0]
    change_all(app, Game, setup=game.setup | {"goal": 3, "level": "classic"})
    stack_deck(app, page.url, "4H AS 10S 9S AD 10D 9D 7S 7D 2S 2D")
    page.reload()
    for _ in range(2):
        lay(page, "14-10")
    for _ in range(4):
        press(page, "Draw")
    for _ in range(2):
        lay(page, "(9-7)*2")
    expect(page.locator(".new-badges")).to_have_count(2)
    assert_in_sight(page, ".onward .button")


def test_the_line_being_added_is_whole_and_the_pad_stays_put(page, app):
    start_connect15(page, app, "126", "77", opponent="friend")
    for column in (0, -1, 0):
        place(page, column)
    answer(page, 3)
    place(page, 1)
    place(page, 0)
    pad = page.locator(".pad").bounding_box()
    for _ in range(3):
        answer(page, 1)
        assert_in_sight(page, ".marked, .pad")
        assert page.locator(".pad").bounding_box() == pad


def test_a_review_s_buttons_keep_their_place(page, app):
    start_connect15(page, app, "456", "11", opponent="friend", just_play="yes")
    for column in (0, 0, 1, 1, 2):
        place(page, column)
    answer(page, 15)
    url, places = page.url, []
    for step in (1, 5):
        page.goto(f"{url}/review?step={step}")
        assert_in_sight(page, ".stepper a")
        places.append([link.bounding_box() for link in page.locator(".stepper a").all()])
    assert places[0] == places[1]


def test_the_top_bar_fits_at_320_with_the_child_s_name(open_page, app):
    page = with_voices(open_page({"width": 320, "height": 568}))
    page.goto(card_of(found_school(app).maya))
    change_all(app, Child, read_aloud=True)
    start_connect15(page, app, "", "")
    assert_in_sight(page, "#aloud")
    assert_in_sight(page, ".top .button:visible")
    for words in page.locator("h1, .who span").all():
        assert words.evaluate("one => one.scrollWidth <= one.clientWidth")


@pytest.mark.parametrize("viewport", [SMALL_PHONE, TABLET], ids=["phone", "tablet"])
def test_a_long_name_is_never_broken_where_children_look_for_it(open_page, app, viewport):
    school, page = found_school(app), open_page(viewport)
    with app.app_context():
        db.session.get_one(Child, school.leo.id).given = "Maximiliano"
        db.session.commit()
    lines = """one => {
      const words = new Range();
      words.selectNodeContents([...one.childNodes].find((node) => node.textContent.includes("Max")));
      return words.getClientRects().length;
    }"""
    page.goto(f"/join/{school.oak.code}")
    assert page.get_by_text("Maximiliano").evaluate(lines) == 1
    page.goto(card_of(school.maya))
    page.goto("/connect15/new")
    page.get_by_label("A friend").check()
    assert page.get_by_text("Maximiliano").evaluate(lines) == 1


@pytest.mark.parametrize("size", LOW_SCREENS.values(), ids=LOW_SCREENS)
def test_both_games_fit_a_screen_that_is_wide_but_low(open_page, app, size):
    page = open_page(dict(zip(("width", "height"), size, strict=True)))
    start_triangle(page, app, "4H 8S 2D QS 6H 2C 5D 9C 3H")
    lay(page, "8/2")
    draw_to(page, 6)
    assert_in_sight(page, ".top, [data-target], .field, .hand .card, .controls button")
    start_connect15(page, app, "76", "11", opponent="friend")
    place(page, 0)
    assert_in_sight(page, ".top, .player, .place, #hint")
    place(page, 0)
    place(page, 1)
    answer(page, 2)
    assert_in_sight(page, ".marked, #question, .counting, .pad")
    assert_accessible(page)


def sign_in_as_teacher(page, school):
    page.goto("/sign-in")
    page.locator("[name=username]").fill(school.teacher.username)
    page.locator("[name=password]").fill(PASSWORD)
    page.locator(".go").click()


@pytest.mark.parametrize("height", [768, 740])
def test_a_banner_above_the_game_crops_no_card(open_page, app, height):
    page = open_page({"width": 1024, "height": height})
    sign_in_as_teacher(page, found_school(app))
    start_triangle(page, app, "4H 8S 2D QS 6H 2C 5D")
    draw_to(page, 6)
    assert_in_sight(page, ".sample, .hand .card, .controls button")


def test_a_tablet_shows_every_skill_of_the_heat_map(open_page, app):
    school, page = found_school(app), open_page(TABLET)
    change_all(app, Child, given="Maximiliano")
    sign_in_as_teacher(page, school)
    page.goto(f"/classes/{school.oak.id}")
    assert_in_sight(page, ".heat-map thead th")
