import json
from io import BytesIO

import pytest
from openpyxl import Workbook

from sumdeck.roster import joined, read_file, read_text
from tests.sumdeck.roster.lists import MORE_CASES, THREE, names, ods, ods_row, picture, three, workbook

EXPECTED = json.loads((MORE_CASES / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", EXPECTED)
def test_each_case_starts_with_its_children_ticked(case):
    assert names(read_file((MORE_CASES / case).read_bytes())) == [tuple(child) for child in EXPECTED[case]]


def test_rows_filtered_out_are_offered_unticked_and_their_classes_are_not_asked_about():
    roster = read_file((MORE_CASES / "filtered_to_one_class.xlsx").read_bytes())
    assert picture(roster) == "Ana/Ruiz; Bo/Chen (hidden_row); Cy/Dunn; Di/Eze (hidden_row)"
    assert roster.doubts == ()


def test_a_hidden_row_is_found_in_a_table_that_starts_far_from_the_corner():
    book, saved = Workbook(), BytesIO()
    for number, name in enumerate(["Name", "Ava Roux", "Kai Li", "Jo Park"], 5):
        book.active.cell(number, 3, name)
    book.active.row_dimensions[7].hidden = True
    book.save(saved)
    assert picture(read_file(saved.getvalue())) == "Ava/Roux; Kai/Li (hidden_row); Jo/Park"


def test_rows_filtered_out_in_libreoffice_are_unticked():
    content = ods(
        ods_row(repeated=3),
        ods_row("First", "Last"),
        ods_row("Ava", "Roux"),
        ods_row("Kai", "Li", visibility="filter"),
        ods_row("Jo", "Park"),
        ods_row(repeated=1_048_000),
    )
    assert picture(read_file(content)) == "Ava/Roux; Kai/Li (hidden_row); Jo/Park"


def test_a_number_in_a_workbook_is_the_same_id_as_in_text():
    in_workbook = read_file(workbook(Sheet1=[["ID", "Name"], [41007, "Ava Roux"]]))
    assert in_workbook == read_text("ID,Name\n041007,Ava Roux")


@pytest.mark.parametrize(
    "text",
    [
        "abrindlow,Ava,Brindlow\ntzvarimwa,Tendai,Zvarimwa\nntessaly,Noah,Tessaly",
        "Ava,avab,Brindlow\nTendai,tendaiz,Zvarimwa\nNoah,noaht,Tessaly",
        "ABRINDLOW,Brindlow,Ava\nTZVARIMWA,Zvarimwa,Tendai\nNTESSALY,Tessaly,Noah",
        "redfox,Ava Brindlow\nbluejay,Tendai Zvarimwa\ngreenowl,Noah Tessaly",
        "ava.brindlow,Ava,Brindlow\ntendai.zvarimwa,Tendai,Zvarimwa\nnoah.tessaly,Noah,Tessaly",
        three("{g} {f},{g}{f}"),
    ],
)
def test_a_column_of_usernames_is_no_part_of_a_name(text):
    assert picture(read_text(text)) == THREE


def test_names_in_lower_case_are_not_taken_for_usernames():
    assert picture(read_text(three("{g},{f}").lower())) == THREE.lower()


def test_a_child_on_both_of_two_lists_is_listed_once():
    both = joined(read_text("Ava Roux\nKai Li"), read_text("LI, Kai\nJo Park"))
    assert picture(both) == "Ava/Roux; Kai/Li; Jo/Park"
