"""How a list named a child, in a form that can be compared with the next list but not read."""

import hmac
import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property

from sumdeck.roster.short_names import same_name_key

_DIGITS = 16
_UNSPOKEN = re.compile(r"[\u0300-\u036f'.\u200c\u200d]")
_BETWEEN_WORDS = re.compile(r'[\s,\-"“”·・]+')
# These have no accent to take off, but are typed without their stroke all the same.
_PLAIN = str.maketrans("łøđħ", "lodh")


def name_words(name: str) -> list[str]:
    """Without case, accents or apostrophes, on which two lists of the same children often differ."""
    plain = _UNSPOKEN.sub("", unicodedata.normalize("NFKD", same_name_key(name))).translate(_PLAIN)
    return [word for word in _BETWEEN_WORDS.split(plain) if word] or name.split()


@dataclass(frozen=True)
class Identity:
    """Keyed digests: one for each word of the whole name, given name first, and one of the list's ID."""

    words: tuple[str, ...]
    key: str = ""

    @classmethod
    def of(cls, secret: str, given: str, family: str, key: str = "") -> "Identity":
        def digest(text: str) -> str:
            message = f"class list {text}".encode(errors="replace")
            return hmac.digest(secret.encode(), message, "sha256").hex()[:_DIGITS]

        words = name_words(f"{given} {family}")
        return cls(tuple(digest(f"word {word}") for word in words), key and digest(f"key {key}"))

    @classmethod
    def read(cls, text: str) -> "Identity | None":
        """The reverse of `str`, or None for any other text."""
        digest = f"[0-9a-f]{{{_DIGITS}}}"
        found = re.fullmatch(rf"({digest}(?: {digest}){{0,99}})/({digest}|)", text)
        return cls(tuple(found[1].split()), found[2]) if found else None

    def __str__(self) -> str:
        return f"{' '.join(self.words)}/{self.key}"

    @cached_property
    def name(self) -> tuple[str, ...]:
        """The same wherever the name is split, and whichever part comes first."""
        return tuple(sorted(self.words))
