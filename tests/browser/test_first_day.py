"""From an empty data folder to a class playing, on the real server."""

import re

import pytest
from playwright.sync_api import expect

from sumdeck.settings import Settings
from tests.browser.axe import assert_accessible
from tests.browser.playing import PHONE, button, press
from tests.school import PASSWORD


@pytest.fixture
def server(serve, tmp_path):
    return serve(Settings(tmp_path / "empty"))


@pytest.fixture
def address(server):
    return f"http://127.0.0.1:{server.port}"


def make_account(page, link, name):
    page.goto(link)
    assert_accessible(page)
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Choose a password").fill(PASSWORD)
    button(page, "Create my account").click()


def lay_a_row_with_hints(page):
    while not button(page, "Use this row").count():
        press(page, "Draw" if "Draw" in page.locator("#news").inner_text() else "Hint")
    button(page, "Use this row").click()
    press(page, "Check")


def test_a_teacher_gets_a_class_playing_and_a_parent_linked(server, open_page):
    owner_link = next(filter(None, (re.search(r"\S+/link/\w+", line) for line in server.process.stdout)))[0]
    teacher = open_page(timezone_id="America/Denver")
    make_account(teacher, owner_link, "Ms. Okafor")
    teacher.get_by_label("The class's name").fill("Room 4")
    button(teacher, "Make the class").click()
    teacher.get_by_label("paste their names").fill("Reyes, Maya\nPark, Leo\nPrice, Leo")
    button(teacher, "Preview").click()
    button(teacher, "Add the checked children").click()
    button(teacher, "Print letters for parents").click()
    letter = teacher.locator("article", has_text="Maya").locator(".address").inner_text()
    teacher.get_by_role("link", name="Settings").click()
    expect(teacher.get_by_label("Time zone")).to_have_value("America/Denver")
    teacher.get_by_role("link", name="Class", exact=True).click()
    teacher.get_by_role("link", name="Print sign-in cards").click()
    card = teacher.locator("article", has_text="Maya")
    expect(card).to_be_visible()
    pictures = [picture.get_attribute("alt") for picture in card.locator("ol img").all()]
    code = card.locator("b").last.inner_text()
    teacher.get_by_role("link", name="Class", exact=True).click()

    child = open_page()
    child.get_by_role("link", name="I have a code").click()
    child.get_by_label("Type your code").fill(code)
    button(child, "Go").click()
    expect(child.locator(".names span")).to_have_text(["Leo Pa.", "Leo Pr.", "Maya"])
    child.get_by_role("link", name="Maya").click()
    child.wait_for_load_state()
    for picture in pictures:
        child.get_by_role("button", name=picture, exact=True).click()
    expect(child.locator("h1")).to_have_text("Hello, Maya!")
    button(child, "Play Triangle").click()
    lay_a_row_with_hints(child)
    expect(child.locator("[data-row]")).to_have_count(1)
    expect(teacher.locator("tr", has_text="Maya").locator("[id^=right]")).to_have_text("1", timeout=15_000)

    parent = open_page(PHONE)
    make_account(parent, letter, "Rosa")
    expect(parent.locator("main")).to_contain_text("1 row in Triangle")
    teacher.get_by_role("link", name="Children").click()
    expect(teacher.locator("tr", has_text="Maya")).to_contain_text("Rosa")
    assert not any(secret in server.log for secret in ("Maya", owner_link[-24:], letter[-24:]))
