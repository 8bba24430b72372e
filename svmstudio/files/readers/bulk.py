"""Many rows of one width, turned into columns by pandas' parser, a chunk to each thread."""

import csv
import io
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple
from unicodedata import normalize

import numpy as np

from svmstudio.engine.arrays import Floats, Indices
from svmstudio.files.readers import limits
from svmstudio.files.readers.cells import MISSING, PATTERNS, plain_numbers
from svmstudio.files.readers.records import JOINT

_CHUNK_CELLS = 1_000_000


class IrregularError(ValueError):
    """The lines are not one row each, of one width, in one encoding."""


class Split(NamedTuple):
    """A table's columns, as cells and, where they are plainly written, as numbers."""

    cells: list[Sequence[str]]
    numbers: list[Floats | None]
    decimal: str
    matrix: Floats | None = None  # What most of `numbers` are views of,
    slots: Sequence[int] = ()  # and the position in the table of each of its columns.


def lines_at(data: bytes, starts: Indices, lines: Indices) -> bytes:
    """Return some of the lines, in as few slices as can be."""
    firsts, lasts = lines[np.diff(lines, prepend=-2) > 1], lines[np.diff(lines, append=len(starts)) > 1]
    return b"".join(data[a:b] for a, b in zip(starts[firsts].tolist(), starts[lasts + 1].tolist(), strict=True))


def line_starts(data: bytes, file: str) -> Indices:
    """Return where each line starts, and then where one more would."""
    codes, step = np.frombuffer(data, np.uint8), 1 << 18
    found, count = [], 0
    for at in range(0, len(codes), step):
        found.append(np.flatnonzero(codes[at : at + step] == ord("\n")) + (at + 1))
        count += len(found[-1])
        limits.check_size(file, count - 1, 1)
    return np.concatenate([[0], *found, [len(data) + 1]])


@dataclass(frozen=True)
class Bulk:
    data: bytes
    starts: Indices  # Of each line, and of what follows the last.
    rows: Indices  # The lines to read, from 0.
    width: int
    separator: str = JOINT
    encoding: str = "utf-8"

    def __len__(self) -> int:
        return len(self.rows)

    def split(self, first_rows: list[list[str]], decimal: str | None) -> Split:
        """Read as numbers the columns that start with numbers, and the others as text."""
        first = list(zip(*first_rows, strict=True))
        decimal = decimal or ("," if any(_proves_comma(c) for row in first_rows for c in row if "," in c) else ".")
        # The last column is the likeliest target, whose labels are needed as typed.
        slots = [j for j, cells in enumerate(first[:-1]) if _starts_plainly(cells, decimal)]
        words = sorted(set(range(self.width)).difference(slots))
        matrix, plain = np.empty((len(self), len(slots))), np.ones(len(slots), dtype=bool)

        def take(start: int, frame: Any) -> list[list[str]]:
            numeric = np.array([kind.kind in "iuf" for kind in frame.dtypes])[slots]
            block = matrix[start : start + len(frame)]
            chosen = frame.iloc[:, np.array(slots, np.int64)[numeric]].to_numpy(np.float64)
            columns = slice(None) if numeric.all() else numeric
            for at in range(0, len(block), 256):  # This transposes, which is quick only within the cache.
                block[at : at + 256, columns] = chosen[at : at + 256]
            numeric[np.flatnonzero(numeric)] = ~np.isinf(chosen).any(axis=0)
            plain[~numeric] = False
            return [_cells(frame[j]) for j in words]

        cells = _joined(words, self._map(take, slots, dtype=dict.fromkeys(words, object), decimal=decimal))
        numbers = {j: plain_numbers(cells[j], decimal) for j in words}
        numbers |= {j: matrix[:, k] for k, j in enumerate(slots) if plain[k]}
        if failed := [j for j in slots if j not in numbers]:
            cells |= self.text(failed)
        columns: list[Sequence[str]] = [cells.get(j) or _Unread(self, j, first[j]) for j in range(self.width)]
        return Split(columns, [numbers.get(j) for j in range(self.width)], decimal, matrix, slots)

    def text(self, positions: list[int]) -> dict[int, list[str]]:
        chunks = self._map(lambda _, frame: [_cells(frame[j]) for j in positions], [], usecols=positions, dtype=object)
        return _joined(positions, chunks)

    def _map[T](self, take: Callable[[int, Any], T], numeric: list[int], **options: Any) -> list[T]:
        import pandas as pd

        step = max(1000, _CHUNK_CELLS // self.width)

        def parse(start: int) -> T:
            stop = min(start + step, len(self))
            chunk = lines_at(self.data, self.starts, self.rows[start:stop])
            try:
                frame = pd.read_csv(
                    io.BytesIO(chunk if chunk.isascii() else normalize("NFC", chunk.decode(self.encoding)).encode()),
                    sep=r"\s+" if self.separator == " " else self.separator,
                    header=None,
                    quoting=csv.QUOTE_NONE if self.separator == JOINT else csv.QUOTE_MINIMAL,
                    skipinitialspace=b" " in chunk,  # It slows the parser by a seventh.
                    # Among words NA may be a value. Saying so column by column takes time, so only if there can be one.
                    na_values=dict.fromkeys(numeric, MISSING) if b"A" in chunk else MISSING,
                    keep_default_na=False,
                    low_memory=False,
                    **options,
                )
            except ValueError as error:
                raise IrregularError from error
            if frame.shape != (stop - start, len(options.get("usecols", range(self.width)))):
                raise IrregularError
            return take(start, frame)

        # The parser releases the interpreter's lock.
        with ThreadPoolExecutor(min(8, os.cpu_count() or 1)) as pool:
            return list(pool.map(parse, range(0, len(self), step)))


class _Unread(Sequence[str]):
    """The cells of a column that was read as numbers. All but the first are parsed only if someone looks."""

    def __init__(self, bulk: Bulk, position: int, first: Sequence[str]) -> None:
        self._bulk, self._position, self._first = bulk, position, first

    @cached_property
    def _all(self) -> list[str]:
        return self._bulk.text([self._position])[self._position]

    def __len__(self) -> int:
        return len(self._bulk)

    def __iter__(self) -> Iterator[str]:
        yield from self._first
        yield from self._all[len(self._first) :]

    def __getitem__(self, rows: Any) -> Any:
        return self._all[rows]


def _cells(series: Any) -> list[str]:
    return list(map(str.strip, series.to_numpy(object, na_value="").tolist()))


def _joined(positions: list[int], chunks: list[list[list[str]]]) -> dict[int, list[str]]:
    return {j: list(chain.from_iterable(chunk[k] for chunk in chunks)) for k, j in enumerate(positions)}


def _starts_plainly(cells: Sequence[str], decimal: str) -> bool:
    return all(cell in MISSING or PATTERNS[decimal].fullmatch(cell) for cell in cells[:5])


def _proves_comma(cell: str) -> bool:
    return bool(PATTERNS[","].fullmatch(cell)) and not PATTERNS["."].fullmatch(cell)
