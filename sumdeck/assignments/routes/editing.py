"""A teacher sets, edits, copies and ends assignments."""

from dataclasses import asdict
from datetime import timedelta

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext
from sqlalchemy import select

from sumdeck import access
from sumdeck.access.visitors import current_adult
from sumdeck.assignments.form import AssignmentForm
from sumdeck.gamelog.attempt import Skill
from sumdeck.gamelog.choices import Choices
from sumdeck.models import Assignment, Classroom, Game, db, now
from sumdeck.progress import assigned, ending
from sumdeck.progress.assigned import Unit
from sumdeck.school import assigning, children, days
from sumdeck.web.forms import all_chosen, chosen, page_number
from sumdeck.web.games import new_game_id
from triangle.rules import Level

blueprint = Blueprint("assignments", __name__)

PRACTICE_FOR = {
    Skill.ADD: ("triangle", Choices(level=Level.STARTER, focus="+", goal=4)),
    Skill.SUBTRACT: ("triangle", Choices(level=Level.STARTER, focus="-", goal=4)),
    Skill.MULTIPLY: ("triangle", Choices(level=Level.BUILDER, focus="*", goal=4)),
    Skill.DIVIDE: ("triangle", Choices(level=Level.CLASSIC, focus="/", goal=4)),
    Skill.ORDER: ("triangle", Choices(level=Level.BUILDER, focus="*", goal=4)),
    Skill.SUMS: ("connect15", Choices()),
}
_GAMES_TO_TEACH_NEXT = 3


@blueprint.get("/classes/<int:classroom_id>/assignments")
@access.teaches
def overview(classroom: Classroom) -> str:
    page = page_number()
    listed, has_more = assigned.page_of(classroom, page)
    return render_template(
        "assignments/overview.html",
        classroom=classroom,
        lines=assigned.results(listed),
        page=page,
        has_more=has_more,
        today=days.today(classroom),
    )


@blueprint.route("/classes/<int:classroom_id>/assignments/new", methods=["GET", "POST"])
@access.teaches
def new(classroom: Classroom) -> ResponseReturnValue:
    _prepare_to_set(classroom)
    theirs = select(Assignment).filter_by(classroom_id=classroom.id)
    like = chosen("like", db.session.scalars(theirs)) if "like" in request.args else None
    form = AssignmentForm(classroom, like, keeps_dates=False)
    if not form.validate_on_submit():
        return render_template("assignments/form.html", classroom=classroom, form=form)
    assignment = _begun(classroom)
    with db.session.no_autoflush:
        form.fill(assignment)
    return _saved(assignment)


@blueprint.post("/classes/<int:classroom_id>/teach-next")
@access.teaches
def teach_next(classroom: Classroom) -> ResponseReturnValue:
    _prepare_to_set(classroom)
    skill, pupils = request.form.get("skill", type=Skill), all_chosen("child", classroom.children)
    if skill is None or not pupils:
        abort(400)
    assignment, (kind, choices) = _begun(classroom), PRACTICE_FOR[skill]
    assignment.kind, assignment.choices, assignment.skill = kind, asdict(choices), skill
    assignment.unit, assignment.goal = Unit.GAMES, _GAMES_TO_TEACH_NEXT
    assignment.starts_on = days.today(classroom)
    assignment.due_on = assignment.starts_on + timedelta(weeks=1)
    assignment.whole_class, assignment.children = False, pupils
    return _saved(assignment)


@blueprint.route("/assignments/<int:assignment_id>/edit", methods=["GET", "POST"])
@access.teaches_assignment
def edit(assignment: Assignment) -> ResponseReturnValue:
    _prepare_to_set(assignment.classroom)
    if request.method == "POST":
        _hold(assignment)
    form = AssignmentForm(assignment.classroom, assignment, keeps_dates=True)
    if form.validate_on_submit() and not assignment.ended:
        is_begun = db.session.scalar(select(Game.id).filter_by(assignment_id=assignment.id).limit(1))
        if not is_begun or (form.kind, form.unit) == (assignment.kind, assignment.unit):
            form.fill(assignment)
            return _saved(assignment)
        form.counts.errors = [
            gettext("Children have begun, and this would undo their progress. Copy it instead.")
        ]
    return render_template(
        "assignments/form.html", classroom=assignment.classroom, form=form, assignment=assignment
    )


@blueprint.post("/assignments/<int:assignment_id>/end")
@access.teaches_assignment
def end(assignment: Assignment) -> ResponseReturnValue:
    _hold_class(assignment.classroom)
    _hold(assignment)
    if request.form.get("ended") == "yes":
        ending.end(assignment, now())
    else:
        ending.reopen(assignment)
    return _saved(assignment)


@blueprint.post("/assignments/<int:assignment_id>/delete")
@access.teaches_assignment
def delete(assignment: Assignment) -> ResponseReturnValue:
    """Its games stay with the children, as free play."""
    classroom_id = assignment.classroom_id
    if assigning.hold(assignment.id):
        db.session.delete(assignment)
    db.session.commit()
    flash(gettext("The assignment is deleted. The children keep their games and tries."))
    return redirect(url_for(".overview", classroom_id=classroom_id), 303)


def _prepare_to_set(classroom: Classroom) -> None:
    """A sent form is checked against the class as it stands, and nothing changes that until it is saved."""
    if request.method == "POST":
        _hold_class(classroom)
    if classroom.archived:
        flash(gettext("This class is archived, so its assignments can't be set or edited."))
        abort(redirect(url_for(".overview", classroom_id=classroom.id), 303))


def _hold_class(classroom: Classroom) -> None:
    children.hold(classroom)
    if not db.session.get(Classroom, classroom.id, populate_existing=True):
        abort(404)


def _hold(assignment: Assignment) -> None:
    if not assigning.hold(assignment.id):
        abort(404)


def _begun(classroom: Classroom) -> Assignment:
    """A new assignment or, if this very form was sent before, the one that it made."""
    seed = new_game_id(classroom.id)
    made = db.session.scalar(select(Assignment).filter_by(classroom_id=classroom.id, seed=seed))
    if made and made.ended:
        abort(redirect(url_for("results.show", assignment_id=made.id), 303))
    return made or Assignment(classroom=classroom, teacher=current_adult(), seed=seed)


def _saved(assignment: Assignment) -> ResponseReturnValue:
    db.session.add(assignment)
    db.session.commit()
    flash(gettext("Saved."))
    return redirect(url_for("results.show", assignment_id=assignment.id), 303)
