"""What is set for today, as the class page shows them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

from sqlalchemy import func, select

from sumdeck.models import Assignment, Child, Classroom, Game, Seat, db
from sumdeck.models.plans import Plan
from sumdeck.progress import assigned, plan_marks, plans
from sumdeck.progress.assigned import Done, Results
from sumdeck.progress.live import Headway
from sumdeck.progress.plan_marks import Mark, Marked
from sumdeck.school import days

_SHOWN = 3
# A year of assignments that nobody ended would slow a page that is drawn again and again.
_OVERDUE_WATCHED = timedelta(weeks=2)
_WARNED_BEFORE_THE_END, _WARNED_AFTER = timedelta(weeks=1), timedelta(weeks=3)


@dataclass(frozen=True)
class UnderWay:
    """`shown` get a box each, and `others` counts the rest that are open. `current` are not yet past due.

    `headway` is in the work that bears on a child's status today.
    `planned` is each plan that sets Today. `lapsing` is the last plan, if it is paused or near its end.
    """

    shown: list[Results]
    others: int
    current: list[Assignment]
    headway: Headway
    planned: list[Marked]
    lapsing: Plan | None

    def among(self, children: Sequence[Child]) -> "UnderWay":
        """With only these children counted, and only what is set for them shown."""
        shown = (
            replace(one, lines={child: one.lines[child] for child in children if child in one.lines})
            for one in self.shown
        )
        planned = (
            replace(one, marks={child.id: one.marks[child.id] for child in children if child.id in one.marks})
            for one in self.planned
        )
        return replace(
            self, shown=[one for one in shown if one.lines], planned=[one for one in planned if one.marks]
        )


def in_class(classroom: Classroom) -> UnderWay:
    today, players = days.today(classroom), _todays_players(classroom)
    is_watched = (Assignment.due_on >= today - _OVERDUE_WATCHED) | Assignment.id.in_(players)
    watched = assigned.results(assigned.open_in(classroom, is_watched))
    done = defaultdict(list)
    for results in watched:
        one = results.assignment
        for child in assigned.audience(one):
            far = results.lines[child]
            if one.due_on >= today or child.id in players.get(one.id, ()):
                done[child.id].append(far)
            elif not far.complete:
                # Unfinished overdue work stops a child showing as "Done", but doesn't make them "Started".
                done[child.id].append(Done(far.goal))
    planned = plan_marks.marked(
        [one for one in plans.between(classroom, today, today) if not one.assignment], today
    )
    for marked in planned:
        for child_id, mark in marked.marks.items():
            done[child_id].append(Done(goal=1, count=mark is Mark.DONE, begun=mark is not Mark.TO_DO))
    lively = [one for one in watched if one.assignment.due_on >= today or one.assignment.id in players]
    shown = sorted(lively, key=lambda one: one.assignment.id not in players)[:_SHOWN]
    still_open = db.session.scalar(select(func.count(Assignment.id)).where(assigned.is_open_in(classroom)))
    current = [one.assignment for one in lively if one.assignment.due_on >= today]
    others = max((still_open or 0) - len(shown), 0)
    return UnderWay(shown, others, current, Headway.of(done), planned, _lapsing(classroom, today))


def _lapsing(classroom: Classroom, today: date) -> Plan | None:
    """A teacher who set a plan in September has long forgotten when it stops."""
    recent = select(Plan).where(Plan.classroom_id == classroom.id, Plan.ends_on >= today - _WARNED_AFTER)
    last = db.session.scalar(recent.order_by(Plan.ends_on.desc(), Plan.paused, Plan.id).limit(1))
    if last is None or last.paused:
        return last
    is_long = last.ends_on - last.starts_on > 2 * _WARNED_BEFORE_THE_END
    return last if is_long and last.ends_on < today + _WARNED_BEFORE_THE_END else None


def _todays_players(classroom: Classroom) -> dict[int, set[int]]:
    """The children who have played today, by assignment."""
    midnight = days.start_of(classroom, days.today(classroom))
    played = select(Game.assignment_id, Seat.player_id).join(Seat.game).distinct()
    played = played.where(Seat.player_id.in_([child.id for child in classroom.children]))
    found = defaultdict(set)
    for assignment_id, child_id in db.session.execute(played.where(Seat.moved_at >= midnight)):
        if assignment_id and child_id:
            found[assignment_id].add(child_id)
    return dict(found)
