"""A plan as the preview shows it."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from flask_babel import gettext, ngettext

from sumdeck.models import Child
from sumdeck.roster import Doubt
from sumdeck.roster.school_list import LeftOut
from sumdeck.school.sorting import by_name
from sumdeck.school_import import words
from sumdeck.school_import.plan import NEW, SKIP, ChildStep, ClassStep, Fate, Plan
from sumdeck.school_import.teacher_plan import INVITE, NOTHING, TeacherStep


@dataclass(frozen=True)
class Choice:
    """Each option is a value, its words, and whether it is chosen.

    The usual option's value is empty, so it follows the school if that changes before the form is sent.
    """

    field: str
    label: str
    options: list[tuple[str, str, bool]]

    @classmethod
    def of(
        cls, field: str, label: str, options: Mapping[str, str], step: ClassStep | ChildStep | TeacherStep
    ) -> "Choice":
        listed = [
            ("" if value == step.usual else value, text, value == step.choice)
            for value, text in options.items()
        ]
        return cls(f"{field}-{step.place}", label, listed)


@dataclass(frozen=True)
class ShownClass:
    """`lists` has names under what will happen to them."""

    name: str
    summary: str
    choice: Choice
    lists: dict[str, list[str]]


@dataclass(frozen=True)
class Preview:
    totals: list[str]
    questions: list[Choice]
    classes: list[ShownClass]
    teachers: list[Choice]
    left_out: dict[str, list[str]]
    untouched: list[str]
    emptied: list[str]
    has_new_classes: bool

    @classmethod
    def of(cls, plan: Plan, left_out: Sequence[LeftOut]) -> "Preview":
        reasons = defaultdict(list)
        for one in left_out:
            reasons[one.why].append(one.name)
        placed = {one.child for one in plan.children if one.child}
        used = {one.classroom for one in plan.classes}
        others = [one for one in plan.school.classrooms.values() if one not in used]
        emptied = [one for one in others if one.children and placed.issuperset(one.children)]
        return cls(
            _totals(plan),
            [_question(step, one) for step in plan.classes for one in step.children if one.is_asked],
            [_class(step, placed) for step in plan.every_class],
            [_teacher(step) for step in plan.teachers],
            {words.why_left_out(why): names for why, names in reasons.items()},
            [one.name for one in others if one not in emptied],
            [one.name for one in emptied],
            any(one.classroom is None for one in plan.classes),
        )


def _totals(plan: Plan) -> list[str]:
    new_classes = sum(one.classroom is None for one in plan.classes)
    invited = sum(one.choice == INVITE for one in plan.teachers)
    totals = [ngettext("%(num)d new class", "%(num)d new classes", new_classes)] * bool(new_classes)
    totals += _counts(plan.children) or [ngettext("%(num)d new child", "%(num)d new children", 0)]
    return totals + [ngettext("%(num)d teacher to invite", "%(num)d teachers to invite", invited)] * bool(
        invited
    )


def _counts(children: Sequence[ChildStep]) -> list[str]:
    fates = Counter(one.fate for one in children)
    counts = {
        Fate.ADDED: ngettext("%(num)d new child", "%(num)d new children", fates[Fate.ADDED]),
        Fate.MOVED: ngettext(
            "%(num)d child changes class", "%(num)d children change class", fates[Fate.MOVED]
        ),
        Fate.STAYS: ngettext(
            "%(num)d child is already there", "%(num)d children are already there", fates[Fate.STAYS]
        ),
        Fate.SKIPPED: ngettext(
            "%(num)d child is left out for now", "%(num)d children are left out for now", fates[Fate.SKIPPED]
        ),
    }
    return [text for fate, text in counts.items() if fates[fate]]


def _question(step: ClassStep, one: ChildStep) -> Choice:
    options = {
        str(child.id): gettext("The same child as %(name)s", name=child.name)
        if child.classroom is step.classroom
        else gettext("%(name)s, who moves here from %(room)s", name=child.name, room=child.classroom.name)
        for child in one.candidates
    }
    options |= {NEW: gettext("A different child"), SKIP: gettext("Leave out for now")}
    label = f"{one.name} · {step.name}" + f" · {gettext('Listed twice')}" * one.is_repeat
    return Choice.of("child", label, options, one)


def _class(step: ClassStep, placed: set[Child]) -> ShownClass:
    options = {NEW: gettext("A new class")}
    for one in step.offered:
        teachers = ", ".join(teacher.name for teacher in one.teachers)
        options[str(one.id)] = f"{one.name} · {teachers}" if teachers else one.name
    options[SKIP] = gettext("Leave out for now")
    choice = Choice.of(
        "class", gettext("Where the list's %(name)s goes", name=step.listed.name), options, step
    )
    if step.choice == SKIP:
        return ShownClass(step.listed.name, options[SKIP], choice, {})
    old = step.classroom
    summary = [
        gettext("A new class") if old is None else "",
        gettext("Was called %(name)s", name=old.name) if old and old.name != step.name else "",
        gettext("%(name)s on the list", name=step.listed.name) if step.listed.name != step.name else "",
        gettext("Grade %(grade)d", grade=step.grade) if step.grade else gettext("No grade"),
        *_counts(step.children),
    ]
    return ShownClass(step.name, " · ".join(filter(None, summary)), choice, _lists(step, placed))


def _lists(step: ClassStep, placed: set[Child]) -> dict[str, list[str]]:
    old, new = step.classroom, step.those(Fate.ADDED)
    stored = [(one, one.child) for one in step.children if one.child]
    lists = {
        gettext("Added"): [f"{one.line.given} ({one.line.family})".removesuffix(" ()") for one in new],
        gettext("Check the spelling"): [one.name for one in new if Doubt.ENCODING in one.pupil.person.doubts],
        gettext("Moved here"): [
            gettext("%(name)s, from %(room)s", name=one.name, room=child.classroom.name)
            for one, child in stored
            if one.fate is Fate.MOVED
        ],
        gettext("Already there"): [one.name for one, _ in stored if one.fate is Fate.STAYS],
        gettext("Left out for now"): [one.name for one in step.those(Fate.SKIPPED)],
        gettext("Also in other classes on the list"): [
            one.name for one in step.children if one.pupil.other_classes
        ],
        gettext("Not matched on the list, and staying"): [
            child.name for child in by_name(one for one in (old.children if old else ()) if one not in placed)
        ],
        gettext("Teachers who keep the class"): [one.name for one in (old.teachers if old else ())],
    }
    return {heading: names for heading, names in lists.items() if names}


def _teacher(step: TeacherStep) -> Choice:
    options = {INVITE: gettext("Invite with a link")}
    options |= {
        str(one.id): gettext(
            "Give the classes to %(name)s (%(username)s)", name=one.name, username=one.username
        )
        for one in step.accounts
    }
    options[NOTHING] = (
        gettext("Seems to teach them already") if step.usual == NOTHING else gettext("Don't invite")
    )
    label = f"{step.teacher.name} · {', '.join(one.name for one in by_name(step.classes))}"
    return Choice.of("teacher", label, options, step)
