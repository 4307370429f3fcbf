from datetime import timedelta

import pytest

from sumdeck.models import RateLimit, now
from sumdeck.school.rate_limits import FREE_GUESSES
from tests.rigging import change_all
from tests.school import PASSWORD, card_of


def test_wrong_passwords_slow_that_account_and_no_other(app, school, guest, visit_as):
    for _ in range(FREE_GUESSES):
        assert "don't match" in guest.get("/sign-in").press("Sign in", username="teacher", password="no").text
    assert "Too many tries" in visit_as(school.teacher).text
    assert visit_as(school.other_teacher).says("h1") == "Elm"
    change_all(app, RateLimit, since=now() - timedelta(minutes=1))
    assert visit_as(school.teacher).says("h1") == "Oak"


def test_changing_a_password_needs_the_old_one_and_signs_out_other_browsers(school, teacher, visit_as):
    other = visit_as(school.teacher)
    teacher.get("/account").press("Change my password", current="no", password="another password")
    assert "don't match" in teacher.text
    assert "Saved" in teacher.press("Change my password", current=PASSWORD, password="another password").text
    assert other.get("/account").url == "/sign-in"


def test_a_childs_sign_in_ends_an_adults(school, teacher):
    assert "Hello, Maya" in teacher.get(card_of(school.maya)).text
    assert teacher.get(f"/classes/{school.oak.id}").url == "/sign-in"


def test_handing_a_device_to_the_class_signs_the_teacher_out(teacher):
    assert teacher.follow("Show the code").press("let the children play").says("h1") == "Tap your name"
    assert teacher.get("/account").url == "/sign-in"


@pytest.mark.parametrize("address", ["example.org", "javascript:alert(1)", "https://example.org/sumdeck"])
def test_a_public_address_must_be_just_a_server(school, visit_as, address):
    owner = visit_as(school.owner).get("/owner").press("Save", public_address=address)
    assert "Give https://" in owner.says("[role=alert]")


def test_a_deleted_account_is_signed_out_and_its_class_is_kept(school, teacher, visit_as):
    owner = visit_as(school.owner).get("/owner").press("Delete the account", adult=school.teacher.id)
    assert teacher.get("/account").url == "/sign-in"
    assert "Maya" in owner.follow("Oak").follow("Children").text
