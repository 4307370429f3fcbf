"""Children sign in without typing."""

import pytest

from sumdeck.access.visitors import SHARED_DEVICE_IDLE
from sumdeck.child_sign_in import wrong_codes
from sumdeck.school import codes
from sumdeck.school.rate_limits import FREE_GUESSES
from tests.rigging import INVENTORS_DEAL
from tests.school import PICTURES, card_of
from tests.sumdeck.visitor import Visitor


@pytest.fixture
def tablet(app, school):
    return Visitor(app).get(f"/join/{school.oak.code}")


def tap(device, name, pictures=PICTURES):
    device.get("/names").follow(name)
    for picture in pictures.split():
        so_far = device.page.select_one("input[name=picture]")["value"]
        device.press(picture, picture=[so_far, picture])
    return device


def idle_for(device, time):
    with device.client.session_transaction() as session:
        session["seen"] -= int(time.total_seconds())


def test_a_child_taps_their_name_and_three_pictures(tablet):
    assert tap(tablet, "Maya").says("h1") == "Hello, Maya!"
    assert tablet.press("Not Maya?").says("h1") == "Tap your name"


def test_the_pictures_must_be_in_order(tablet):
    assert "Not those three" in tap(tablet, "Maya", "cat sun boat").text


def test_no_name_shows_without_the_code(school, guest):
    for url in ("/", "/names", f"/names/{school.maya.id}"):
        assert "Maya" not in guest.get(url).text


def test_one_classs_code_shows_no_child_of_another(school, tablet):
    assert "Zed" not in tablet.text
    tablet.get(f"/names/{school.zed.id}", 404)


def test_a_code_is_ten_characters_with_no_look_alikes():
    assert len(codes.new_code()) == 10
    assert not set(codes.ALPHABET) & set("0OQ1IL2Z5S6G8BUV")


def test_a_code_can_be_typed_in_any_case_with_spaces(school, guest):
    typed = f" {school.oak.code[:5].lower()} - {school.oak.code[5:]} "
    assert "Maya" in guest.get("/join").press("Go", code=typed).text


def test_wrong_pictures_slow_one_child_until_a_teacher_clears_it(school, tablet, teacher):
    for _ in range(FREE_GUESSES - 1):
        tap(tablet, "Maya", "cat sun boat")
    url, fields = tablet.form("sun", picture=PICTURES)
    assert "short break" in tap(tablet, "Maya", "cat sun boat").text
    assert "short break" in tablet.post(url, fields).text
    assert "Hello, Leo" in tap(tablet, "Leo").text
    assert "Maya has to wait" in teacher.get("/").text
    assert teacher.press("Let them try now").says("article h2") == "Maya"
    assert "Hello, Maya" in tap(tablet, "Maya").text


def test_wrong_codes_slow_a_browser_but_not_devices_that_have_the_class(school, tablet, guest, monkeypatch):
    monkeypatch.setattr(wrong_codes, "FROM_A_BROWSER", 3)
    for _ in range(3):
        guest.get("/join/AAAAAAAAAA", 404)
    guest.get(f"/join/{school.oak.code}", 429)
    assert "Hello, Maya" in tap(tablet.get(f"/join/{school.oak.code}"), "Maya").text


def test_a_shared_device_returns_to_the_names_when_idle(tablet):
    game = tap(tablet, "Maya").start_triangle().url
    idle_for(tablet, SHARED_DEVICE_IDLE * 0.9)
    assert tablet.client.get("/still-here", headers={"X-Background": "yes"}).status_code == 204
    idle_for(tablet, SHARED_DEVICE_IDLE * 0.2)
    assert tablet.client.get("/still-here", headers={"X-Background": "yes"}).status_code == 403
    assert tablet.get(game).says("h1") == "Tap your name"


def test_a_game_carries_on_from_another_device(maya, tablet):
    maya.start_triangle(INVENTORS_DEAL).check("8÷2")
    assert tap(tablet, "Maya").follow("Carry on").rows == [["8S", "2D"]]


def test_a_new_card_ends_the_old_card_pictures_and_sign_in(school, teacher, maya, tablet):
    teacher.get(f"/children/{school.maya.id}/settings").press("Make a new card")
    assert "Maya" not in maya.get("/").text
    maya.get(card_of(school.maya), 410)
    assert "Not those three" in tap(tablet, "Maya").text
    assert "Hello, Maya" in maya.get(teacher.page.select_one(".sign-in-card a")["href"]).text


def test_a_new_code_ends_the_old_one(school, teacher, tablet):
    teacher.follow("Settings").press("Make a new code")
    assert tablet.get("/names").url == "/join"
    tablet.get(f"/join/{school.oak.code}", 404)


def test_an_archived_class_cannot_sign_in_until_it_is_back(school, teacher, maya):
    teacher.follow("Settings").press("Archive the class")
    maya.get(card_of(school.maya), 410).get(f"/join/{school.oak.code}", 404)
    teacher.press("Bring the class back")
    assert "Hello, Maya" in maya.get(card_of(school.maya)).text


@pytest.mark.parametrize("leaves_by", ["going home", "starting again"])
def test_a_partner_is_signed_in_only_while_the_two_stay_at_their_table(school, maya, leaves_by):
    together = {"opponent": "friend", "friend": school.leo.id, "where": "here"}
    maya.get("/connect15/new").press("Start", just_play="yes", **together)
    maya.press("sun", picture=PICTURES).place(0, 0, 1)
    game = maya.url
    if leaves_by == "going home":
        maya.get("/")
    else:
        assert (
            "Leo, tap your" in maya.get("/triangle/new").press("Start", mode="two_players", **together).text
        )
    assert "Waiting for Leo" in maya.get(game).text
