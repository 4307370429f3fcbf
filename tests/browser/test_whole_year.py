"""From an empty data folder, through a term's plan and weeks of play, to the next year."""

import re
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from sumdeck.models import Child, db
from sumdeck.school import invitations
from sumdeck.settings import Settings
from tests.browser.axe import assert_accessible
from tests.browser.playing import button
from tests.browser.test_first_day import make_account
from tests.rigging import stored
from tests.school import PASSWORD, card_of
from tests.sumdeck.facts import playing as facts
from tests.sumdeck.puzzles import solving
from tests.sumdeck.today import playing as today
from tests.sumdeck.visitor import Visitor

NAMES = [f"{letter}ara Lane" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]
WEEKS = 3
# Grade 3's ready-made plan has Today on three days, and a times table on the other two.
DAYS_A_WEEK = 5


@pytest.fixture
def settings(tmp_path):
    return Settings(tmp_path / "empty")


@pytest.fixture
def clock(monkeypatch):
    """Starts on a Monday, and gains a little each time that it is read."""
    held = SimpleNamespace(at=datetime(2031, 9, 1, 12, tzinfo=UTC))

    def read(_zone):
        held.at += timedelta(milliseconds=1)
        return held.at

    monkeypatch.setattr("sumdeck.models.base.datetime", SimpleNamespace(now=read))
    return held


def do_today(app, child):
    """The facts are answered, with a few misses, and the puzzles solved. The game is only marked as over."""
    visitor = today.press_today(Visitor(app).get(card_of(child)))
    assert facts.finish(visitor, misses=lambda fact: fact.answer % 7 == 0)
    while today.press_today(visitor).url != "/today":
        solving.solve(visitor)
    today.end(visitor.press("Connect Fifteen"))


def follow(page, *names):
    for name in names:
        page.get_by_role("link", name=name, exact=True).first.click()
        page.wait_for_load_state()


def assert_prints_a_page_each(page):
    expect(page.locator("article")).to_have_count(len(NAMES))
    for paper in ("Letter", "A4"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == len(NAMES)


def test_a_teacher_plans_a_term_prints_conference_sheets_and_starts_the_next_year(app, clock, open_page):
    with app.app_context():
        link = invitations.issue(invitations.Purpose.OWNER)
        db.session.commit()
    page, forms = open_page(timezone_id="America/Denver"), []
    page.on("request", lambda sent: sent.method == "POST" and forms.append(sent.url))
    make_account(page, link, "okafor")
    page.get_by_label("The class's name").fill("Room 4")
    page.locator("[name=grade]").select_option("3")
    button(page, "Make the class").click()
    page.get_by_label("paste their names").fill("\n".join(NAMES))
    button(page, "Preview").click()
    button(page, "Add the checked children").first.click()
    button(page, "Use this plan").click()
    page.wait_for_load_state()
    assert len(forms) <= 6

    children = stored(app, Child)
    for _ in range(WEEKS):
        do_today(app, children[0])
        clock.at += timedelta(weeks=1)

    page.goto("/sign-in")
    page.get_by_label("Username").fill("okafor")
    page.get_by_label("Password").fill(PASSWORD)
    button(page, "Sign in").click()
    follow(page, "Reports", "Conference sheets")
    first, last = page.locator("article").first, page.locator("article").last
    expect(first).to_contain_text(re.compile(r"Aara knows \d+ math facts"))
    expect(first).to_contain_text("Number puzzles solved so far")
    # The day when the plan was made counts only for a child who played on it.
    for sheet, done, planned in ((first, WEEKS, DAYS_A_WEEK * WEEKS), (last, 0, DAYS_A_WEEK * WEEKS - 1)):
        expect(sheet).to_contain_text(f"Planned days finished: {done} of {planned}.")
    assert_prints_a_page_each(page)
    before = first.locator("h3").first.inner_text()
    follow(page, "Reports", "Facts to learn")
    assert_prints_a_page_each(page)

    follow(page, "Children", "Start the next year")
    page.get_by_label("The new class's name").fill("Room 5")
    page.get_by_text("Choose for each child").click()
    page.get_by_label("The next year for Zara").select_option("delete")
    assert_accessible(page)
    button(page, "Start the next year").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download their data first").click()
    assert download.value.suggested_filename == "sumdeck-class-1-children-2031-09-22.zip"
    button(page, "Delete 1 child").click()
    expect(page.get_by_role("status")).to_contain_text("25 children moved to Room 5.")
    assert [(one.id, one.grade) for one in stored(app, Child)] == [(one.id, 4) for one in children[:-1]]
    expect(page.get_by_role("status")).to_contain_text("The plan goes on in Room 5.")
    page.goto(f"/classes/2/conference?child={children[0].id}")
    expect(page.locator("article h3").first).to_have_text(before)
    assert_accessible(page)
