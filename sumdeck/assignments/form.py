"""The form that sets an assignment. Each activity adds its entries to the list of games, and its fields."""

from datetime import date, timedelta
from typing import Any

from flask_babel import gettext, lazy_gettext
from flask_wtf import FlaskForm
from wtforms import (
    BooleanField,
    DateField,
    Field,
    IntegerField,
    SelectChoice,
    SelectField,
    SelectMultipleField,
)
from wtforms.validators import InputRequired, NumberRange, ValidationError

from sumdeck.gamelog.activity import Activity, activities, activity_for
from sumdeck.gamelog.assigning import GAMES
from sumdeck.gamelog.choices import COMPUTERS
from sumdeck.models import Assignment, Classroom
from sumdeck.school import days
from sumdeck.school.sorting import by_name
from sumdeck.web.forms import options

_FURTHEST = timedelta(days=730)
_GOAL_RANGE = lazy_gettext("Give a number from 1 to 100.")
_ALL_HINTS = 4


def _select(label: object, labels: dict[Any, object]) -> SelectField:
    """The first option is the default."""
    return SelectField(label, choices=options(labels), default=next(iter(labels)))


class AssignmentForm(FlaskForm):  # type: ignore[misc]
    """Made by `form_for`, which adds the activities' own fields."""

    game = SelectField(lazy_gettext("Game"))
    opponent = _select(
        lazy_gettext("Pip, the computer, plays"),
        dict(
            zip(
                COMPUTERS, (lazy_gettext("Easy"), lazy_gettext("Careful"), lazy_gettext("Sharp")), strict=True
            )
        ),
    )
    goal = IntegerField(
        lazy_gettext("Goal"),
        [InputRequired(_GOAL_RANGE), NumberRange(1, 100, _GOAL_RANGE)],
    )
    counts = _select(
        lazy_gettext("Counted in"),
        {"work": lazy_gettext("Rows laid, or sums added"), GAMES: lazy_gettext("Games finished")},
    )
    hints = _select(
        lazy_gettext("Hints"),
        {
            _ALL_HINTS: lazy_gettext("All, up to the answer"),
            3: lazy_gettext("Up to the first step"),
            2: lazy_gettext("Up to which cards, or where"),
            1: lazy_gettext("Only whether there is a row, or a win"),
            0: lazy_gettext("None"),
        },
    )
    same_deals = BooleanField(
        lazy_gettext("The same deals for everyone, to compare on the projector"), default=True
    )
    who = SelectField(lazy_gettext("For"))
    children = SelectMultipleField(coerce=int)
    starts_on = DateField(lazy_gettext("Starts"), [InputRequired()])
    due_on = DateField(lazy_gettext("Due"), [InputRequired()])

    def __init__(self, classroom: Classroom, values: dict[str, Any], own_names: list[str]) -> None:
        super().__init__(data=values)
        self.classroom = classroom
        self.setup_names = [*own_names, "opponent", "hints"]
        self.entries = {game: one for one in activities() for game in one.assignable()}
        self.game.choices = [
            SelectChoice(str(game), one.assignable()[game], render_kw={"data-goal": one.usual_goal(game)})
            for game, one in self.entries.items()
        ]
        groups = {group.id: group.name for group in by_name(classroom.groups)}
        self.who.choices = options(
            {"class": gettext("Everyone"), **groups, "children": gettext("Children that I choose")}
        )
        self.children.choices = options({child.id: child.name for child in classroom.children})

    def validate(self, extra_validators: object = None) -> bool:
        """The page hides the fields of other games but still sends them, so their errors are dropped."""
        super().validate(extra_validators)
        if not self.game.errors:
            for name in {*self.setup_names, "counts"} - self._names_for(self.game.data):
                self[name].errors = []
        return not self.errors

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
    def activity(self) -> Activity[Any]:
        return self.entries[self.game.data]

    @property
    def unit(self) -> str:
        work = self.activity.work
        return work.unit if work and self.counts.data != GAMES else GAMES

    def hiding(self, name: str) -> str:
        """The CSS classes that hide a field while a game that doesn't use it is chosen."""
        return self._hiding({game for game in self.entries if name in self._names_for(game)})

    def fixed_units(self) -> list[tuple[str, str]]:
        """Words and CSS classes for what each activity counts, if it gives no choice about that."""
        return [
            (str(one.counted_in), self._hiding(set(one.assignable()))) for one in activities() if not one.work
        ]

    def fill(self, assignment: Assignment) -> None:
        sent = {name: self[name].data for name in ("game", *self._names_for(self.game.data))}
        assignment.kind, assignment.unit, assignment.goal = self.activity.kind, self.unit, self.goal.data
        assignment.choices = self.activity.choices_from_form(sent)
        assignment.hints = int(sent.get("hints", _ALL_HINTS))
        assignment.same_deals = sent.get("same_deals", False)
        assignment.starts_on, assignment.due_on = self.starts_on.data, self.due_on.data
        assignment.whole_class = self.who.data == "class"
        assignment.group = next(
            (group for group in self.classroom.groups if str(group.id) == self.who.data), None
        )
        named = self.children.data if self.who.data == "children" else []
        assignment.children = [child for child in self.classroom.children if child.id in named]

    def _names_for(self, game: str) -> set[str]:
        activity = self.entries[game]
        return {*activity.fields_for(game), *(["counts"] if activity.work else [])}

    def _hiding(self, shown_for: set[str]) -> str:
        numbered = enumerate(self.entries, 1)
        return " ".join(f"not-for-entry-{number}" for number, game in numbered if game not in shown_for)


def form_for(classroom: Classroom, like: Assignment | None, *, keeps_dates: bool) -> AssignmentForm:
    own = {name: field for activity in activities() for name, field in activity.form_fields().items()}
    with_own_fields: type[AssignmentForm] = type("FullAssignmentForm", (AssignmentForm,), own)
    first = {name: value for one in activities() for name, value in one.first_values(classroom).items()}
    leading = activities()[0]
    first["goal"] = leading.usual_goal(next(iter(leading.assignable())))
    dates = _dates(like if keeps_dates else None, days.today(classroom))
    return with_own_fields(classroom, first | (_values(like) if like else {}) | dates, list(own))


def _dates(like: Assignment | None, today: date) -> dict[str, Any]:
    return {"starts_on": like.starts_on if like else today, "due_on": like.due_on if like else today}


def _values(like: Assignment) -> dict[str, Any]:
    return activity_for(like.kind).form_values(like.choices) | {
        "goal": like.goal,
        "counts": GAMES if like.unit == GAMES else "work",
        "hints": like.hints,
        "same_deals": like.same_deals,
        "who": "class" if like.whole_class else str(like.group_id or "children"),
        "children": [child.id for child in like.children],
    }
