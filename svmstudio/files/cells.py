"""From columns of text to numbers, whichever way a locale writes them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from svmstudio.errors import InputError

# Letter case matters, and "None" and "-" are absent, because "Na", "None" and "-" are real class names.
MISSING = frozenset({"", "?", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "<NA>"})

_SPELLINGS = str.maketrans({"−": "-", "–": "-", "’": "'", "\u00a0": " ", "\u2009": " ", "\u202f": " "})
_PLAIN = re.compile(r"[0-9eE.+-]*")
_NUMBER_START = re.compile(r"[-+−–($€£<>~ ]*[.,]?\d")


def _pattern(decimal: str, group: str) -> re.Pattern[str]:
    whole = rf"(?:[0-9]+|[1-9][0-9]{{0,2}}(?:[{group} '][0-9]{{3}})+)"
    return re.compile(rf"[-+]?(?:{whole}(?:[{decimal}][0-9]*)?|[{decimal}][0-9]+)(?:[eE][-+]?[0-9]+)?")


_PATTERNS = {".": _pattern(".", ","), ",": _pattern(",", ".")}
_TO_PLAIN = {".": str.maketrans("", "", ", '"), ",": str.maketrans(",", ".", ". '")}


@dataclass(frozen=True)
class Column:
    """The cells of one column, and where they stand in the file."""

    file: str
    name: str
    cells: Sequence[str]
    lines: Sequence[int]

    def error(self, template: str, row: int, **values: object) -> InputError:
        """Return an error whose template may use the file, line, column and value of a cell."""
        value = shorten(self.cells[row])
        return InputError(template, file=self.file, line=self.lines[row], column=self.name, value=value, **values)


def shorten(text: str) -> str:
    """Return as much of a text as fits in a message."""
    return text if len(text) <= 60 else text[:59] + "…"


def is_number(cell: str) -> bool:
    """Say whether a cell is a number with either decimal mark."""
    cell = cell.translate(_SPELLINGS)
    return any(pattern.fullmatch(cell) for pattern in _PATTERNS.values())


def is_word(cell: str) -> bool:
    """Say whether a cell is text, as opposed to a gap, a number or a mistyped number such as "4O"."""
    return cell not in MISSING and not _NUMBER_START.match(cell)


def is_text(cells: Sequence[str]) -> bool:
    """Say whether a column is mostly words, so that one slip does not change its type."""
    sample = [cell for cell in cells[:: len(cells) // 1000 + 1] if cell not in MISSING]
    return 2 * sum(map(is_word, sample)) > len(sample)


def to_numbers(columns: Sequence[Column], separator: str, notes: list[str]) -> list[NDArray[np.float64]]:
    """Return finite numbers for each column, adding to `notes` where a mark had to be interpreted.

    The columns are read together because "1,234" alone is ambiguous, and a "0,5" beside it is not.
    """
    plain = [_read_plain(column.cells) for column in columns]
    if all(values is not None for values in plain):
        return [_finite(c, values) for c, values in zip(columns, plain, strict=True) if values is not None]
    marks = [_possible_marks(column) for column in columns]
    proven = {possible for possible in marks if len(possible) == 1}
    numbers = []
    for column, possible in zip(columns, marks, strict=True):
        mark = possible if len(possible) == 1 else _settle_mark(column, proven, separator, notes)
        text = "\n".join(column.cells).translate(_SPELLINGS).translate(_TO_PLAIN[mark])
        numbers.append(_finite(column, np.array(text.split("\n"), dtype=np.float64)))
    return numbers


def _read_plain(cells: Sequence[str]) -> NDArray[np.float64] | None:
    # float() alone would also take "nan", "inf" and "1_000".
    if _PLAIN.fullmatch("".join(cells)):
        with suppress(ValueError):
            return np.array(cells, dtype=np.float64)
    return None


def _finite(column: Column, values: NDArray[np.float64]) -> NDArray[np.float64]:
    if np.isinf(values).any():
        raise column.error(
            '{file}, line {line}, column "{column}": "{value}" is too large to compute with. '
            "Correct it, or use a larger unit.",
            int(np.isinf(values).argmax()),
        )
    return values


def _possible_marks(column: Column) -> str:
    """Return the decimal marks with which every cell is a number, or refuse the cell that is at fault."""
    cells = [cell if cell.isascii() else cell.translate(_SPELLINGS) for cell in column.cells]
    possible = "".join(mark for mark, pattern in _PATTERNS.items() if all(map(pattern.fullmatch, cells)))
    if possible:
        return possible
    misfits = ([row for row, cell in enumerate(cells) if not p.fullmatch(cell)] for p in _PATTERNS.values())
    row = min(misfits, key=len)[0]
    if cells[row] in MISSING:
        raise missing_value(column, row)
    if is_number(cells[row]):
        raise column.error(
            '{file}, line {line}, column "{column}": "{value}" has another decimal mark than the rest of '
            "the column. Use either points or commas throughout.",
            row,
        )
    raise column.error(
        '{file}, line {line}, column "{column}": "{value}" is not a number. Correct it, or leave the column out.',
        row,
    )


def missing_value(column: Column, row: int) -> InputError:
    """Return the error for a gap in a column."""
    if column.cells[row]:
        return column.error(
            '{file}, line {line}, column "{column}": "{value}" marks a missing value. Replace it, or delete the row.',
            row,
        )
    return column.error(
        '{file}, line {line}, column "{column}": the value is missing. Fill it in, or delete the row.', row
    )


def _settle_mark(column: Column, proven: set[str], separator: str, notes: list[str]) -> str:
    """Choose the decimal mark of a column that reads both ways, from what the other columns prove."""
    row = next((row for row, cell in enumerate(column.cells) if "," in cell or "." in cell), None)
    if row is None:
        return "."
    cell = column.cells[row]
    seen = "," if "," in cell else "."
    if seen in proven or (seen == "." and not proven):
        return seen
    # Semicolons are what spreadsheets write where the comma is the decimal mark.
    if seen == "," and (proven or separator == ";"):
        mark = "." if proven else ","
        notes.append(f'In column "{column.name}", "{cell}" was read as {cell.translate(_TO_PLAIN[mark])}.')
        return mark
    raise column.error(
        '{file}, line {line}, column "{column}": in "{value}", "{mark}" could mark decimals or thousands. '
        "Save the file with one decimal mark and no thousands separators.",
        row,
        mark=seen,
    )
