"""Finds a table's row of headings, and from it the columns that matter."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from sumdeck.roster.cells import Row, cell_at, column_of, filled, like
from sumdeck.roster.entries import is_adult_role, is_label, is_name, read_entry
from sumdeck.roster.headings import NAME_FIELDS, Field, Heading, read_heading
from sumdeck.roster.limits import MAX_TITLE_ROWS
from sumdeck.roster.vocabulary import CHILDREN, words

SAMPLE_ROWS = 40
_HEADING_COLUMNS = 200
# These headings could also be a family name or a role, so their neighbors decide which they are.
_NEED_COMPANY = CHILDREN | {"first", "last", "given", "family"}


@dataclass(frozen=True)
class Layout:
    """`given` and `family` list columns to try in turn, a preferred name before a legal one."""

    body: Sequence[Row]
    given: tuple[int, ...] = ()
    family: tuple[int, ...] = ()
    second_family: int | None = None
    whole: int | None = None
    family_first: bool | None = None
    spanish: bool = False
    preferred: frozenset[int] = frozenset()
    others: dict[Field, int] = field(default_factory=dict)
    headed: bool = False
    of_children: bool = False


class HeadingRow(NamedTuple):
    place: int
    headings: dict[int, Heading]
    strength: tuple[int, int, int]


def share(cells: Sequence[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(cell)) for cell in cells) / len(cells) if cells else 0


def find_headings(rows: Sequence[Row]) -> HeadingRow | None:
    best = None
    for place in islice((place for place, row in enumerate(rows) if row), MAX_TITLE_ROWS):
        row = rows[place]
        read = {column: read_heading(cell) for column, cell in enumerate(row[:_HEADING_COLUMNS])}
        headings = {column: heading for column, heading in read.items() if heading}
        named = [column for column, heading in headings.items() if heading.field in NAME_FIELDS]
        strength = (min(len(named), 2), len(headings), min(len(filled(row)), 2))
        if not named or (best and strength <= best.strength):
            continue
        if len(headings) == 1 < len(filled(row)) and _could_be_a_person(rows, place, named[0]):
            continue
        below = rows[place + 1 : place + SAMPLE_ROWS]
        if not any(below) or any(_holds_names(below, column) for column in named[:4]):
            best = HeadingRow(place, headings, strength)
    return best


def _could_be_a_person(rows: Sequence[Row], place: int, column: int) -> bool:
    beside = cell_at(rows[place], column - 1) if column else cell_at(rows[place], 1)
    if rows[place][column].casefold() not in _NEED_COMPANY:
        return False
    return (column > 0 and is_name(beside)) or (
        place > 0 and len(rows[place - 1]) == len(rows[place]) and is_name(beside)
    )


def _holds_names(rows: Sequence[Row], column: int) -> bool:
    return any(read_entry(cell).name and not is_label(cell) for cell in column_of(rows, column))


def stacked(rows: Sequence[Row], found: HeadingRow) -> Sequence[Row]:
    """A list printed in two halves, side by side under the same headings, as one long table."""
    top = rows[found.place]
    left = next(column for column, cell in enumerate(top) if cell)
    if top[left] not in top[left + 1 :] or (found.place and _columns_about_adults(rows[found.place - 1])):
        return rows
    right = top.index(top[left], left + 1)
    if filled(top[left:right]) != filled(top[right:]):
        return rows
    body = rows[found.place + 1 :]
    named = [column for column, heading in found.headings.items() if heading.field in NAME_FIELDS]

    def shares_a_name(row: Row) -> bool:
        said = [word for column in named for word in set(words(cell_at(row, column)[:100]))]
        return len(set(said)) < len(said)

    # A second half that repeats the family names holds the parents.
    sample = [row for row in body[:SAMPLE_ROWS] if row]
    if sum(map(shares_a_name, sample)) >= len(sample) / 2:
        return rows
    halves = [like(row, row[:right]) for row in body]
    halves += [like(row, ("",) * left + row[right:]) for row in body if row[right:]]
    return [*rows[: found.place + 1], *(row if any(row) else () for row in halves)]


def headed_layout(rows: Sequence[Row], found: HeadingRow) -> Layout | None:
    """None if the headings don't settle where the names are."""
    body = rows[found.place + 1 :]
    sample = body[:SAMPLE_ROWS]
    about_adults = _columns_about_adults(rows[found.place - 1]) if found.place else set()
    headings = {column: heading for column, heading in found.headings.items() if column not in about_adults}

    def columns(*fields: Field) -> list[int]:
        matching = [column for column, heading in headings.items() if heading.field in fields][:8]
        if fields[0] in NAME_FIELDS:
            matching = [column for column in matching if _holds_names(body, column)]
            matching = [c for c in matching if share(column_of(sample, c), is_name) > 0.3] or matching
        else:
            matching = [column for column in matching if column_of(body, column)]
        if fields[0] in (Field.ID, Field.LOGIN, Field.EMAIL):
            # Of two IDs, the same one must be remembered whatever order the columns are in.
            matching.sort(key=lambda c: (-len(column_of(body, c)), words(rows[found.place][c])))
        return sorted(matching, key=lambda c: (not headings[c].preferred, not headings[c].of_child))

    def in_turn(candidates: list[int]) -> list[int]:
        # A second plain "First name" is someone else's, so it never fills a gap in the first.
        preferred = [column for column in candidates if headings[column].preferred]
        return preferred + [column for column in candidates if column not in preferred][:1]

    given, family = in_turn(columns(Field.GIVEN)), in_turn(columns(Field.FAMILY))
    has_given, has_family = (any(not headings[c].preferred for c in part) for part in (given, family))
    whole = next(iter(columns(Field.FULL, Field.FAMILY_FIRST, Field.NAME)), None)
    bare = next(iter(columns(Field.NAME)), whole)
    if (
        bare is not None
        and has_given != has_family
        and not _contains(sample, bare, (given if has_given else family)[-1])
    ):
        (family if has_given else given).append(bare)
        whole = None
    if whole is None and not given:
        return None
    lone = whole if whole is not None else given[0]
    if len(filled(rows[found.place])) == 1 and _names_beside(sample, lone):
        return None

    named = [headings[column] for column in (*given, *family, whole) if column is not None]
    order = {Field.FAMILY_FIRST: True}.get(headings[whole].field) if whole is not None else None
    return Layout(
        body,
        given=tuple(given),
        family=tuple(family),
        second_family=next(iter(columns(Field.SECOND_FAMILY)), None),
        whole=whole,
        family_first=order,
        spanish=any(heading.spanish for heading in named),
        preferred=frozenset(column for column in given + family if headings[column].preferred),
        others={kind: best[0] for kind in Field if kind not in NAME_FIELDS and (best := columns(kind))},
        headed=True,
        of_children=any(heading.of_child for heading in named),
    )


def _contains(rows: Sequence[Row], whole: int, part: int) -> bool:
    pairs = [(set(words(cell_at(row, whole))), set(words(cell_at(row, part)))) for row in rows]
    inside = [small < large for large, small in pairs if large and small]
    return sum(inside) > len(inside) / 2


def _names_beside(rows: Sequence[Row], column: int) -> bool:
    """Whether the next column holds names too. If so, a lone "Students" is a title or a merged heading."""
    beside = [cell_at(row, column + 1) for row in rows if row]
    return share(beside, is_name) > 0.5


def _columns_about_adults(above: Row) -> set[int]:
    """Reads a row such as "Student, , Parent, " that spans the headings under it."""
    if not any(
        cell.casefold() in CHILDREN or not CHILDREN.isdisjoint(words(cell[:80])[:1]) for cell in above
    ):
        return set()
    columns, adult = set(), False
    for column in range(_HEADING_COLUMNS):
        if cell := cell_at(above, column):
            adult = is_adult_role(cell) and is_label(cell)
        if adult:
            columns.add(column)
    return columns
