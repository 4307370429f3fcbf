"""The live class page."""

from collections import Counter
from collections.abc import Iterable

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from sumdeck import access
from sumdeck.models import Classroom, now
from sumdeck.progress import live as doing
from sumdeck.progress import summary
from sumdeck.progress.live import Now, Status
from sumdeck.school import codes, days
from sumdeck.school.children import locked_out
from sumdeck.school.sorting import by_name
from sumdeck.teacher import fact_views, stuck, teach_next, under_way
from sumdeck.web import polling

blueprint = Blueprint("teacher", __name__)
_LISTED_ONLY_IF_ANY = (Status.DRAW, Status.STARTED)


@blueprint.get("/classes/<int:classroom_id>")
@access.teaches
def live(classroom: Classroom) -> ResponseReturnValue:
    at = days.local(classroom, now())
    version = codes.keyed_digest(doing.version(classroom.id, at))
    if same := polling.unchanged(version):
        return same
    children, practice = by_name(classroom.children), under_way.in_class(classroom)
    by_id = doing.of_class(classroom, practice.done, at)
    statuses = {child: by_id[child.id] for child in children}
    cards, waiting = stuck.cards(statuses), locked_out(children)
    summaries = summary.of_children(children, at)
    facts_of = next((skill for skill in fact_views.SIGN_OF_SKILL if skill == request.args.get("facts")), None)
    most_missed, all_most_missed = fact_views.most_missed(summaries, at)
    return render_template(
        "teacher/live.html",
        classroom=classroom,
        children=children,
        today=at.date(),
        version=version,
        at=at,
        now=statuses,
        tally=_tally(statuses.values()),
        stuck=cards,
        locked_out=waiting,
        needing_help=len({*(card.child for card in cards), *waiting}),
        practice=practice,
        summaries=summaries,
        slips=[(child, weakness) for child, one in summaries.items() for weakness in one.weaknesses],
        teach_next=teach_next.for_class(summaries, practice.current),
        facts_of=facts_of,
        columns=fact_views.columns(summaries, facts_of) if facts_of else [],
        most_missed=most_missed,
        all_most_missed=all_most_missed,
    )


def _tally(statuses: Iterable[Now]) -> dict[Status, int]:
    counts = Counter(one.status for one in statuses)
    return {
        status: counts[status] for status in Status if counts[status] or status not in _LISTED_ONLY_IF_ANY
    }
