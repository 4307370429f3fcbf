"""The games with a screen reader, a voice, sounds and a keyboard."""

from datetime import timedelta
from functools import partial

import pytest
from playwright.sync_api import expect

from sumdeck.models import Child, Game, StoredQuestion, now
from sumdeck.progress.question_forms import Question
from tests.browser.axe import assert_accessible
from tests.browser.playing import (
    TABLET,
    ZOOMED,
    answer,
    button,
    draw_to,
    lay,
    move,
    place,
    press,
    start_connect15,
    start_triangle,
    with_voices,
)
from tests.rigging import INVENTORS_DEAL, change_all, stored
from tests.school import card_of, found_school

COUNT_NOTES = """
window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { window.notes++; start.call(this, at); };
"""


def follow(page, words, arriving):
    page.get_by_role("link", name=words).click()
    page.wait_for_selector(arriving)
    assert_accessible(page)


@pytest.mark.parametrize("viewport", [TABLET, ZOOMED], ids=["tablet", "zoomed"])
def test_axe_passes_each_state_of_triangle(open_page, app, viewport):
    page = with_voices(open_page(viewport))
    start_triangle(page, app, "4H 3S AD 8S 2D 6H 6C", focus="*", goal=3)
    page.locator("[data-card=AD]").click()
    assert_accessible(page)
    page.keyboard.press("Escape")
    lay(page, "3+1")
    draw_to(page, 13 if viewport is ZOOMED else 4)
    for act in (lambda: lay(page, "8-6*2"), lambda: lay(page, "8*6+2"), lambda: press(page, "Hint")):
        act()
        assert_accessible(page)
    lay(page, "(8-6)*2")
    assert_accessible(page)
    follow(page, "See other ways", ".review")
    page.get_by_role("link", name="Close the replay").click()
    follow(page, "Three quick questions", ".quiz")
    for choices in ({"mode": "square"}, {"mode": "two_players"}):
        start_triangle(page, app, INVENTORS_DEAL, **choices)
        lay(page, "8/2")
        assert_accessible(page)


@pytest.mark.parametrize("viewport", [TABLET, ZOOMED], ids=["tablet", "zoomed"])
def test_axe_passes_each_state_of_connect_fifteen(open_page, app, viewport):
    page = open_page(viewport)
    start_connect15(page, app, "456", "11", opponent="friend", just_play="yes")
    for column in (0, 0, 1, 1):
        place(page, column)
    press(page, "Hint")
    press(page, "Hint")
    for act in (lambda: place(page, 2), lambda: answer(page, 1), lambda: answer(page, 15)):
        assert_accessible(page)
        act()
    assert_accessible(page)
    follow(page, "Step through it", ".review")


def test_axe_passes_the_rules_and_the_choices(open_page, app):
    page = open_page({"width": 320, "height": 568})
    page.goto(card_of(found_school(app).maya))
    for kind in ("triangle", "connect15"):
        for path in ("rules", "new"):
            page.goto(f"/{kind}/{path}")
            if path == "new" and kind == "connect15":
                page.get_by_label("A friend").check()
                page.get_by_label("Leo").check()
            assert_accessible(page)


def test_triangle_and_its_questions_are_finished_with_the_keyboard_alone(page, app):
    def use(selector):
        for _ in range(40):
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    start_triangle(page, app, "4H 3S AD 8S 2D 6H", goal=3)
    for selector in ("#hand-3S", "[data-sign='+']", "#hand-AD", "[data-ace='1']"):
        use(selector)
    for selector in ("#check", "#draw", "#draw", "#draw"):
        move(page, partial(use, selector))
    page.keyboard.type("8-6+2")
    move(page, partial(use, "#equation"))
    expect(page.get_by_role("heading", name="You laid 2 rows!")).to_be_focused()
    use("[href$=questions]")
    page.wait_for_selector(".quiz")
    for _ in range(3):
        (asked,) = stored(app, StoredQuestion, entered=None)
        question = Question(asked.topic, asked.fact)
        page.keyboard.type(str(question.value))
        move(
            page,
            partial(use, f"[name=option][value='{asked.fact}']" if question.options else "[name=answer]"),
        )
    expect(page.locator("#announcer")).to_contain_text("That is all three!")


def test_moves_are_announced_and_the_focus_stays_put(page, app):
    def enter():
        move(page, lambda: page.keyboard.press("Enter"))

    start_triangle(page, app, INVENTORS_DEAL)
    button(page, "Draw").focus()
    enter()
    expect(page.locator("#announcer")).to_contain_text("You drew the 7 of diamonds.")
    expect(button(page, "Draw")).to_be_focused()

    start_connect15(page, app, "67", "1", opponent="friend")
    place(page, 0)
    place(page, 1)
    page.locator("#place0").focus()
    enter()
    expect(page.locator("#announcer")).to_contain_text("6 plus 7 equals what number.")
    page.keyboard.type("13")
    enter()
    expect(page.locator("#place0")).to_be_focused()


def test_a_child_who_has_it_turned_on_is_read_to_by_a_voice_on_the_device(page, app):
    page.goto(card_of(found_school(app).maya))
    start_triangle(with_voices(page), app, INVENTORS_DEAL)
    expect(button(page, "Read aloud")).to_have_count(0)
    change_all(app, Child, read_aloud=True)
    page.reload()
    lay(page, "2/8")
    button(page, "Read aloud").click()
    words, voice = page.evaluate("[said.text, said.voice.name]")
    assert words.startswith("That makes 1 over 4. We need 4.")
    assert words.endswith("Turn it around 8 divided by 2. Make 4 with two cards.")
    assert voice == "local English"
    page.evaluate("voices.pop(); speechSynthesis.onvoiceschanged()")
    expect(button(page, "Read aloud")).to_be_hidden()


def test_sounds_start_off_and_then_mark_a_row_once(page, app):
    page.add_init_script(COUNT_NOTES)
    start_triangle(page, app, INVENTORS_DEAL)
    lay(page, "8/2")
    draw_to(page, 3)
    assert page.evaluate("notes") == 0
    button(page, "Sounds").click()
    page.reload()
    expect(button(page, "Sounds")).to_have_attribute("aria-pressed", "true")
    lay(page, "7*1-3")
    button(page, "Check").click()
    expect(page.locator("#announcer")).to_contain_text("nothing to check")
    assert page.evaluate("notes") == 2


def test_a_child_left_with_no_row_for_two_minutes_is_told_to_draw(page, app):
    page.clock.install()
    start_triangle(page, app, "4H KS 2D")
    change_all(app, Game, moved_at=now() - timedelta(minutes=3))
    with page.expect_request("**/idle") as sent:
        page.clock.fast_forward("02:01")
    assert sent.value.headers["x-background"]
    expect(page.locator("#news")).to_contain_text("Draw one more.")
