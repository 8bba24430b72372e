"""New rows for an existing model: its features, in its order, from a file that may be laid out otherwise."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from svmstudio.engine.arrays import Floats
from svmstudio.engine.problems import Task
from svmstudio.errors import InputError
from svmstudio.files.readers.assembly import convert, labelled
from svmstudio.files.readers.cells import Column
from svmstudio.files.readers.numbers import ModelColumn
from svmstudio.files.readers.options import ReadOptions, Source
from svmstudio.files.readers.percentages import rescaled, wholes
from svmstudio.files.readers.roles import assign_roles, guess_kind, stated_roles
from svmstudio.files.readers.tables import SparseTable, Table, find_name
from svmstudio.language import noted, tr
from svmstudio.study.dataset import Dataset, Feature
from svmstudio.study.excerpts import first_few
from svmstudio.study.learning.matching import places


@dataclass(frozen=True)
class Wanted:
    features: tuple[Feature, ...]
    target: str | None
    task: Task
    index_base: int | None
    need_target: bool
    sizes: Floats | None = None  # Of the training values; see `study.learning.sizes`.
    target_whole: int | None = None

    @property
    def names(self) -> list[str]:
        return [feature.name for feature in self.features]

    def numbers(self, word: str) -> list[int] | None:
        """Return the features' numbers, if all were named after this word for want of a header."""
        found = [re.fullmatch(word + " ([0-9]+)", name) for name in self.names]
        return [int(match[1]) for match in found if match] if all(found) else None


def match_table(table: Table, wanted: Wanted, options: ReadOptions, source: Source | None = None) -> Dataset:
    notes = list(table.notes)
    named = _by_name(table, wanted.names)
    unnamed = wanted.index_base is not None or wanted.numbers("column") is not None
    if table.has_header and (not unnamed or len(named) == len(wanted.names)):
        if absent := [name for name in wanted.names if name not in named]:
            raise _absent(table.origin.file, absent, table.names)
        columns = [named[name] for name in wanted.names]
        label = _by_name(table, [wanted.target or ""]).get(wanted.target or "")
    else:
        columns, label = _by_position(table, wanted, options)
        notes.append(noted("Columns were matched by position: {names}.", names=first_few([c.name for c in columns], 8)))
    if options.target is not None and wanted.need_target:
        label = table.columns[table.names.index(find_name(table.names, options.target, table.origin.file))]
    if wanted.need_target and (label is None or label in columns):
        raise _no_target(table.origin.file, wanted)
    data = read_columns(table, columns, label if wanted.need_target else None, wanted, options, notes, source)
    used = {*columns, label}
    ignored = {c.name: noted("is not one of the model's") for c in table.columns if c not in used}
    kept = (table.columns[table.names.index(find_name(table.names, key, table.origin.file))] for key in options.keep)
    return replace(data, ignored=ignored, kept={column.name: list(column.cells) for column in kept})


def read_columns(
    table: Table,
    columns: Sequence[Column],
    label: Column | None,
    wanted: Wanted,
    options: ReadOptions,
    notes: list[str],
    source: Source | None = None,
) -> Dataset:
    """Read a column for each of the model's features, as that feature's kind and on its scale."""
    sizes = np.zeros((len(columns) + 1, 2)) if wanted.sizes is None else wanted.sizes
    kinds = [
        (ModelColumn.of(column, feature.name, sizes[k], feature.whole), feature.kind)
        for k, (column, feature) in enumerate(zip(columns, wanted.features, strict=True))
    ]
    target = (
        ModelColumn.of(label, label.name, sizes[-1], wanted.target_whole)
        if label and wanted.task == "regress"
        else None
    )
    data, _ = convert(table, kinds, target or label, wanted.task, options, notes)
    percentages, notes = wholes(table, source), list(data.notes)
    for k, (column, kind) in enumerate(kinds):
        if kind == "number" and (name := columns[k].name) in percentages:
            data.X[:, k] = rescaled(data.X[:, k].astype(np.float64), column, percentages[name], notes)
    if target and target.name in percentages:
        data = replace(data, y=rescaled(data.y, target, percentages[target.name], notes))
    return replace(data, notes=tuple(notes))


def _by_name(table: Table, names: list[str]) -> dict[str, Column]:
    return {name: table.columns[k] for name, k in places(names, table.names).items()}


