import pytest

from sumdeck.roster import Doubt, read_file, read_text
from tests.sumdeck.roster.lists import picture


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
