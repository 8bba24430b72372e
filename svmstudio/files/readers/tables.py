"""What every format is read into: named columns, with no role yet."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from svmstudio.engine.arrays import Floats, Indices, Matrix
from svmstudio.errors import InputError
from svmstudio.files.readers.bulk import Bulk, Split, line_starts
from svmstudio.files.readers.cells import Column, plain_numbers
from svmstudio.files.readers.layout import Layout
from svmstudio.files.readers.records import JOINT, cells_of
from svmstudio.files.readers.totals import doubt_note, find_totals, totals_note
from svmstudio.study.excerpts import first_few

FIRST_ROWS = 30  # Kept for a preview.
LEADING_ROWS = 100  # Searched for a sign of the decimal mark.
LARGE_CELLS = 500_000  # From here on, pandas repays the time that it takes to import.


@dataclass(frozen=True)
class Origin:
    """How a file turned out to be written."""

    file: str
    format: str
    encoding: str | None = None
    separator: str | None = None
    sheet: str | None = None
    sheets: tuple[str, ...] = ()


@dataclass(frozen=True)
class Table:
    """Columns of equal length with distinct names; a column that the file does not name is "column N"."""

    origin: Origin
    columns: tuple[Column, ...]
    has_header: bool
    decimal: str  # Of the columns' plain numbers.
    first_rows: list[list[str]]
    notes: tuple[str, ...]
    matrix: Floats | None = None  # The numbers of the columns that have a slot.
    marked_target: str | None = None  # The column that the format has for a target.

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]


@dataclass(frozen=True)
class SparseTable:
    """A canonical CSR matrix, and perhaps one more column that holds the target."""

    origin: Origin
    X: Matrix
    names: Sequence[str]  # Of the columns of X.
    label: Column | None
    index_base: int | None = None
    notes: tuple[str, ...] = ()


def build_table(origin: Origin, layout: Layout, decimal: str | None) -> Table:
    texts = layout.body.texts
    width = texts[0].count(JOINT) + 1

    def split(rows: Indices, leading: list[list[str]]) -> Split:
        # pandas spends as long on starting a column as Python does on a few hundred cells.
        if len(texts) * width >= LARGE_CELLS and len(texts) > 300:
            data = "\n".join(texts).encode(errors="replace")
            return Bulk(data, line_starts(data, origin.file), rows, width).split(leading, decimal)
        columns: list[Sequence[str]] = list(zip(*(cells_of(texts[i]) for i in rows.tolist()), strict=True))
        return Split(columns, [plain_numbers(cells, decimal) for cells in columns], decimal or ".")

    return table_of(origin, layout, np.array(layout.body.lines), lambda i: cells_of(texts[i]), split)


def table_of(
    origin: Origin,
    layout: Layout,
    numbering: Indices,
    row: Callable[[int], list[str]],
    split_rows: Callable[[Indices, list[list[str]]], Split],
) -> Table:
    """Make columns of the rows on the lines `numbering`, less the totals. Both functions take positions among those."""
    header, notes, rows = layout.header, list(layout.notes), np.arange(len(numbering))
    leading = [row(i) for i in rows[:LEADING_ROWS]]
    split = split_rows(rows, leading)
    totals, doubts = ([], []) if layout.totals == "keep" else find_totals(split, row, layout.totals == "skip")
    notes += [doubt_note(int(numbering[i]), layout.body.separator.join(row(i))) for i in doubts]
    if totals:  # Their labels may have made text of a column of numbers, so the rest is split anew.
        del split
        notes.append(totals_note(numbering[totals].tolist(), layout.body.separator.join(row(totals[0]))))
        rows = np.delete(rows, totals)
        leading = [row(i) for i in rows[:LEADING_ROWS]]
        split = split_rows(rows, leading)
    lines = numbering[rows].tolist()
    names = distinct_names(header or [""] * len(split.cells))
    slots = {j: slot for slot, j in enumerate(split.slots) if split.numbers[j] is not None}
    columns = tuple(
        Column(origin.file, name, cells, lines, numbers, header[j] if header else None, slot=slots.get(j))
        for j, (name, cells, numbers) in enumerate(zip(names, split.cells, split.numbers, strict=True))
    )
    return Table(origin, columns, bool(header), split.decimal, leading[:FIRST_ROWS], tuple(notes), split.matrix)


def distinct_names(header: Iterable[str]) -> list[str]:
    names: dict[str, None] = {}
    for position, typed in enumerate(header, 1):
        name = " ".join(typed.split()) or f"column {position}"
        while name in names:
            name += f" ({position})"
        names[name] = None
    return list(names)


def find_name(names: Sequence[str], wanted: str, file: str) -> str:
    """Return the column that a user means by a name, in any letter case, or else by a number from 1."""
    name = " ".join(wanted.split())
    if name in names:
        return name
    if len(similar := [found for found in names if found.casefold() == name.casefold()]) == 1:
        return similar[0]
    if name.isdecimal() and len(name) < 10 and 1 <= int(name) <= len(names):
        return names[int(name) - 1]
    raise InputError(
        '{file} has no column "{column}". Give one of its names ({names}), or a number from 1 to {count}.',
        file=file,
        column=wanted,
        names=first_few(names),
        count=len(names),
    )
