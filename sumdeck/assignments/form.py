"""The form that sets an assignment."""

from dataclasses import asdict
from datetime import date, timedelta
from typing import Any

from flask_babel import gettext, lazy_gettext
from flask_wtf import FlaskForm
from wtforms import BooleanField, DateField, Field, IntegerField, SelectField, SelectMultipleField
from wtforms.validators import InputRequired, NumberRange, ValidationError

from sumdeck.gamelog.choices import COMPUTERS, Choices
from sumdeck.models import Assignment, Classroom
from sumdeck.progress.assigned import Unit
from sumdeck.school import days
from sumdeck.school.sorting import by_name
from sumdeck.web.forms import options
from triangle.expression import SYMBOLS
from triangle.rules import Level
from triangle.setup import GOAL_ROWS, Mode

CONNECT15 = "connect15"
_FURTHEST = timedelta(days=730)
_GOAL_RANGE = lazy_gettext("Give a number from 1 to 100.")


def _select(label: object, labels: dict[Any, object]) -> SelectField:
    return SelectField(label, choices=options(labels))


class AssignmentForm(FlaskForm):  # type: ignore[misc]
    game = _select(
        lazy_gettext("Game"),
        {
            Mode.SOLITAIRE: lazy_gettext("Triangle: Solitaire"),
            Mode.TWO_PLAYERS: lazy_gettext("Triangle: against Pip"),
            Mode.SQUARE: lazy_gettext("Triangle: Square"),
            CONNECT15: lazy_gettext("Connect Fifteen"),
        },
    )
    level = _select(
        lazy_gettext("Level"),
        {
            Level.STARTER: lazy_gettext("Starter: + −"),
            Level.BUILDER: lazy_gettext("Builder: + − ×"),
            Level.CLASSIC: lazy_gettext("Classic: + − × ÷"),
        },
    )
    focus = _select(lazy_gettext("Sign that each row must use"), {"": lazy_gettext("Any"), **SYMBOLS})
    last_row = _select(
        lazy_gettext("Each game stops at the row of"),
        {**{row: row for row in GOAL_ROWS}, "": lazy_gettext("No stop")},
    )
    opponent = _select(
        lazy_gettext("Pip, the computer, plays"),
        dict(
            zip(
                COMPUTERS, (lazy_gettext("Easy"), lazy_gettext("Careful"), lazy_gettext("Sharp")), strict=True
            )
        ),
    )
    goal = IntegerField(lazy_gettext("Goal"), [InputRequired(_GOAL_RANGE), NumberRange(1, 100, _GOAL_RANGE)])
    counts = _select(
        lazy_gettext("Counted in"),
        {"work": lazy_gettext("Rows laid, or sums added"), "games": lazy_gettext("Games finished")},
    )
    hints = _select(
        lazy_gettext("Hints"),
        {
            4: lazy_gettext("All, up to the answer"),
            3: lazy_gettext("Up to the first step"),
            2: lazy_gettext("Up to which cards, or where"),
            1: lazy_gettext("Only whether there is a row, or a win"),
            0: lazy_gettext("None"),
        },
    )
    same_deals = BooleanField(lazy_gettext("The same deals for everyone, to compare on the projector"))
    who = SelectField(lazy_gettext("For"))
    children = SelectMultipleField(coerce=int)
    starts_on = DateField(lazy_gettext("Starts"), [InputRequired()])
    due_on = DateField(lazy_gettext("Due"), [InputRequired()])

    def __init__(self, classroom: Classroom, like: Assignment | None, *, keeps_dates: bool) -> None:
        self.classroom = classroom
        super().__init__(data=_values(like) | _dates(like if keeps_dates else None, days.today(classroom)))
        groups = {group.id: group.name for group in by_name(classroom.groups)}
        self.who.choices = options(
            {"class": gettext("Everyone"), **groups, "children": gettext("Children that I choose")}
        )
        self.children.choices = options({child.id: child.name for child in classroom.children})

    def validate_focus(self, field: Field) -> None:
        has_level = self.game.data in (Mode.SOLITAIRE, Mode.TWO_PLAYERS) and not self.level.errors
        if has_level and field.data and field.data not in Level(self.level.data).rules.signs:
            raise ValidationError(gettext("That level doesn't use this sign."))

    def validate_who(self, field: Field) -> None:
        if field.data == "children" and not self.children.data:
            raise ValidationError(gettext("Check at least one child."))

    def validate_starts_on(self, field: Field) -> None:
        if field.data and abs(field.data - days.today(self.classroom)) > _FURTHEST:
            raise ValidationError(gettext("Choose a day within two years of today."))

    def validate_due_on(self, field: Field) -> None:
        self.validate_starts_on(field)
        if field.data and self.starts_on.data and field.data < self.starts_on.data:
            raise ValidationError(gettext("It can't be due before it starts."))

    @property
    def kind(self) -> str:
        return CONNECT15 if self.game.data == CONNECT15 else "triangle"

    @property
    def unit(self) -> Unit:
        return (
            Unit.GAMES if self.counts.data == "games" else Unit.SUMS if self.kind == CONNECT15 else Unit.ROWS
        )

    def fill(self, assignment: Assignment) -> None:
        mode = None if self.kind == CONNECT15 else self.game.data
        choices = Choices.read(self.data | {"mode": mode, "goal": self.last_row.data})
        assignment.kind, assignment.unit, assignment.goal = self.kind, self.unit, self.goal.data
        assignment.choices = asdict(choices) | (asdict(choices.setup) if mode else {})
        assignment.hints, assignment.same_deals = int(self.hints.data), self.same_deals.data
        assignment.starts_on, assignment.due_on = self.starts_on.data, self.due_on.data
        assignment.whole_class = self.who.data == "class"
        assignment.group = next(
            (group for group in self.classroom.groups if str(group.id) == self.who.data), None
        )
        named = self.children.data if self.who.data == "children" else []
        assignment.children = [child for child in self.classroom.children if child.id in named]


def _dates(like: Assignment | None, today: date) -> dict[str, date]:
    return (
        {"starts_on": like.starts_on, "due_on": like.due_on}
        if like
        else {"starts_on": today, "due_on": today}
    )


def _values(like: Assignment | None) -> dict[str, Any]:
    if like is None:
        return {"level": Level.BUILDER, "last_row": "4", "goal": 6, "same_deals": True}
    return like.choices | {
        "game": CONNECT15 if like.kind == CONNECT15 else like.choices["mode"],
        "focus": like.choices["focus"] or "",
        "last_row": str(like.choices["goal"] or ""),
        "goal": like.goal,
        "counts": "games" if like.unit == Unit.GAMES else "work",
        "hints": str(like.hints),
        "same_deals": like.same_deals,
        "who": "class" if like.whole_class else str(like.group_id or "children"),
        "children": [child.id for child in like.children],
    }
