"""A double click sends a form twice with the same cookie, and the browser keeps only the second reply."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from sumdeck.models import Adult, Assignment, Classroom, Game, Group, SentForm, db, now
from sumdeck.school import invitations, sent_forms
from tests.rigging import change_all, stored
from tests.school import PASSWORD
from tests.sumdeck.visitor import Visitor


def double_click(visitor, url, fields):
    cookie = visitor.client.get_cookie("sumdeck").value

    def send(_):
        twin = Visitor(visitor.app)
        twin.client.set_cookie("sumdeck", cookie)
        return twin.post(url, fields)

    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(send, range(2)))


@pytest.mark.parametrize(
    ("page", "fields", "model"),
    [
        ("/classes", {"name": "Ash"}, Classroom),
        ("/classes/{oak}/groups", {"name": "Owls"}, Group),
        ("/classes/{oak}/teach-next", {"skill": "add", "child": "{maya}"}, Assignment),
        ("/triangle/new", {}, Game),
    ],
)
def test_a_double_click_makes_one_and_both_replies_show_it(app, school, teacher, page, fields, model):
    ids = {"oak": school.oak.id, "maya": school.maya.id}
    _, sent = teacher.form("Sign out")
    sent.update({name: value.format(**ids) for name, value in fields.items()})
    before = len(stored(app, model))
    first, second = double_click(teacher, page.format(**ids), sent)
    assert len(stored(app, model)) == before + 1
    assert (first.url, first.text) == (second.url, second.text)


def test_a_double_click_on_an_invitation_signs_the_new_adult_in(app, school):
    with app.app_context():
        link = invitations.issue(invitations.Purpose.TEACHER)
        db.session.commit()
    visitor = Visitor(app).get(link)
    form = visitor.form("account", name="Ms. New", username="new", password=PASSWORD)
    assert [one.says("summary") for one in double_click(visitor, *form)] == ["Ms. New"] * 2
    assert len(stored(app, Adult, username="new")) == 1


def test_a_double_click_that_deletes_a_child_says_that_it_did(school, teacher):
    _, fields = teacher.form("Sign out")
    for reply in double_click(teacher, f"/children/{school.ana.id}/delete", fields):
        assert "are deleted" in reply.news


def test_a_form_that_was_refused_is_judged_again(app, school):
    visitor = Visitor(app).get("/sign-in")
    form = visitor.form("Sign in", username="late", password=PASSWORD)
    assert visitor.post(*form).url == "/sign-in"
    with app.app_context():
        db.session.get(Adult, school.teacher.id).username = "late"
        db.session.commit()
    assert visitor.post(*form).url == f"/classes/{school.oak.id}"


@pytest.mark.parametrize("hours", [-5, 5])
def test_a_request_that_died_does_not_hold_its_form(app, hours):
    with app.app_context():
        assert sent_forms.claim("key") is None
    change_all(app, SentForm, sent_at=now() + timedelta(hours=hours))
    with app.app_context():
        assert sent_forms.claim("key") is None
