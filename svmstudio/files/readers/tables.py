"""What every format is read into: named columns, with no role yet."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from svmstudio.engine.arrays import Matrix
from svmstudio.errors import InputError
from svmstudio.files.readers.bulk import split_columns
from svmstudio.files.readers.cells import Column, shorten
from svmstudio.files.readers.layout import Layout
from svmstudio.files.readers.records import JOINT, cells_of

FIRST_ROWS = 30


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
    notes: tuple[str, ...] = field(default=())


def build_table(origin: Origin, layout: Layout, decimal: str | None) -> Table:
    body = layout.body
    width = body.texts[0].count(JOINT) + 1
    parsed, decimal = split_columns(body.texts, width, decimal)
    columns = tuple(
        Column(origin.file, name, cells, body.lines, numbers, layout.header[j] if layout.header else None)
        for j, (name, (cells, numbers)) in enumerate(
            zip(distinct_names(layout.header or [""] * width), parsed, strict=True)
        )
    )
    first = [cells_of(text) for text in body.texts[:FIRST_ROWS]]
    return Table(origin, columns, bool(layout.header), decimal, first, tuple(layout.notes))


def distinct_names(header: Iterable[str]) -> list[str]:
    names: dict[str, None] = {}
    for position, typed in enumerate(header, 1):
        name = " ".join(typed.split()) or f"column {position}"
        while name in names:
            name += f" ({position})"
        names[name] = None
    return list(names)


def listed(names: Sequence[str], most: int = 20) -> str:
    return ", ".join(map(shorten, names[:most])) + ", …" * (len(names) > most)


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
        names=listed(names),
        count=len(names),
    )
