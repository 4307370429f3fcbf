"""Guessing stays slow without shutting others out, whatever the clock does."""

import time
from datetime import timedelta

from sumdeck.child_sign_in import wrong_codes
from sumdeck.models import RateLimit, now
from sumdeck.school import rate_limits
from tests.rigging import change_all
from tests.school import PASSWORD, card_of
from tests.sumdeck.visitor import Visitor

FIVE_HOURS = timedelta(hours=5)


def sign_in(browser, password):
    return browser.get("/sign-in").press("Sign in", username="teacher", password=password).text


def test_one_childs_wrong_codes_slow_only_their_device(app, school, guest):
    replies = [guest.client.get("/join/AAAAAAAAAA").status_code for _ in range(61)]
    assert replies == [404] * 20 + [429] * 41
    assert "Maya" in Visitor(app).get(f"/join/{school.oak.code}").text


def test_after_guesses_without_cookies_a_new_device_needs_one_more_tap(app, school, monkeypatch):
    monkeypatch.setattr(wrong_codes, "WITHOUT_A_COOKIE", 2)
    assert [app.test_client().get("/join/AAAAAAAAAA").status_code for _ in range(3)] == [404, 404, 429]
    assert "Maya" in Visitor(app).get(f"/join/{school.oak.code}", 429).press("Go").text


def test_new_cookies_buy_only_so_many_guesses(app, school, monkeypatch):
    monkeypatch.setattr(wrong_codes, "FROM_AN_ADDRESS", 2)
    for status in (404, 404, 429):
        Visitor(app).get("/join").press("Go", status, code="AAAAAAAAAA")


def test_a_strangers_guesses_do_not_lock_a_teacher_out_of_her_own_browser(school, teacher, visit_as):
    teacher.press("Sign out")
    colleagues = visit_as(school.other_teacher).press("Sign out")
    for _ in range(rate_limits.FREE_GUESSES):
        sign_in(colleagues, "no")
    assert "Oak" in sign_in(teacher, PASSWORD)
    assert "Too many tries" in sign_in(colleagues, PASSWORD)


def test_guesses_at_her_own_browser_are_slowed_too(teacher):
    teacher.press("Sign out")
    for _ in range(rate_limits.FREE_GUESSES):
        sign_in(teacher, "no")
    assert "Too many tries" in sign_in(teacher, PASSWORD)


def test_a_clock_set_back_lengthens_no_wait_or_window(app):
    with app.app_context():
        for _ in range(rate_limits.FREE_GUESSES):
            rate_limits.take_guess("pictures")
        rate_limits.count_one("codes", wrong_codes.WINDOW)
        assert rate_limits.waiting("pictures")
        change_all(app, RateLimit, since=now() + FIVE_HOURS)
        assert not rate_limits.is_over("codes", 1, wrong_codes.WINDOW)
        assert rate_limits.take_guess("pictures") is None
        assert rate_limits.FIRST_WAIT < rate_limits.waiting("pictures") <= 2 * rate_limits.FIRST_WAIT


def test_a_clock_set_back_keeps_the_class_on_a_tablet_but_not_an_idle_child(app, school, monkeypatch):
    ahead = time.time() + FIVE_HOURS.total_seconds()
    tablet = Visitor(app).get(f"/join/{school.oak.code}").get(card_of(school.maya))
    with monkeypatch.context() as clock:
        clock.setattr("itsdangerous.TimestampSigner.get_timestamp", lambda _: int(ahead))
        with tablet.client.session_transaction() as session:
            session["seen"] = int(ahead)
    assert tablet.get("/").says("h1") == "Tap your name"


def test_a_cookie_still_ends_after_thirty_days(app, school, monkeypatch):
    with monkeypatch.context() as clock:
        clock.setattr("itsdangerous.TimestampSigner.get_timestamp", lambda _: int(time.time()) - 31 * 86400)
        (tablet := Visitor(app)).client.get(f"/join/{school.oak.code}")
    assert tablet.get("/names").url == "/join"
