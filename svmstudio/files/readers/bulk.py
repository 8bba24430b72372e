"""From rows to columns, and to numbers wherever they are plainly written."""

import csv
import io
import os
import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property
from typing import Any

import numpy as np

from svmstudio.engine.arrays import Floats
from svmstudio.files.readers.cells import MISSING, PATTERNS, is_word
from svmstudio.files.readers.records import JOINT, cells_of

LARGE_CELLS = 500_000  # From here on, pandas repays the time that it takes to import.
_CHUNK_CELLS = 1_000_000
_PLAIN = re.compile(r"[0-9eE.+-]*")
_WHOLE = re.compile(r"[0-9+-]*")

Parsed = tuple[Sequence[str], Floats | None]


class _Cells(Sequence[str]):
    """One column of a large table, cut from its rows only if someone looks."""

    def __init__(self, texts: list[str], position: int, width: int) -> None:
        self._texts, self._before, self._after = texts, position, width - 1 - position

    def _cut(self, texts: list[str]) -> list[str]:
        if self._before <= self._after:
            return [text.split(JOINT, self._before + 1)[self._before].strip() for text in texts]
        return [text.rsplit(JOINT, self._after + 1)[1].strip() for text in texts]

    @cached_property
    def _all(self) -> list[str]:
        return self._cut(self._texts)

    def __len__(self) -> int:
        return len(self._texts)

    def __iter__(self) -> Iterator[str]:
        return iter(self._all)

    def __getitem__(self, rows: Any) -> Any:
        return self._cut(self._texts[rows]) if isinstance(rows, slice) else self._cut([self._texts[rows]])[0]


def split_columns(texts: list[str], width: int, decimal: str | None) -> tuple[list[Parsed], str]:
    """Return each column's cells and plain numbers, and the decimal mark that those numbers have."""
    if len(texts) * width < LARGE_CELLS or width > 20 * len(texts):
        columns = zip(*map(cells_of, texts), strict=True)
        return [(cells, plain_numbers(cells, decimal)) for cells in columns], decimal or "."
    sample = list(zip(*map(cells_of, texts[:: len(texts) // max(5, 20_000 // width) + 1]), strict=True))
    decimal = decimal or ("," if any(_proves_comma(cell) for cells in sample for cell in cells if "," in cell) else ".")
    numbers = _parse(texts, width, [j for j, cells in enumerate(sample) if not is_word(cells[0])], decimal)
    found: dict[int, Sequence[str]] = {}
    if len(others := [j for j in range(width) if j not in numbers]) > 2:
        found = _cut_many(texts, others)
    return [(found.get(j) or _Cells(texts, j, width), numbers.get(j)) for j in range(width)], decimal


def plain_numbers(cells: Sequence[str], decimal: str | None = None) -> Floats | None:
    """Return the numbers of a column that has only gaps and finite numbers as a program writes them."""
    filled = cells if MISSING.isdisjoint(cells) else [cell for cell in cells if cell not in MISSING]
    # float() alone would also take "inf" and "1_000".
    if (_WHOLE if decimal == "," else _PLAIN).fullmatch("".join(filled)):
        with suppress(ValueError):
            values = np.array(cells if filled is cells else ["nan" if c in MISSING else c for c in cells], np.float64)
            return None if np.isinf(values).any() else values
    return None


def _proves_comma(cell: str) -> bool:
    return bool(PATTERNS[","].fullmatch(cell)) and not PATTERNS["."].fullmatch(cell)


def _cut_many(texts: list[str], positions: list[int]) -> dict[int, Sequence[str]]:
    columns: dict[int, list[str]] = {j: [] for j in positions}
    shared: dict[str, str] = {}  # A level is stored once, however many rows have it.
    for start in range(0, len(texts), 1000):
        block = list(zip(*(text.split(JOINT) for text in texts[start : start + 1000]), strict=True))
        for j, cells in columns.items():
            cells.extend(shared.setdefault(cell, cell) for cell in map(str.strip, block[j]))
        if len(shared) > 100_000:
            shared.clear()
    return dict(columns)


def _parse(texts: list[str], width: int, positions: list[int], decimal: str) -> dict[int, Floats]:
    """Return the columns, among these, that pandas reads as finite numbers and gaps."""
    if not positions:
        return {}
    import pandas as pd

    values = np.empty((len(positions), len(texts)))
    plain = np.ones(len(positions), dtype=bool)
    step = max(500, _CHUNK_CELLS // width)

    def parse(start: int) -> None:
        frame = pd.read_csv(
            io.BytesIO("\n".join(texts[start : start + step]).encode(errors="replace")),
            sep=JOINT,
            header=None,
            usecols=positions if len(positions) < width else None,
            decimal=decimal,
            quoting=csv.QUOTE_NONE,
            skipinitialspace=True,
            na_values=MISSING,
            keep_default_na=False,
            low_memory=False,
        )
        numeric = np.array([kind.kind in "iuf" for kind in frame.dtypes])
        block = (frame if numeric.all() else frame.loc[:, numeric]).to_numpy(np.float64).T
        values[numeric, start : start + step] = block
        numeric[numeric] = ~np.isinf(block).any(axis=1)
        plain[~numeric] = False

    # The parser releases the interpreter's lock.
    with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        list(pool.map(parse, range(0, len(texts), step)))
    return {j: values[k] for k, j in enumerate(positions) if plain[k]}
