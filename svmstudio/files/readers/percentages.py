"""90% is read as 90 from text, and as 0.9 from a workbook. New rows are brought to the scale that training had."""

import io
import re
import zipfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring, iterparse

import numpy as np

from svmstudio.engine.arrays import Floats
from svmstudio.errors import InputError
from svmstudio.files.readers.numbers import ModelColumn
from svmstudio.files.readers.options import Source
from svmstudio.files.readers.tables import Table
from svmstudio.files.readers.text import read_bytes
from svmstudio.language import noted, phrase
from svmstudio.study.dataset import Dataset
from svmstudio.study.learning.sizes import likelier

_LITERAL = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]')  # Of a number format. A % in one multiplies nothing.
_LARGEST_SHARE = 1.5  # A column whose usual size is more is unlikely to hold shares of 1.

_Cell = tuple[int, bool | None]  # Its column, and whether it is a percentage, or None if it is no number.


def wholes(table: Table, source: Source | None) -> dict[str, int | None]:
    """Return what 100% is read as in each column of percentages; None where the formats of cells cannot be seen."""
    found: dict[str, int | None] = {}
    if table.origin.sheet is not None:
        shown = _shown_as_percentages(source, table.origin.sheet)
        found = {
            name: None if shown is None else 1 for j, name in enumerate(table.names) if shown is None or j in shown
        }
    signed = (c for c in table.columns if c.numbers is None and any("%" in cell for cell in c.distinct))
    return found | dict.fromkeys((column.name for column in signed), 100)


def with_percentages(data: Dataset, table: Table, source: Source) -> Dataset:
    """Mark the features that are percentages, for the model to remember."""
    found = wholes(table, source)
    features = (replace(f, whole=found[f.name]) if f.kind == "number" and f.name in found else f for f in data.features)
    return replace(data, features=tuple(features), target_whole=found.get(data.target or ""))


def rescaled(values: Floats, column: ModelColumn, given: int | None, notes: list[str]) -> Floats:
    """Return percentages, of which `given` is the whole, on the model's scale."""
    if not len(sizes := np.abs(values[np.abs(values) > 0])):
        return values
    share = float(np.median(sizes)) / (given or 1)
    fitting = {share: 1, 100 * share: 100, None: None}[likelier(share, 100 * share, *column.sizes)]
    usual = None if not column.sizes[1] else 100 if column.sizes[1] > _LARGEST_SHARE else 1
    if given is None:
        if fitting == 100 and (column.whole or usual) == 100:
            raise _unsettled(column, share, "hidden")
        return values
    # Size alone never rescales: 60% may be an outlier among rates of 1%. It can only raise a doubt.
    if not column.whole and usual == fitting and fitting not in (None, given):
        raise _unsettled(column, share, "scale")
    if (whole := column.whole or given) == given:
        return values
    note = phrase('Column "{column}" was brought to the scale of training, on which 100% is {whole}.')
    notes.append(noted(note, column=column.name, whole=whole))
    return values * whole / given


def _unsettled(column: ModelColumn, share: float, cause: str) -> InputError:
    return InputError(
        '{file}, column "{column}": the model expects values nearer to {percent:g} than to {share:g}, and this '
        "workbook does not show whether they are percentages. Save it as an xlsx file or as CSV."
        if cause == "hidden"
        else '{file}, column "{column}": the model does not show whether training read {percent:g}% as {percent:g}, '
        "as from text, or as {share:g}, as from a workbook. Give plain numbers on the scale that training had.",
        file=column.file,
        column=column.name,
        percent=100 * share,
        share=share,
    )


def _shown_as_percentages(source: Source | None, sheet: str) -> set[int] | None:
    """Return the columns, from the sheet's first filled one, in which most numbers are shown as percentages."""
    if not (isinstance(source, Path) and source.is_file()):  # A pipe can be read only once.
        return None
    try:
        with zipfile.ZipFile(io.BytesIO(read_bytes(source))) as archive:
            cells = Counter((_of_ods if "content.xml" in archive.namelist() else _of_xlsx)(archive, sheet))
    except zipfile.BadZipFile, ParseError, LookupError, ValueError:  # An xls file, or an unusual layout.
        return None
    first = min((j for j, _ in cells), default=0)
    return {j - first for j, _ in cells if cells[j, True] > cells[j, False]}


def _of_xlsx(archive: zipfile.ZipFile, sheet: str) -> Iterator[_Cell]:
    def part(name: str) -> Element:
        return fromstring(archive.read(f"xl/{name}"))

    styles = part("styles.xml") if "xl/styles.xml" in archive.namelist() else Element("none")
    codes = {"9": "%", "10": "%"}  # Built in.
    codes |= {each.attrib["numFmtId"]: each.attrib["formatCode"] for each in styles.iterfind("{*}numFmts/*")}
    formats = (codes.get(each.get("numFmtId", ""), "") for each in styles.iterfind("{*}cellXfs/*"))
    if not (percent := {str(k) for k, code in enumerate(formats) if "%" in _LITERAL.sub("", code)}):
        return
    link = {each.get("name"): _plain(each)["id"] for each in part("workbook.xml").iterfind("{*}sheets/*")}[sheet]
    path = {each.get("Id"): each.attrib["Target"] for each in part("_rels/workbook.xml.rels")}[link]
    for _, row in iterparse(archive.open(path[1:] if path.startswith("/") else f"xl/{path}")):
        if row.tag.endswith("}row"):
            column = 0
            for cell in row:
                letters = cell.get("r", "").rstrip("0123456789").upper()
                column = sum(26**k * (ord(letter) - 64) for k, letter in enumerate(letters[::-1])) or column + 1
                if any(part.tag.endswith("}is") or (part.tag.endswith("}v") and part.text) for part in cell):
                    yield column, cell.get("s", "0") in percent if cell.get("t", "n") == "n" else None
            row.clear()


def _of_ods(archive: zipfile.ZipFile, sheet: str) -> Iterator[_Cell]:
    name = None
    for event, element in iterparse(archive.open("content.xml"), ("start", "end")):
        if event == "start" and element.tag.endswith("}table"):
            name = _plain(element).get("name")
        elif event == "end" and element.tag.endswith("}table-row"):
            column = 0
            for cell in map(_plain, element if name == sheet else ()):
                start, column = column, column + int(cell.get("number-columns-repeated", 1))
                if kind := cell.get("value-type"):
                    yield from ((j, {"percentage": True, "float": False}.get(kind)) for j in range(start, column))
            element.clear()


def _plain(element: Element) -> dict[str, str]:
    return {name.rpartition("}")[2]: value for name, value in element.items()}
