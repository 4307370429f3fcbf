"""Class lists for the tests to read."""

import json
import re
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from openpyxl import Workbook

from sumdeck.roster import Refused, read_file

CASES = Path(__file__).parents[2] / "cases" / "rosters"
MORE_CASES = CASES.with_name("more-rosters")
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))


def names(roster):
    return [(child.given, child.family) for child in roster.children]


def picture(roster):
    """Such as "Ava/Brindlow; Rosalind/Quenby (adult)"."""
    return "; ".join(
        f"{person.given}/{person.family}" + ("" if person.ticked else f" ({person.note})")
        for person in roster.people
    )


def refusal(content, read=read_file):
    with pytest.raises(Refused) as refused:
        read(content)
    return refused.value.reason


def workbook(hidden=(), **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    saved = BytesIO()
    book.save(saved)
    return saved.getvalue()


def ods_row(*cells, repeated=1, visibility="visible"):
    filled = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    return (
        f'<table:table-row table:number-rows-repeated="{repeated}" table:visibility="{visibility}">'
        f'{"".join(map(filled.format, cells))}<table:table-cell table:number-columns-repeated="1000"/>'
        "</table:table-row>"
    )


def ods(*rows):
    saved = BytesIO()
    with ZipFile(MORE_CASES / "libreoffice.ods") as sample, ZipFile(saved, "w") as archive:
        for name in sample.namelist():
            part = sample.read(name).decode()
            archive.writestr(name, re.sub("<table:table-row>.*</table:table-row>", "".join(rows), part))
    return saved.getvalue()


THREE = "Ava/Brindlow; Tendai/Zvarimwa; Noah/Tessaly"


def three(row, above="", below=""):
    children = [("Ava", "Brindlow"), ("Tendai", "Zvarimwa"), ("Noah", "Tessaly")]
    rows = [row.format(g=given, f=family, n=n) for n, (given, family) in enumerate(children, 1)]
    return "\n".join([above, *rows, below])
