"""The owner's page: settings, invitations and everyone's accounts."""

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext
from sqlalchemy import select
from sqlalchemy.orm import selectinload

from sumdeck import access
from sumdeck.access.visitors import the_school
from sumdeck.accounts import forms
from sumdeck.models import Adult, Classroom, db
from sumdeck.school import invitations
from sumdeck.school.invitations import Purpose
from sumdeck.web.forms import chosen

blueprint = Blueprint("owner", __name__, url_prefix="/owner")


@blueprint.route("", methods=["GET", "POST"])
@access.owner
def settings() -> ResponseReturnValue:
    form = forms.SchoolSettings(obj=the_school())
    if form.validate_on_submit():
        form.populate_obj(the_school())
        return _done(gettext("Saved."))
    classrooms = select(Classroom).options(selectinload(Classroom.teachers)).order_by(Classroom.name)
    return render_template(
        "accounts/owner.html",
        form=form,
        adults=_other_adults(),
        classrooms=db.session.scalars(classrooms).all(),
    )


@blueprint.post("/invite")
@access.owner
def invite() -> str:
    family_id = db.session.scalar(select(Classroom.id)) if the_school().is_family else None
    return _show_link(Purpose.TEACHER, invitations.issue(Purpose.TEACHER, classroom_id=family_id))


@blueprint.post("/reset")
@access.owner
def reset() -> str:
    adult = chosen("adult", _other_adults())
    invitations.withdraw(Purpose.RESET, adult_id=adult.id)
    return _show_link(Purpose.RESET, invitations.issue(Purpose.RESET, adult_id=adult.id), adult)


@blueprint.post("/remove")
@access.owner
def remove() -> ResponseReturnValue:
    db.session.delete(chosen("adult", _other_adults()))
    return _done(gettext("The account is deleted. The children's work is kept."))


def _other_adults() -> list[Adult]:
    others = select(Adult).filter_by(is_owner=False).order_by(Adult.is_teacher.desc(), Adult.name)
    return list(db.session.scalars(others))


def _show_link(purpose: Purpose, path: str, adult: Adult | None = None) -> str:
    db.session.commit()
    return render_template(
        "accounts/made_link.html", path=path, days=invitations.DAYS_GOOD[purpose], adult=adult
    )


def _done(message: str) -> ResponseReturnValue:
    db.session.commit()
    flash(message)
    return redirect(url_for(".settings"), 303)
