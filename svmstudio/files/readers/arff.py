"""Weka's format, dense or sparse. Its header names and types each column."""

import re
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from svmstudio.errors import InputError
from svmstudio.files.readers import limits
from svmstudio.files.readers.cells import Column, plain_numbers
from svmstudio.files.readers.layout import Layout
from svmstudio.files.readers.options import ReadOptions
from svmstudio.files.readers.records import JOINT, Records
from svmstudio.files.readers.roles import TARGET_NAMES
from svmstudio.files.readers.tables import Origin, SparseTable, Table, build_table, distinct_names, find_name
from svmstudio.study.dataset import Kind
from svmstudio.study.excerpts import shorten

_QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
_ATTRIBUTE = re.compile(rf"@attribute\s+({_QUOTED}|[^\s{{]+)\s*(\{{.*\}}|\w+).*", re.IGNORECASE)
_VALUE = re.compile(rf"""(?:^|(?<=,))\s*+({_QUOTED}(?=\s*(?:,|$))|[^,]*)""")
_ENTRY = re.compile(rf"""\s*+([0-9]{{1,9}})\s++({_QUOTED}|[^,]++)\s*+(?:,|$)""")
_COMMENTED = re.compile(rf"""((?:{_QUOTED}|[^'"%])*+)(?<=\s)%.*""")
_KINDS: dict[str, Kind | None] = {"numeric": "number", "real": "number", "integer": "number", "date": "date"}
_KINDS["string"] = None  # Whether it holds categories or prose shows in the data.


class _Attribute(NamedTuple):
    name: str
    kind: Kind | None
    levels: list[str]

    @property
    def zero(self) -> str:
        """What a sparse row means by leaving this out."""
        return self.levels[0] if self.levels else "0" if self.kind == "number" else "?"


def is_arff(lines: list[str]) -> bool:
    first = next((line for line in map(str.strip, lines) if line and not line.startswith("%")), "")
    return bool(re.match(r"@(relation|attribute)\s", first, re.IGNORECASE))


def read_arff(lines: list[str], origin: Origin, options: ReadOptions, target: str | None) -> Table | SparseTable:
    """Read the file. Sparse rows stay sparse if all but the target's column are numbers, with no gaps."""
    file = origin.file
    attributes, start = _read_header(lines, file)
    rows = {
        number: commented[1].strip() if "%" in line and (commented := _COMMENTED.fullmatch(line)) else line
        for number, line in enumerate(map(str.strip, lines[start:]), start + 1)
        if line and line[0] != "%"
    }
    if not rows or not attributes:
        raise InputError("{file} has no rows after its @data line, or no @attribute lines.", file=file)
    names = distinct_names(attribute.name for attribute in attributes)
    entries = {n: _entries(row, len(names), file, n) for n, row in rows.items() if row[0] == "{"}
    if len(entries) == len(rows):
        target = find_name(names, options.target, file) if options.target else target or _evident(names)
        if table := _keep_sparse(entries, attributes, names, target, replace(origin, format="sparse ARFF")):
            return table
    limits.check_size(file, len(rows), len(names))
    zeros = [attribute.zero for attribute in attributes]
    records = Records(",", [], list(rows))
    for number, row in rows.items():
        if number in entries:
            records.texts.append(JOINT.join(entries[number].get(j, zero) for j, zero in enumerate(zeros)))
        else:
            records.texts.append(JOINT.join(_values(row)) if "'" in row or '"' in row else row.replace(",", JOINT))
    dense = build_table(origin, Layout(names, records.squared(len(names), file), []), ".")
    columns = tuple(replace(c, declared=a.kind) for c, a in zip(dense.columns, attributes, strict=True))
    return replace(dense, columns=columns, marked_target=names[-1])


def _read_header(lines: list[str], file: str) -> tuple[list[_Attribute], int]:
    """Return the attributes, and the number of the @data line."""
    attributes: list[_Attribute] = []
    for number, line in enumerate(map(str.strip, lines), 1):
        if line[:5].lower() == "@data":
            return attributes, number
        if line[:10].lower() != "@attribute":
            continue
        found = _ATTRIBUTE.fullmatch(line)
        if found and found[2][0] == "{":
            attributes.append(_Attribute(_unquoted(found[1]), "category", _values(found[2][1:-1])))
        elif found and found[2].lower() in _KINDS:
            attributes.append(_Attribute(_unquoted(found[1]), _KINDS[found[2].lower()], []))
        else:
            raise InputError(
                '{file}, line {line}: "{value}" needs a name and a type: numeric, string, date or {{a list}}.',
                file=file,
                line=number,
                value=shorten(line),
            )
    return attributes, len(lines)


def _unquoted(value: str) -> str:
    value = value.strip()
    if len(value) < 2 or value[0] not in "'\"" or value[-1] != value[0]:
        return value
    return re.sub(r"\\(.)", lambda found: " " if found[1] in "nrt" else found[1], value[1:-1])


def _values(row: str) -> list[str]:
    return [_unquoted(value) for value in _VALUE.findall(row)]


def _entries(row: str, width: int, file: str, line: int) -> dict[int, str]:
    inside = row[1:-1].strip()
    found = _ENTRY.findall(inside)
    entries = {int(index): _unquoted(value) for index, value in found}
    if row[-1] != "}" or _ENTRY.sub("", inside) or len(entries) < len(found) or max(entries, default=0) >= width:
        raise InputError(
            '{file}, line {line}: "{value}" is not a sparse row. '
            "Write {{index value, …}}, with distinct indices from 0 to {last} and no weight.",
            file=file,
            line=line,
            value=shorten(row),
            last=width - 1,
        )
    return entries


def _evident(names: list[str]) -> str:
    by_name = {name.casefold().strip("@"): name for name in names}
    # Weka's text filter puts the class first, and among words "class" and "y" are just words.
    marked = next((name for name in names if name.startswith("@@")), None)
    ends = (by_name[name] for name in TARGET_NAMES if by_name.get(name) in (names[0], names[-1]))
    return marked or next(ends, names[-1])


def _keep_sparse(
    entries: dict[int, dict[int, str]], attributes: list[_Attribute], names: list[str], target: str, origin: Origin
) -> SparseTable | None:
    from scipy import sparse

    at = names.index(target) if target in names else len(names)
    others = attributes[:at] + attributes[at + 1 :]
    if not others or any(a.kind != "number" and a.levels != ["0", "1"] for a in others):
        return None
    values = plain_numbers([value for row in entries.values() for j, value in row.items() if j != at])
    if values is None or np.isnan(values).any():
        return None
    indices = [j - (j > at) for row in entries.values() for j in row if j != at]
    starts = np.cumsum([0, *(len(row) - (at in row) for row in entries.values())])
    X = sparse.csr_matrix((values, indices, starts), (len(entries), len(others)))
    X.sort_indices()
    X.eliminate_zeros()
    label = None
    if at < len(names):
        cells = [row.get(at, attributes[at].zero) for row in entries.values()]
        label = Column(origin.file, target, cells, list(entries), plain_numbers(cells), declared=attributes[at].kind)
    return SparseTable(origin, X, names[:at] + names[at + 1 :], label)