def _by_position(table: Table, wanted: Wanted, options: ReadOptions) -> tuple[list[Column], Column | None]:
    stated = stated_roles(table.names, options, table.origin.file)
    columns, count = list(table.columns), len(wanted.features)
    target = re.fullmatch("column ([0-9]+)", wanted.target or "")
    if len(columns) > count and (numbers := wanted.numbers("column")):
        at = int(target[1]) if target else 0
        if len(columns) >= max(*numbers, at):
            return [columns[n - 1] for n in numbers], columns[at - 1] if at else None
        if at and len(columns) == max(*numbers, at) - 1:  # Laid out as in training, but without the target.
            return [columns[n - 1 - (n > at)] for n in numbers], None
    columns = [column for column in columns if stated.get(column.name) != "ignore"]
    if len(columns) == count:
        return columns, None
    if len(columns) == count + 1 and wanted.target and options.target is None:
        # The target is last or first, and only the kinds of the others can tell.
        words = [guess_kind(column) == "category" for column in columns]
        expected = [feature.kind in ("category", "text") for feature in wanted.features]
        if words[1:] == expected != words[:-1]:
            return columns[1:], columns[0]
        if not table.has_header and not assign_roles(table, options, []).ignored:
            return columns[:-1], columns[-1]
    roles = assign_roles(table, replace(options, task=wanted.task), [])
    if len(roles.features) == count:
        return list(roles.features), roles.target
    if roles.target and len(roles.features) == count - 1 and len(columns) > count:
        return [column for column in columns if column.name not in roles.ignored], None
    raise InputError(
        "{file} has {count} columns, which cannot be matched by position to the model's {wanted} ({names}). "
        "Lay it out like the training file.",
        file=table.origin.file,
        count=len(columns),
        wanted=count,
        names=first_few(wanted.names, 8),
    )


def match_sparse(table: SparseTable, wanted: Wanted) -> Dataset:
    from scipy import sparse

    file, notes, base = table.origin.file, list(table.notes), table.index_base
    if other := next((feature for feature in wanted.features if feature.kind != "number"), None):
        raise InputError(
            '{file} holds only numbers, but the model\'s column "{column}" does not. Give a table with a header.',
            file=file,
            column=other.name,
        )
    if base is None:
        position = {name: j for j, name in enumerate(table.names)}
        if absent := [name for name in wanted.names if name not in position]:
            raise _absent(file, absent, list(table.names))
        X = table.X[:, [position[name] for name in wanted.names]]
    else:
        if base == 0 and wanted.index_base == 1:
            raise InputError(
                "{file} has the index 0, but the model's features are numbered from 1. Number both files alike.",
                file=file,
            )
        first = base if wanted.index_base is None else wanted.index_base
        indices = wanted.numbers("feature") or list(range(first, first + len(wanted.features)))
        last = max(indices)
        # With each column at its own index, neither base nor width can shift anything.
        width = max(table.X.shape[1] + base, last + 1)
        X = sparse.csr_matrix((table.X.data, table.X.indices + base, table.X.indptr), (table.X.shape[0], width))
        if rows := np.count_nonzero(X[:, last + 1 :].getnnz(axis=1)):
            notes.append(
                noted(
                    "Indices past {last}, the model's last, were left out of {rows:,} row(s): training never saw them.",
                    last=last,
                    rows=rows,
                )
            )
        X, base = X[:, indices], first
    X.sort_indices()
    if wanted.need_target and table.label is None:
        raise _no_target(file, wanted)
    data = Dataset(X, wanted.features, wanted.task, name=file, index_base=base, notes=tuple(notes))
    return labelled(data, table.label if wanted.need_target else None)


def _absent(file: str, absent: list[str], names: list[str]) -> InputError:
    return InputError(
        "{file} lacks what the model needs: {columns}. Add or rename columns; it has {names}.",
        file=file,
        columns=first_few([tr('column "{name}"', name=name) for name in absent]),
        names=first_few(names),
    )


def _no_target(file: str, wanted: Wanted) -> InputError:
    return InputError(
        '{file} has no column "{column}" with the true answers, so nothing can be scored. Add it.',
        file=file,
        column=wanted.target or "label",
    )
