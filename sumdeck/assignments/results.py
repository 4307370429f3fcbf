"""How an assignment went, and what it gives the class to talk about."""

from collections import Counter, defaultdict
from random import Random

from flask import Blueprint, abort, render_template, request
from sqlalchemy import case, func, select

from sumdeck import access
from sumdeck.models import Assignment, Game, Seat, StoredAttempt, StoredMove, db
from sumdeck.progress import assigned
from sumdeck.school import days
from sumdeck.tables.attempt import Asked
from sumdeck.tables.choices import Choices
from sumdeck.tables.triangle.state import Kind
from triangle import Card, cards, puzzles
from triangle.expression import Expression, ungrouped
from triangle.reading import read_row

blueprint = Blueprint("results", __name__, url_prefix="/assignments/<int:assignment_id>")
_SLIPS_LISTED = 6
_PUZZLES = 8


@blueprint.get("")
@access.teaches_assignment
def show(assignment: Assignment) -> str:
    one = StoredAttempt
    # Slips in a row are told apart by their kind, and slips in a fact by the fact.
    fact = case((one.slip.in_(["fact", "off_by_one"]), one.fact), else_="").label("which")
    slip = case((one.slip == "off_by_one", "fact"), else_=one.slip).label("how")
    missed = (
        select(slip, fact)
        .add_columns(one.player_id)
        .join(Game)
        .where(Game.assignment_id == assignment.id, ~one.right)
    )
    each = missed.where(one.skill.is_not(None) | (one.kind == Asked.ROW)).subquery()
    common = select(each.c.how, each.c.which, func.count(), func.count(each.c.player_id.distinct()))
    common = common.group_by(each.c.how, each.c.which).order_by(func.count().desc(), each.c.how, each.c.which)
    return render_template(
        "assignments/results.html",
        assignment=assignment,
        classroom=assignment.classroom,
        children=assigned.audience(assignment),
        done=assigned.progress([assignment])[assignment.id],
        slips=db.session.execute(common.limit(_SLIPS_LISTED)).all(),
        today=days.today(assignment.classroom),
    )


@blueprint.get("/projector")
@access.teaches_assignment
def projector(assignment: Assignment) -> str:
    played = select(Game.deal).filter_by(assignment_id=assignment.id, kind="triangle").group_by(Game.deal)
    deals = db.session.scalars(played.order_by(func.min(Game.started_at))).all()
    number = max(1, min(request.args.get("deal", 1, type=int), len(deals)))
    found: dict[int, Counter[Expression]] = defaultdict(Counter)
    used: set[Card] = set()
    order = cards(deals[number - 1]) if deals else ()
    laid = (
        select(StoredMove.detail)
        .join(Game)
        .join(Seat, (Seat.game_id == Game.id) & (Seat.number == StoredMove.seat))
    )
    laid = laid.where(
        Game.assignment_id == assignment.id, StoredMove.kind == Kind.ROW, Seat.computer.is_(None)
    )
    for detail in db.session.scalars(laid.where(Game.deal == deals[number - 1])) if deals else ():
        row_cards = cards(detail["cards"])
        found[len(row_cards)][ungrouped(read_row(detail["row"]))] += 1
        used.update(row_cards)
    return render_template(
        "assignments/projector.html",
        assignment=assignment,
        classroom=assignment.classroom,
        number=number,
        deals=len(deals),
        target=order[0] if order else None,
        # Only cards that someone has laid are shown, since others may still be playing this deal.
        used=sorted(used),
        found=sorted(found.items()),
    )


@blueprint.get("/sheet")
@access.teaches_assignment
def sheet(assignment: Assignment) -> str:
    if assignment.kind != "triangle":
        abort(404)
    number = request.args.get("sheet", 1, type=int)
    setup, rng = Choices.read(assignment.choices).setup, Random(f"{assignment.seed} sheet {number}")
    tasks = puzzles.sheet(setup, _PUZZLES, rng)
    return render_template(
        "assignments/sheet.html",
        assignment=assignment,
        classroom=assignment.classroom,
        tasks=tasks,
        number=number,
    )
