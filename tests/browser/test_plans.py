"""The forms for plans and assignments, the week, and a posted link."""

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.playing import PHONE, button
from tests.school import PASSWORD, card_of, found_school


def signed_in(open_page, **options):
    page = open_page(**options)
    page.goto("/sign-in")
    page.fill("[name=username]", "teacher")
    page.fill("[name=password]", PASSWORD)
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Assignments", exact=True).click()
    return page


def test_a_plan_is_set_on_a_phone_and_its_copied_link_opens_the_work(app, open_page):
    school = found_school(app)
    page = signed_in(open_page, viewport=PHONE, permissions=["clipboard-read"])
    page.get_by_role("link", name="Set a plan").click()
    expect(page.get_by_role("group", name="Repeat it on")).to_be_hidden()
    page.get_by_label("Repeat this too").select_option(label="7 times table")
    for box in page.locator(".weekdays input").all():
        box.check()
    page.get_by_text("Holidays", exact=True).click()
    button(page, "Another holiday").click()
    page.locator("[name=holiday_from]").nth(2).fill(page.get_by_label("Until").input_value())
    assert_accessible(page)
    button(page, "Set the plan").click()
    expect(page.get_by_text("Holidays:")).to_be_visible()
    button(page, "Copy the link").click()
    link = page.evaluate("navigator.clipboard.readText()")
    assert_accessible(page)
    page.get_by_role("link", name="This week").click()
    assert_accessible(page)

    page.context.clear_cookies()
    page.goto(link)
    page.goto(card_of(school.maya))
    expect(page.locator(".panel h2")).to_have_text(["Today", "Play 1 round of fact triangles"])
    assert_accessible(page)


def test_the_form_shows_only_the_fields_of_what_is_chosen(app, open_page):
    found_school(app)
    page = signed_in(open_page)
    page.get_by_role("link", name="Set an assignment").click()
    game, level = page.locator("[name=game]"), page.locator("[name=level]")
    expect(game).to_be_hidden()
    page.get_by_label("More choices").check()
    expect(level).to_be_visible()
    page.get_by_label("At each child's own level").check()
    expect(level).to_be_hidden()
    game.select_option("facts")
    shown = page.locator(".its-fields :is(input, select):visible")
    assert shown.evaluate_all("all => all.map(one => one.name)") == [
        "game",
        "sign",
        "tables",
        "facts",
        "goal",
        "own_level",
    ]
    expect(page.locator("[name=goal]")).to_have_value("3")
    assert_accessible(page)
    page.get_by_role("radio", name="A times table").check()
    button(page, "Set the assignment").click()
    expect(page.get_by_text("2 times table")).to_be_visible()
