"""What is stored of a child's name: the given name, and as little of the family name as will do.

The kept part is stored as it is shown after the given name: "" for the only Maya, "R." or "Ro." for a
shortened family name, "Li" for a whole one, and "R. 2" for the second child with the very same name.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile
from operator import eq

_SMALL_WORDS = frozenset(
    {"da", "das", "de", "del", "den", "der", "dos", "du", "la", "las", "los", "von", "y"}
)
_NUMBERED = re.compile(r"(?:^| )([0-9]{1,4})$")
_ALIKE = str.maketrans("’‘ʼ`´‐‑–ı", "'''''---i")


@dataclass(frozen=True)
class Placing:
    """What becomes of one listed person.

    `existing` is the stored child's place in the sequence given to `plan`, or None for a new child.
    `unsure` says that too little was kept to know that this is that stored child.
    """

    given: str
    kept: str
    existing: int | None = None
    unsure: bool = False

    @property
    def is_new(self) -> bool:
        return self.existing is None


@dataclass(frozen=True)
class Plan:
    """`placings` follows the list's order. `lengthened` maps a stored child's place to a longer kept part."""

    placings: tuple[Placing, ...]
    lengthened: dict[int, str]

    @property
    def new(self) -> tuple[Placing, ...]:
        return tuple(placing for placing in self.placings if placing.is_new)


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


def plan(
    existing: Sequence[tuple[str, str]], listed: Sequence[tuple[str, str]], *, new: Collection[int] = ()
) -> Plan:
    """Matches a list to a class. `new` holds places in `listed` that the teacher says are new children."""
    stored: dict[str, dict[int, _Family]] = defaultdict(dict)
    for place, (given, kept) in enumerate(existing):
        stored[same_name_key(given)][place] = _Family.of(kept)
    namesakes: dict[str, dict[int, _Family]] = defaultdict(dict)
    for place, (given, family) in enumerate(listed):
        namesakes[same_name_key(given)][place] = _Family.of(family)
    # A list that leaves out most of the class is more likely a list of newcomers.
    partial = 2 * sum(min(len(stored[key]), len(namesakes[key])) for key in namesakes) <= len(existing)

    placings: dict[int, Placing] = {}
    lengthened: dict[int, str] = {}
    for key, families in namesakes.items():
        candidates = {place: family for place, family in families.items() if place not in new}
        matches = _match(stored[key], candidates)
        longer, added = _tell_apart(stored[key], families, matches)
        lengthened |= longer
        for place, kept in added.items():
            placings[place] = Placing(" ".join(unicodedata.normalize("NFC", listed[place][0]).split()), kept)
        rivals = {family.letters for place, family in candidates.items() if place not in matches}
        for place, child in matches.items():
            known, letters = stored[key][child].letters, families[place].letters
            contested = any(rival.startswith(known) for rival in rivals - {letters})
            unsure = contested or len(letters) < len(known) or (partial and not known)
            placings[place] = Placing(
                existing[child][0], longer.get(child, existing[child][1]), child, unsure
            )
    return Plan(tuple(placings[place] for place in range(len(listed))), lengthened)


def _match(stored: dict[int, _Family], listed: dict[int, _Family]) -> dict[int, int]:
    """Pairs listed people with stored children of the same given name."""
    matches: dict[int, int] = {}
    free = dict(listed)
    # The child with the most letters kept has the fewest people to choose from, so chooses first.
    waiting = sorted(stored, key=lambda child: (-len(stored[child].letters), stored[child].number))
    for fits in (_is_spelled_out, _begins_with, _is_short_for):
        if fits is _is_short_for:
            free = dict(sorted(free.items(), key=lambda item: -len(item[1].letters)))
        for child in waiting.copy():
            place = next((place for place in free if fits(free[place], stored[child])), None)
            if place is not None:
                matches[place] = child
                del free[place]
                waiting.remove(child)
    return matches


def _is_spelled_out(listed: _Family, stored: _Family) -> bool:
    return listed.letters == stored.letters


def _begins_with(listed: _Family, stored: _Family) -> bool:
    return listed.letters.startswith(stored.letters)


def _is_short_for(listed: _Family, stored: _Family) -> bool:
    return stored.letters.startswith(listed.letters) and listed.is_shortened


def _shared_letters(one: str, other: str) -> int:
    return sum(1 for _ in takewhile(bool, map(eq, one, other)))


def _tell_apart(
    stored: dict[int, _Family], listed: dict[int, _Family], matches: dict[int, int]
) -> tuple[dict[int, str], dict[int, str]]:
    """The longer kept parts of stored children, and the kept parts of new ones, for one given name."""
    newcomers = {place: family for place, family in listed.items() if place not in matches}
    if not newcomers:
        return {}, {}
    fuller = {child: listed[place] for place, child in matches.items()}
    known = {
        child: max(kept, fuller.get(child, kept), key=lambda family: len(family.letters))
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
