"""Spreadsheets: xlsx, ods and xls."""

import io
import zipfile
import zlib
from datetime import date
from functools import partial
from typing import Any
from unicodedata import normalize
from xml.parsers import expat

from svmstudio.errors import InputError
from svmstudio.files.readers import limits
from svmstudio.files.readers.options import ReadOptions
from svmstudio.files.readers.records import JOINT, Records, joined
from svmstudio.files.readers.tables import Origin, find_name
from svmstudio.language import noted, tr
from svmstudio.study.excerpts import first_few

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLE))


def read_workbook(data: bytes, options: ReadOptions, file: str) -> tuple[Origin, Records, list[str]]:
    """Return the rows of the chosen sheet, or else of the first that holds a table, and notes."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

    try:
        kind = _check_archive(data, file) if data.startswith(_ZIP) else "xls"
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            names = [sheet.name for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
            load = partial(book.get_sheet_by_name, load_merged_cells=False)
            if options.sheet is None:
                spans = {name: _span(load(name)) for name in names}
                filled = [name for name in names if spans[name]]
                chosen = next((name for name in names if spans[name] > 1), (filled or names or [""])[0])
            else:
                filled, chosen = [], _find_sheet(names, options.sheet, file)
            sheet = load(chosen)
            texts = [joined(_text(value, options.decimal or ".") for value in row) for row in sheet.to_python()]
            first = 1 + (sheet.start or (0, 0))[0]
            records = Records(" | ", texts, list(range(first, first + len(texts))))
    except (CalamineError, zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, RuntimeError) as error:
        raise _unreadable(file) from error
    others = [f'"{name}"' for name in filled if name != chosen]
    notes = (
        [noted('Sheet "{sheet}" was read, and not {others}.', sheet=chosen, others=first_few(others, 5))]
        if others
        else []
    )
    return Origin(file, tr("{kind} workbook", kind=kind), sheet=chosen, sheets=tuple(names)), records, notes


def _span(sheet: Any) -> int:
    return int(min(sheet.height, sheet.width))


def _find_sheet(names: list[str], wanted: str, file: str) -> str:
    try:
        return wanted if wanted in names else find_name(names, wanted, file)
    except InputError:
        raise InputError(
            '{file} has no sheet "{sheet}". Choose one of {names}.', file=file, sheet=wanted, names=first_few(names)
        ) from None


def _text(value: object, decimal: str) -> str:
    if isinstance(value, float):
        return repr(value).removesuffix(".0").replace(".", decimal)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, date):
        return value.isoformat()
    return normalize("NFC", str(value)).replace(JOINT, " ").replace("\r", "")


def _unreadable(file: str) -> InputError:
    return InputError(
        "{file} is a damaged or locked workbook, or another kind of archive. Unpack it, or save the table as CSV.",
        file=file,
    )


def _check_archive(data: bytes, file: str) -> str:
    """Return "xlsx" or "ods", having refused a workbook that would fill the memory."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        limit = limits.unpacked_limit(len(data))
        if sum(member.file_size for member in archive.infolist()) > limit:
            raise limits.unpacks_too_far(file, limit)
        names = archive.namelist()
        if "xl/workbook.xml" not in names and "content.xml" not in names:
            raise _unreadable(file)
        # Reading each part to its end also proves the size that it states.
        for name in (name for name in names if name.lower().endswith(".xml")):
            extent = _Extent(file)
            parser = expat.ParserCreate()
            parser.StartElementHandler = extent.of_ods if name == "content.xml" else extent.of_xlsx
            with archive.open(name) as stream:
                while block := stream.read(1 << 20):
                    parser.Parse(block)
    return "xlsx" if "xl/workbook.xml" in names else "ods"


class _Extent:
    """The rectangle round a sheet's values, all of which is allocated: two far corners are enough to need 500 GB."""

    def __init__(self, file: str) -> None:
        self._file = file
        self._row = self._column = self._height = self._width = 0

    def of_xlsx(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        if tag == "c" and (place := attributes.get("r", "").upper()):
            letters = place.rstrip("0123456789")
            self._row, self._column = self._count(place[len(letters) :]), 0
            for letter in letters[:8]:
                self._column = 26 * self._column + ord(letter) - ord("@")
        elif tag == "c":
            self._column += 1
        elif tag == "row":
            self._row, self._column = self._count(attributes["r"]) if "r" in attributes else self._row + 1, 0
        elif tag in ("v", "is"):
            self._reach()
        elif tag == "sst":
            limits.check_size(self._file, self._count(attributes.get("uniqueCount", "0")), 1)

    def of_ods(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "table:table":
            self._row = self._height = self._width = 0
        elif tag == "table:table-row":
            self._row, self._column = self._row + self._count(attributes.get("table:number-rows-repeated", "1")), 0
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            self._column += self._count(attributes.get("table:number-columns-repeated", "1"))
            if any(name.startswith("office:") or name == "table:formula" for name in attributes):
                self._reach()

    def _count(self, text: str) -> int:
        if not text.isdecimal() or len(text) > 18:
            raise _unreadable(self._file)
        return int(text)

    def _reach(self) -> None:
        if self._row > self._height or self._column > self._width:
            self._height, self._width = max(self._height, self._row), max(self._width, self._column)
            limits.check_size(self._file, self._height, self._width, limits.MAX_SHEET_CELLS)
