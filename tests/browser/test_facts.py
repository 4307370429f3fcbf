from collections import Counter
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from facts import Fact
from sumdeck.activities.facts.question import Question
from sumdeck.models import FactAnswer, Game
from tests.browser.axe import assert_accessible
from tests.browser.playing import PHONE, SMALL_PHONE, answer, button, move, with_voices
from tests.rigging import change_all, stored
from tests.school import PASSWORD, card_of, found_school
from tests.sumdeck.facts import playing
from tests.sumdeck.visitor import Visitor

HARD = {Fact(7, "*", other) for other in (4, 6, 7, 8, 9, 12)}


def asked(page):
    return Question.read(page.locator("#question").get_attribute("data-fact"))


def type_in(page, text):
    page.keyboard.type(str(text))
    move(page, lambda: page.keyboard.press("Enter"))


def marks(page, school):
    """How the hard facts lie on Maya's map."""
    page.goto(card_of(school.maya))
    page.goto("/fact-map?of=multiply")
    places = (page.locator(f"[data-part=times-7] [data-fact='{fact}']") for fact in HARD)
    return {place.get_attribute("class").split()[-1] for place in places}


def known_to_the_teacher(page, school):
    page.goto("/sign-in")
    page.fill("[name=username]", "teacher")
    page.fill("[name=password]", PASSWORD)
    button(page, "Sign in").click()
    page.goto(f"/classes/{school.oak.id}?facts=multiply")
    return page.locator(f"#facts-of-{school.maya.id} td").nth(7 - 2)


def test_six_missed_facts_are_helped_come_back_and_become_known(app, open_page, monkeypatch):
    school, page = found_school(app), open_page()
    # Pace stays on. A busy test machine would look like a slow child, so only reading the clock moves it.
    clock = SimpleNamespace(at=datetime.now(UTC).replace(hour=9))

    def read_clock(_zone):
        clock.at += timedelta(milliseconds=50)
        return clock.at

    monkeypatch.setattr("sumdeck.models.base.datetime", SimpleNamespace(now=read_clock))
    assert marks(page, school) == {"unseen"}
    maya, met = Visitor(app).get(card_of(school.maya)), Counter()
    while any(met[fact] < 2 for fact in HARD):
        assert met.total() < 3 * 22, met
        page.goto("/fact-map?of=multiply")
        button(page, "7 times table").click()
        page.wait_for_selector("#question")
        page.wait_for_load_state()
        maya.get(urlsplit(page.url).path)
        while question := playing.asked(maya):
            met[question.fact] += 1
            if question.fact in HARD and met[question.fact] == 1:
                page.reload()
                answer(page, question.answer + 7)
                expect(page.locator(".fact-help svg")).to_be_in_viewport(ratio=0.99)
                type_in(page, question.answer)
                maya.get(maya.url)
            else:
                playing.enter(maya, question.answer)
    page.reload()
    expect(page.get_by_role("status")).to_contain_text("The round is done!")
    assert_accessible(page)
    assert marks(page, school) == {"met"}
    expect(known_to_the_teacher(open_page(), school)).to_contain_text("5 of 11 known")
    assert any(answer.seconds for answer in stored(app, FactAnswer))

    for days in (1, 2):
        clock.at += timedelta(days=days)
        maya = Visitor(app).get(card_of(school.maya))
        assert set(playing.finish(playing.start(maya, tables="7"))) >= HARD
    assert "6More facts known" in maya.news
    assert marks(page, school) == {"new"}
    expect(known_to_the_teacher(open_page(), school)).to_contain_text("11 of 11 known")


def test_a_round_on_a_phone_in_spanish_is_read_aloud_and_takes_dictation(open_page):
    page = with_voices(open_page(PHONE, locale="es"))
    page.goto("/facts/new")
    page.locator("[name=sign][value='*']").check()
    page.locator(".choices .go").click()
    page.wait_for_selector("#question")
    page.wait_for_load_state()
    page.evaluate(
        "voices.push({ name: 'local', lang: 'es-MX', localService: true }); speechSynthesis.onvoiceschanged()"
    )
    type_in(page, asked(page).answer)
    question = asked(page)
    expect(page.locator("[name=shown_at]")).to_have_count(1)
    page.locator("#aloud").click()
    assert f"{question.left} por {question.right}" in page.evaluate("said.text")
    expect(page.locator("[name=shown_at]")).to_have_count(0)
    page.fill("[name=answer]", "Ciento cuarenta y cuatro.")
    move(page, page.locator("#check").click)
    expect(page.locator("#talk")).to_contain_text("No es 144.")
    for part in (".fact-help", ".fact-triangle", "#question", "#help", "#check"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert_accessible(page)


@pytest.mark.one_database
@pytest.mark.parametrize("locale", ["en", "es"])
def test_the_biggest_help_leaves_the_pad_in_sight_on_a_small_phone(app, open_page, locale):
    page = open_page(SMALL_PHONE, locale=locale)
    page.goto("/facts/new")
    page.locator(".choices .go").click()
    page.wait_for_selector("#question")
    change_all(app, Game, deal="144÷12")
    page.reload()
    move(page, page.locator("#help").click)
    for width, height in ((375, 667), (360, 640), (320, 568), (844, 390)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("scrollTo(0, 0)")
        for part in (".fact-help", "#question", "#help", "#check"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
