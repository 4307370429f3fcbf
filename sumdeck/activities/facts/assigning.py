"""Assignments of fact triangles, which are counted in rounds."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from flask_babel import gettext, lazy_gettext, ngettext
from markupsafe import Markup
from sqlalchemy import ColumnElement, or_
from wtforms import Field, Form, SelectField, StringField
from wtforms.validators import ValidationError

from facts.fact import SYMBOLS
from sumdeck.activities.facts.choices import FactChoices, read_facts, read_tables
from sumdeck.activities.facts.table import CHECK
from sumdeck.gamelog.assigning import Assigning, Need, Preset
from sumdeck.gamelog.attempt import SKILL_OF_SIGN
from sumdeck.gamelog.players import child_with
from sumdeck.models import Assignment, Game, Player
from sumdeck.progress import fact_store, summary
from sumdeck.progress.fact_groups import GROUPS, sign_name
from sumdeck.web.forms import options
from sumdeck.web.writing import listed, tables_name

_CHECK = "fact_check"
_MOST_FACTS_IN_A_TITLE = 4
_GRADE_OF_SIGN = {"+": 1, "-": 2, "*": 3, "/": 4}
_SIGN_OF_SKILL = {skill: sign for sign, skill in SKILL_OF_SIGN.items()}


class FactsAssigning(Assigning):
    counted_in = lazy_gettext("Rounds finished")
    presets_are = lazy_gettext("A times table, or other facts")

    def presets(self) -> list[Preset]:
        groups = sorted(GROUPS.values(), key=lambda group: (group.sign != "*", group.sign))
        by_group = (
            Preset(group.key, group.name, asdict(FactChoices(group.sign, group.key)))
            for group in groups
            if group.table not in (0, 1)
        )
        by_sign = (
            Preset(
                f"facts-{skill}",
                gettext("%(sign)s, at each child's level", sign=sign_name(sign)),
                asdict(FactChoices(sign)),
                grades=(_GRADE_OF_SIGN[sign],),
            )
            for sign, skill in SKILL_OF_SIGN.items()
        )
        return [*by_group, *by_sign, Preset(_CHECK, gettext("A check"), asdict(FactChoices(check=True)))]

    def choices_to_deal(self, assignment: Assignment, player: Player) -> Mapping[str, Any]:
        """A teacher who tries it gets all of its tables."""
        if not _is_as_needed(assignment) or not (child := child_with(player.id)):
            return assignment.choices
        skills = summary.overviews([child], fact_store.local_time(child.id))[child].skills
        weak = [group for one in skills for group in one.weak_groups]
        return asdict(FactChoices.read(assignment.choices).only_for(weak))

    def assignable(self) -> dict[str, str]:
        return {self.kind: str(self.title), _CHECK: gettext("Fact triangles: a check")}

    def usual_goal(self, game: str) -> int:
        return 1 if game == _CHECK else 3

    def signs(self) -> dict[str, str]:
        return {sign: sign_name(sign) for sign in SYMBOLS}

    def form_fields(self) -> dict[str, Any]:
        signs = {"": gettext("Each child's own facts"), **self.signs()}
        return {
            "sign": SelectField(lazy_gettext("Which facts"), choices=options(signs), default=""),
            "tables": StringField(lazy_gettext("Only these tables, such as 6 7 8"), [_readable], default=""),
            "facts": StringField(lazy_gettext("Only these facts, such as 7×8 56/7"), [_readable], default=""),
        }

    def fields_for(self, game: str) -> tuple[str, ...]:
        return () if game == _CHECK else (*super().fields_for(game), "own_level")

    def choices_from_form(self, sent: Mapping[str, Any]) -> dict[str, Any]:
        return asdict(FactChoices.read({**sent, "check": sent["game"] == _CHECK}))

    def form_values(self, choices: Mapping[str, Any]) -> dict[str, Any]:
        read = FactChoices.read(choices)
        tables = " ".join(_as_typed(table, read.sign) for table in read.tables.split())
        return {**choices, "tables": tables, "game": _CHECK if read.check else self.kind}

    def game_counts(self) -> ColumnElement[bool]:
        """A round that was played before the assignment was changed to a check is no check."""
        return or_(Game.variant == CHECK, Assignment.choices["check"].as_boolean().is_not(True))

    def practice_for(self, need: Need) -> dict[str, Any] | None:
        if not need.recall or need.skill not in _SIGN_OF_SKILL:
            return None
        named = {"tables": " ".join(need.tables), "facts": " ".join(need.facts)}
        return asdict(FactChoices.read({"sign": _SIGN_OF_SKILL[need.skill], **named}))

    def goal_words(self, assignment: Assignment) -> str:
        if assignment.choices.get("check"):
            return str(
                ngettext("Do %(num)d check of your facts", "Do %(num)d checks of your facts", assignment.goal)
            )
        rounds = ngettext(
            "Play %(num)d round of fact triangles", "Play %(num)d rounds of fact triangles", assignment.goal
        )
        return str(rounds)

    def so_far_words(self, assignment: Assignment, count: int) -> Markup:
        if not count:
            return Markup.escape(gettext("No round done yet"))
        return Markup(
            ngettext("<b>%(num)d round done</b> so far", "<b>%(num)d rounds done</b> so far", count)
        )

    def setup_words(self, assignment: Assignment) -> str:
        words = choices_words(FactChoices.read(assignment.choices)) or gettext("Each child's own facts")
        return gettext("%(facts)s, as each child needs", facts=words) if _is_as_needed(assignment) else words

    def title_words(self, assignment: Assignment) -> str:
        if assignment.choices.get("check"):
            return self.goal_words(assignment)
        read, topic = FactChoices.read(assignment.choices), self.setup_words(assignment)
        if (count := len(read.facts.split())) > _MOST_FACTS_IN_A_TITLE and not read.tables:
            topic = ngettext("%(num)d chosen fact", "%(num)d chosen facts", count)
        return str(
            ngettext("%(facts)s, %(num)d round", "%(facts)s, %(num)d rounds", assignment.goal, facts=topic)
        )

    def topic_words(self, assignment: Assignment) -> str:
        read = FactChoices.read(assignment.choices)
        if _is_as_needed(assignment):
            return listed([sign_name(read.only_for(()).sign), *read.facts.split()])
        return "" if read.check else choices_words(read)


def choices_words(choices: FactChoices) -> str:
    """Empty if the tutor chooses freely."""
    if choices.check:
        return str(gettext("A check"))
    named = [*_table_names(choices.tables.split(), choices.sign), *choices.facts.split()]
    return listed(named) if named else sign_name(choices.sign) if choices.sign else ""


def _is_as_needed(assignment: Assignment) -> bool:
    return bool(assignment.own_level and assignment.choices.get("tables"))


def _as_typed(table: str, sign: str) -> str:
    """The class page names a table by its group's key, such as `times-7`, where a teacher would type 7."""
    group = GROUPS.get(table)
    return str(group.table) if group and group.table and group.sign == sign else table


def _table_names(tables: list[str], sign: str) -> list[str]:
    typed = [_as_typed(table, sign) for table in tables]
    numbers = [table for table in typed if table not in GROUPS]
    groups = [GROUPS[table].name for table in typed if table in GROUPS]
    return [tables_name(numbers, sign or "*"), *groups] if numbers else groups


def _readable(form: Form, field: Field) -> None:
    if form["sign"].errors:
        return
    try:
        if field.name == "tables":
            read_tables(field.data or "", form["sign"].data)
        else:
            read_facts(field.data or "")
    except ValueError as error:
        raise ValidationError(str(error)) from None
