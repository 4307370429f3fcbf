"""Who did what a plan set."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from sumdeck.models import Classroom
from sumdeck.progress import assigned, plans
from sumdeck.progress.plans import SetDay
from sumdeck.progress.today import days_of


class Mark(StrEnum):
    DONE = "done"
    BEGUN = "begun"
    MISSED = "missed"
    TO_DO = "to-do"


@dataclass(frozen=True)
class Marked:
    """`marks` is by child's id, and has those whom it was set for, or who had begun when it was withdrawn."""

    set_day: SetDay
    marks: dict[int, Mark]

    @property
    def finished(self) -> int:
        return sum(mark is Mark.DONE for mark in self.marks.values())


def between(classroom: Classroom, first: date, last: date, today: date) -> list[Marked]:
    """A day that was called off is here only if a child had begun it, and only for those who had.

    So is the day on which the plan was made or resumed, once it is past.
    """
    found = marked(plans.laid_out(classroom, first, last), today)
    return [one for one in found if one.marks or not (one.set_day.called_off or one.set_day.new_ids)]


def marked(set_days: Sequence[SetDay], today: date) -> list[Marked]:
    """The number of queries doesn't depend on the number of days or children."""
    if not set_days:
        return []
    everyone = {child_id for one in set_days for child_id in one.child_ids | one.left_ids}
    last = max(one.day for one in set_days)
    todays = days_of(everyone, min(one.day for one in set_days), min(last, today))
    done = assigned.progress([one.assignment for one in set_days if one.assignment and one.day <= today])

    def mark(one: SetDay, child_id: int) -> Mark:
        if one.day > today:
            return Mark.TO_DO
        if one.assignment:
            return mark_of(done[one.assignment.id][child_id], is_past=one.day < today)
        theirs = todays[child_id]
        so_far = assigned.Done(goal=1, count=one.day in theirs.finished, begun=one.day in theirs.begun)
        return mark_of(so_far, is_past=one.day < today)

    def marks(one: SetDay) -> dict[int, Mark]:
        every = ((child_id, mark(one, child_id)) for child_id in one.child_ids | one.left_ids)
        # Someone who was put on the plan that day may have had no chance, as school may have been over.
        had_the_day = one.child_ids - one.new_ids if one.day < today else one.child_ids
        asked = () if one.called_off else had_the_day
        return {key: its for key, its in every if key in asked or its in (Mark.DONE, Mark.BEGUN)}

    return [Marked(one, marks(one)) for one in set_days]


def mark_of(done: assigned.Done, *, is_past: bool) -> Mark:
    if done.complete:
        return Mark.DONE
    if done.begun:
        return Mark.BEGUN
    return Mark.MISSED if is_past else Mark.TO_DO
