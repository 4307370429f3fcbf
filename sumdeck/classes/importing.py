"""Adding children from a list: read, preview, confirm. Between the steps, only the form holds the names."""

from dataclasses import dataclass, replace

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import ngettext

from sumdeck import access, roster
from sumdeck.models import Classroom, db
from sumdeck.roster.naming import tidy_case
from sumdeck.school import children
from sumdeck.web import roster_words
from sumdeck.web.forms import LONGEST_NAME, one_line
from sumdeck.web.security import takes_up_to

blueprint = Blueprint("importing", __name__, url_prefix="/classes/<int:classroom_id>/list")
_ROOM_FOR_THE_FORM = 64 * 1024


@dataclass(frozen=True)
class Entry:
    """A line of the preview. `is_new` is the teacher's word that this is not the stored namesake."""

    given: str
    family: str
    ticked: bool
    note: str = ""
    is_new: bool = False
    to_check: tuple[str, ...] = ()


@blueprint.get("")
@access.teaches
def start(classroom: Classroom) -> str:
    return render_template("classes/list.html", classroom=classroom, max_bytes=roster.MAX_BYTES)


@blueprint.post("")
@takes_up_to(roster.MAX_BYTES + _ROOM_FOR_THE_FORM)
@access.teaches
def preview(classroom: Classroom) -> ResponseReturnValue:
    upload, pasted = request.files.get("file"), request.form.get("names", "")
    try:
        read = roster.read_file(upload.read()) if upload else roster.read_text(pasted)
    except roster.Refused as refused:
        trouble = roster_words.reason(refused.reason)
        page = render_template(
            "classes/list.html", classroom=classroom, max_bytes=roster.MAX_BYTES, trouble=trouble
        )
        return page, 422
    entries = [_entry(person) for person in read.people]
    return _preview(classroom, entries, [roster_words.doubt(doubt) for doubt in read.doubts])


@blueprint.post("/confirm")
@takes_up_to(roster.MAX_BYTES)
@access.teaches
def confirm(classroom: Classroom) -> ResponseReturnValue:
    entries = _posted()
    if "swap" in request.form:
        swapped = [replace(one, given=one.family, family=one.given) if one.family else one for one in entries]
        return _preview(classroom, swapped)
    children.hold(classroom)
    # If the class has changed since the preview, perhaps by this very form, the teacher looks again.
    if request.form.get("had", type=int) != len(classroom.children):
        return _preview(classroom, [replace(one, is_new=False) for one in entries])
    added = children.add(classroom, *_listed(entries))
    db.session.commit()
    flash(ngettext("%(num)d child added.", "%(num)d children added.", len(added)))
    return redirect(url_for("classes.children", classroom_id=classroom.id), 303)


def _entry(person: roster.Person) -> Entry:
    given, family = (_name(tidy_case(part)) for part in (person.given, person.family))
    to_check = tuple(map(roster_words.to_check, person.doubts))
    return Entry(given, family, person.ticked, roster_words.note(person.note), to_check=to_check)


def _name(typed: str) -> str:
    return one_line(typed)[:LONGEST_NAME]


def _posted() -> list[Entry]:
    form = request.form
    ticked, new = set(form.getlist("ticked")), set(form.getlist("new"))
    lines = list(zip(form.getlist("given"), form.getlist("family"), strict=False))[: roster.MAX_ROWS]
    return [
        Entry(given or family, family if given else "", str(place) in ticked, is_new=str(place) in new)
        for place, (given, family) in enumerate((_name(given), _name(family)) for given, family in lines)
        if given or family
    ]


def _listed(entries: list[Entry]) -> tuple[list[tuple[str, str]], set[int]]:
    ticked = [one for one in entries if one.ticked]
    return [(one.given, one.family) for one in ticked], {
        place for place, one in enumerate(ticked) if one.is_new
    }


def _preview(classroom: Classroom, entries: list[Entry], doubts: list[str] | None = None) -> str:
    placings = iter(children.plan_for(classroom, *_listed(entries)).placings)
    lines = [(one, next(placings) if one.ticked else None) for one in entries]
    return render_template("classes/preview.html", classroom=classroom, lines=lines, doubts=doubts or [])
