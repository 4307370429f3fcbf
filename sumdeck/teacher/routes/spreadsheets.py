"""Exports that open properly in Excel."""

import csv
import re
from collections.abc import Iterable, Sequence
from io import StringIO

from flask import Blueprint, Response
from flask_babel import gettext
from sqlalchemy import select

from sumdeck import access
from sumdeck.gamelog.attempt import Skill
from sumdeck.models import Child, Classroom, StoredAttempt, db
from sumdeck.progress import skills
from sumdeck.school import days
from sumdeck.school.sorting import by_name
from sumdeck.web.report_words import help_words, slip_words, written
from sumdeck.web.writing import skill_name

blueprint = Blueprint("spreadsheets", __name__)
_STARTS_A_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
_READS_AS_A_DATE = re.compile(r"\d+/\d+")


@blueprint.get("/classes/<int:classroom_id>/skills.csv")
@access.teaches
def class_skills(classroom: Classroom) -> Response:
    tries = skills.latest_tries([child.id for child in classroom.children])
    headings = [gettext("Child")]
    for skill in map(skill_name, Skill):
        headings += [
            gettext("%(skill)s: right", skill=skill),
            gettext("%(skill)s: latest tries", skill=skill),
        ]
    lines = (
        [
            child.name,
            *(count for one in skills.scores(tries[child.id]).values() for count in (one.right, one.tries)),
        ]
        for child in by_name(classroom.children)
    )
    return _sheet(f"class-{classroom.id}-skills", headings, lines)


@blueprint.get("/children/<int:child_id>/tries.csv")
@access.teaches_child
def child_tries(child: Child) -> Response:
    theirs = select(StoredAttempt).filter_by(player_id=child.id)
    headings = [gettext("Child"), gettext("When"), gettext("Asked"), gettext("Entered"), gettext("Result")]
    headings += [gettext("Counts toward"), gettext("Slip"), gettext("Help")]
    lines = (
        [
            child.name,
            f"{days.local(child.classroom, one.made_at):%Y-%m-%d %H:%M}",
            written(one).asked,
            one.entered,
            gettext("Right") if one.right else gettext("Missed"),
            skill_name(one.skill) if one.skill else "",
            "" if one.right else slip_words(one.slip, one.entered),
            help_words(one.help),
        ]
        for one in db.session.scalars(theirs.order_by(StoredAttempt.made_at, StoredAttempt.id))
    )
    return _sheet(f"child-{child.id}-tries", headings, lines)


def _sheet(name: str, headings: Sequence[object], lines: Iterable[Sequence[object]]) -> Response:
    text = StringIO()
    # Quoting every text keeps a name whole where Excel splits on semicolons.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [*map(_as_text, line)] for line in (headings, *lines)
    )
    headers = {"Content-Disposition": f"attachment; filename=sumdeck-{name}.csv"}
    # Without the byte order mark, Excel garbles accents.
    return Response(text.getvalue().encode("utf-8-sig"), mimetype="text/csv", headers=headers)


def _as_text(cell: object) -> object:
    is_risky = isinstance(cell, str) and (_STARTS_A_FORMULA.match(cell) or _READS_AS_A_DATE.fullmatch(cell))
    return f"'{cell}" if is_risky else cell
