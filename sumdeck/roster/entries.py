"""Tells a name from what is written around it, and from titles and totals."""

import html
import re
import unicodedata
from typing import NamedTuple

from sumdeck.roster.invisible import without_invisible
from sumdeck.roster.limits import MAX_NAME_LENGTH
from sumdeck.roster.people import Note
from sumdeck.roster.vocabulary import (
    ADULT_INITIALS,
    ADULTS,
    ALSO_NAMES,
    CHILDREN,
    GROUPS_OF_CHILDREN,
    HONORIFICS,
    INACTIVE,
    LABEL_COMPANY,
    LABELS,
    PLACEHOLDERS,
    words,
)

MARKER = re.compile(
    r"^(?:[(#]?\d{1,4}(?: ?[.):°º–-]+(?!\d)|(?= ))|[a-z][.)](?=\s)|\[[ xX]?\]|[-–—*+>·•◦‣⁃])\s*"
)
_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|<[^<>]*@[^<>]*>| [-–—] .*")
_MARKUP = re.compile(r"</?(?:a|b|br|div|em|i|p|span|strong|td|u)\b[^<>@]*>|\[[0-9;]+m")
_NAME_SIGNS = frozenset(" '’‘ʼ`´-‐‑–.,·・\"“”?\ufffd\u200c\u200d")
_LABELS = LABELS | CHILDREN | GROUPS_OF_CHILDREN | ADULTS
# Case matters, since Nan and Null are names.
_BLANKS = frozenset({"n/a", "N/A", "#N/A", "null", "NULL", "None", "nan", "NaN", "TBD", "TBC", "#REF!"})


class Entry(NamedTuple):
    name: str
    remark: str = ""


def read_entry(cell: str) -> Entry:
    """Takes "3. Ava Brindlow (left) ava@school.example" down to the name and the remark."""
    if len(cell) > 3 * MAX_NAME_LENGTH or cell in _BLANKS:
        return Entry("")
    cell = MARKER.sub("", _MARKUP.sub("", html.unescape(cell)).strip())
    remarks = _REMARK.findall(cell)
    before, colon, after = _REMARK.sub(" ", cell).partition(":")
    name, remark = (after, before) if colon and not _LABELS.isdisjoint(words(before)) else (before, after)
    kept: list[str] = []
    for word in map(_without_symbols, name.split()):
        if _is_name_word(word):
            kept.append(word)
        elif len(kept) > 1 and any(map(str.isdigit, word)):
            # What follows a class or a date is another detail, as in "Ava Brindlow 4B F".
            break
    name = " ".join(kept).strip(",;*_| ").removeprefix("'")
    if name.startswith('"') and name.endswith('"'):
        name = name[1:-1].strip()
    if len(name) > MAX_NAME_LENGTH or not any(map(str.isalpha, name)):
        name = ""
    return Entry(name, " ".join([*remarks, remark]).strip())


def _without_symbols(word: str) -> str:
    if word.isascii():
        return word
    kept = (sign for sign in word if sign in _NAME_SIGNS or unicodedata.category(sign) not in ("So", "Co"))
    # Removing an emoji can leave its zero-width joiners behind.
    return without_invisible("".join(kept))


def _is_name_word(word: str) -> bool:
    letters = sum(map(str.isalpha, word))
    if any(map(str.isdigit, word)):
        return letters >= 3 and word[0].isalpha() and "@" not in word
    return word == "," or (letters > 0 and "@" not in word)


def is_spelled_like_a_name(name: str, *, digits: bool = False) -> bool:
    kinds = "LMN" if digits else "LM"
    return bool(name) and all(sign in _NAME_SIGNS or unicodedata.category(sign)[0] in kinds for sign in name)


def is_name(cell: str) -> bool:
    return is_spelled_like_a_name(read_entry(cell).name) and not is_label(cell)


def has_label(text: str) -> bool:
    return any(word in _LABELS and word not in ALSO_NAMES for word in words(text))


def is_label(text: str) -> bool:
    """Whether it is surely a title, a total or a footer, such as "Points Possible" or "Page 1 of 2"."""
    said = words(text[: 3 * MAX_NAME_LENGTH])
    plain = [word for word in said if len(word) > 1 and word.isalpha()]
    if not all(word in _LABELS or word in LABEL_COMPANY for word in plain):
        return False
    if plain in (["page"], ["page", "of"], ["table"], ["stand"]):
        return any(map(str.isdigit, said[1:]))
    return not _LABELS.isdisjoint(plain) or plain in (["mean"], ["media"])


def is_adult_role(text: str) -> bool:
    said = words(text[:MAX_NAME_LENGTH])
    return not ADULTS.isdisjoint(said) or "".join(said) in ADULT_INITIALS


def note_from_remark(remark: str) -> Note | None:
    """Whether a remark marks an adult or a child who has left. "(mother is Ann)" marks neither."""
    said = words(remark[:MAX_NAME_LENGTH])
    if 0 < len(said) <= 3 and (is_adult_role(said[-1]) or (is_adult_role(remark) and is_label(remark))):
        return Note.ADULT
    if said and said[0] in INACTIVE and "handed" not in said:
        return Note.INACTIVE
    return None


def note_from_name(given: str, family: str) -> Note | None:
    first, said = words(given), words(f"{given} {family}")
    if not PLACEHOLDERS.isdisjoint(said) and all(
        word in PLACEHOLDERS or word in CHILDREN or word in ("user", "account", "de") for word in said
    ):
        return Note.TEST_STUDENT
    if len(said) > 1 and first and (first[0] in HONORIFICS or first[0] in ADULTS or given == "M."):
        return Note.ADULT
    last = words(family)
    if (len(last) > 1 and last[0] in HONORIFICS) or (
        is_adult_role(family) and has_label(family) and " " in given
    ):
        return Note.ADULT
    return None if is_spelled_like_a_name(f"{given} {family}", digits=True) else Note.NOT_A_NAME
