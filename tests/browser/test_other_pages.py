"""Every page that is not a game."""

import re

import pytest
from playwright.sync_api import expect

from sumdeck.access.visitors import SHARED_DEVICE_IDLE
from sumdeck.models import now
from tests.browser.axe import assert_accessible
from tests.browser.playing import TABLET, button
from tests.rigging import INVENTORS_DEAL, stack_deck
from tests.school import PASSWORD, assign, card_of, found_school
from tests.sumdeck.visitor import Visitor

NARROW = {"width": 320, "height": 640}
PAGES = """
    /account /owner /privacy /classes /family /nowhere /join /sign-in
    /classes/1 /classes/1/children /classes/1/settings /classes/1/cards /classes/1/board /classes/1/pairs
    /classes/1/assignments /classes/1/assignments/new
    /assignments/1 /assignments/1/projector /assignments/1/sheet
    /children/1 /children/1/tries /children/1/settings /children/1/week /classes/1/list
"""


@pytest.fixture
def school(app):
    """Maya has laid a row, and is stuck on the next."""
    school = found_school(app)
    assign(app, school.oak)
    maya = Visitor(app).get(card_of(school.maya)).press("Start")
    stack_deck(app, maya.url, INVENTORS_DEAL)
    maya.get(maya.url).check("8÷2").press("Draw").press("Draw").press("Draw")
    for equation in ("3−7×1", "3−7÷1", "1×3−7"):
        maya.check(equation)
    return school


@pytest.mark.parametrize(
    ("viewport", "locale"), [(TABLET, "en-US"), (NARROW, "es-MX")], ids=["wide", "narrow"]
)
def test_every_page_is_accessible_and_fits(school, open_page, viewport, locale):
    page = open_page(viewport, locale=locale)
    assert_accessible(page)
    page.goto("/sign-in")
    page.locator("[name=username]").fill("owner")
    page.locator("[name=password]").fill(PASSWORD)
    page.locator(".go").click()
    for url in PAGES.split():
        url = url.replace("classes/1", f"classes/{school.oak.id}")
        reply = page.goto(url.replace("children/1", f"children/{school.maya.id}"))
        assert reply.ok or url == "/nowhere"
        assert_accessible(page)
    page.locator("[name=names]").fill("Ida Sorvang\nMaya Torres")
    page.locator(".go").click()
    # The preview asks whether this is the Maya who is already in the class.
    page.locator(".preview [type=radio]").first.check()
    assert_accessible(page)
    for next_page in (".go", "[action$=letters] button"):
        with page.expect_navigation():
            page.locator(next_page).first.click()
        assert_accessible(page)
    for url in (f"/join/{school.oak.code}", f"/names/{school.maya.id}", card_of(school.maya)):
        page.goto(url)
        assert_accessible(page)


def test_an_idle_shared_device_goes_back_to_the_names_by_itself(school, page, monkeypatch):
    page.clock.install()
    page.goto(f"/join/{school.oak.code}")
    page.goto(card_of(school.maya))
    page.goto("/triangle/rules")
    expect(button(page, "Not Maya?")).to_be_in_viewport()
    later = SHARED_DEVICE_IDLE * 1.1
    monkeypatch.setattr("sumdeck.access.visitors.now", lambda: now() + later)
    page.clock.fast_forward(int(later.total_seconds() * 1000))
    expect(page).to_have_url(re.compile("/names$"))


def test_the_manifest_and_its_icons_are_served(page):
    url = page.locator("link[rel=manifest]").evaluate("link => link.href")
    for icon in page.request.get(url).json()["icons"]:
        assert (
            page.request.get(f"{url.rpartition('/')[0]}/{icon['src']}").headers["content-type"] == "image/png"
        )
