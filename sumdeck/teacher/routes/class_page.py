"""The live class page."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from sumdeck import access
from sumdeck.access import visitors
from sumdeck.gamelog.attempt import Skill
from sumdeck.models import Child, Classroom, now
from sumdeck.progress import growth, summary
from sumdeck.progress import live as doing
from sumdeck.progress.live import Headway, Now, Status
from sumdeck.school import codes, days
from sumdeck.school.children import locked_out
from sumdeck.school.sorting import by_name
from sumdeck.teacher import attention, fact_views, stuck, teach_next, under_way
from sumdeck.teacher.lineup import Lineup
from sumdeck.teacher.under_way import UnderWay
from sumdeck.web import polling

blueprint = Blueprint("teacher", __name__)


@blueprint.get("/classes/<int:classroom_id>")
@access.covers
def live(classroom: Classroom) -> ResponseReturnValue:
    at = days.local(classroom, now())
    period, moves = str(doing.period(classroom.id, at)), codes.keyed_digest(doing.version(classroom.id, at))
    version = f"{period}-{moves}"
    if same := polling.unchanged(version):
        return same
    if polling.parts_will_do(period) and not _moves_all_over(classroom):
        return polling.parts(_moving_parts(classroom, at), moves)
    practice = under_way.in_class(classroom)
    shown = _right_now(classroom, practice.headway, at)
    shown.update(classroom=classroom, version=version)
    if visitors.current_substitute():
        return render_template("substitute/live.html", **shown)
    facts_of = next((skill for skill in fact_views.SIGN_OF_SKILL if skill == request.args.get("facts")), None)
    lineup = Lineup.of(classroom, {"facts": facts_of})
    headway = practice.headway
    return render_template(
        "teacher/live.html",
        at=at,
        practice=practice.among(lineup.children) if lineup.group else practice,
        tally=_tally(shown["now"][child] for child in lineup.children),
        poll_url=lineup.url(sort=request.args.get("sort"), done=headway.done, begun=headway.begun),
        **shown,
        **_scores(lineup, facts_of, shown["now"], practice, at),
    )


def _moving_parts(classroom: Classroom, at: datetime) -> str:
    """Counting the set work costs more than all the rest, so the poll's address says how it last stood."""
    headway = Headway(request.args.getlist("done", type=int), request.args.getlist("begun", type=int))
    shown = _right_now(classroom, headway, at)
    listed = Lineup.of(classroom, {}).children if "group" in request.args else shown["children"]
    tally = _tally(shown["now"][child] for child in listed)
    return render_template("teacher/moving_parts.html", listed=listed, tally=tally, **shown)


def _right_now(classroom: Classroom, headway: Headway, at: datetime) -> dict[str, Any]:
    """Those who need help now are shown whichever group they are in. Choosing a group narrows the rest."""
    everyone, by_id = by_name(classroom.children), doing.of_class(classroom, headway, at)
    statuses = {child: by_id[child.id] for child in everyone}
    cards, waiting = stuck.cards(statuses), locked_out(everyone)
    return {
        "children": everyone,
        "now": statuses,
        "stuck": cards,
        "locked_out": waiting,
        "needing_help": len({*(card.child for card in cards), *waiting}),
    }


def _moves_all_over(classroom: Classroom) -> bool:
    """Whether a move changes more than the statuses: a family's weeks, or the order of a sorted table.

    A substitute's page has no parts.
    """
    is_by_status = request.args.get("sort", "").lstrip("-") in ("now", "today")
    is_substitute = visitors.current_substitute() is not None
    return is_by_status or is_substitute or classroom.archived or visitors.the_school().is_family


def _scores(
    lineup: Lineup, facts_of: Skill | None, statuses: Mapping[Child, Now], practice: UnderWay, at: datetime
) -> dict[str, Any]:
    """What the children's tries add up to. It costs the most, so polls bring it only twice a minute."""
    children = lineup.children
    overviews = summary.overviews(children, at)
    columns = fact_views.columns(children, facts_of, at) if facts_of else []
    sortable = attention.group_columns(columns) if facts_of else attention.skill_columns(overviews, statuses)
    most_missed, all_most_missed = fact_views.most_missed(overviews, at)
    this_week = growth.Span(days.monday_of(at.date()), at.date())
    return {
        "lineup": lineup.sorted_by(sortable, attention.neediest_first(overviews, statuses)),
        "overviews": overviews,
        "is_new": not any(skill.score.tries for one in overviews.values() for skill in one.skills),
        "slips": attention.slips(overviews),
        "teach_next": teach_next.for_class(overviews, practice.current),
        "facts_of": facts_of,
        "columns": columns,
        "most_missed": most_missed,
        "all_most_missed": all_most_missed,
        "weeks": growth.of_children(children, this_week) if visitors.the_school().is_family else {},
    }


def _tally(statuses: Iterable[Now]) -> dict[Status, int]:
    """Those who need help have their own count."""
    counts = Counter(one.status for one in statuses if not one.needs_help)
    return {status: counts[status] for status in Status if counts[status]}
