import csv
import unicodedata
from dataclasses import replace
from io import StringIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sumdeck.roster import Doubt, read_file, read_text
from tests.sumdeck.roster.lists import CASES, EXPECTED, names, workbook

# Nothing in these files says who the adults are.
UNMARKED_ADULTS = {
    "moodle_participants.csv": {("Gwendolyn", "Prewitt-Nash")},
    "microsoft_sds_v2_1_users.csv": {("Cordelia", "Fairlowe"), ("Bernard", "Ellingrove")},
}
TABLES = sorted(set(EXPECTED) - {"excel_title_row.xlsx", "pasted_numbered.txt"})
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]


def as_saved(case):
    return read_file((CASES / case).read_bytes())


def table(case):
    content = (CASES / case).read_bytes()
    try:
        text = content.decode("utf-16" if content.startswith(b"\xff\xfe") else "utf-8-sig")
    except UnicodeDecodeError:
        text = content.decode("cp1252")
    return list(csv.reader(StringIO(text), delimiter=max(",;\t", key=text.splitlines()[0].count)))


def written(rows, **dialect):
    text = StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("case", EXPECTED)
def test_each_case_gives_its_children_in_order(case):
    children = [name for name in names(as_saved(case)) if name not in UNMARKED_ADULTS.get(case, ())]
    assert children == [tuple(child) for child in EXPECTED[case]["children"]]


@pytest.mark.parametrize("case", [case for case in EXPECTED if not EXPECTED[case]["ambiguous"]])
def test_a_clear_case_asks_nothing(case):
    assert as_saved(case).doubts == ()


@pytest.mark.parametrize(
    ("case", "doubt"),
    [
        ("moodle_participants.csv", Doubt.MAYBE_ADULTS),
        ("microsoft_sds_v2_1_users.csv", Doubt.MAYBE_ADULTS),
        ("kolibri_users.csv", Doubt.NAME_SPLIT),
        ("seesaw_roster.csv", Doubt.NAME_SPLIT),
        ("uk_sims_report.csv", Doubt.PREFERRED_NAMES),
        ("pasted_numbered.txt", Doubt.SAME_NAME),
    ],
)
def test_an_ambiguous_case_says_what_to_ask(case, doubt):
    assert as_saved(case).doubts == (doubt,)


@pytest.mark.parametrize("case", TABLES)
@settings(max_examples=12)
@given(data=st.data())
def test_a_case_reads_the_same_however_it_is_saved_again(case, data):
    def one_of(*choices):
        return data.draw(st.sampled_from(choices))

    rows = table(case)
    order = data.draw(st.permutations(range(len(rows[0]))))
    margin, padding = one_of([], [""]), one_of("", " ", "\xa0", "\u200b")
    rows = [margin + [row[column] + padding for column in order] for row in rows]
    rows[0] = list(map(one_of(str, str.upper, str.lower), rows[0]))
    rows.insert(one_of(1, 3, len(rows)), one_of([], [""] * len(order), rows[0]))
    rows = one_of([], [["Students"]], [["Oakfield School, 2026"], ["Teacher:", "Ms Quenby"], []]) + rows
    separator = one_of(*",;\t|")
    text = one_of("", f"sep={separator}\r\n") + written(
        rows,
        delimiter=separator,
        lineterminator=one_of("\n", "\r\n", "\r"),
        quoting=one_of(csv.QUOTE_MINIMAL, csv.QUOTE_ALL),
    )
    text = unicodedata.normalize(one_of("NFC", "NFD"), text)
    encoding = one_of(*UNICODE)
    # With no byte order mark, UTF-16 and UTF-32 have to be named.
    named = encoding if encoding.endswith(("-le", "-be")) else None
    assert read_file(text.encode(encoding), named).people == as_saved(case).people


@pytest.mark.parametrize("case", TABLES)
@pytest.mark.parametrize(
    ("encoding", "named"), [("cp1252", None), ("mac_roman", "mac_roman"), ("cp850", "cp850")]
)
def test_a_case_reads_the_same_in_an_older_code_page(case, encoding, named):
    text = written(
        row for row in table(case) if "?" not in "".join(row).encode(encoding, "replace").decode(encoding)
    )
    assert read_file(text.encode(encoding), named).people == read_text(text).people


@pytest.mark.parametrize("case", TABLES)
def test_a_case_reads_the_same_as_a_workbook(case):
    assert read_file(workbook(Sheet1=table(case))) == replace(as_saved(case), code_page=None)
