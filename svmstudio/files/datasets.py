"""From a table to features, a target and a task."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, cast, get_args

import numpy as np
from numpy.typing import NDArray

from svmstudio.errors import InputError
from svmstudio.files.cells import MISSING, Column, is_text, missing_value, shorten, to_numbers
from svmstudio.files.tables import LABEL_NAMES, Table, read_table

Task = Literal["classify", "regress", "detect"]

MAX_LABEL_LENGTH = 200  # NumPy gives every label the room of the longest.
FEW_VALUES = 20  # More distinct numbers than this are a quantity, unless the column's name says otherwise.
TARGET_NAMES = (*LABEL_NAMES, "outcome", "response", "y")  # The earliest wins.

_ID_NAME = re.compile(r"(.*[ _.])?id|name", re.IGNORECASE)
_REMARK_NAME = re.compile(r"(note|comment|commentaire|remark|remarque)s?", re.IGNORECASE)
_COUNTER_NAME = re.compile(r"|#|index|idx|row|row.?names?|obs|n[or]\.?|n°|unnamed: 0", re.IGNORECASE)


@dataclass(frozen=True)
class Dataset:
    """Rows ready to fit, with a sentence for everything that was left out or assumed."""

    X: NDArray[np.float64]
    y: NDArray[Any] | None  # Labels as typed to classify, float64 to regress, None to detect.
    features: tuple[str, ...]
    target: str | None
    task: Task
    notes: tuple[str, ...]


def read_dataset(
    path: Path, *, target: str | None = None, ignore: Sequence[str] = (), task: str | None = None
) -> Dataset:
    """Read a delimited text file. `target` and `ignore` take columns by name, or by number from 1."""
    if task is not None and task not in get_args(Task):
        raise InputError('"{task}" is not a task. Choose classify, regress or detect.', task=task)
    table = read_table(path)
    notes = list(table.notes)
    label = None if target is None else _find_column(table, target)
    ignored = {_find_column(table, name).name for name in ignore}
    if label and label.name in ignored:
        raise InputError('"{column}" cannot be both the target and left out. Choose one.', column=label.name)
    columns = _drop_unusable(table, [c for c in table.columns if c.name not in ignored], label, notes)
    label = label or _guess_target(columns, task == "detect", notes)
    features = [column for column in columns if column is not label]
    if not features:
        raise InputError(
            "{file} has no column left to use as a feature. It needs a column of numbers beside the "
            "target, separated by commas, semicolons, tabs or blanks.",
            file=path.name,
        )
    names = tuple(column.name for column in features)
    if label is None or task == "detect":
        if label:
            notes.append(f'Column "{label.name}" was left out: anomaly detection uses no target.')
        X = np.column_stack(to_numbers(features, table.separator, notes))
        return Dataset(X, None, names, None, "detect", tuple(notes))
    chosen = cast(Task, task or _guess_task(label))
    numbers = to_numbers([*features, label] if chosen == "regress" else features, table.separator, notes)
    y = numbers.pop() if chosen == "regress" else _read_labels(label, notes)
    return Dataset(np.column_stack(numbers), y, names, label.name, chosen, tuple(notes))


def _find_column(table: Table, wanted: str) -> Column:
    name = " ".join(wanted.split())
    exact = [column for column in table.columns if column.name == name]
    similar = [column for column in table.columns if column.name.casefold() == name.casefold()]
    numbered = [column for position, column in enumerate(table.columns, 1) if str(position) == name]
    for found in (exact, similar, numbered):
        if len(found) == 1:
            return found[0]
    raise InputError(
        '{file} has no column "{column}". Give one of its names ({names}), or a number from 1 to {count}.',
        file=table.columns[0].file,
        column=wanted,
        names=", ".join(shorten(c.name) for c in table.columns[:20]) + ", …" * (len(table.columns) > 20),
        count=len(table.columns),
    )


def _drop_unusable(table: Table, columns: list[Column], label: Column | None, notes: list[str]) -> list[Column]:
    """Return the columns without those that are empty, hold remarks or only tell the rows apart."""
    typed = dict(zip((column.name for column in table.columns), table.header, strict=False))
    filled = []
    for column in columns:
        if any(column.cells) or column is label or column.name.casefold() in LABEL_NAMES:
            filled.append(column)
        elif typed.get(column.name):
            notes.append(f'Column "{column.name}" is empty and was left out.')
    kept = []
    for column in filled:
        # A count can be the very feature, as in a series, so it goes only where two columns remain.
        name = typed.get(column.name)
        spare = len(filled) > 2 and (column is filled[0] or bool(name))
        if column is label:
            kept.append(column)
        elif _REMARK_NAME.fullmatch(column.name) and is_text(column.cells):
            notes.append(f'Column "{column.name}" holds remarks and was left out.')
        elif _identifies_rows(column, name, spare):
            notes.append(f'Column "{column.name}" only numbers or names the rows and was left out.')
        else:
            kept.append(column)
    return kept


def _identifies_rows(column: Column, name: str | None, spare: bool) -> bool:
    cells = column.cells
    if name is None:
        counts = (all(cell == str(n) for n, cell in enumerate(cells, first)) for first in (0, 1))
        return spare and len(cells) >= 5 and any(counts)
    if _ID_NAME.fullmatch(name) or (spare and _COUNTER_NAME.fullmatch(name)):
        # A refractive index has fractions, and the name of a species repeats.
        distinct = len(set(cells)) == len(cells)
        whole = all(cell.removesuffix(".0").isdigit() for cell in cells)
        return name.casefold() == "id" or (distinct and (whole or is_text(cells)))
    return False


def _guess_target(columns: list[Column], optional: bool, notes: list[str]) -> Column | None:
    by_name = {column.name.casefold(): column for column in columns}
    texts = [column for column in columns if is_text(column.cells)]
    # Beside x, beside a column of words, or as one of two unlabelled columns, y is a coordinate.
    if "y" in by_name and by_name["y"] not in texts:
        beside_x = "x" in by_name and (len(columns) > 2 or optional)
        if beside_x or len(texts) == 1 or (optional and len(columns) <= 2):
            del by_name["y"]
    if evident := next((by_name[name] for name in TARGET_NAMES if name in by_name), None):
        return evident
    if len(texts) == 1:
        return texts[0]
    if optional or not columns:
        return None
    notes.append(f'The last column, "{columns[-1].name}", was taken as the target.')
    return columns[-1]


def _guess_task(label: Column) -> Task:
    values = set(label.cells) - MISSING
    repeats = 2 * len(values) <= len(label.cells)
    if len(values) <= 2 or (len(values) <= FEW_VALUES and repeats) or is_text(label.cells):
        return "classify"
    says_classes = label.name.casefold() in set(LABEL_NAMES) - {"target", "cible"}
    whole = all(value.lstrip("+-").isdigit() for value in values)
    return "classify" if says_classes and whole and (repeats or len(values) <= FEW_VALUES) else "regress"


def _read_labels(label: Column, notes: list[str]) -> NDArray[np.str_]:
    first_alike: dict[object, str] = {}
    lookalikes = []
    for value in dict.fromkeys(label.cells):
        if value in MISSING:
            raise missing_value(label, label.cells.index(value))
        if len(value) > MAX_LABEL_LENGTH:
            raise label.error(
                '{file}, line {line}, column "{column}": "{value}" is too long for a label. '
                "Shorten it to {limit} characters, or choose another target.",
                label.cells.index(value),
                limit=MAX_LABEL_LENGTH,
            )
        key = float(value) if re.fullmatch(r"[-+]?[0-9]+\.?[0-9]*", value) else value.casefold()
        if first_alike.setdefault(key, value) != value:
            lookalikes.append((first_alike[key], value))
    # Merging would be wrong for letters ("a", "A"), genotypes ("Aa", "aa") and codes ("01", "1").
    notes.extend(
        f'"{one}" and "{other}" (line {label.lines[label.cells.index(other)]}) were kept as two classes. '
        "Spell them alike if they are one."
        for one, other in lookalikes[:3]
    )
    return np.array(label.cells, dtype=np.str_)
