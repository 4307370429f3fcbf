"""Alphabetical order for names."""

import unicodedata
from collections.abc import Iterable

from sumdeck.models import Child


def by_name(children: Iterable[Child]) -> list[Child]:
    """Databases disagree on alphabetical order, and SQLite would put Ángel after Zoe."""
    return sorted(children, key=lambda child: unicodedata.normalize("NFKD", child.name.casefold()))
