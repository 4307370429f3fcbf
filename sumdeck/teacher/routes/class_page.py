"""The live class page."""

from collections import Counter, defaultdict

from flask import Blueprint, render_template

from sumdeck import access
from sumdeck.gamelog.attempt import Skill
from sumdeck.models import Assignment, Child, Classroom, now
from sumdeck.progress import assigned, skills, topics
from sumdeck.progress import live as doing
from sumdeck.school import codes, days
from sumdeck.school.children import locked_out
from sumdeck.school.sorting import by_name
from sumdeck.teacher import stuck, under_way
from sumdeck.web.polling import polled

blueprint = Blueprint("teacher", __name__)


def _version_of(classroom_id: int) -> str:
    """It is keyed, so that a stranger can't guess it. It lasts half a minute at most."""
    return codes.keyed_digest(f"class page {classroom_id} {doing.version(classroom_id, now())}")


@blueprint.get("/classes/<int:classroom_id>")
@polled(_version_of)
@access.teaches
def live(classroom: Classroom) -> str:
    at, version = now(), _version_of(classroom.id)
    children, today = by_name(classroom.children), days.today(classroom)
    practice = under_way.in_class(classroom)
    statuses = doing.of_class(classroom, practice.done, at)
    needing = [child for child in children if statuses[child.id].needs_help]
    waiting = locked_out(children)
    tries = skills.latest_tries([child.id for child in children])
    scores = {child.id: skills.scores(tries[child.id]) for child in children}
    weaknesses = {child.id: topics.weaknesses(tries[child.id]) for child in children}
    return render_template(
        "teacher/live.html",
        classroom=classroom,
        children=children,
        today=today,
        version=version,
        at=at,
        now=statuses,
        worked=stuck.worked_misses(statuses.values()),
        tally=Counter(one.status for one in statuses.values()),
        # Those who only need to draw have been told so by their own page, so they come last.
        stuck=sorted(needing, key=lambda child: statuses[child.id].status is doing.Status.DRAW),
        locked_out=waiting,
        needing_help=len({*needing, *waiting}),
        practice=practice,
        scores=scores,
        weaknesses=weaknesses,
        teach_next=_teach_next(children, scores, weaknesses, practice.current),
    )


def _teach_next(
    children: list[Child],
    scores: dict[int, dict[Skill, skills.SkillScore]],
    weaknesses: dict[int, list[topics.Weakness]],
    current: list[Assignment],
) -> list[tuple[Skill, list[Child]]]:
    """The skill that most children need first, leaving out those who have been set it already."""
    needs = {(child, weakness.skill) for child in children for weakness in weaknesses[child.id]}
    found = defaultdict(list)
    for child in children:
        for skill, score in scores[child.id].items():
            is_set = any(one.skill == skill and assigned.is_for(one, child) for one in current)
            if not is_set and ((child, skill) in needs or score.band is skills.Band.NEEDS_PRACTICE):
                found[skill].append(child)
    return sorted(found.items(), key=lambda item: -len(item[1]))
