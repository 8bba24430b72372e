"""From the target's column to classes or quantities."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import repeat
from unicodedata import normalize

import numpy as np

from svmstudio.engine.arrays import Floats, Indices
from svmstudio.engine.problems import Task
from svmstudio.errors import InputError
from svmstudio.files.readers.cells import LABEL_NAMES, Column
from svmstudio.files.readers.roles import FEW_VALUES, guess_kind
from svmstudio.language import counted, noted
from svmstudio.study.dataset import Dataset, Kind, Label

MAX_LABEL_LENGTH = 200
_NUMBER = re.compile(r"[-+−]?([0-9]+[.,]?[0-9]*|[.,][0-9]+)([eE][-+]?[0-9]+)?")


def guess_task(label: Column, stated: Kind | None) -> Task:
    if stated == "category" or guess_kind(label) == "category":
        return "classify"
    values = label.distinct
    repeats = 2 * len(values) <= len(label.cells)
    if len(values) <= 2 or (len(values) <= FEW_VALUES and repeats):
        return "classify"
    says_classes = label.name.casefold() in set(LABEL_NAMES) - {"target", "cible"}
    whole = all(value.lstrip("+-").isdigit() for value in values)
    return "classify" if says_classes and whole and (repeats or len(values) <= FEW_VALUES) else "regress"


def in_order(names: Sequence[str]) -> list[str]:
    """Order names by value if all are numbers, so that +1 comes after -1, and otherwise alphabetically."""
    return sorted(names, key=lambda name: (_value(name), name)) if all(map(_NUMBER.fullmatch, names)) else sorted(names)


def _value(name: str) -> float:
    return float(name.replace(",", ".").replace("−", "-"))


def positions(column: Column, levels: Sequence[str]) -> Floats:
    """Return each cell's position among the levels, and NaN for a gap."""
    position = {level: float(k) for k, level in enumerate(levels)}
    return np.fromiter(map(position.get, column.cells, repeat(math.nan)), np.float64, len(column.cells))


def read_classes(label: Column, notes: list[str]) -> tuple[Floats, tuple[Label, ...]]:
    """Return each row's position among the classes, or NaN, and the classes."""
    if long := next((value for value in label.distinct if len(value) > MAX_LABEL_LENGTH), None):
        raise label.error(
            '{file}, line {line}, column "{column}": "{value}" is too long for a label. '
            "Shorten it to {limit} characters, or choose another target.",
            long,
            limit=MAX_LABEL_LENGTH,
        )
    quoted = all(len(value) > 2 and value[0] == value[-1] == "'" for value in label.distinct)
    cells = {value[1:-1] if quoted else value: value for value in label.distinct}
    names = in_order(list(cells))
    note_lookalikes(label, noted("classes"), notes)
    return positions(label, [cells[name] for name in names]), as_labels(names)


def as_labels(names: Sequence[str]) -> tuple[Label, ...]:
    whole = all(re.fullmatch(r"0|-?[1-9][0-9]{0,14}", name) for name in names)
    return tuple(map(int, names) if whole else names)


def note_lookalikes(column: Column, plural: str, notes: list[str]) -> None:
    # Merging would be wrong for letters ("a", "A"), genotypes ("Aa", "aa") and codes ("01", "1").
    first_alike: dict[object, str] = {}
    firsts = (first_alike.setdefault(_essence(value), value) for value in column.distinct)
    pairs = [(first, value) for first, value in zip(firsts, column.distinct, strict=True) if first != value]
    notes.extend(
        noted(
            '"{one}" and "{other}" (line {line}) were kept as two {plural}. Spell them alike if they are one.',
            one=one,
            other=other,
            line=column.lines[list(column.cells).index(other)],
            plural=plural,
        )
        for one, other in pairs[:3]
    )


def _essence(name: str) -> object:
    return _value(name) if _NUMBER.fullmatch(name) else " ".join(normalize("NFKC", name).casefold().split()).rstrip(".")


def with_target(data: Dataset, label: Column, y: Floats, classes: tuple[Label, ...]) -> Dataset:
    """Give the data its target, and leave out the rows that have none."""
    gaps = np.isnan(y)
    if gaps.all():
        raise InputError(
            '{file}: column "{column}" is empty, so it cannot be the target. Choose another.',
            file=label.file,
            column=label.name,
        )
    data = replace(data, y=y, classes=classes, target=label.name)
    if count := int(gaps.sum()):
        line = label.lines[int(gaps.argmax())]
        note = counted(
            count,
            '{count:,} row has no "{column}" and was left out, on line {line}.',
            '{count:,} rows have no "{column}" and were left out, the first on line {line}.',
            column=label.name,
            line=line,
        )
        kept: Indices = np.flatnonzero(~gaps)
        data = replace(data.take(kept), notes=(*data.notes, note))
    return replace(data, y=data.y.astype(np.int64)) if data.task == "classify" else data
