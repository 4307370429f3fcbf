"""Splits a whole name into a given name and a family name."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sumdeck.roster.vocabulary import GIVEN_NAMES, PARTICLES, SUFFIXES, words


class Name(NamedTuple):
    given: str
    family: str = ""
    sure: bool = True


@dataclass(frozen=True)
class Custom:
    """How one list writes whole names. `guessed` says that the order was only inferred."""

    family_first: bool = False
    two_family_names: bool = False
    comma_after_given: bool = False
    guessed: bool = False

    def split(self, whole: str) -> Name:
        parts = [part.strip() for part in whole.split(",") if part.strip()]
        if len(parts) > 1 and _is_suffix(parts[1]):
            parts[:2] = [f"{parts[0]} {parts[1]}"]
        if len(parts) > 2 and _is_suffix(parts[2]):
            parts[0] += f" {parts.pop(2)}"
        if len(parts) > 1:
            family, given = parts[1::-1] if self.comma_after_given else parts[:2]
            return Name(given, family, sure=len(parts) == 2)
        pieces = "".join(parts).split()
        if len(pieces) < 2:
            return Name("".join(pieces))
        return _by_capitals(pieces, self.family_first) or self._by_position(pieces)

    def _by_position(self, pieces: list[str]) -> Name:
        units = _units(pieces, self.family_first)
        count = 1
        if len(units) > 3 or (len(units) == 3 and self.two_family_names):
            count = 1 if is_given_name(units[1 if self.family_first else -2]) else 2
        if self.family_first:
            return Name(" ".join(units[count:]), " ".join(units[:count]), sure=len(units) < 3)
        if _is_initial(units[-1]):
            count = 2 if len(units) > 2 and _is_initial(units[-2]) else 1
            return Name(" ".join(units[:-count]), " ".join(units[-count:]))
        if count == 2 and _is_initial(units[-2]):
            count = 1
        return Name(" ".join(units[:-count]), " ".join(units[-count:]), sure=len(units) < 3)


def custom_of(wholes: Sequence[str], *, family_first: bool | None, spanish: bool) -> Custom:
    """`family_first` is the order that the heading gives, or None if it gives none."""
    plain = [whole.split() for whole in wholes if " " in whole and "," not in whole]
    lengths = [len(_units(pieces, family_first=False)) for pieces in plain]
    mostly_long = len(lengths) > 2 and sum(length > 2 for length in lengths) > 0.7 * len(lengths)
    two_family_names = spanish or mostly_long
    pairs = [whole.split(",")[:2] for whole in wholes if "," in whole]
    comma_after_given = not family_first and _clearly_given([a for a, _ in pairs], [b for _, b in pairs])
    if family_first is not None:
        return Custom(family_first, two_family_names, comma_after_given)

    marked = sum(_in_capitals(pieces[0]) and not pieces[-1].isupper() for pieces in plain)
    if marked > max(1, len(plain) / 2):
        return Custom(True, two_family_names, comma_after_given, guessed=comma_after_given)
    turned = _clearly_given([pieces[-1] for pieces in plain], [pieces[0] for pieces in plain])
    return Custom(turned, two_family_names, comma_after_given, guessed=turned or comma_after_given)


def first_is_given(first: Sequence[str], second: Sequence[str]) -> bool:
    """Which of two columns with no headings more likely holds the given names."""
    return _given_likeness(first) >= _given_likeness(second)


def _given_likeness(column: Sequence[str]) -> float:
    family_signs = sum(
        _is_initial(name) or name.isupper() or (" " in name and _is_particle(name.split()[0]))
        for name in column
    )
    # Lists are more often sorted by family name, and more often repeat a given name.
    keys = [words(name) for name in column]
    in_order = len(keys) > 4 and keys == sorted(keys)
    return _count_given(column) - family_signs - in_order + (len(column) - len(set(column))) / 4


def is_given_name(name: str) -> bool:
    return not GIVEN_NAMES.isdisjoint(words(name)[:1])


def _count_given(names: Iterable[str]) -> int:
    return sum(map(is_given_name, names))


def _clearly_given(these: Iterable[str], those: Iterable[str]) -> bool:
    return _count_given(these) >= 2 + 3 * _count_given(those)


def _by_capitals(pieces: list[str], family_first: bool) -> Name | None:
    """French lists put the family name in capitals, on either side."""
    marked = [_in_capitals(piece) and not _is_suffix(piece) for piece in pieces]
    if not any(marked) or all(piece.isupper() for piece in pieces):
        return None
    in_family = [mark or piece in PARTICLES for mark, piece in zip(marked, pieces, strict=True)]
    if all(in_family):
        return None
    cut = in_family.index(not in_family[0])
    before, after = " ".join(pieces[:cut]), " ".join(pieces[cut:])
    if not in_family[0]:
        return Name(before, after) if marked[-1] else None
    # Two capitals in front are more often a nickname, as in "AJ Smith".
    return Name(after, before) if any(marked[:cut]) and (family_first or len(before) > 2) else None


def _units(pieces: list[str], family_first: bool) -> list[str]:
    """Groups the words that must stay together: "van der Woelen", "Tollivane Jr", "Ortega y Gasset"."""
    units: list[str] = []
    joining = False
    for place, piece in enumerate(pieces):
        links = piece == "y" and len(units) > 1 - family_first
        if joining or links or (len(units) > 1 - family_first and _is_suffix(piece)):
            units[-1] += f" {piece}"
        else:
            units.append(piece)
        joining = links or (_is_particle(piece) and (place > 0 or family_first))
    return units if len(units) > 1 else [" ".join(pieces[:-1]), pieces[-1]]


def _is_particle(piece: str) -> bool:
    return piece.casefold().rstrip(".") in PARTICLES


def _is_suffix(piece: str) -> bool:
    return piece.casefold().rstrip(".") in SUFFIXES


def _is_initial(piece: str) -> bool:
    return len(piece.rstrip(".")) == 1 and piece.lower() != piece.upper()


def _in_capitals(piece: str) -> bool:
    return piece.isupper() and len(piece) > 1 and "." not in piece
