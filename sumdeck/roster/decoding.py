"""Turns bytes into text."""

import codecs
from typing import NamedTuple

from charset_normalizer import from_bytes

from sumdeck.roster.limits import Reason, Refused

_UNICODE = ["utf_8", "utf_16", "utf_32"]
# Given more encodings to choose from, the detector misreads short Western lists as Baltic or UTF-16.
_WESTERN = "cp1252"


class Decoded(NamedTuple):
    """`code_page` is None for Unicode."""

    text: str
    code_page: str | None


def decode(content: bytes, encoding: str | None = None) -> Decoded:
    """Bytes that the encoding lacks become U+FFFD, which the preview marks."""
    if encoding is None:
        best = from_bytes(content, cp_isolation=[*_UNICODE, _WESTERN], threshold=1).best()
        encoding = best.encoding if best else _WESTERN
    try:
        text = content.decode(encoding, "replace")
    except (LookupError, ValueError):
        raise Refused(Reason.UNKNOWN_ENCODING) from None
    return Decoded(text, None if codecs.lookup(encoding).name.startswith("utf") else encoding)
