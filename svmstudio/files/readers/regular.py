"""The quick way through a large text file: its ends and odd lines are read with care, and the rest in bulk."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from svmstudio.engine.arrays import Indices, Mask
from svmstudio.errors import InputError
from svmstudio.files.readers import limits
from svmstudio.files.readers.arff import is_arff
from svmstudio.files.readers.bulk import Bulk, IrregularError, Split, line_starts, lines_at
from svmstudio.files.readers.delimited import read_delimited
from svmstudio.files.readers.layout import COMMENT_MARKS, SAMPLE_ROWS, Layout, find_layout
from svmstudio.files.readers.libsvm import is_libsvm
from svmstudio.files.readers.options import ReadOptions
from svmstudio.files.readers.records import JOINT, cells_of
from svmstudio.files.readers.tables import Origin, Table, table_of
from svmstudio.files.readers.text import decode, split_lines
from svmstudio.language import phrase

LARGE_BYTES = 4_000_000  # From here on, pandas repays the time that it takes to import.
_HEAD_LINES = SAMPLE_ROWS + 50
_TAIL_LINES = 25
_FILLING = b' \t\r,;|"\xc2\xa0'  # What an empty row is made of.


def read_regular(data: bytes, options: ReadOptions, file: str, expected: Sequence[str]) -> Table | None:
    """Return what reading line by line would, or None if anything calls for that, such as a fault."""
    if len(data) < LARGE_BYTES or b"\0" in data or JOINT.encode() in data:
        return None
    starts = line_starts(data, file)
    careful = _odd_lines(data, starts, options.separator)
    plain = np.flatnonzero(~careful)
    if len(plain) < 2 * _HEAD_LINES:
        return None
    careful[: plain[_HEAD_LINES]] = careful[plain[-_TAIL_LINES] :] = True
    try:
        origin, layout = _read_carefully(data, starts, np.flatnonzero(careful), options, file, expected)
    except InputError, IrregularError:
        return None
    body, kept = layout.body, ~careful
    kept[np.array(body.lines) - 1] = True
    if not (kept[plain[_HEAD_LINES // 2]] and kept[plain[-_TAIL_LINES]] and body.separator.isascii()):
        return None
    width = body.texts[0].count(JOINT) + 1
    bulk = Bulk(data, starts, np.flatnonzero(kept), width, body.separator, origin.encoding or "utf-8")
    limits.check_size(file, len(bulk), width)

    def split(rows: Indices, leading: list[list[str]]) -> Split:
        found = replace(bulk, rows=bulk.rows[rows]).split(leading, options.decimal)
        # pandas pads short rows, so those that end in a gap must be seen to be whole.
        last = found.cells[-1]
        gaps = rows[[] if all(last) else [i for i, cell in enumerate(last) if not cell]]
        if any(text.count(JOINT) + 1 != width for text in _texts(bulk, gaps, file)):
            raise IrregularError
        return found

    try:
        return table_of(origin, layout, bulk.rows + 1, lambda i: cells_of(_texts(bulk, [i], file)[0])[:width], split)
    except InputError, IrregularError, UnicodeError:
        return None


def _odd_lines(data: bytes, starts: Indices, separator: str | None) -> Mask:
    """Mark the lines that may be empty or comments, by their first byte that is not filling."""
    codes, odd = np.frombuffer(data, np.uint8), np.ones(len(starts) - 1, dtype=bool)
    filling = np.isin(np.arange(256), list(_FILLING + (separator or "").encode()))
    marks = np.isin(np.arange(256), [ord(mark[0]) for mark in (*COMMENT_MARKS, "\n")])
    lines = np.arange(len(odd))
    for offset in range(40):
        found = codes.take(starts[lines] + offset, mode="clip")
        odd[lines] = marks[found] | filling[found]
        lines = lines[filling[found]]
    return odd


def _read_carefully(
    data: bytes, starts: Indices, chosen: Indices, options: ReadOptions, file: str, expected: Sequence[str]
) -> tuple[Origin, Layout]:
    text, encoding = decode(lines_at(data, starts, chosen), options.encoding, file)
    lines = split_lines(text, file)
    if is_arff(lines) or is_libsvm(lines):
        raise IrregularError
    records = read_delimited(lines, options.separator, file)
    if not len(records.lines) == len(lines) == len(chosen):
        raise IrregularError
    layout = find_layout(replace(records, lines=(chosen + 1).tolist()), file, options, expected)
    return Origin(file, phrase("delimited text"), encoding, records.separator), layout


def _texts(bulk: Bulk, rows: Indices | list[int], file: str) -> list[str]:
    lines = split_lines(lines_at(bulk.data, bulk.starts, bulk.rows[rows]).decode(bulk.encoding), file)
    texts = read_delimited(["", *lines[: len(rows)]], bulk.separator, file).texts[1:]
    if len(texts) != len(rows):
        raise IrregularError
    return texts
