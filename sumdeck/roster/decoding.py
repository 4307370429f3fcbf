"""Turns bytes into text, whatever saved them."""

import codecs
import re
from contextlib import suppress
from typing import NamedTuple

from charset_normalizer import from_bytes

from sumdeck.roster.limits import Reason, Refused

# UTF-32's little-endian mark begins with UTF-16's, so it goes first.
_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_WESTERN = "áàâäãåæçéèêëíîïñóôöõøœßúüÿ"
# The letters that names usually have under each code page, likeliest code page first.
_ALPHABETS = {
    "cp1252": _WESTERN + "ìòùû",
    "mac_roman": _WESTERN,
    "cp850": _WESTERN,
    "cp1250": "áäăâąćčçďđéěęíîłľńňóöőřśšşťúůüűýźżž",
    "cp1254": "âçğıİöşü",
}
_OTHER_SCRIPTS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "cp949", "gb18030", "big5"]
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")
_SAMPLE = 20_000
_WINDOWS_BYTES = {
    ord(bytes([byte]).decode("cp1252", "ignore") or chr(byte)): byte for byte in range(128, 160)
}
_STRAY_BYTES = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}


class Decoded(NamedTuple):
    text: str
    sure: bool = True


def decode(content: bytes) -> Decoded:
    decoded = _wide(content) or _narrow(content.removeprefix(codecs.BOM_UTF8).rstrip(b"\0"))
    sample = decoded.text[:_SAMPLE]
    if len(_CONTROLS.findall(sample)) > 1 + len(sample) / 50:
        raise Refused(Reason.OTHER_FORMAT)
    return decoded


def undo_double_encoding(text: str) -> str:
    """Excel opens unmarked UTF-8 as Windows-1252, and then saves "ZoÃ«" for "Zoë"."""
    if any(sign in text for sign in ("Ã", "Ä", "Å", "â€", "ï»¿")):
        with suppress(UnicodeError):
            return text.translate(_WINDOWS_BYTES).encode("latin-1").decode()
    return text


def _wide(content: bytes) -> Decoded | None:
    for encoding in _WIDE:
        if content.startswith("\ufeff".encode(encoding)):
            return Decoded(content.decode(encoding, "replace")[1:])
    sample = content[:_SAMPLE]
    if b"\0" not in sample.rstrip(b"\0"):
        return None

    def plain_characters(encoding: str) -> int:
        text = sample.decode(encoding, "replace")
        return len(re.findall(r"[\t\n\r -~]", text)) - 2 * len(re.findall(r"[\0\ufffd]", text))

    likeliest = max(_WIDE, key=plain_characters)
    # One stray NUL in a one-byte file also reads as a plain character, but leaves the line ends single.
    stray = sample.count(b"\0") == 1 and sample.count(b"\n") > 1
    if stray or plain_characters(likeliest) <= 0:
        return None
    return Decoded(content.decode(likeliest, "replace"))


def _narrow(content: bytes) -> Decoded:
    with suppress(UnicodeDecodeError):
        return Decoded(content.decode())
    text = content.decode("utf-8", "surrogateescape")
    strays = len(content) - len(text.encode("utf-8", "ignore"))
    if len(text) - len(text.encode("ascii", "ignore")) >= 3 * strays:
        # Mostly UTF-8, with a row added by an older program.
        return Decoded(text.translate(_STRAY_BYTES), sure=False)

    words = [word for word in re.findall(rb"[A-Za-z\x80-\xff]+", content) if not word.isascii()]
    sample = b" ".join(words)[:_SAMPLE]
    if len(re.findall(rb"[\x80-\xff]", sample)) > 2 * len(re.findall(rb"[A-Za-z]", sample)) + 8:
        match = from_bytes(sample, cp_isolation=_OTHER_SCRIPTS).best()
        if match:
            return Decoded(content.decode(match.encoding, "replace"), sure=False)

    # A general detector learns from prose, and takes a short list of Western names for Baltic or Czech.
    encoding = min(_ALPHABETS, key=lambda page: _oddness(sample.decode(page, "replace"), _ALPHABETS[page]))
    return Decoded(content.decode(encoding, "replace"), sure=encoding in ("cp1252", "mac_roman"))


def _oddness(words: str, alphabet: str) -> int:
    usual = set(alphabet + alphabet.upper()) - {"Õ", "Ÿ"}
    padded = f" {words} "
    return sum(
        _character_oddness(before, character, after, usual)
        for before, character, after in zip(padded, words, padded[2:], strict=False)
        if not character.isascii()
    )


def _character_oddness(before: str, character: str, after: str, usual: set[str]) -> int:
    if character in "\xa0\xadºª°":
        return int(before == " " and after.islower()) + 2 * (before.islower() and after.islower())
    if character in "’‘´":
        return 2 * (before.islower() and not after.isupper())
    if not character.isalpha():
        if before.isalpha() and after.isalpha():
            return 4
        return int(before.isalpha() or after.isalpha()) * (1 if character in "“”«»…" else 3)
    if character.isupper():
        wrong_case = before.islower() or (before.isupper() and after.islower())
    else:
        wrong_case = after.isupper() and character != "ß"
    out_of_place = not before.isalpha() and (character.islower() or not after.isalpha())
    return 2 * (character not in usual) + 3 * wrong_case + out_of_place
