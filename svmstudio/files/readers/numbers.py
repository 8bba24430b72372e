"""From columns of text to numbers, whichever way a locale writes them."""

import math
import re
from collections.abc import Sequence
from itertools import islice

import numpy as np

from svmstudio.engine.arrays import Floats
from svmstudio.files.readers.cells import PATTERNS, SPELLINGS, Column, is_number
from svmstudio.files.readers.tables import LEADING_ROWS, Table
from svmstudio.language import noted, phrase
from svmstudio.study.excerpts import first_few

# These are gaps among numbers, but could be the name of a category.
_GAPS = frozenset(
    {"-", "--", "---", "–", "—", ".", "..", "na", "n/a", "n.a.", "n.d.", "nd", "nan", "-nan", "null", "none", "nil"}
    | {"missing", "unknown", "\\n", "#n/a", "#na", "#div/0!", "#value!", "#num!", "#ref!", "#null!", "#name?"}
)
_READ_AS = phrase('In column "{column}", "{cell}" was read as {value}.')
_TO_PLAIN = {".": str.maketrans("", "", ", '"), ",": str.maketrans(",", ".", ". '")}
_UNIT = re.compile(r" ?([$€£¥%]) ?")
_BRACKETED = re.compile(r"\((.*[0-9].*)\)")


def is_gap(cell: str) -> bool:
    return cell.casefold() in _GAPS


def bare(cell: str) -> str:
    """Return a number without its currency or per cent sign, and with a minus for an accountant's brackets."""
    cell = _UNIT.sub("", cell if cell.isascii() else cell.translate(SPELLINGS), count=1)
    return f"-{negative[1]}" if (negative := _BRACKETED.fullmatch(cell)) else cell


def to_numbers(
    columns: Sequence[Column], table: Table | None, decimal: str | None, notes: list[str]
) -> tuple[list[Floats], str]:
    """Return each column's finite numbers and gaps, and the decimal mark; add to `notes` what was interpreted.

    The columns are read together because "1,234" alone is ambiguous, and a "0,5" beside it is not.
    """
    usual = table.decimal if table else "."
    spelled = {c: {cell: bare(cell) for cell in c.distinct if not is_gap(cell)} for c in columns if c.numbers is None}
    marks = {column: _possible_marks(column, cells, decimal) for column, cells in spelled.items()}
    proven = {possible for possible in marks.values() if len(possible) == 1}
    if spelled and not decimal:
        first = {c: _first_marks(c) for c in columns if c.numbers is not None}
        proven |= {possible for possible in first.values() if len(possible) == 1}
        if proven == {","}:  # Then "1.234" is not as plain as it looked.
            for column in (column for column, possible in first.items() if len(possible) == 2):
                _settle_mark(column, _leading(column), proven, None, notes)
    numbers = []
    for column in columns:
        if column.numbers is not None:
            numbers.append(column.numbers)
            continue
        mark = marks[column]
        if len(mark) == 2:
            mark = _settle_mark(column, list(spelled[column]), proven, table and table.origin.separator, notes)
        usual = "," if mark == "," else usual
        numbers.append(_convert(column, spelled[column], mark, notes))
    return numbers, decimal or usual


def _leading(column: Column) -> list[str]:
    return list(islice(column.cells, LEADING_ROWS))


def _first_marks(column: Column) -> str:
    cells = list(filter(is_number, _leading(column)))
    return "".join(mark for mark, pattern in PATTERNS.items() if all(map(pattern.fullmatch, cells)))


def _convert(column: Column, spelled: dict[str, str], mark: str, notes: list[str]) -> Floats:
    values = {cell: float(text.translate(_TO_PLAIN[mark])) for cell, text in spelled.items()}
    if huge := next((cell for cell, value in values.items() if math.isinf(value)), None):
        raise column.error(
            '{file}, line {line}, column "{column}": "{value}" is too large to compute with. '
            "Correct it, or use a larger unit.",
            huge,
        )
    units = {cell: unit[1] if (unit := _UNIT.search(cell)) else "" for cell in spelled}
    if marked := next((cell for cell, unit in units.items() if unit), None):
        # 5% beside 0.05, or dollars beside euros, are not on one scale.
        alike = ("%",) if units[marked] == "%" else (units[marked], "")
        if other := next((cell for cell, unit in units.items() if unit not in alike and values[cell]), None):
            raise column.error(
                '{file}, line {line}, column "{column}": "{value}" has another unit than "{other}". Use only one.',
                other,
                other=marked,
            )
        notes.append(noted(_READ_AS, column=column.name, cell=marked, value=f"{values[marked]:.15g}"))
    if gaps := [f'"{cell}"' for cell in column.distinct if cell not in spelled]:
        notes.append(
            noted('In column "{column}", {cells} was read as a gap.', column=column.name, cells=first_few(gaps))
        )
    return np.array([values.get(cell, math.nan) for cell in column.cells])


def _possible_marks(column: Column, spelled: dict[str, str], decimal: str | None) -> str:
    """Return the decimal marks with which every cell is a number, or refuse the cell that is at fault."""
    misfits = {
        mark: {cell for cell, text in spelled.items() if not PATTERNS[mark].fullmatch(text)} for mark in decimal or ".,"
    }
    if possible := "".join(mark for mark, cells in misfits.items() if not cells):
        return possible
    cell = min(([cell for cell in column.cells if cell in found] for found in misfits.values()), key=len)[0]
    if not is_number(spelled[cell]):
        raise column.error(
            '{file}, line {line}, column "{column}": "{value}" is not a number. '
            "Correct it, read the column as categories (--categorical), or leave it out (--ignore).",
            cell,
        )
    raise column.error(
        '{file}, line {line}, column "{column}": "{value}" has another decimal mark than the one chosen. Choose again.'
        if decimal
        else '{file}, line {line}, column "{column}": "{value}" has another decimal mark than the rest of '
        "the column. Use either points or commas throughout.",
        cell,
    )


def _settle_mark(column: Column, cells: Sequence[str], proven: set[str], separator: object, notes: list[str]) -> str:
    """Choose the decimal mark of a column that reads both ways, from what the other columns prove."""
    cell = next((cell for cell in cells if "," in cell or "." in cell), None)
    if cell is None:
        return "."
    seen = "," if "," in cell else "."
    if seen in proven or (seen == "." and not proven):
        return seen
    # Semicolons are what spreadsheets write where the comma is the decimal mark.
    if seen == "," and (proven or separator == ";"):
        mark = "." if proven else ","
        notes.append(noted(_READ_AS, column=column.name, cell=cell, value=bare(cell).translate(_TO_PLAIN[mark])))
        return mark
    raise column.error(
        '{file}, line {line}, column "{column}": in "{value}", "{mark}" could mark decimals or thousands. '
        "Say which is the decimal mark (--decimal).",
        cell,
        mark=seen,
    )
