"""Signing out, handing a device over, and the links that end when a teacher leaves."""

import pytest

from sumdeck.models import Adult, Classroom, Invitation, School
from tests.rigging import change_all, stored
from tests.school import PASSWORD, PICTURES, card_of
from tests.sumdeck.visitor import Visitor


def copy_of(visitor):
    other = Visitor(visitor.app)
    other.client.set_cookie("sumdeck", visitor.client.get_cookie("sumdeck").value)
    return other


def letter(teacher, child):
    teacher.get(f"/children/{child.id}/settings").press("Print a letter")
    return teacher.says(".address").removeprefix("http://localhost")


@pytest.mark.parametrize("is_released", [False, True])
def test_signing_out_ends_copies_of_the_cookie_and_no_other_device(school, teacher, visit_as, is_released):
    phone = visit_as(school.teacher)
    if is_released:
        with teacher.client.session_transaction() as session:
            del session["sign_in"], session["known"]
    copy = copy_of(teacher)
    assert copy.get("/account").url == "/account"
    teacher.press("Sign out")
    assert copy.get("/account").url == "/sign-in"
    assert phone.get("/account").url == "/account"
    assert teacher.press("Sign in", username="teacher", password=PASSWORD).says("h1") == "Oak"


def test_a_late_poll_does_not_replace_the_next_childs_cookie(school, maya):
    late = copy_of(maya)
    maya.get(card_of(school.leo))
    reply = late.client.get("/still-here", headers={"X-Background": "yes"})
    assert (reply.status_code, reply.headers.get("Set-Cookie")) == (403, None)


def test_the_class_link_and_the_names_sign_a_teacher_out(school, teacher):
    for page in (f"/join/{school.oak.code}", "/names", f"/names/{school.maya.id}"):
        teacher.get("/sign-in").press("Sign in", username="teacher", password=PASSWORD)
        assert teacher.get(page).get("/account").url == "/sign-in"


def test_playing_as_a_guest_signs_the_child_out(school, maya):
    assert "Maya" not in maya.get(f"/join/{school.oak.code}").press("Play as a guest").text
    assert maya.url == "/play"


def test_at_home_not_maya_shows_the_familys_children(app, school, visit_as):
    change_all(app, School, is_family=True)
    tablet = visit_as(school.maya)
    assert tablet.page.select_one("#leave")["data-idle-limit"] == str(8 * 3600)
    assert tablet.press("Not Maya?").says(".names span") == "Ana Leo Maya"
    assert "Hello, Leo" in tablet.follow("Leo").press("sun", picture=PICTURES).text
    assert "Maya" in visit_as(school.teacher).press("Sign out").follow("Children sign in").text
    assert "Maya" not in Visitor(app).get("/names").text


def test_at_school_a_card_shows_no_classmates_name(maya):
    assert maya.press("Not Maya?").url == "/join"


@pytest.mark.parametrize("leaves_by", ["removal", "deletion"])
def test_a_teachers_letters_end_when_they_leave(app, school, teacher, guest, visit_as, leaves_by):
    released = letter(teacher, school.ana)
    change_all(app, Invitation, issuer_id=None)
    teacher.get(f"/classes/{school.oak.id}/settings").press("co-teacher", add=school.other_teacher.id)
    bell = visit_as(school.other_teacher)
    hers, his, his_own = letter(teacher, school.maya), letter(bell, school.maya), letter(bell, school.zed)
    if leaves_by == "removal":
        teacher.get(f"/classes/{school.oak.id}/settings").press("Remove Mr. Bell")
        guest.get(his_own)
    else:
        visit_as(school.owner).get("/owner").press("Delete the account", adult=school.other_teacher.id)
    assert "Follow Maya" in guest.get(his, 410).get(released, 410).get(hers).text


@pytest.mark.parametrize("spanish", [Classroom, Adult])
def test_a_spanish_letter_opens_in_spanish_and_so_does_the_account(app, school, teacher, guest, spanish):
    url, fields = teacher.get(f"/children/{school.maya.id}/settings").form("Print a letter")
    change_all(app, spanish, language="es")
    link = teacher.post(url, fields).says(".address").removeprefix("http://localhost")
    assert guest.get(link).page.html["lang"] == "es"
    guest.press("cuenta", name="Luz", username="luz", password=PASSWORD)
    assert stored(app, Adult, username="luz")[0].language == "es"


def test_a_letter_in_no_chosen_language_leaves_it_to_the_browser(school, teacher, guest):
    reply = guest.client.get(letter(teacher, school.maya), headers={"Accept-Language": "es"})
    assert '<html lang="es">' in reply.text


@pytest.mark.parametrize("host", ["a..b", ".", "a" * 70])
def test_a_host_that_is_no_name_is_a_bad_request(app, host):
    reply = app.test_client(use_cookies=False).get("/", environ_overrides={"HTTP_HOST": host})
    assert (reply.status_code, reply.text) == (400, "The Host header is not a host name.\n")
