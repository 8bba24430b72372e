"""From columns of text to numbers, whichever way a locale writes them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from itertools import islice

import numpy as np

from svmstudio.engine.arrays import Floats
from svmstudio.files.readers.cells import PATTERNS, UNIT, Column, bare, is_number
from svmstudio.files.readers.tables import LEADING_ROWS, Table
from svmstudio.language import noted, phrase
from svmstudio.study.excerpts import first_few
from svmstudio.study.gaps import GAPS
from svmstudio.study.learning.sizes import likelier

_READ_AS = phrase('In column "{column}", "{cell}" was read as {value}.')
_TO_PLAIN = {".": str.maketrans("", "", ", '"), ",": str.maketrans(",", ".", ". '")}
_USUAL_MARKS = {",": ".", " ": ".", ";": ","}  # Between each separator.
_MAY_GROUP = (";", "\t", "|")  # The separators of files in which a point may part thousands.


@dataclass(frozen=True, eq=False)
class ModelColumn(Column):
    """New cells for a column that a model knows. Its kind is settled, and so is the size of its values."""

    sizes: tuple[float, float] = (0.0, 0.0)
    whole: int | None = None  # What 100% was in training.

    @classmethod
    def of(cls, column: Column, name: str, sizes: Floats, whole: int | None = None) -> ModelColumn:
        own = {field.name: getattr(column, field.name) for field in fields(Column)}
        return replace(cls(**own), name=name, sizes=tuple(sizes.tolist()), whole=whole)


def is_gap(cell: str) -> bool:
    return cell.casefold() in GAPS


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
    separator = table and table.origin.separator
    # A workbook and an ARFF file have a decimal mark of their own.
    is_typed = table and (table.origin.sheet is not None or table.origin.format == "ARFF")
    asks = not is_typed and any(isinstance(column, ModelColumn) for column in columns)
    doubts = asks or separator == ";"  # Where semicolons part the cells, a point may well part thousands.
    if (spelled or doubts) and not decimal:
        for column in _in_doubt([c for c in columns if c.numbers is not None], proven):
            if doubts and _has_marks(column):
                spelled[column] = {cell: cell for cell in column.distinct}
                marks[column] = _possible_marks(column, spelled[column], None)
            elif proven:  # Then "1.234" is not as plain as it looked.
                _settle_mark(column, _leading(column), proven, None, notes)
        proven |= {possible for possible in marks.values() if len(possible) == 1}
    numbers = []
    for column in columns:
        if column not in spelled and column.numbers is not None:
            numbers.append(column.numbers)
            continue
        mark = marks[column]
        if len(mark) == 2:
            settle = _ask_model if asks else _settle_mark
            mark = settle(column, list(spelled[column]), proven, separator, notes)
        usual = "," if mark == "," else usual
        numbers.append(_convert(column, spelled[column], mark, notes))
    return numbers, decimal or usual


def _in_doubt(plain: list[Column], proven: set[str]) -> list[Column]:
    """Return the plain columns that start alike with either mark, unless the point is proven. Add to `proven`."""
    either = []
    for column in plain:
        if len(possible := _first_marks(column)) == 2:
            either.append(column)
        elif possible:
            proven.add(possible)
        if possible == ".":
            break
    return [] if "." in proven else either


def _has_marks(column: Column) -> bool:
    """A large file's cells cost time to look at, so whole numbers are taken at their word after the first rows."""
    has_fractions = column.numbers is not None and bool((column.numbers % 1 > 0).any())
    return has_fractions or any(mark in "".join(_leading(column)) for mark in ".,")


def _leading(column: Column) -> list[str]:
    return list(islice(column.cells, LEADING_ROWS))


def _first_marks(column: Column) -> str:
    cells = _leading(column)
    cells = [] if "".join(cells).isdigit() else list(filter(is_number, cells))
    return "".join(mark for mark, pattern in PATTERNS.items() if all(map(pattern.fullmatch, cells)))


