from playwright.sync_api import expect

from tests.browser.playing import press
from tests.rigging import INVENTORS_DEAL, stack_deck
from tests.school import PASSWORD, assign, card_of, found_school


def test_a_long_spanish_title_stays_clear_of_its_note(app, open_page):
    oak = found_school(app).oak
    assign(app, oak, kind="connect15", unit="games", goal=12)
    page = open_page({"width": 360, "height": 740}, locale="es")
    page.goto("/sign-in")
    page.fill("[name=username]", "teacher")
    page.fill("[name=password]", PASSWORD)
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Tareas", exact=True).click()
    page.get_by_role("link", name="Todas las tareas").click()
    lines = page.locator(".listed a").evaluate(
        """link => {
          const words = new Range();
          words.selectNodeContents(link);
          return [...words.getClientRects()].map(line => line.bottom);
        }"""
    )
    assert len(lines) == 2
    assert lines[-1] <= page.locator(".listed a + small").bounding_box()["y"] + 1


def test_the_top_bar_counts_each_row_of_an_assignment(app, page):
    school = found_school(app)
    assign(app, school.oak)
    page.goto(card_of(school.maya))
    page.get_by_role("button", name="Today").click()
    page.wait_for_url("**/triangle/*")
    stack_deck(app, page.url, INVENTORS_DEAL)
    page.reload()
    page.evaluate("swaps = 0; document.addEventListener('htmx:after:swap', () => swaps++)")
    page.locator("#equation").fill("8/2")
    press(page, "Check")
    expect(page.locator("header #so-far")).to_have_text("1 row done so far")
    expect(page.locator("#so-far")).to_have_count(1)
    # The announcer, the voice and the sounds each act at every swap.
    assert page.evaluate("swaps") == 1
