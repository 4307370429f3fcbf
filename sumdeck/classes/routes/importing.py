"""Adding children from a list: read, preview, confirm. Between the steps, only the form holds the names."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from dataclasses import dataclass, replace

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext, ngettext

from sumdeck import access, roster
from sumdeck.models import Classroom, db
from sumdeck.roster.matching import NEW, Match
from sumdeck.school import children, enrolling
from sumdeck.web import list_preview, roster_words
from sumdeck.web.list_preview import Entry
from sumdeck.web.security import takes_up_to

blueprint = Blueprint("importing", __name__, url_prefix="/classes/<int:classroom_id>/list")
# A file that is read again comes back as base64, which is a third longer.
_MOST_SENT = roster.MAX_BYTES * 4 // 3 + 128 * 1024


@dataclass(frozen=True)
class Rereading:
    """Offers other encodings. An upload is never stored, so the form takes it to the browser and back."""

    content: str
    pasted: str
    encoding: str | None
    offered: dict[str, str]
    notice: str

    @classmethod
    def of(cls, content: bytes, pasted: str, encoding: str | None) -> "Rereading":
        notice = roster_words.not_unicode(encoding) if encoding else ""
        return cls(urlsafe_b64encode(content).decode(), pasted, encoding, roster_words.encodings(), notice)


@blueprint.get("")
@access.teaches
def start(classroom: Classroom) -> str:
    return _start(classroom)


@blueprint.post("")
@takes_up_to(_MOST_SENT)
@access.teaches
def preview(classroom: Classroom) -> ResponseReturnValue:
    content, pasted = _file(), request.form.get("names", "")
    encoding = request.form.get("encoding") or None
    try:
        read = roster.read_text(pasted) if content is None else roster.read_file(content, encoding)
        if content is not None and pasted.strip():
            read = roster.joined(read, roster.read_text(pasted))
    except roster.Refused as refused:
        may_help = encoding or refused.reason is roster.Reason.NOT_UNICODE
        again = Rereading.of(content, pasted, None) if content and may_help else None
        return _start(classroom, trouble=roster_words.reason(refused.reason), pasted=pasted, again=again), 422
    again = Rereading.of(content, pasted, read.code_page) if content and read.code_page else None
    return _preview(classroom, list_preview.entries_of(read.people), read.doubts, again=again)


@blueprint.post("/confirm")
@takes_up_to(roster.MAX_BYTES)
@access.teaches
def confirm(classroom: Classroom) -> ResponseReturnValue:
    if len(request.form.getlist("given")) > roster.MAX_ROWS:
        return _start(classroom, trouble=roster_words.reason(roster.Reason.TOO_MANY_ROWS)), 422
    entries = list_preview.posted_entries()
    if "swap" in request.form:
        return _preview(classroom, [entry.swapped() for entry in entries])
    children.hold(classroom)
    # If the class has changed since the preview, perhaps by this very form, the teacher looks again.
    if request.form.get("had", type=int) != len(classroom.children):
        trouble = gettext("The class has changed since you opened this page. Check the names again.")
        return _preview(classroom, [entry.changed(answer=None) for entry in entries], trouble=trouble)
    plan = _plan(classroom, entries)
    if "all_same" in request.form:
        entries = [
            entry.changed(answer=match.likely) if match.is_open and match.likely else entry
            for entry, match in zip(entries, plan.matches, strict=True)
        ]
        plan = _plan(classroom, entries)
    elif "listed" not in request.form:
        plan = _for_a_program(plan)
    if not plan.is_settled:
        trouble = gettext("Nobody was added yet. Answer each marked line, and choose each child only once.")
        return _preview(classroom, entries, trouble=trouble)
    added = plan.carry_out()
    db.session.commit()
    flash(ngettext("%(num)d child added.", "%(num)d children added.", len(added)))
    return redirect(url_for("classes.children", classroom_id=classroom.id), 303)


def _for_a_program(plan: enrolling.Plan) -> enrolling.Plan:
    """A form with only `given`, `family`, `ticked` and `new` can say that a child is new, and no more.

    So a line that is likely a stored child is left out, and not remembered as theirs. Other namesakes still
    need an answer.
    """
    lines, matches = list(plan.lines), list(plan.matches)
    for place, match in enumerate(plan.matches):
        if match.is_open and (match.likely or match.is_faint):
            lines[place] = replace(lines[place], ticked=not match.likely, answer=NEW)
            matches[place] = Match(match.likely)
    return replace(plan, lines=lines, matches=matches)


def _file() -> bytes | None:
    if upload := request.files.get("file"):
        return upload.stream.read()
    try:
        return urlsafe_b64decode(request.form.get("content", "")) or None
    except ValueError:
        abort(400)


def _plan(classroom: Classroom, entries: Sequence[Entry]) -> enrolling.Plan:
    return enrolling.plan(classroom, [entry.line for entry in entries])


def _start(classroom: Classroom, **told: object) -> str:
    return render_template("classes/list.html", classroom=classroom, max_bytes=roster.MAX_BYTES, **told)


def _preview(
    classroom: Classroom, entries: Sequence[Entry], doubts: Sequence[roster.Doubt] = (), **told: object
) -> str:
    plan = _plan(classroom, entries)
    lines = list_preview.shown(entries, plan)
    # What the teacher settled when the children were added is not asked again.
    unsettled = [one.entry for one in lines if one.needs_a_look]
    about_them = {doubt for entry in unsettled for doubt in entry.doubts}
    asked = [
        doubt for doubt in doubts if unsettled and (doubt in about_them or doubt not in roster_words.MARKED)
    ]
    questions = [match for match in plan.matches if match.is_open]
    return render_template(
        "classes/preview.html",
        classroom=classroom,
        lines=lines,
        doubts=[roster_words.doubt(doubt) for doubt in asked],
        new=len(plan.new),
        in_question=[one.entry.line.given for one in lines if one.match.is_open],
        likely=sum(match.likely is not None for match in questions),
        **told,
    )
