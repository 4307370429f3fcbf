"""What Safari does differently, imitated in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import SMALL_PHONE, button, start_triangle, with_voices
from tests.rigging import INVENTORS_DEAL
from tests.school import card_of, found_school
from tests.servers import ROOT

UPRIGHT_TABLET = {"width": 768, "height": 1024}
APPLES_VOICES = [
    {"name": name, "lang": tag, "voiceURI": f"com.apple.{kind}.{name}", "default": True, "localService": True}
    for name, tag, kind in [
        ("Albert", "en-US", "speech.synthesis.voice"),
        ("Eddy", "en-GB", "eloquence.en-GB"),
        ("Karen", "en-AU", "voice.compact.en-AU"),
        ("Daniel", "en-GB", "voice.compact.en-GB"),
        ("Samantha", "en-US", "voice.compact.en-US"),
        ("Monica", "es-ES", "voice.compact.es-ES"),
        ("Paulina", "es-MX", "voice.compact.es-MX"),
    ]
]
READ_AS = """([page, device]) => {
  document.documentElement.lang = page;
  Object.defineProperty(navigator, "language", { value: device[0], configurable: true });
  Object.defineProperty(navigator, "languages", { value: device, configurable: true });
  document.getElementById("aloud").click();
  return said.voice.name;
}"""


def without_popovers(page):
    styles = (ROOT / "static/css/frame.css").read_text(encoding="utf-8").replace(":popover-open", ":unknown")
    page.route("**/css/frame*", lambda route: route.fulfill(body=styles, content_type="text/css"))
    page.add_init_script("delete HTMLElement.prototype.togglePopover")
    return page


@pytest.mark.parametrize("viewport", [UPRIGHT_TABLET, SMALL_PHONE], ids=["tablet", "phone"])
def test_without_popovers_the_whole_top_bar_is_in_sight(open_page, app, viewport):
    page = with_voices(without_popovers(open_page(viewport)))
    page.goto(card_of(found_school(app).maya))
    start_triangle(page, app, INVENTORS_DEAL)
    expect(button(page, "More")).to_be_hidden()
    for part in page.locator(".top h1, #more .button, .top .who").all():
        expect(part).to_be_in_viewport(ratio=0.99)
        assert part.evaluate("one => one.scrollWidth <= one.clientWidth")
    assert page.locator(".who span").evaluate("name => name.scrollWidth <= name.clientWidth")
    button(page, "Finish").click()
    expect(button(page, "End the game")).to_be_visible()


def test_the_voice_is_chosen_by_language_and_region_though_each_is_the_default(page, app):
    start_triangle(with_voices(page), app, INVENTORS_DEAL)
    page.evaluate("list => (window.voices = list)", APPLES_VOICES)
    for language, device, voice in [
        ("en", ["en-US"], "Samantha"),
        ("en", ["en-gb", "en-US"], "Daniel"),
        ("en", ["es-US", "en-AU"], "Karen"),
        ("en", ["fr"], "Samantha"),
        ("es", ["es-ES"], "Monica"),
        ("es", ["es-419"], "Paulina"),
        ("es", ["en-US"], "Paulina"),
        ("es", ["en-US", "es-ES"], "Monica"),
    ]:
        assert page.evaluate(READ_AS, [language, device]) == voice, (language, device)


def test_a_home_screen_icon_opens_the_browser_which_holds_the_sign_in(page):
    manifest = page.request.get(page.locator("[rel=manifest]").get_attribute("href"))
    assert manifest.json()["display"] == "browser"
