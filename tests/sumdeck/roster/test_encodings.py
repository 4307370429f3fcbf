import pytest

from sumdeck.roster import Reason, Refused, read_file, read_text
from tests.sumdeck.roster.lists import picture, refusal


@pytest.mark.parametrize(("encoding", "code_page"), [("cp1252", "cp1252"), ("utf-8", None), ("utf-16", None)])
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
def test_one_accent_is_enough_to_tell_windows_text_from_unicode(name, encoding, code_page):
    for text in (f"First,Last\n{name},Roux", f"{name} Roux", f"{name} Roux\r\n"):
        roster = read_file(text.encode(encoding))
        assert (picture(roster), roster.code_page) == (f"{name}/Roux", code_page)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Łukasz Wiśniewski\nMałgorzata Dąbrowska\nPaweł Żak", "cp1250"),
        ("Şevval Işıkdere\nÇağla Yılmaz", "cp1254"),
        ("Софія Вербенко\nОлена Коваленко\nАндрій Шевченко", "cp1251"),
        ("Inès Roux\nFrançois Noël", "mac_roman"),
        ("山田 太郎\n佐藤 花子", "cp932"),
    ],
)
def test_another_code_page_is_never_taken_for_unicode_and_is_read_once_named(text, encoding):
    try:
        assert read_file(text.encode(encoding)).code_page == "cp1252"
    except Refused:
        assert refusal(text.encode(encoding)) is Reason.NOT_UNICODE
    assert read_file(text.encode(encoding), encoding).people == read_text(text).people


@pytest.mark.parametrize("name", ["klingon", "base64", "idna", "a\0"])
def test_what_is_no_text_encoding_is_refused(name):
    assert refusal(b"Zo\xeb Roux", lambda content: read_file(content, name)) is Reason.UNKNOWN_ENCODING


def test_utf_8_that_excel_saved_as_windows_text_is_mended():
    assert picture(read_text("ZoÃ« MuÃ±oz")) == "Zoë/Muñoz"
