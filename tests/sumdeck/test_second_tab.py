"""A button is pressed again, in a double click or in a tab that is out of date."""

import pytest

from sumdeck.models import Invitation, SentForm, db, now
from sumdeck.school import invitations, sent_forms
from sumdeck.school.invitations import Purpose
from tests.rigging import change_all, stored


@pytest.fixture
def issue(app):
    def issue(ticket):
        with app.app_context():
            path = invitations.issue(Purpose.TEACHER, ticket)
            db.session.commit()
        return path

    return issue


def test_a_double_click_makes_one_link_and_a_later_click_another(app, issue):
    first = issue("one")
    assert issue("one") == first != issue("two")
    change_all(app, SentForm, sent_at=now() - sent_forms.DOUBLE_CLICK)
    assert issue("one") != first
    assert len(stored(app, Invitation)) == 3


def test_sending_a_form_again_never_brings_back_a_link_that_has_ended(app, issue, guest):
    first = issue("one")
    with app.app_context():
        invitations.withdraw(Purpose.TEACHER)
        db.session.commit()
    guest.get(issue("one"))
    guest.get(first, 410)


def test_deleting_again_from_another_tab_says_that_it_is_gone(school, visit_as):
    for page, words in (
        (f"/children/{school.zed.id}/settings", "Delete"),
        (f"/classes/{school.elm.id}/settings", "Delete the class"),
    ):
        one, other = (visit_as(school.other_teacher).get(page) for _ in range(2))
        assert "deleted" in one.press(words).news
        assert "deleted already" in other.press(words, 404).text
