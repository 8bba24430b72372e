"""LIBSVM's format: a label, then index:value for each feature that is not zero."""

import re
from itertools import islice

import numpy as np

from svmstudio.errors import InputError
from svmstudio.files.readers import limits
from svmstudio.files.readers.cells import Column, plain_numbers
from svmstudio.files.readers.tables import Origin, SparseTable
from svmstudio.study.excerpts import shorten

_NUMBER = r"[-+]?+(?:[0-9]++\.?+[0-9]*+|\.[0-9]++)(?:[eE][-+]?+[0-9]++)?+"
_PAIR = re.compile(rf"[0-9]++:{_NUMBER}")
_LINE = re.compile(rf"(?:([^\s:,;]++)(?:\s++|$))?(?:qid:[0-9]++\s*+)?((?:{_PAIR.pattern}(?:\s++|$))*+)")
_START = re.compile(rf"{_NUMBER}\s+(qid:|[0-9]+:[^\s:;]*(\s+[0-9]+:|$))")
_BLOCK = 50_000  # Pairs that are converted in one call, during which no other thread runs.


def feature_name(index: int) -> str:
    return f"feature {index}"


def _content(line: str) -> str:
    return line.partition("#")[0].strip()


def is_libsvm(lines: list[str]) -> bool:
    """Go by the first line that has more than a label."""
    for line in islice(filter(None, map(_content, lines)), 200):
        found = _LINE.fullmatch(line)
        if not found or found[2]:
            return bool(found or _START.match(line))
    return False


def read_libsvm(lines: list[str], origin: Origin) -> SparseTable:
    from scipy import sparse

    file = origin.file
    numbers, labels, rows = [], [], []
    for number, line in enumerate(map(_content, lines), 1):
        if line:
            if not (found := _LINE.fullmatch(line)):
                raise _fault(line, number, file)
            numbers.append(number)
            labels.append(found[1] or "")
            rows.append(found[2])
    starts = np.cumsum([0, *(row.count(":") for row in rows)])
    limits.check_size(file, len(rows), 1)
    pairs = np.empty((starts[-1], 2))
    step = _BLOCK * len(rows) // max(len(pairs), 1) + 1
    for at in range(0, len(rows), step):
        block = np.array(" ".join(rows[at : at + step]).replace(":", " ").split(), np.float64).reshape(-1, 2)
        pairs[starts[at] : starts[at] + len(block)] = block

    def line_of(pair: int | np.integer) -> int:
        return numbers[int(np.searchsorted(starts, pair, "right")) - 1]

    indices, values = pairs.T
    if indices.max() > limits.MAX_SPARSE_COLUMNS:
        raise InputError(
            "{file}, line {line}: the index {index:,.0f} is past the limit of {limit:,}. Number the features afresh.",
            file=file,
            line=line_of(indices.argmax()),
            index=indices.max(),
            limit=limits.MAX_SPARSE_COLUMNS,
        )
    if np.isinf(values).any():
        raise InputError(
            "{file}, line {line}: a value is too large to compute with. Correct it, or use a larger unit.",
            file=file,
            line=line_of(np.isinf(values).argmax()),
        )
    base, last = int(indices.min() > 0), int(indices.max())
    X = sparse.csr_matrix((values.copy(), indices.astype(np.int32) - base, starts), (len(rows), last + 1 - base))
    X.sort_indices()
    twice = np.flatnonzero(np.diff(X.indices) == 0) + 1
    if len(twice := twice[~np.isin(twice, starts)]):
        raise InputError(
            "{file}, line {line}: the index {index} occurs twice. Keep one.",
            file=file,
            line=line_of(twice[0]),
            index=int(X.indices[twice[0]]) + base,
        )
    X.eliminate_zeros()
    label = Column(file, "label", labels, numbers, plain_numbers(labels)) if any(labels) else None
    return SparseTable(origin, X, [feature_name(index) for index in range(base, last + 1)], label, base)


def _fault(line: str, number: int, file: str) -> InputError:
    first, *rest = line.split()
    words = rest if _LINE.fullmatch(first) else [first]
    word = next((word for word in words if not _PAIR.fullmatch(word) and not word.startswith("qid:")), line)
    return InputError(
        '{file}, line {line}: "{value}" does not fit LIBSVM\'s format. '
        "Write one label and then index:value pairs, with decimal points, as in 1 3:0.5 7:2.",
        file=file,
        line=number,
        value=shorten(word),
    )
