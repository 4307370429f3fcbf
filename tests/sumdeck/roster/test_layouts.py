import pytest

from sumdeck.roster import Doubt, read_file, read_text
from tests.sumdeck.roster.lists import picture, workbook

THREE = "Ava/Brindlow; Tendai/Zvarimwa; Noah/Tessaly"


def three(row, above="", below=""):
    children = [("Ava", "Brindlow"), ("Tendai", "Zvarimwa"), ("Noah", "Tessaly")]
    rows = [row.format(g=given, f=family, n=n) for n, (given, family) in enumerate(children, 1)]
    return "\n".join([above, *rows, below])


@pytest.mark.parametrize(
    ("headings", "row"),
    [
        ("Name;Vorname;Klasse", "{f};{g};3b"),
        ("Nachname;Vorname(n)", "{f};{g}"),
        ("Name des Kindes;Name der Mutter", "{g} {f};Helga {f}"),
        ("Schüler/in;Klasse", "{f}, {g};3b"),
        ("Name, Vorname", "{f}, {g}"),
        ("Nom de l'élève;Prénom de l'élève;Nom du responsable", "{f};{g};Roux"),
        ("Nom d'usage;Nom de famille;Prénom", ";{f};{g}"),
        ("Nom et prénom", "{f} {g}"),
        ("Apellidos y nombre;Curso", "{f}, {g};3"),
        ("Nº;Alumno/a;Nombre del tutor", "{n};{f}, {g};Ana Ruiz"),
        ("Nombre(s),Apellido(s)", "{g},{f}"),
        ("Name,Surname", "{g},{f}"),
        ("Name,First name", "{g} {f},{g}"),
        ("Name,Preferred name", "Zed {f},{g}"),
        ("First,Last,Nickname", "{g},{f},"),
        ("Name", "{f}, {g}"),
        ("Name,", "{g},{f}"),
        ("Students", "{g},{f}"),
        ("Name (Last, First)\tID", "{f}, {g}\t{n}"),
        ("Student,Name", "S30{n},{g} {f}"),
        ("StudentFirstName,StudentLastName", "{g},{f}"),
        ("Child's first name *,Child’s surname (required)", "{g},{f}"),
        ("First name / Prénom,Last name / Nom", "{g},{f}"),
        ("Parent first name,Parent last name,First name,Last name", "Jo,Roux,{g},{f}"),
        ("Name (parent),Name (child)", "Jo Roux,{g} {f}"),
        ("Parent,,Student,\nFirst name,Last name,First name,Last name", "Jo,Roux,{g},{f}"),
        ("Student name,Contact,Type", "{g} {f},Jo Roux,Parent"),
        ("Who,Spelling,Reading", "{g} {f},{n},7"),
        ("Etunimi,Sukunimi,ID", "{g},{f},{n}"),
        ("Name", "<b>{g}</b>&nbsp;{f}"),
        ("Voornaam,Achternaam", "{g},{f}"),
        ("| First | Last |\n|---|---|", "| {g} | {f} |"),
        ("First name    Last name    Age", "{g}    {f}    8"),
        ("No.\tName", "{n}.\t{g} {f}"),
        ('"First\nname","Last\nname"', '="{g}",="{f}"'),
        ("Mrs Quenby,Room 4\nPrinted 1/9/2026\n\nFirst name,Last name", "{g},{f}"),
    ],
)
def test_headings_say_where_the_names_are(headings, row):
    assert picture(read_text(three(row, headings))) == THREE


@pytest.mark.parametrize(
    "row",
    [
        "{g} {f}",
        "{f}, {g}",
        '"{f}, {g}"',
        "{g},{f}",
        "{f},{g}",
        "{f}\t{g}",
        "{f} {g}",
        "{g}, {f}",
        "{g} {f},",
        "{n}. {f}, {g}",
        "({n}) {g} {f}",
        "{n} {g} {f}",
        "{n} - {g} {f}",
        "•\t{g} {f}",
        "\uf0b7 {g} {f}",
        "- [ ] {g}\xa0{f}\u200e",
        "a) {g} {f} ⭐",
        "{g} {f} <p{n}@school.example>",
        "{g} {f} (nut allergy)",
        "{g} {f}, 4B",
        "{g} {f} - 0{n}/02/2018",
        "500{n},{g},{f},4B,F",
        "{g},Q,{f}",
        "{g},{f},Student",
        "Otters;{g};{f}",
        "{g} {f}\tWalter {f}",
        "{g} {f},Walter {f},Corinne {f}",
        '{n},"{f}, {g}",p{n}@school.example',
    ],
)
def test_a_list_needs_no_headings(row):
    assert picture(read_text(three(row))) == THREE


