"""How an assignment went, and what it gives the class to talk about."""

from random import Random

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from sumdeck import access
from sumdeck.assignments import slips
from sumdeck.assignments.routes import projector as projected
from sumdeck.gamelog.choices import Choices
from sumdeck.models import Assignment
from sumdeck.progress import assigned
from sumdeck.school import days
from sumdeck.school.sorting import by_name
from sumdeck.web.polling import unchanged
from triangle import puzzles

blueprint = Blueprint("results", __name__, url_prefix="/assignments/<int:assignment_id>")
_SLIPS_UNFOLDED = 6
_PUZZLES = 8
_LAST_SHEET = 9999


@blueprint.get("")
@access.teaches_assignment
def show(assignment: Assignment) -> str:
    done, made = assigned.results([assignment])[0].lines, slips.commonest_first(assignment)
    return render_template(
        "assignments/results.html",
        assignment=assignment,
        classroom=assignment.classroom,
        done=done,
        # Their reports are for their new teachers.
        away=by_name(child for child in done if child.classroom_id != assignment.classroom_id),
        slips=made[:_SLIPS_UNFOLDED],
        rarer_slips=made[_SLIPS_UNFOLDED:],
        today=days.today(assignment.classroom),
    )


@blueprint.get("/projector")
@access.teaches_assignment
def projector(assignment: Assignment) -> ResponseReturnValue:
    version = projected.version(assignment)
    if same := unchanged(version):
        return same
    deals = projected.deals(assignment)
    number = _number("deal", len(deals))
    return render_template(
        "assignments/projector.html",
        assignment=assignment,
        classroom=assignment.classroom,
        version=None if assignment.ended or assignment.classroom.archived else version,
        number=number,
        deals=len(deals),
        found=projected.found_in(assignment, deals[number - 1]) if deals else None,
    )


@blueprint.get("/sheet")
@access.teaches_assignment
def sheet(assignment: Assignment) -> str:
    if assignment.kind != "triangle":
        abort(404)
    number = _number("sheet", _LAST_SHEET)
    setup, rng = Choices.read(assignment.choices).setup, Random(f"{assignment.seed} sheet {number}")
    return render_template(
        "assignments/sheet.html",
        assignment=assignment,
        classroom=assignment.classroom,
        tasks=puzzles.sheet(setup, _PUZZLES, rng),
        number=number,
        following=number % _LAST_SHEET + 1,
    )


def _number(name: str, last: int) -> int:
    return max(1, min(request.args.get(name, 1, type=int), last))