def _convert(column: Column, spelled: dict[str, str], mark: str, notes: list[str]) -> Floats:
    values = {cell: float(text.translate(_TO_PLAIN[mark])) for cell, text in spelled.items()}
    if huge := next((cell for cell, value in values.items() if math.isinf(value)), None):
        raise column.error(
            '{file}, line {line}, column "{column}": "{value}" is too large to compute with. '
            "Correct it, or use a larger unit.",
            huge,
        )
    units = {cell: unit[1] if (unit := UNIT.search(cell)) else "" for cell in spelled}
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
            '{file}, line {line}, column "{column}": "{value}" is not a number, and the model needs one. '
            "Correct it, or leave the cell empty."
            if isinstance(column, ModelColumn)
            else '{file}, line {line}, column "{column}": "{value}" is not a number. '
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


def _ask_model(column: Column, cells: Sequence[str], proven: set[str], separator: object, notes: list[str]) -> str:
    """Choose the decimal mark of new cells that read both ways, from the size of the model's own values."""
    marked = [cell for cell in cells if "," in cell or "." in cell]
    if not marked or not isinstance(column, ModelColumn):
        return "."
    cell, seen = marked[0], "," if "," in marked[0] else "."
    if "e" in cell.lower():  # Nobody marks thousands before an exponent.
        return seen
    # Thousands are not parted by points between commas, or in Python.
    is_plain = seen == "." and not proven and (separator not in _MAY_GROUP or not column.sizes[1])
    if seen in proven or proven == {"."} or is_plain:
        return _settle_mark(column, cells, proven, separator, notes)
    other, size = (
        ".,".replace(seen, ""),
        float(np.median([abs(float(bare(c).translate(_TO_PLAIN[seen]))) for c in marked])),
    )
    mark = {size: seen, 1000 * size: other, None: None}[likelier(size, 1000 * size, *column.sizes)]
    # The model may confirm what the file suggests, but not overrule it: the row could be a true outlier.
    if proven or _USUAL_MARKS.get(str(separator), ".") == seen:
        suggested = other if proven else seen
        mark = suggested if mark in (suggested, None) else None
    if mark is None:
        raise column.error(
            '{file}, line {line}, column "{column}": in "{value}", "{mark}" could mark decimals or thousands, and the '
            "model does not settle which. Write {whole} or {fraction}, or say which is the decimal mark (--decimal).",
            cell,
            mark=seen,
            whole=bare(cell).replace(seen, ""),
            fraction=bare(cell) + "0",
        )
    if (mark, seen) != (".", "."):
        notes.append(noted(_READ_AS, column=column.name, cell=cell, value=bare(cell).translate(_TO_PLAIN[mark])))
    return mark


def _settle_mark(column: Column, cells: Sequence[str], proven: set[str], separator: object, notes: list[str]) -> str:
    """Choose the decimal mark of a column that reads both ways, from what the other columns prove."""
    cell = next((cell for cell in cells if "," in cell or "." in cell), None)
    if cell is None:
        return "."
    seen = "," if "," in cell else "."
    if seen in proven or (seen == "." and not proven and separator != ";"):
        return seen
    # Read wrongly, 1.200 and 85.000 would only be in another unit, but 950 beside them would be the largest.
    if seen == "." and not proven and not _has_large_wholes(cells):
        notes.append(noted(_READ_AS, column=column.name, cell=cell, value=f"{float(bare(cell)):.15g}"))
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


def _has_large_wholes(cells: Sequence[str]) -> bool:
    """Whether a whole number towers over those with a point, as it would if theirs parted thousands."""
    sizes = [("." in cell, abs(float(bare(cell).translate(_TO_PLAIN["."])))) for cell in cells if not is_gap(cell)]
    largest = max(size for pointed, size in sizes if pointed)
    return any(size >= min(100, 5 * largest) for pointed, size in sizes if not pointed)
