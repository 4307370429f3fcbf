"""The links that a teacher posts, which lead through a child's sign-in to their work.

A link holds only a number. Until someone signs in, it answers the same whatever it is for, so it can be
posted anywhere. Opening it stores nothing: the game starts with a tap, by a child who has seen their name.
"""

from datetime import timedelta

from flask import Blueprint, abort, flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from sumdeck import access
from sumdeck.access.permissions import may_teach
from sumdeck.access.visitors import BACKGROUND_HEADER, current_adult, current_child
from sumdeck.assignments.copying import BIGGEST_ID
from sumdeck.models import Assignment, Child, db, now
from sumdeck.models.plans import Plan
from sumdeck.progress import assigned, plans
from sumdeck.school import days

blueprint = Blueprint("links", __name__, url_prefix="/go")
# Long enough to fetch a card. After that, whoever signs in is probably someone else.
_WAITS_FOR = timedelta(minutes=15)


@blueprint.get(f"/<int(max={BIGGEST_ID}):assignment_id>")
@access.anyone
def assignment(assignment_id: int) -> ResponseReturnValue:
    child, found = _visitor(), db.session.get(Assignment, assignment_id)
    if found and may_teach(found.classroom):
        return _for_teacher(url_for("results.show", assignment_id=found.id))
    if not child or not found or not (assigned.is_for(found, child) or child in found.participants):
        return _page("not_theirs" if child else "adult")
    today = days.today(child.classroom)
    if found.ended or (found.plan_id and found.due_on < today):
        return _page("ended")
    if found.starts_on > today:
        return _page("later", opens_on=found.starts_on)
    return _work(child, [found])


@blueprint.get(f"/plan/<int(max={BIGGEST_ID}):plan_id>")
@access.anyone
def plan(plan_id: int) -> ResponseReturnValue:
    child, found = _visitor(), db.session.get(Plan, plan_id)
    if found and may_teach(found.classroom):
        return _for_teacher(url_for("plans.show", classroom_id=found.classroom_id, plan_id=found.id))
    if not child or not found or not plans.is_for(found, child):
        return _page("not_theirs" if child else "adult")
    repeated = [one for one in assigned.open_for(child) if one.plan_id == found.id]
    sets_today = found in plans.for_today(child)
    if repeated or sets_today:
        return _work(child, repeated, found if sets_today else None)
    if found.ends_on < days.today(child.classroom):
        return _page("ended")
    return _page("later", opens_on=plans.next_day(found))


@blueprint.before_app_request
def _follow_after_sign_in() -> ResponseReturnValue | None:
    """Every way of signing in leads home, so that is where a waiting link is taken up."""
    if "link" not in session or BACKGROUND_HEADER in request.headers:
        return None
    is_home = request.endpoint == "home.front"
    has_moved_on = request.method == "POST" and request.blueprint != "child_sign_in"
    if not (is_home or has_moved_on) or not (current_child() or current_adult()):
        return None
    endpoint, address, opened_by, opened_at = session.pop("link")
    is_waiting = abs(now().timestamp() - opened_at) < _WAITS_FOR.total_seconds()
    if is_home and is_waiting and opened_by != session.get("sign_in"):
        return redirect(url_for(endpoint, **address), 303)
    return None


def _visitor() -> Child | None:
    """None for an adult. The link waits for the next sign-in, in case someone else was left signed in."""
    child, adult = current_child(), current_adult()
    session["link"] = [request.endpoint, request.view_args, session.get("sign_in"), int(now().timestamp())]
    if not child and not adult:
        abort(redirect(url_for("child_sign_in.names"), 303))
    return child


def _for_teacher(url: str) -> ResponseReturnValue:
    del session["link"]
    flash(gettext("That link takes a child through signing in, and then to this work."))
    return redirect(url, 303)


def _work(child: Child, assignments: list[Assignment], sets_today: Plan | None = None) -> str:
    done = assigned.progress(assignments, child.id)
    to_do = [(one, done[one.id][child.id]) for one in assignments]
    return _page("open", to_do=to_do, plan=sets_today, today=days.today(child.classroom))


def _page(state: str, **shown: object) -> str:
    return render_template("assignments/link.html", state=state, **shown)
