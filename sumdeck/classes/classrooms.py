"""Making a class, and changing its name, teachers, groups and code."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext, lazy_gettext
from flask_wtf import FlaskForm
from sqlalchemy import select
from sqlalchemy.orm import selectinload
from wtforms import SelectField

from sumdeck import access
from sumdeck.access.visitors import the_school
from sumdeck.models import Adult, Child, Classroom, Group, db
from sumdeck.school import codes
from sumdeck.school.sorting import by_name
from sumdeck.web.forms import (
    LONGEST_NAME,
    all_chosen,
    browser_time_zone,
    chosen,
    language_field,
    line_field,
    one_line,
    time_zones,
)

blueprint = Blueprint("classes", __name__, url_prefix="/classes")


class NewClass(FlaskForm):  # type: ignore[misc]
    name = line_field(lazy_gettext("The class's name"))


class Settings(FlaskForm):  # type: ignore[misc]
    name = line_field(lazy_gettext("Name"))
    time_zone = SelectField(
        lazy_gettext("Time zone"),
        choices=time_zones,
        description=lazy_gettext("Days and due dates follow it."),
    )
    language = language_field()


@blueprint.route("", methods=["GET", "POST"])
@access.teacher
def overview(adult: Adult) -> ResponseReturnValue:
    if the_school().is_family:
        return redirect(url_for("home.front"), 303)
    form = NewClass()
    if not form.validate_on_submit():
        return render_template("classes/overview.html", form=form, classrooms=adult.classrooms)
    classroom = next(
        (one for one in adult.classrooms if one.name == form.name.data and not one.archived), None
    )
    if classroom is None:
        classroom = Classroom(name=form.name.data, code=codes.new_code(), time_zone=browser_time_zone())
        adult.classrooms.append(classroom)
        db.session.commit()
    return redirect(url_for("importing.start", classroom_id=classroom.id), 303)


@blueprint.get("/<int:classroom_id>/children")
@access.teaches
def children(classroom: Classroom) -> str:
    theirs = select(Child).filter_by(classroom_id=classroom.id)
    listed = db.session.scalars(theirs.options(selectinload(Child.parents), selectinload(Child.groups))).all()
    return render_template("classes/children.html", classroom=classroom, children=by_name(listed))


@blueprint.post("/<int:classroom_id>/groups")
@access.teaches
def save_group(classroom: Classroom) -> ResponseReturnValue:
    name = one_line(request.form.get("name"))[:LONGEST_NAME]
    group = chosen("group", classroom.groups) if "group" in request.form else None
    if group and "delete" in request.form:
        db.session.delete(group)
        return _done(classroom, ".children", gettext("The group is deleted."))
    if not name:
        return _done(classroom, ".children", gettext("A group needs a name. Nothing was changed."))
    if group is None:
        group = Group()
        classroom.groups.append(group)
    group.name = name
    group.children = all_chosen("child", classroom.children)
    return _done(classroom, ".children", gettext("Saved."))


@blueprint.route("/<int:classroom_id>/settings", methods=["GET", "POST"])
@access.teaches
def settings(classroom: Classroom) -> ResponseReturnValue:
    form = Settings(obj=classroom)
    if form.validate_on_submit():
        form.populate_obj(classroom)
        return _done(classroom, ".settings", gettext("Saved."))
    return render_template(
        "classes/settings.html", classroom=classroom, form=form, others=_other_teachers(classroom)
    )


@blueprint.post("/<int:classroom_id>/teachers")
@access.teaches
def change_teachers(classroom: Classroom) -> ResponseReturnValue:
    if "add" in request.form:
        classroom.teachers.append(chosen("add", _other_teachers(classroom)))
    elif len(classroom.teachers) > 1:
        classroom.teachers.remove(chosen("remove", classroom.teachers))
    else:
        abort(400)
    db.session.commit()
    flash(gettext("Saved."))
    stays = access.permissions.may_teach(classroom)
    return redirect(url_for(".settings", classroom_id=classroom.id) if stays else url_for(".overview"), 303)


@blueprint.post("/<int:classroom_id>/code")
@access.teaches
def replace_code(classroom: Classroom) -> ResponseReturnValue:
    classroom.code = codes.new_code()
    return _done(classroom, ".settings", gettext("The old code has ended. Each device needs the new one."))


@blueprint.post("/<int:classroom_id>/archive")
@access.teaches
def archive(classroom: Classroom) -> ResponseReturnValue:
    classroom.archived = request.form.get("archived") == "yes" and not the_school().is_family
    return _done(classroom, ".settings", gettext("Saved."))


def _other_teachers(classroom: Classroom) -> list[Adult]:
    teachers = db.session.scalars(select(Adult).filter_by(is_teacher=True).order_by(Adult.name))
    return [teacher for teacher in teachers if teacher not in classroom.teachers]


def _done(classroom: Classroom, page: str, message: str) -> ResponseReturnValue:
    db.session.commit()
    flash(message)
    return redirect(url_for(page, classroom_id=classroom.id), 303)
