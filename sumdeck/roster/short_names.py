"""What is stored of a child's name: the given name, and as little of the family name as will do.

The kept part is stored as it is shown after the given name: "" for the only Maya, "R." or "Ro." for a
shortened family name, "Li" for a whole one, and "R. 2" for the second child with the very same name.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile
from operator import eq

_SMALL_WORDS = frozenset(
    {"da", "das", "de", "del", "den", "der", "dos", "du", "la", "las", "los", "von", "y"}
)
_NUMBERED = re.compile(r"(?:^| )([0-9]{1,4})$")
_ALIKE = str.maketrans("’‘ʼ`´‐‑–ı", "'''''---i")


def same_name_key(name: str) -> str:
    """Equal for spellings that differ only in case, normal form, spacing or the shape of an apostrophe."""
    folded = unicodedata.normalize("NFKD", name.translate(_ALIKE)).casefold().replace("i\u0307", "i")
    return " ".join(unicodedata.normalize("NFC", folded).split())


def tidy_case(name: str) -> str:
    """Gives a name in capitals or in lower case its usual case. Mixed case is someone's choice, and stays."""
    if not (name.isupper() or name.islower()):
        return name
    pieces = unicodedata.normalize("NFC", name).split(" ")
    return " ".join(
        piece.lower()
        if 0 < place < len(pieces) - 1 and piece.lower() in _SMALL_WORDS
        else _capitalized(piece)
        for place, piece in enumerate(pieces)
    )


def _capitalized(piece: str) -> str:
    if re.fullmatch(r"II|III|IV|[B-DJ-NP-TA]J", piece):
        return piece
    parts = re.split(r"([-‐‑.'’])", piece)
    for place in range(0, len(parts), 2):
        part = parts[place].capitalize().replace("i\u0307", "i")
        # A capital follows the apostrophe in O'Dellan, but not in Ka'iulani.
        if place and parts[place - 1] in "'’" and len(parts[place - 2]) > 1:
            part = part.lower()
        parts[place] = f"Mc{part[2:].capitalize()}" if part.startswith("Mc") else part
    return "".join(parts)


@dataclass(frozen=True)
class _Family:
    """All that is known of a family name, from a list or from the store."""

    text: str
    letters: str
    number: int

    @classmethod
    def of(cls, written: str) -> "_Family":
        text = " ".join(unicodedata.normalize("NFC", written).split())
        numbered = _NUMBERED.search(text)
        text = text[: numbered.start()] if numbered else text
        return cls(text, _letters(text), int(numbered[1]) if numbered else 0)

    @property
    def is_shortened(self) -> bool:
        return len(self.letters) < 2 or self.text.endswith(".")

    def first(self, count: int) -> str:
        if count == 0:
            return ""
        for end in range(1, len(self.text)):
            # A vowel sign or an accent stays with its letter.
            if len(_letters(self.text[:end])) >= count and not _is_mark(self.text[end]):
                return self.text if _letters(self.text[:end]) == self.letters else f"{self.text[:end]}."
        return self.text


def _is_mark(sign: str) -> bool:
    return unicodedata.category(sign).startswith("M")


def _letters(text: str) -> str:
    return "".join(sign for sign in same_name_key(text) if sign.isalnum() or _is_mark(sign))


def may_be_kept_of(kept: str, family: str) -> bool:
    """Whether a child stored with this kept part could have this family name, or this start of one."""
    stored, listed = _Family.of(kept), _Family.of(family)
    return listed.letters.startswith(stored.letters) or (
        listed.is_shortened and stored.letters.startswith(listed.letters)
    )


def tell_apart(
    stored: Mapping[int, tuple[str, str]], families: Mapping[int, str], new: Sequence[tuple[str, str]]
) -> tuple[dict[int, str], list[str]]:
    """The longer kept parts that stored children now need, and the kept part of each new child.

    `stored` has each child's given name and kept part, and `families` the family names that the list gives
    for some of them. `new` has given names and family names.
    """
    namesakes: dict[str, dict[int, _Family]] = defaultdict(dict)
    for child, (given, kept) in stored.items():
        namesakes[same_name_key(given)][child] = _Family.of(kept)
    newcomers: dict[str, dict[int, _Family]] = defaultdict(dict)
    for place, (given, family) in enumerate(new):
        newcomers[same_name_key(given)][place] = _Family.of(family)
    fuller = {child: _Family.of(family) for child, family in families.items()}

    lengthened: dict[int, str] = {}
    added: dict[int, str] = {}
    for key in newcomers:
        longer, parts = _tell_namesakes_apart(namesakes[key], fuller, newcomers[key])
        lengthened |= longer
        added |= parts
    return lengthened, [added[place] for place in range(len(new))]


def _shared_letters(one: str, other: str) -> int:
    return sum(1 for _ in takewhile(bool, map(eq, one, other)))


def _tell_namesakes_apart(
    stored: dict[int, _Family], fuller: dict[int, _Family], newcomers: dict[int, _Family]
) -> tuple[dict[int, str], dict[int, str]]:
    # If the family name doesn't begin with the kept part, the teacher chose it, so it stays.
    known = {
        child: fuller[child] if child in fuller and fuller[child].letters.startswith(kept.letters) else kept
        for child, kept in stored.items()
    }
    everyone = [*known.values(), *newcomers.values()]
    needed = dict.fromkeys(sorted(family.letters for family in everyone), int(len(everyone) > 1))
    for neighbors in pairwise(list(needed)):
        for letters in neighbors:
            needed[letters] = max(needed[letters], _shared_letters(*neighbors) + 1)

    growing = {
        child: family
        for child, family in known.items()
        if min(needed[family.letters], len(family.letters)) > len(stored[child].letters)
    }
    taken = {(kept.letters, kept.number or 1) for child, kept in stored.items() if child not in growing}

    def keep(family: _Family, number: int) -> str:
        part = family.first(needed[family.letters])
        letters = _letters(part)
        while (letters, number) in taken:
            number += 1
        taken.add((letters, number))
        return f"{part} {number}".strip() if number > 1 else part

    longer = {child: keep(family, stored[child].number or 1) for child, family in growing.items()}
    return longer, {place: keep(family, 1) for place, family in newcomers.items()}
