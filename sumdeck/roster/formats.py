"""Recognizes files that can't be read, so that the teacher can be told what to save instead."""

import re
from collections.abc import Collection

from sumdeck.roster.limits import Reason

OLD_OFFICE = b"\xd0\xcf\x11\xe0"
ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_CONTROLS = re.compile(r"[\x01-\x08\x0e-\x19\x1b]")
_SIGNATURES = (
    (rb"\s*%PDF-", Reason.PDF),
    (rb"\{\\rtf", Reason.DOCUMENT),
    (rb"(?s)\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM.{4}\0{4}|RIFF.{4}WEBP", Reason.IMAGE),
    (rb"(?s).{4}ftyp(hei|mif|avif)", Reason.IMAGE),
    (rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|SQLite format", Reason.OTHER_FORMAT),
)
_MARKUP = re.compile(r"""(?i)\s*(<(\?xml|!doctype|!--|html|head|meta|table|svg)|\[?\s*\{\s*"|begin:vcard)""")


def foreign_file(content: bytes) -> Reason | None:
    if content.startswith(OLD_OFFICE):
        # Office wraps an encrypted xlsx in the old container too. Stream names tell them apart.
        if "EncryptedPackage".encode("utf-16-le") in content:
            return Reason.PASSWORD_PROTECTED
        return Reason.DOCUMENT if "WordDocument".encode("utf-16-le") in content else None
    return next((reason for signature, reason in _SIGNATURES if re.match(signature, content[:64])), None)


def foreign_archive(content: bytes, parts: Collection[str]) -> Reason | None:
    """What a zip file is, if it is no xlsx or ods workbook."""
    # An OpenDocument file begins with its type, uncompressed.
    is_document = re.search(rb"opendocument\.(text|presentation|graphics)", content[:200])
    if is_document or "word/document.xml" in parts or "ppt/presentation.xml" in parts:
        return Reason.DOCUMENT
    if "xl/workbook.xml" in parts or "content.xml" in parts:
        return None
    if any(part.endswith((".iwa", "workbook.bin")) for part in parts):
        return Reason.OTHER_SPREADSHEET
    return Reason.DAMAGED if any(part.startswith("xl/") for part in parts) else Reason.OTHER_FORMAT


def is_markup(text: str) -> bool:
    return _MARKUP.match(text[:200]) is not None


def is_binary(text: str) -> bool:
    sample = text[:20_000]
    return len(_CONTROLS.findall(sample)) > 1 + len(sample) / 50
