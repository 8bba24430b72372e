"""A column of cells, and what a cell looks like."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from svmstudio.engine.arrays import Floats
from svmstudio.errors import InputError
from svmstudio.study.dataset import Kind
from svmstudio.study.excerpts import shorten

# Letter case matters, and "None" and "-" are absent, because "Na", "None" and "-" are real class names.
MISSING = frozenset({"", "?", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "<NA>"})

LABEL_NAMES = ("label", "labels", "class", "classes", "classe", "étiquette", "category", "target", "cible")

SPELLINGS = str.maketrans({"−": "-", "–": "-", "’": "'", "\u00a0": " ", "\u2009": " ", "\u202f": " "})
UNIT = re.compile(r" ?([$€£¥%]) ?")
_BRACKETED = re.compile(r"\((.*[0-9].*)\)")
_PLAIN = re.compile(r"[0-9eE.+-]*")
_WHOLE = re.compile(r"[0-9+-]*")
_NUMBER_START = re.compile(r"[-+−–($€£<>~ ]*[.,]?\d")


def _pattern(decimal: str, group: str) -> re.Pattern[str]:
    whole = rf"(?:[0-9]+|[1-9][0-9]{{0,2}}(?:[{group} '][0-9]{{3}})+)"
    return re.compile(rf"[-+]?(?:{whole}(?:[{decimal}][0-9]*)?|[{decimal}][0-9]+)(?:[eE][-+]?[0-9]+)?")


PATTERNS = {".": _pattern(".", ","), ",": _pattern(",", ".")}


@dataclass(frozen=True, eq=False)
class Column:
    """The cells of one column, and where they stand in the file."""

    file: str
    name: str
    cells: Sequence[str]
    lines: Sequence[int]
    numbers: Floats | None = None  # If every cell is a gap or a plainly written number.
    typed: str | None = None  # Its cell of the header, if there is a header.
    declared: Kind | None = None  # By a format that has types.
    slot: int | None = None  # Where `numbers` stands in its table's matrix.
    gaps: frozenset[str] = MISSING

    @cached_property
    def distinct(self) -> list[str]:
        """The values that are not gaps, in the order in which they appear."""
        return [cell for cell in dict.fromkeys(self.cells) if cell not in self.gaps]

    @cached_property
    def sample(self) -> list[str]:
        """Up to a thousand cells that are not gaps, from all along the column."""
        filled = [cell for cell in self.cells if cell not in self.gaps]
        return filled[:: len(filled) // 1000 + 1]

    def error(self, template: str, cell: str, **values: object) -> InputError:
        """Return an error whose template may use the file, line, column and value of the first such cell."""
        line = self.lines[list(self.cells).index(cell)]
        return InputError(template, file=self.file, line=line, column=self.name, value=shorten(cell), **values)


def bare(cell: str) -> str:
    """Return a number without its currency or per cent sign, and with a minus for an accountant's brackets."""
    cell = UNIT.sub("", cell if cell.isascii() else cell.translate(SPELLINGS), count=1)
    return f"-{negative[1]}" if (negative := _BRACKETED.fullmatch(cell)) else cell


def is_number(cell: str) -> bool:
    """Say whether a cell is a number with either decimal mark."""
    cell = cell if cell.isascii() else cell.translate(SPELLINGS)
    return bool(PATTERNS["."].fullmatch(cell) or PATTERNS[","].fullmatch(cell))


def is_word(cell: str) -> bool:
    """Say whether a cell is text, as opposed to a gap, a number or a mistyped number such as "4O"."""
    return cell not in MISSING and not _NUMBER_START.match(cell)


def is_text(cells: Sequence[str]) -> bool:
    """Say whether a column is mostly words, so that one slip does not change its type."""
    sample = [cell for cell in cells if cell not in MISSING]
    return 2 * sum(map(is_word, sample)) > len(sample)


def plain_numbers(cells: Sequence[str], decimal: str | None = None) -> Floats | None:
    """Return the numbers of a column that has only gaps and finite numbers as a program writes them."""
    filled = cells if MISSING.isdisjoint(cells) else [cell for cell in cells if cell not in MISSING]
    # float() alone would also take "inf" and "1_000".
    if (_WHOLE if decimal == "," else _PLAIN).fullmatch("".join(filled)):
        with suppress(ValueError):
            values = np.array(cells if filled is cells else ["nan" if c in MISSING else c for c in cells], np.float64)
            return None if np.isinf(values).any() else values
    return None
