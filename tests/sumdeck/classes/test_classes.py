from ipaddress import IPv4Address

from sumdeck import network
from sumdeck.models import Classroom, School
from sumdeck.web.links import NETWORK_ADDRESS_VARIABLE
from tests.rigging import change_all, stored


def card_links(teacher, school):
    return [link["href"] for link in teacher.get(f"/classes/{school.oak.id}/cards").page.select("article a")]


def test_a_new_class_takes_the_browsers_time_zone_and_is_made_once(app, teacher):
    form = teacher.get("/classes").form("Make the class", name="Ash", time_zone="America/Chicago")
    assert teacher.post(*form).post(*form).says("h1") == "Add children"
    assert [one.time_zone for one in stored(app, Classroom, name="Ash")] == ["America/Chicago"]


def test_a_class_can_be_renamed_and_shared(school, teacher, visit_as):
    teacher.follow("Settings").press("Save", name="Oak 2").press("co-teacher", add=school.other_teacher.id)
    colleague = visit_as(school.other_teacher).follow("Oak 2")
    assert "Maya" in colleague.text
    teacher.press("Remove", remove=school.other_teacher.id)
    colleague.get(colleague.url, 404)


def test_a_group_holds_only_the_classs_own_children(school, teacher):
    teacher.follow("Children").press("Make the group", name="Owls", child=[school.leo.id, school.zed.id])
    assert "Owls (1)" in teacher.text
    assert "Owls" not in teacher.press("Delete the group").text


def test_names_are_in_alphabetical_order_whatever_their_accents(school, teacher):
    teacher.get(f"/classes/{school.oak.id}/list").press("Preview", names="Zoe\nÉlodie").press(
        "Add the checked"
    )
    assert teacher.says("tbody th") == "Ana Élodie Leo Maya Zoe"


def test_printed_links_use_the_public_address_or_say_how_far_they_reach(app, school, teacher, monkeypatch):
    assert card_links(teacher, school)[0].startswith("http://localhost/card/")
    assert "only on this computer" in teacher.text
    assert "only on this network" not in teacher.text
    monkeypatch.setattr(network, "own_addresses", lambda: {IPv4Address("192.168.1.9"): 24})
    monkeypatch.setenv(NETWORK_ADDRESS_VARIABLE, "http://192.168.1.9:8000")
    assert card_links(teacher, school)[0].startswith("http://192.168.1.9:8000/card/")
    assert "only on this computer" not in teacher.text
    assert "only on this network" in teacher.text
    assert "parents" not in teacher.says(".notice").lower()
    letters = teacher.get(f"/classes/{school.oak.id}/children").press("letters")
    assert "Print each child's report" in letters.says(".notice")
    change_all(app, School, public_address="https://math.example")
    assert card_links(teacher, school)[0].startswith("https://math.example/card/")
    assert not teacher.says(".notice")
