"""The end of a year: one form for the whole class, and a second look before anything is deleted."""

from collections.abc import Iterator

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext, ngettext

from sumdeck import access
from sumdeck.access.permissions import may_teach
from sumdeck.classes import turnover_form
from sumdeck.classes.doubles import Double
from sumdeck.classes.holding import hold
from sumdeck.classes.turnover import Fate, Outcome, Turnover
from sumdeck.models import Classroom, db
from sumdeck.models.audit import Deed
from sumdeck.school import classrooms, holdings
from sumdeck.school.holdings import Holdings
from sumdeck.web import audit
from sumdeck.web.writing import day, listed

blueprint = Blueprint("next_year", __name__, url_prefix="/classes/<int:classroom_id>/next-year")


@blueprint.get("")
@access.teaches
def form(classroom: Classroom) -> str:
    return _page(classroom)


@blueprint.post("")
@access.teaches
def begin(classroom: Classroom) -> ResponseReturnValue:
    if request.form.get("do") == "back":
        return _page(classroom)
    hold(classroom, *turnover_form.sent_classes(classroom))
    try:
        chosen = turnover_form.read(classroom)
    except turnover_form.Unusable as reason:
        db.session.rollback()
        return _page(classroom, str(reason))
    if not chosen.steps:
        flash(gettext("That was done already, or the children have changed since. Nothing more was changed."))
        return redirect(url_for("classes.children", classroom_id=classroom.id), 303)
    doomed, doubles = holdings.hold(chosen.going(Fate.DELETE)), chosen.doubles()
    if not _were_all_shown(doomed, "confirmed") or not _were_all_shown(doubles, "asked"):
        return _second_look(chosen, doomed, doubles)
    same = [double for double in doubles if double.mark in request.form.getlist("same")]
    outcome = chosen.carry_out(same)
    for double in same:
        audit.record(Deed.MERGE, child=double.child)
    db.session.commit()
    outcome.deleted = classrooms.delete_in_turn(
        classroom,
        [one.child.id for one in doomed],
        lambda child: audit.record(Deed.DELETE_CHILDREN, child=child),
    )
    flash(" ".join(_report(chosen, outcome)))
    return redirect(_next_page(classroom, outcome), 303)


def _were_all_shown(found: list[Holdings] | list[Double], field: str) -> bool:
    return {one.mark for one in found} <= set(request.form.getlist(field))


def _page(classroom: Classroom, trouble: str | None = None) -> str:
    shown = turnover_form.shown(classroom)
    return render_template("classes/next_year.html", classroom=classroom, form=shown, trouble=trouble)


def _second_look(chosen: Turnover, doomed: list[Holdings], doubles: list[Double]) -> str:
    db.session.rollback()
    asked, same = request.form.getlist("asked"), request.form.getlist("same")
    return render_template(
        "classes/next_year_check.html",
        classroom=chosen.classroom,
        doomed=doomed,
        doomed_ids=[one.child.id for one in doomed],
        games=sum(one.games for one in doomed),
        tries=sum(one.tries for one in doomed),
        others=len(chosen.steps) - len(doomed),
        doubles=[(one, one.mark in same if one.mark in asked else one.is_likely) for one in doubles],
        has_changed=request.form.get("do") == "confirm",
        fields=turnover_form.sent_fields(),
    )


def _report(chosen: Turnover, outcome: Outcome) -> Iterator[str]:
    for new, movers in outcome.moved.items():
        yield ngettext(
            "%(num)d child moved to %(name)s.",
            "%(num)d children moved to %(name)s.",
            len(movers),
            name=new.name,
        )
    if staying := len(chosen.going(Fate.STAY)):
        yield ngettext("%(num)d child stays.", "%(num)d children stay.", staying)
    if outcome.raised:
        yield ngettext("%(num)d went up a grade.", "%(num)d went up a grade.", outcome.raised)
    if outcome.deleted:
        yield ngettext("%(num)d child was deleted.", "%(num)d children were deleted.", outcome.deleted)
    if outcome.ended:
        yield gettext("The year's plans and assignments have ended, and their results are kept.")
    if outcome.planned and chosen.term:
        yield gettext("The plan goes on in %(names)s.", names=listed(one.name for one in outcome.planned))
        yield gettext("Its first day is %(day)s.", day=day(chosen.term.first, "yMMMd"))
    if outcome.is_archived:
        yield gettext("%(name)s is now empty, and is archived.", name=chosen.classroom.name)
    if outcome.renamed:
        yield gettext(
            "The new class already had these names, so they got a number: %(names)s. "
            "If two records are one child, merge them there.",
            names=listed(child.name for child in outcome.renamed),
        )
    if count := turnover_form.left_out(chosen):
        yield ngettext(
            "%(num)d child had been moved, deleted or given another grade meanwhile, and was left out.",
            "%(num)d children had been moved, deleted or given another grade meanwhile, and were left out.",
            count,
        )


def _next_page(old: Classroom, outcome: Outcome) -> str:
    """A class that children have moved into offers to print their cards."""
    taught = next((new for new in outcome.moved if may_teach(new)), None)
    if taught is None and old.archived:
        return url_for("classes.overview")
    return url_for("classes.children", classroom_id=(taught or old).id)