@pytest.mark.parametrize(
    ("text", "people"),
    [
        ("Ava, Ben, Cy and Dee.", "Ava/; Ben/; Cy/; Dee/"),
        ("Ava, Noah", "Ava/; Noah/"),
        ("Ava and Noah", "Ava/; Noah/"),
        ("Ava", "Ava/"),
        ("Brindlow, Ava", "Ava/Brindlow"),
        ("Room 4: Ava, Ben, Cy", "Ava/; Ben/; Cy/"),
        ("Class list\nAva Brindlow, Tendai Zvarimwa, Noah Tessaly", THREE),
        ("Brindlow, Ava; Zvarimwa, Tendai; Tessaly, Noah", THREE),
        ("Ava B., Ben C., Cy D.,\nDee E., Eli F.", "Ava/B.; Ben/C.; Cy/D.; Dee/E.; Eli/F."),
    ],
)
def test_names_may_run_along_a_line(text, people):
    assert picture(read_text(text)) == people


@pytest.mark.parametrize(
    ("whole", "parted"),
    [
        ("Sanne van der Woelen", "Sanne/van der Woelen"),
        ("Ben Carter", "Ben/Carter"),
        ("Linh Le", "Linh/Le"),
        ("Marcus Tollivane Jr.", "Marcus/Tollivane Jr."),
        ("Marcus Tollivane, Jr.", "Marcus/Tollivane Jr."),
        ("Tollivane, Marcus, Jr.", "Marcus/Tollivane Jr."),
        ("María del Mar Álvarado Peñuelas", "María del Mar/Álvarado Peñuelas"),
        ("DE LA FRESNAIE Marie Lou", "Marie Lou/DE LA FRESNAIE"),
        ("Noé LE GOUÉZEC", "Noé/LE GOUÉZEC"),
        ("AJ Smith", "AJ/Smith"),
        ("A. J. Smith", "A. J./Smith"),
        ("Jimmy Page", "Jimmy/Page"),
        ("Emma Child", "Emma/Child"),
        ("Luc Parent", "Luc/Parent"),
        ("Max", "Max/"),
        ("Ana Null", "Ana/Null"),
        ("祁子墨", "祁子墨/"),
        ("علی\u200cرضا کریمی", "علی\u200cرضا/کریمی"),
    ],
)
def test_a_whole_name_is_parted_where_a_person_would_part_it(whole, parted):
    assert picture(read_text(f"Tendai Zvarimwa\n{whole}\nKai Roux")) == f"Tendai/Zvarimwa; {parted}; Kai/Roux"


def test_spanish_lists_have_two_family_names():
    assert (
        picture(read_text("Alumno\nMateo Cárdenal Ruiz\nAna Sofía Rúa"))
        == "Mateo/Cárdenal Ruiz; Ana Sofía/Rúa"
    )
    assert picture(read_text("Primer apellido;Segundo apellido;Nombre\nRúa;Sanz;Ana")) == "Ana/Rúa Sanz"


def test_a_family_name_that_is_also_a_heading_starts_no_table():
    assert picture(read_text("Emma,Child\nNoah,Last\nKai,Roux")) == "Emma/Child; Noah/Last; Kai/Roux"


def test_a_child_with_an_unusual_name_is_kept_under_headings():
    text = "First name,Last name\nAva,Null\nNan,Li\nTrue,Roux\nMax,Mean\nSukarti,\nKai,Class"
    assert picture(read_text(text)) == "Ava/Null; Nan/Li; True/Roux; Max/Mean; Sukarti/; Kai/Class"


@pytest.mark.parametrize("row", ["{g},{f}", "{f}\t{g}", "{f} {g}"])
def test_an_order_that_was_guessed_is_asked_about(row):
    assert read_text(three(row)).doubts == (Doubt.NAME_ORDER,)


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


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
@pytest.mark.parametrize(
    "name",
    [
        "Zoë",
        "María",
        "Élodie",
        "Björn",
        "Seán",
        "Iñaki",
        "Jürgen",
        "O’Neil",
        "Søren",
        "José",
        "Ángel",
        "Chloé",
        "Weiß",
        "Inès",
        "Ramón",
        "François",
    ],
)
def test_one_accent_is_enough_to_tell_windows_from_mac(name, encoding):
    assert picture(read_file(f"First,Last\n{name},Roux".encode(encoding))) == f"{name}/Roux"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Łukasz Wiśniewski\nMałgorzata Dąbrowska\nPaweł Żak", "cp1250"),
        ("Şevval Işıkdere\nÇağla Yılmaz", "cp1254"),
        ("Софія Вербенко\nОлена Коваленко\nАндрій Шевченко", "cp1251"),
    ],
)
def test_a_rarer_code_page_is_read_and_asked_about(text, encoding):
    roster = read_file(text.encode(encoding))
    assert roster.people == read_text(text).people
    assert Doubt.ENCODING in roster.doubts


def test_utf_8_that_excel_saved_as_windows_text_is_mended():
    assert picture(read_text("ZoÃ« MuÃ±oz")) == "Zoë/Muñoz"
