"""Alphabetical order for names."""

import re
from collections.abc import Iterable
from typing import Protocol, TypeVar

from anyascii import anyascii

_NUMBER = re.compile(r"[0-9]+")
# Dictionaries pass over these, and the Hawaiian okina becomes one.
_APOSTROPHE = re.compile(r"['`]")


class Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)


def by_name(named: Iterable[N]) -> list[N]:
    """Sorts children, adults, classes or groups. Databases disagree, and SQLite puts Ángel after Zoe."""
    return sorted(named, key=lambda one: alphabetical(one.name))


def alphabetical(name: str) -> tuple[str, str]:
    """A sort key, by the name in Latin letters. Numbers are padded so that Room 9 comes before Room 10."""
    letters = _APOSTROPHE.sub("", anyascii(name).lower())
    return _NUMBER.sub(lambda number: number[0].zfill(9), letters), name
