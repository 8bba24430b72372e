"""From columns and their roles to a dataset."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from svmstudio.engine.arrays import Floats
from svmstudio.engine.problems import Task
from svmstudio.errors import InputError
from svmstudio.files.readers.cells import MISSING, Column
from svmstudio.files.readers.codes import keep_na, settle_na
from svmstudio.files.readers.dates import to_days
from svmstudio.files.readers.numbers import to_numbers
from svmstudio.files.readers.options import ReadOptions, Role
from svmstudio.files.readers.roles import ON_REQUEST, assign_roles, stated_roles
from svmstudio.files.readers.tables import SparseTable, Table
from svmstudio.files.readers.targets import guess_task, in_order, note_lookalikes, positions, read_classes, with_target
from svmstudio.language import noted, phrase, tr
from svmstudio.study.dataset import Dataset, Feature, Kind
from svmstudio.study.excerpts import first_few
from svmstudio.study.learning.images import with_image_shape
from svmstudio.study.learning.words import passages

_NO_TARGET = phrase("is a target, which anomaly detection does not use")


def from_table(table: Table, options: ReadOptions) -> tuple[Dataset, str]:
    """Return the dataset, and the decimal mark that it was read with."""
    notes = list(table.notes)
    roles = assign_roles(table, options, notes)
    label, ignored = roles.target, roles.ignored
    task = options.task or (guess_task(label, roles.target_kind) if label else "detect")
    if label and task == "detect":
        ignored[label.name] = noted(_NO_TARGET)
        label = None
    elif not label and task != "detect":
        raise InputError("{file} has no column to use as the target. Choose one (--target).", file=table.origin.file)
    unnamed = {c.name for c in table.columns if not c.typed and ignored.get(c.name) == tr("is empty")}
    told = [name for name, reason in ignored.items() if reason != tr(ON_REQUEST) and name not in unnamed]
    notes.extend(noted('Column "{name}" {reason}, and was left out.', name=n, reason=ignored[n]) for n in told[:5])
    if told[5:]:
        notes.append(noted("Also left out: {names}.", names=first_few(told[5:])))
    if prose := [column.name for column in roles.unused_texts]:
        notes.append(noted('To learn from the words of "{column}", read it as text (--text).', column=prose[0]))
    stated = stated_roles(table.names, options, table.origin.file)
    data, decimal = convert(table, list(roles.features.items()), label, task, options, notes, stated)
    return with_image_shape(replace(data, ignored=ignored)), decimal


def convert(
    table: Table,
    kinds: Sequence[tuple[Column, Kind]],
    label: Column | None,
    task: Task,
    options: ReadOptions,
    notes: list[str],
    stated: Mapping[str, Role] | None = None,
) -> tuple[Dataset, str]:
    """Read each column as its kind. Only rows to learn from have `stated` roles."""
    categories = [column for column, kind in kinds if kind == "category"]
    # In new rows NA is kept as typed, and the model takes it for a gap unless it has such a category.
    settled = {column: keep_na(column) for column in categories} if stated is None else {}
    unsettled = [c for c in categories if c not in settled] + ([label] if label and task != "regress" else [])
    settled |= settle_na(unsettled, table, stated or options.roles, notes)
    kinds, label = [(settled.get(c, c), kind) for c, kind in kinds], label and settled.get(label, label)
    numeric = [column for column, kind in kinds if kind == "number"] + ([label] if label and task == "regress" else [])
    numbers, decimal = to_numbers(numeric, table, options.decimal, notes)
    values = dict(zip(numeric, numbers, strict=True))
    features = []
    for column, kind in kinds:
        levels = tuple(in_order(column.distinct)) if kind == "category" else ()
        features.append(Feature(column.name, kind, levels))
        if kind == "category":
            values[column] = positions(column, levels)
            note_lookalikes(column, noted('categories of "{column}"', column=column.name), notes)
        elif kind == "date":
            values[column] = to_days(column, options.day_first, notes)
        elif kind == "text":
            values[column] = np.zeros(len(column.cells))
    X = _side_by_side(table, [(column, values[column]) for column, _ in kinds])
    for k, (column, kind) in enumerate(kinds):
        if kind == "text":
            X = X.astype(object, copy=False)
            X[:, k] = np.fromiter(passages("" if cell in MISSING else cell for cell in column.cells), object)
    if label is None:
        return Dataset(X, tuple(features), task, name=table.origin.file, notes=tuple(notes)), decimal
    y, classes = (values[label].copy(), ()) if task == "regress" else read_classes(label, notes)
    data = Dataset(X, tuple(features), task, name=table.origin.file, notes=tuple(notes))
    return with_target(data, label, y, classes), decimal


def _side_by_side(table: Table, columns: list[tuple[Column, Floats]]) -> Floats:
    slots = [column.slot if values is column.numbers else None for column, values in columns]
    if table.matrix is None or slots.count(None) == len(slots):
        X = np.empty((len(table.columns[0].cells), len(columns)))
    elif slots == list(range(table.matrix.shape[1])):
        return table.matrix
    else:
        X = table.matrix.take([slot or 0 for slot in slots], axis=1)  # Far quicker than a column at a time.
    for j, (_, values) in enumerate(columns):
        if slots[j] is None:
            X[:, j] = values
    return X


def from_sparse(table: SparseTable, options: ReadOptions) -> Dataset:
    file, label = table.origin.file, table.label
    # In a sparse ARFF file, the reader has already set the chosen column apart.
    if table.index_base is not None and (options.target or "label").casefold() not in ("label", "1"):
        raise InputError("{file} marks its own target, which starts each line. Choose no target.", file=file)
    stated = stated_roles(table.names, options, file) if options.roles or options.ignore else {}
    if other := next((name for name, role in stated.items() if role not in ("number", "ignore")), None):
        raise InputError('{file} is sparse, so "{column}" can only be a number, or left out.', file=file, column=other)
    ignored = {name: noted(ON_REQUEST) for name, role in stated.items() if role == "ignore"}
    kept = [j for j, name in enumerate(table.names) if name not in ignored]
    task = options.task or (guess_task(label, label.declared) if label else "detect")
    if label is None and task != "detect":
        raise InputError("{file} has no labels. Start each line with one, or detect anomalies.", file=file)
    if label and task == "detect":
        ignored[label.name] = noted(_NO_TARGET)
        label = None
    X = table.X if len(kept) == len(table.names) else table.X[:, kept]
    features = tuple(Feature(table.names[j]) for j in kept)
    data = Dataset(X, features, task, name=file, index_base=table.index_base, ignored=ignored, notes=table.notes)
    return labelled(data, label)


def labelled(data: Dataset, label: Column | None) -> Dataset:
    """Give sparse data its target."""
    if label is None:
        return data
    notes = list(data.notes)
    y, classes = (
        (to_numbers([label], None, ".", notes)[0][0], ()) if data.task == "regress" else read_classes(label, notes)
    )
    return with_target(replace(data, notes=tuple(notes)), label, y, classes)
