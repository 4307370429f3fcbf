from datetime import timedelta

from playwright.sync_api import expect

from sumdeck.models import Game, Seat, now
from tests.browser.axe import assert_accessible
from tests.browser.playing import PHONE, button, choose, place
from tests.rigging import change_all
from tests.school import card_of, found_school


def test_a_child_is_warned_before_losing_their_seat_and_can_take_it_back(app, open_page):
    school, maya, leo = found_school(app), open_page(), open_page(PHONE)
    maya.goto(card_of(school.maya))
    leo.goto(card_of(school.leo))
    choose(maya, "connect15", opponent="friend", friend=school.leo.id, where="away", just_play="yes")
    place(maya, 0)
    leo.clock.install()
    leo.goto(maya.url)

    def go_quiet():
        change_all(app, Game, moved_at=now() - timedelta(minutes=3))
        change_all(app, Seat, seen_at=None)
        expect(button(maya, "Finish against Pip")).to_be_visible()

    go_quiet()
    leo.clock.fast_forward("00:30")
    expect(button(maya, "Finish against Pip")).to_be_hidden()
    leo.clock.fast_forward("03:00")
    expect(leo.locator("#still-thinking")).to_be_visible()
    go_quiet()
    button(maya, "Finish against Pip").click()
    expect(maya.locator(".board .card")).to_have_count(2)
    button(leo, "I'm here").click()
    expect(button(leo, "Take my seat back")).to_be_visible()
    assert_accessible(leo)
    button(leo, "Take my seat back").click()
    expect(leo.locator(".player h2")).to_have_text(["Maya", "Leo"])
    place(maya, 0)
    expect(leo.locator(".turn-mark")).to_have_text("Your turn")
