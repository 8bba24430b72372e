"""The quick way through a large, regular text file: its two ends are read with care, and the rest in bulk."""

from collections.abc import Sequence

import numpy as np

from svmstudio.engine.arrays import Indices
from svmstudio.errors import InputError
from svmstudio.files.readers import limits
from svmstudio.files.readers.arff import is_arff
from svmstudio.files.readers.bulk import Bulk, IrregularError, line_starts
from svmstudio.files.readers.delimited import read_delimited
from svmstudio.files.readers.layout import SAMPLE_ROWS, find_layout
from svmstudio.files.readers.libsvm import is_libsvm
from svmstudio.files.readers.options import ReadOptions
from svmstudio.files.readers.records import JOINT, cells_of
from svmstudio.files.readers.tables import LEADING_ROWS, Origin, Table, table_of
from svmstudio.files.readers.text import decode, split_lines
from svmstudio.language import phrase

LARGE_BYTES = 4_000_000  # From here on, pandas repays the time that it takes to import.
_HEAD_LINES = SAMPLE_ROWS + 50
_TAIL_LINES = 2


def read_regular(data: bytes, options: ReadOptions, file: str, expected: Sequence[str]) -> Table | None:
    """Return what reading line by line would, or None if anything calls for that: a comment, a total, a fault."""
    if len(data) < LARGE_BYTES or b"\0" in data or JOINT.encode() in data:
        return None
    starts = line_starts(data, file)
    for _ in range(100):
        if len(starts) > 1 and not data[starts[-2] : starts[-1]].strip():
            starts = starts[:-1]
    if len(starts) < 2 * _HEAD_LINES:
        return None
    try:
        bulk, origin, header, notes, leading = _read_ends(data, starts, options, file, expected)
    except (InputError, IrregularError):
        return None
    limits.check_size(file, len(bulk), bulk.width)
    try:
        split = bulk.split(leading, options.decimal)
        _check_gaps(bulk, split.cells[-1], file)
    except (InputError, IrregularError):
        return None
    return table_of(origin, header, split, range(len(starts) - len(bulk), len(starts)), leading, notes)


def _read_ends(
    data: bytes, starts: Indices, options: ReadOptions, file: str, expected: Sequence[str]
) -> tuple[Bulk, Origin, list[str], list[str], list[list[str]]]:
    ends = data[: starts[_HEAD_LINES]] + data[starts[-1 - _TAIL_LINES] : starts[-1]]
    text, encoding = decode(ends, options.encoding, file)
    lines = split_lines(text, file)
    if is_arff(lines) or is_libsvm(lines):
        raise IrregularError
    records = read_delimited(lines, options.separator, file)
    layout = find_layout(records, file, options.header, expected)
    body = layout.body
    first, width = body.lines[0], body.texts[0].count(JOINT) + 1
    starts = starts[first - 1 :]
    comments = np.isin(np.frombuffer(data, np.uint8)[starts[:-1]], list(b"#%/")).any()
    if comments or body.lines != list(range(first, _HEAD_LINES + _TAIL_LINES + 1)) or not records.separator.isascii():
        raise IrregularError
    if len(body.texts) < LEADING_ROWS + _TAIL_LINES:
        raise IrregularError
    origin = Origin(file, phrase("delimited text"), encoding, records.separator)
    leading = [cells_of(text) for text in body.texts[:LEADING_ROWS]]
    return Bulk(data, starts, width, records.separator, encoding), origin, layout.header, layout.notes, leading


def _check_gaps(bulk: Bulk, last: Sequence[str], file: str) -> None:
    """Make sure that the rows which end in a gap are whole, since pandas pads short ones."""
    rows = [row for row, cell in enumerate(last) if not cell]
    lines = [bulk.data[bulk.starts[row] : bulk.starts[row + 1]].decode(bulk.encoding).rstrip("\r\n") for row in rows]
    texts = read_delimited(["", *lines], bulk.separator, file).texts
    if len(texts) != len(rows) or any(text.count(JOINT) + 1 != bulk.width for text in texts):
        raise IrregularError
