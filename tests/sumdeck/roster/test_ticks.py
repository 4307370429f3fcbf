import pytest

from sumdeck.roster import Doubt, read_file, read_text
from tests.sumdeck.roster.lists import THREE, picture, three, workbook


@pytest.mark.parametrize(
    "footer",
    [
        "Total,3",
        "Total: 3 students",
        ",Class average,71",
        "Page 1 of 2",
        "Effectif : 3",
        "Anzahl,3",
        "Printed on 3 September 2026 by J Quenby",
    ],
)
@pytest.mark.parametrize("headings", ["First name,Last name", ""])
def test_totals_and_footers_are_no_children(headings, footer):
    assert len(read_text(three("{g},{f}", headings, footer)).children) == 3


@pytest.mark.parametrize(
    "line",
    [
        "Mrs Quenby",
        "Mme Roux",
        "Teacher: Rosalind Quenby",
        "Rosalind Quenby (teacher)",
        "Tobias Wrenhall - TA",
        "Ms Quenby's class",
        "Oakfield Primary School",
        "Year 4 Otters",
        "Test Student",
        "Kai Roux (left)",
        "Staff:\nRosalind Quenby\nTobias Wrenhall\n",
    ],
)
def test_adults_and_titles_in_a_pasted_list_are_not_ticked(line):
    for text in (three("{g} {f}", above=line), three("{g} {f}", below=line)):
        assert [child.given for child in read_text(text).children] == ["Ava", "Tendai", "Noah"]


@pytest.mark.parametrize(
    ("heading", "child", "other", "note"),
    [
        ("Role", "Student", "Student teacher", "adult"),
        ("Rolle", "Schülerin", "Lehrkraft", "adult"),
        ("Statut", "Élève", "Enseignante", "adult"),
        ("Status", "Active", "Withdrawn", "inactive"),
        ("enabledUser", "true", "FALSE", "inactive"),
        ("Estado", "Alta", "Baja", "inactive"),
    ],
)
def test_a_role_or_a_status_unticks_someone_and_says_why(heading, child, other, note):
    roster = read_text(f"Name,{heading}\nAva Brindlow,{child}\nKai Roux,{other}")
    assert picture(roster) == f"Ava/Brindlow; Kai/Roux ({note})"


def test_roles_are_noticed_without_headings():
    roster = read_text(three("{g},{f},Student", below="Jo,Roux,Teacher"))
    assert picture(roster) == f"{THREE}; Jo/Roux (adult)"


def test_one_id_is_one_child_and_two_ids_are_two():
    roster = read_text("ID,Name\n7,Ava Brindlow\n8,Ava Brindlow\n007,AVA BRINDLOW")
    assert picture(roster) == "Ava/Brindlow; Ava/Brindlow"
    assert roster.doubts == ()


def test_a_shared_or_rounded_id_loses_no_child():
    assert len(read_text("ID,Name\n7,Ava Roux\n7,Kai Roux\n1E+12,Jo Li\n1E+12,Jo Li").children) == 4


def test_a_child_who_left_and_came_back_is_ticked():
    assert picture(read_text("ID,Name,Status\n7,Ava Roux,Left\n7,Ava Roux,Active")) == "Ava/Roux"


def test_a_list_of_several_classes_is_asked_about():
    assert read_text(three("{g} {f},{n}B", "Name,Class")).doubts == (Doubt.SEVERAL_CLASSES,)


def test_a_list_in_two_halves_side_by_side_is_read_whole():
    assert picture(read_text("First,Last,,First,Last\nAva,Brindlow,,Noah,Tessaly\nTendai,Zvarimwa")) == THREE


def test_a_quote_that_is_never_closed_swallows_nobody():
    assert picture(read_text('First,Last\n"Ava,Brindlow\nTendai,Zvarimwa\nNoah,Tessaly')) == THREE


def test_the_sheet_with_the_children_is_found_and_the_others_are_offered():
    roster = read_file(
        workbook(
            hidden=["Old"],
            Cover=[["Read me first"]],
            Old=[["Name"], ["Zed Gone"]],
            Staff=[["Name"], ["Rosalind Quenby"]],
            Otters=[["Name"], ["Ava Brindlow"]],
            Herons=[["Name"], ["Ava Brindlow"], ["Kai Roux"]],
        )
    )
    assert picture(roster) == "Rosalind/Quenby (adult); Ava/Brindlow; Kai/Roux (other_sheet)"
    assert roster.doubts == (Doubt.SEVERAL_SHEETS,)
