"""Recognizes files that can't be read, so that the teacher can be told what to save instead."""

import re
from collections.abc import Collection

from sumdeck.roster.limits import Reason

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_SIGNATURES = (
    (rb"\s*%PDF-", Reason.PDF),
    (rb"\{\\rtf", Reason.DOCUMENT),
    (rb"(?s)\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM.{4}\0{4}|RIFF.{4}WEBP", Reason.IMAGE),
    (rb"(?s).{4}ftyp(hei|mif|avif)", Reason.IMAGE),
    (rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|SQLite format", Reason.OTHER_FORMAT),
)
_MARKUP = re.compile(r"""(?i)\s*(<(\?xml|!doctype|!--|html|head|meta|table|svg)|\[?\s*\{\s*"|begin:vcard)""")


def foreign_file(content: bytes) -> Reason | None:
    if content.startswith(_OLD_OFFICE):
        # Office wraps an encrypted xlsx in the old container too. Stream names tell them apart.
        if "EncryptedPackage".encode("utf-16-le") in content:
            return Reason.PASSWORD_PROTECTED
        return Reason.DOCUMENT if "WordDocument".encode("utf-16-le") in content else Reason.OLD_EXCEL
    return next((reason for signature, reason in _SIGNATURES if re.match(signature, content[:64])), None)


def foreign_archive(parts: Collection[str]) -> Reason:
    """What a zip file is, given that it holds no xlsx workbook."""
    if "word/document.xml" in parts or "ppt/presentation.xml" in parts:
        return Reason.DOCUMENT
    if "content.xml" in parts or any(part.endswith((".iwa", "workbook.bin")) for part in parts):
        return Reason.OTHER_SPREADSHEET
    return Reason.DAMAGED if any(part.startswith("xl/") for part in parts) else Reason.OTHER_FORMAT


def is_markup(text: str) -> bool:
    return _MARKUP.match(text[:200]) is not None
