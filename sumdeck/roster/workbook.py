"""The text of an xlsx workbook's visible sheets, read within a budget.

A spreadsheet library would also load styles and dates, without a limit, and warn with a cell's value.
"""

import posixpath
import re
from collections.abc import Iterator
from io import BytesIO
from typing import NamedTuple, NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from sumdeck.roster.cells import Row, gather
from sumdeck.roster.formats import foreign_archive
from sumdeck.roster.limits import (
    MAX_COLUMNS,
    MAX_SHEETS,
    MAX_UNPACKED_BYTES,
    MAX_XML_ELEMENTS,
    Reason,
    Refused,
)

_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_REFERENCE = re.compile(r"[A-Z]{1,3}")


class Sheet(NamedTuple):
    title: str
    rows: list[Row]


def is_archive(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def read_sheets(content: bytes) -> list[Sheet]:
    try:
        with ZipFile(BytesIO(content)) as archive:
            return _Workbook(archive).sheets()
    except Refused as refused:
        reason = refused.reason
    except Exception:
        # A broken archive can raise a dozen kinds of error from zipfile, zlib and expat.
        reason = Reason.DAMAGED
    # Raised out here so that it carries no earlier error, whose message may quote the file.
    raise Refused(reason)


class _Workbook:
    def __init__(self, archive: ZipFile) -> None:
        self.archive = archive
        self.parts = {part.filename.replace("\\", "/").lower(): part for part in archive.infolist()}
        self.bytes_left = MAX_UNPACKED_BYTES
        self.elements_left = MAX_XML_ELEMENTS
        self.cell_text_left = MAX_UNPACKED_BYTES // 4

    def sheets(self) -> list[Sheet]:
        if any(part.flag_bits & 1 for part in self.parts.values()):
            raise Refused(Reason.PASSWORD_PROTECTED)
        if "xl/workbook.xml" not in self.parts:
            raise Refused(foreign_archive(self.parts))
        if sum(part.file_size for part in self.parts.values()) > MAX_UNPACKED_BYTES:
            raise Refused(Reason.UNPACKS_TOO_LARGE)

        paths, strings = {}, []
        for link in self._parse("xl/_rels/workbook.xml.rels"):
            path = posixpath.normpath(posixpath.join("/xl", link.get("Target", ""))).lstrip("/").lower()
            paths[link.get("Id")] = path
            if link.get("Type", "").endswith("/sharedStrings") and path in self.parts:
                strings = [_text(string) for string in self._parse(path).findall("si")]

        tabs = self._parse("xl/workbook.xml").findall("sheets/sheet")
        visible = [tab for tab in tabs if tab.get("state", "visible") == "visible"]
        if len(visible) > MAX_SHEETS:
            raise Refused(Reason.UNPACKS_TOO_LARGE)
        return [
            Sheet(tab.get("name", "")[:100], gather(self._rows(paths[tab.get("id")], strings)))
            for tab in visible
        ]

    def _rows(self, path: str, strings: list[str]) -> Iterator[list[str]]:
        # Only the cells that are there are visited, whatever size the sheet claims to have.
        number = 0
        for row in self._parse(path).findall("sheetData/row"):
            previous, number = number, int(row.get("r", number + 1))
            if number > previous + 1:
                yield []
            cells: list[str] = []
            column = -1
            for cell in row.findall("c"):
                column = _column(cell, column + 1)
                if value := _value(cell, strings):
                    if column >= MAX_COLUMNS:
                        raise Refused(Reason.TOO_WIDE)
                    cells += [""] * (column + 1 - len(cells))
                    cells[column] = value
            # One shared string, or one far-off cell, can stand for much more than it takes in the file.
            self.cell_text_left -= len(cells) + sum(map(len, cells))
            if self.cell_text_left < 0:
                raise Refused(Reason.UNPACKS_TOO_LARGE)
            yield cells

    def _parse(self, path: str) -> Element:
        part = self.parts[path]
        # Other methods unpack without a bound, and no spreadsheet writes them.
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise Refused(Reason.DAMAGED)
        with self.archive.open(part) as stream:
            xml = stream.read(self.bytes_left + 1)
        self.bytes_left -= len(xml)
        # Each attribute has an equals sign, and expat collects them all before it reports an element.
        if self.bytes_left < 0 or xml.count(b"=") > 3 * self.elements_left:
            raise Refused(Reason.UNPACKS_TOO_LARGE)
        tree = TreeBuilder()

        def start(tag: str, attributes: dict[str, str]) -> None:
            self.elements_left -= 1
            if self.elements_left < 0:
                raise Refused(Reason.UNPACKS_TOO_LARGE)
            tree.start(_local(tag), {_local(name): value for name, value in attributes.items()})

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = _refuse_entities
        parser.StartElementHandler = start
        parser.EndElementHandler = lambda tag: tree.end(_local(tag))
        parser.CharacterDataHandler = tree.data
        parser.Parse(xml, True)
        return tree.close()


def _refuse_entities(*_: object) -> NoReturn:
    raise Refused(Reason.DAMAGED)


def _local(name: str) -> str:
    return name.rpartition(":")[2]


def _column(cell: Element, following: int) -> int:
    letters = _REFERENCE.match(cell.get("r", ""))
    if not letters:
        return following
    number = 0
    for letter in letters[0]:
        number = 26 * number + ord(letter) - ord("A") + 1
    return number - 1


def _value(cell: Element, strings: list[str]) -> str:
    value = cell.findtext("v") or ""
    match cell.get("t"):
        case "s" if value:
            return strings[int(value)]
        case "inlineStr":
            return "".join(map(_text, cell.findall("is")))
        case "b" if value:
            return "true" if value == "1" else "false"
        case "e":
            return ""
    return value


def _text(string: Element) -> str:
    # Looking no deeper than the runs leaves out Japanese reading aids.
    text = "".join(run.findtext("t") or "" for run in (string, *string.findall("r")))
    return _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)
