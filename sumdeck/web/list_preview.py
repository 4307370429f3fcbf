"""The lines of a class list's preview: made from a list, read back from the form, and shown."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from flask import request

from sumdeck import roster
from sumdeck.models import Child
from sumdeck.roster import Doubt, Note
from sumdeck.roster.identity import Identity
from sumdeck.roster.matching import NEW, Answer, Line, Match
from sumdeck.roster.short_names import tidy_case
from sumdeck.school import enrolling
from sumdeck.school.sorting import by_name
from sumdeck.web import roster_words
from sumdeck.web.forms import LONGEST_NAME, one_line

_FIRM = "firm"


@dataclass(frozen=True)
class Entry:
    """A line, with what the reader remarked about it."""

    line: Line
    note: Note | None = None
    doubts: tuple[Doubt, ...] = ()

    @property
    def carried(self) -> str:
        """What the form holds for this line besides its name. The list's ID is in it only as a digest."""
        firm = _FIRM if self.line.key_is_firm else None
        return ",".join(filter(None, [str(self.line.listed), firm, self.note, *self.doubts]))

    def changed(self, **changes: object) -> "Entry":
        return replace(self, line=replace(self.line, **changes))  # type: ignore[arg-type]

    def swapped(self) -> "Entry":
        given, family = self.line.given, self.line.family
        return self.changed(given=family, family=given) if family else self


@dataclass(frozen=True)
class Shown:
    """`kept` is None unless the line would be added. `child` is who it is, if stored already."""

    entry: Entry
    match: Match
    kept: str | None
    child: Child | None
    candidates: list[Child]

    @property
    def needs_a_look(self) -> bool:
        return self.entry.line.ticked and self.child is None

    @property
    def note(self) -> str:
        return roster_words.note(self.entry.note)

    @property
    def marks(self) -> list[str]:
        return [roster_words.to_check(doubt) for doubt in self.entry.doubts if self.needs_a_look]

    @property
    def is_called_new(self) -> bool:
        return self.entry.line.answer == NEW


def entries_of(people: Sequence[roster.Person]) -> list[Entry]:
    secret, entries = enrolling.secret(), []
    for person in people:
        given, family = (_name(tidy_case(part)) for part in (person.given, person.family))
        listed = Identity.of(secret, given, family, person.key)
        line = Line(given, family, listed, listed, person.key_is_firm, person.ticked)
        entries.append(Entry(line, person.note, person.doubts))
    return entries


def posted_entries() -> list[Entry]:
    form, secret = request.form, enrolling.secret()
    ticked, new = set(form.getlist("ticked")), set(form.getlist("new"))
    names = list(zip(form.getlist("given"), form.getlist("family"), strict=False))
    carried = form.getlist("listed")
    if len(carried) != len(names):
        carried = [""] * len(names)
    entries = []
    for place, typed_name in enumerate(names):
        given, family = [*filter(None, map(_name, typed_name)), "", ""][:2]
        if not given:
            continue
        identity, *remarks = carried[place].split(",")
        listed = Identity.read(identity) or Identity.of(secret, given, family)
        typed = replace(Identity.of(secret, given, family), key=listed.key)
        answer = NEW if str(place) in new else _answer(f"same-{place}")
        line = Line(given, family, listed, typed, _FIRM in remarks, str(place) in ticked, answer)
        note = next((note for note in Note if note in remarks), None)
        entries.append(Entry(line, note, tuple(doubt for doubt in roster_words.MARKED if doubt in remarks)))
    return entries


def shown(entries: Sequence[Entry], plan: enrolling.Plan) -> list[Shown]:
    kept = plan.kept_parts()
    return [
        Shown(
            entry,
            match,
            kept.get(place),
            plan.stored[match.child] if match.child else None,
            by_name(plan.stored[child] for child in match.candidates),
        )
        for place, (entry, match) in enumerate(zip(entries, plan.matches, strict=True))
    ]


def _answer(field: str) -> Answer:
    return NEW if request.form.get(field) == NEW else request.form.get(field, type=int)


def _name(typed: str) -> str:
    return one_line(typed)[:LONGEST_NAME].strip()
