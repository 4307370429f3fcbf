from contextlib import suppress
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sumdeck.roster import MAX_BYTES, MAX_ROWS, Reason, Refused, read_file, read_text
from tests.sumdeck.roster.lists import CASES, EXPECTED, MORE_CASES, ods, ods_row, picture, refusal, workbook

OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)
SHEET = "xl/worksheets/sheet1.xml"
AVA = '<c t="inlineStr"><is><r><t xml:space="preserve">Ava </t></r><r><t>Roux</t></r></is></c>'
FAR_CORNER = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'


def zipped(parts):
    content = BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return content.getvalue()


def with_sheet(rows, prolog="", dimension="A1", strings=""):
    with ZipFile(BytesIO(workbook(Sheet1=[]))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    parts[SHEET] = (
        f'{prolog}<worksheet><dimension ref="{dimension}"/><sheetData>{rows}</sheetData></worksheet>'
    )
    parts["xl/sharedStrings.xml"] = f"<sst>{strings}</sst>"
    link = b'<Relationship Id="s" Type="x/sharedStrings" Target="sharedStrings.xml"/></Relationships>'
    links = "xl/_rels/workbook.xml.rels"
    parts[links] = parts[links].replace(b"</Relationships>", link)
    return zipped(parts)


def test_a_file_or_a_paste_over_two_megabytes_is_too_big():
    assert refusal(b"a" * (MAX_BYTES + 1)) is Reason.TOO_BIG
    assert refusal("é" * (MAX_BYTES // 2 + 1), read_text) is Reason.TOO_BIG


def test_two_thousand_rows_are_read_and_one_more_is_refused():
    text = "Class list\nFirst,Last\n" + "Ava,Roux\n\n" * MAX_ROWS
    assert len(read_text(text).children) == MAX_ROWS
    assert refusal(text + "Kai,Roux", read_text) is Reason.TOO_MANY_ROWS
    assert refusal(with_sheet(f"<row>{AVA}</row>" * (MAX_ROWS + 1))) is Reason.TOO_MANY_ROWS


REFUSED = {
    "nothing": (b"", Reason.EMPTY),
    "blank rows": (b"\xef\xbb\xbf \r\n,,,\r\n,,,\r\n", Reason.EMPTY),
    "a blank workbook": (workbook(Sheet1=[]), Reason.EMPTY),
    "headings alone": (b"First name,Last name\n", Reason.NO_NAMES),
    "numbers": (b"1,2,3\n4,5,6\n", Reason.NO_NAMES),
    "addresses": (b"Email\np1@school.example\np2@school.example", Reason.NO_NAMES),
    "no name column": (b"ID,Parent name,Grade\n1,Jo Roux,3\n2,Al Li,4", Reason.NO_NAMES),
    "one value on every row": (b"ID,Grade,Sign In\n" + b"1,3,Class Code\n" * 4, Reason.NO_NAMES),
    "a long cell": (b"Name\n" + b"a" * 200_000, Reason.TOO_WIDE),
    "a wide row": (b"Ava," * 5_000, Reason.TOO_WIDE),
    "wide rows": ((b"1," * 900 + b"\n") * 400, Reason.TOO_WIDE),
    "a far cell": (with_sheet('<row><c r="XFD1"><v>1</v></c></row>'), Reason.TOO_WIDE),
    "half an xls": ((MORE_CASES / "old_excel.xls").read_bytes()[:1500], Reason.DAMAGED),
    "a password": (OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), Reason.PASSWORD_PROTECTED),
    "pdf": (b"%PDF-1.7\nAva Roux", Reason.PDF),
    "docx": (zipped({"word/document.xml": ""}), Reason.DOCUMENT),
    "rtf": (rb"{\rtf1 Ava Roux}", Reason.DOCUMENT),
    "png": (b"\x89PNG\r\n\x1a\n", Reason.IMAGE),
    "a broken ods": (zipped({"content.xml": ""}), Reason.DAMAGED),
    "far corners": (with_sheet(f'<row r="1">{AVA}</row>{FAR_CORNER}'), Reason.UNPACKS_TOO_LARGE),
    "a far corner that would fill the memory": (
        with_sheet(f'<row r="1">{AVA}</row>{FAR_CORNER.replace("XFD", "BZ")}'),
        Reason.UNPACKS_TOO_LARGE,
    ),
    "an ods row repeated": (ods(ods_row("Ava Roux", repeated=1_000_000)), Reason.TOO_MANY_ROWS),
    "Numbers": (zipped({"Index/Document.iwa": ""}), Reason.OTHER_SPREADSHEET),
    "zip": (zipped({"users.csv": "Ava"}), Reason.OTHER_FORMAT),
    "html": (b"<html><table><td>Ava Roux", Reason.OTHER_FORMAT),
    "binary": (bytes(range(256)) * 4, Reason.OTHER_FORMAT),
    "half a workbook": (workbook(Sheet1=[["Ava"]])[:2000], Reason.DAMAGED),
    "entities": (with_sheet("&a;", prolog='<!DOCTYPE w [<!ENTITY a "Ava">]>'), Reason.DAMAGED),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_what_cannot_be_read_is_refused_with_its_reason(kind):
    content, reason = REFUSED[kind]
    assert refusal(content) is reason


def test_a_workbook_that_unpacks_far_beyond_the_limit_is_refused():
    assert refusal(with_sheet(" " * 11 * MAX_BYTES)) is Reason.UNPACKS_TOO_LARGE
    assert refusal(with_sheet("<row/>" * 500_000)) is Reason.UNPACKS_TOO_LARGE


def test_one_long_string_used_over_and_over_is_refused():
    rows = "<row>" + '<c t="s"><v>0</v></c>' * 900 + "</row>"
    assert refusal(with_sheet(rows, strings=f"<si><t>{'a' * 9000}</t></si>")) is Reason.UNPACKS_TOO_LARGE


def test_the_size_that_a_sheet_claims_is_ignored():
    rows = f'<row r="1">{AVA}<c r="XFD1"/></row><row r="1048576"><c t="s"><v>0</v></c></row>'
    content = with_sheet(rows, dimension="A1:XFD1048576", strings="<si><t>Kai_x000D_Li</t></si>")
    assert picture(read_file(content)) == "Ava/Roux; Kai/Li"


def test_a_refusal_carries_nothing_from_the_file():
    with pytest.raises(Refused) as refused:
        read_file(with_sheet('<row><c t="s"><v>Ava Roux</v></c></row>'))
    assert str(refused.value) == "damaged"
    assert refused.value.__context__ is None


def is_read_or_refused(read, content):
    with suppress(Refused):
        for person in read(content).people:
            assert person.given.strip()
            assert person.ticked == (person.note is None)
            assert f"{person.given}{person.family}".encode()


@given(st.binary())
def test_any_bytes_are_read_or_refused(content):
    is_read_or_refused(read_file, content)


PIECES = [
    *",;\t|\n\n\n\r\"' .:-()\0\ud800",
    "Name",
    "First",
    "Last",
    "ID",
    "Ava",
    "de",
    "ROUX",
    "Jr",
    "and",
    "y",
    "1",
    "sep=",
    "Teacher",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=40).map("".join))
def test_any_text_is_read_or_refused(text):
    is_read_or_refused(read_text, text)


@given(st.sampled_from(sorted(EXPECTED)), st.integers(0, 6000), st.integers(0, 50), st.binary(max_size=8))
def test_a_damaged_case_is_read_or_refused(case, place, lost, noise):
    content = (CASES / case).read_bytes()
    place %= len(content)
    is_read_or_refused(read_file, content[:place] + noise + content[place + lost :])
