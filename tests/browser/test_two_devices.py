from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.playing import PHONE, answer, button, choose, lay, place, press
from tests.rigging import game_id, stack_deck, stack_piles
from tests.school import card_of, found_school


def test_two_children_play_both_games_through_two_server_processes(app, settings, serve, browser, request):
    school, pages = found_school(app), []
    for child in (school.maya, school.leo):
        address = f"http://127.0.0.1:{serve(settings).port}"
        context = browser.new_context(viewport=PHONE, base_url=address, reduced_motion="reduce")
        request.addfinalizer(context.close)
        pages.append(context.new_page())
        pages[-1].goto(card_of(child))
    maya, leo = pages

    def invite(kind, stack, *cards, **choices):
        choose(maya, kind, **choices, opponent="friend", friend=school.leo.id, where="away")
        stack(app, maya.url, *cards)
        for page in pages:
            page.goto(f"/{kind}/{game_id(maya.url)}")

    invite("connect15", stack_piles, "456", "11", just_play="yes")
    assert_accessible(leo)
    for turn, column in enumerate((0, 0, 1, 1, 2)):
        place(pages[turn % 2], column)
    answer(maya, 15)
    expect(leo.locator("#announcer")).to_contain_text("Maya wins!")
    expect(maya.locator("#announcer")).to_contain_text("You win!")
    assert (maya.locator("[data-cheer]").count(), leo.locator("[data-cheer]").count()) == (1, 0)

    invite("triangle", stack_deck, "4H 8S 2D 7D KS 9H QS", mode="two_players")
    lay(maya, "8/2")
    assert_accessible(maya)
    expect(leo.locator("#announcer")).to_contain_text("Maya laid 8 divided by 2 equals 4")
    leo.reload()
    press(leo, "Draw")
    expect(button(maya, "Check")).to_be_visible()
