"""A teacher sets, edits, copies and ends assignments."""

from datetime import date, timedelta
from typing import Any

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext
from sqlalchemy import select

from sumdeck import access
from sumdeck.access.visitors import current_adult
from sumdeck.assignments import copying
from sumdeck.assignments.form import form_for
from sumdeck.assignments.holding import hold_class, prepare_to_set
from sumdeck.assignments.week import week_of
from sumdeck.gamelog.activity import activities
from sumdeck.gamelog.assigning import GAMES, Need
from sumdeck.gamelog.attempt import Skill
from sumdeck.models import Assignment, Classroom, Game, db, now
from sumdeck.models.audit import Deed
from sumdeck.progress import assigned, ending
from sumdeck.school import assigning, days, planning
from sumdeck.web import audit
from sumdeck.web.forms import all_chosen, page_number
from sumdeck.web.games import new_game_id

blueprint = Blueprint("assignments", __name__)

_GAMES_TO_TEACH_NEXT = 3


@blueprint.get("/classes/<int:classroom_id>/assignments")
@access.teaches
def overview(classroom: Classroom) -> str:
    """One week or, given a `page`, the list of every assignment."""
    today = days.today(classroom)
    if "page" not in request.args:
        return render_template(
            "assignments/week.html",
            classroom=classroom,
            plans=planning.latest(classroom),
            week=week_of(classroom, _asked_day(today)),
            today=today,
        )
    page = page_number()
    listed, has_more = assigned.page_of(classroom, page)
    return render_template(
        "assignments/overview.html",
        classroom=classroom,
        lines=assigned.results(listed),
        page=page,
        has_more=has_more,
        plans=[] if page else planning.ended(classroom),
        today=today,
    )


@blueprint.route("/classes/<int:classroom_id>/assignments/new", methods=["GET", "POST"])
@access.teaches
def new(classroom: Classroom) -> ResponseReturnValue:
    prepare_to_set(classroom)
    form = form_for(classroom, copying.original(Assignment), keeps_dates=False)
    if not form.validate_on_submit():
        return render_template("assignments/form.html", classroom=classroom, form=form)
    assignment = _begun(classroom)
    with db.session.no_autoflush:
        form.fill(assignment)
    return _saved(assignment)


@blueprint.post("/classes/<int:classroom_id>/teach-next")
@access.teaches
def teach_next(classroom: Classroom) -> ResponseReturnValue:
    prepare_to_set(classroom)
    whole_class = request.form.get("who") == "class"
    pupils = [] if whole_class else all_chosen("child", classroom.children)
    if not whole_class and not pupils:
        abort(400)
    need = _posted_need()
    kind, choices = _practice_for(need)
    assignment = _begun(classroom)
    assignment.kind, assignment.choices, assignment.skill = kind, choices, need.skill
    assignment.own_level = bool(request.form.get("own_level"))
    assignment.unit, assignment.goal = GAMES, _GAMES_TO_TEACH_NEXT
    assignment.starts_on = days.today(classroom)
    assignment.due_on = assignment.starts_on + timedelta(weeks=1)
    assignment.whole_class, assignment.children = whole_class, pupils
    return _saved(assignment)


@blueprint.route("/assignments/<int:assignment_id>/edit", methods=["GET", "POST"])
@access.teaches_assignment
def edit(assignment: Assignment) -> ResponseReturnValue:
    _leave_to_its_plan(assignment)
    prepare_to_set(assignment.classroom)
    if request.method == "POST":
        _hold(assignment)
    form = form_for(assignment.classroom, assignment, keeps_dates=True)
    if form.validate_on_submit() and not assignment.ended:
        is_begun = db.session.scalar(select(Game.id).filter_by(assignment_id=assignment.id).limit(1))
        kind, unit = form.work["kind"], form.work["unit"]
        if not is_begun or (kind, unit) == (assignment.kind, assignment.unit):
            form.fill(assignment)
            return _saved(assignment)
        at_fault = form.lists.get(form.what.data, form.counts if kind == assignment.kind else form.game)
        at_fault.errors = [
            gettext("Children have begun, and this would undo their progress. Copy it instead.")
        ]
    return render_template(
        "assignments/form.html", classroom=assignment.classroom, form=form, assignment=assignment
    )


@blueprint.post("/assignments/<int:assignment_id>/end")
@access.teaches_assignment
def end(assignment: Assignment) -> ResponseReturnValue:
    _leave_to_its_plan(assignment)
    hold_class(assignment.classroom)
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
    _leave_to_its_plan(assignment)
    classroom_id = assignment.classroom_id
    if assigning.hold(assignment.id):
        audit.record(Deed.DELETE_ASSIGNMENT, classroom=assignment.classroom)
        db.session.delete(assignment)
    db.session.commit()
    flash(gettext("The assignment is deleted. The children keep their games and tries."))
    return redirect(url_for(".overview", classroom_id=classroom_id), 303)


def _posted_need() -> Need:
    skill = request.form.get("skill", type=Skill) or abort(400)
    tables, facts = tuple(request.form.getlist("table")), tuple(request.form.getlist("fact"))
    return Need(skill, bool(request.form.get("recall") or tables or facts), tables, facts)


def _practice_for(need: Need) -> tuple[str, dict[str, Any]]:
    """The kind and choices of the first activity that meets the need."""
    for activity in activities():
        try:
            choices = activity.practice_for(need)
        except ValueError:
            abort(400)
        if choices is not None:
            return activity.kind, choices
    return abort(400)


def _asked_day(today: date) -> date:
    day = request.args.get("week", type=date.fromisoformat) if "week" in request.args else today
    return day if day and date.min.year < day.year < date.max.year else abort(404)


def _leave_to_its_plan(assignment: Assignment) -> None:
    if assignment.plan_id:
        flash(gettext("That assignment is one day of this plan, so it is changed here."))
        page = url_for("plans.show", classroom_id=assignment.classroom_id, plan_id=assignment.plan_id)
        abort(redirect(page, 303))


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
