"""New rows in a model's own terms: its columns by name, its codes for categories, and its classes."""

import math
import re
from collections.abc import Mapping, Sequence, Sized
from datetime import datetime
from typing import Any

import numpy as np

from svmstudio.engine.arrays import Floats, Indices, Matrix
from svmstudio.errors import InputError
from svmstudio.language import phrase, tr
from svmstudio.study.dataset import Dataset, Feature, Label, table_of
from svmstudio.study.excerpts import quoted
from svmstudio.study.learning.preparation import Preparation
from svmstudio.study.learning.words import passages

_PLAIN = str.maketrans("₁₂", "12")  # Few keyboards type x₁, so x1 will do.
_ZONE = re.compile(r":\d\d(\.\d+)?(Z|[-+]\d\d:?\d\d)$")  # NumPy's dates have none.
GAPS = frozenset({"", "nan", "none", "<na>", "nat", "na", "n/a", "#n/a", "null", "?"})

_KINDS = {"number": phrase("number"), "category": phrase("category"), "date": phrase("date"), "text": phrase("text")}


def positions(features: Sequence[Feature], given: Sequence[str]) -> list[int]:
    """Return where each feature is among the given names."""
    place = {name: k for k, name in enumerate(given)}
    names = [f.name if f.name in place else f.name.translate(_PLAIN) for f in features]
    if missing := [name for name in names if name not in place]:
        raise InputError("The model needs columns that are missing: {names}.", names=quoted(missing))
    if len(place) < len(given) and (twice := [name for name in names if given.count(name) > 1]):
        raise InputError("More than one column is called {names}. Rename the others.", names=quoted(twice))
    return [place[name] for name in names]


def by_name(X: Any, features: Sequence[Feature]) -> list[Any] | None:
    """Return each feature's cells, if X names its columns: a DataFrame, a dict of columns or a list of dicts."""
    if isinstance(X, list | tuple) and X and all(isinstance(row, Mapping) for row in X):
        X = {name: [row.get(name) for row in X] for name in dict.fromkeys(name for row in X for name in row)}
    given = list(X if isinstance(X, Mapping) else getattr(X, "columns", ()))
    if not (isinstance(X, Mapping) or any(isinstance(name, str) for name in given)):
        return None
    cells = [X[given[k]] for k in positions(features, [str(name) for name in given])]
    if (
        any(isinstance(column, str) or not isinstance(column, Sized) for column in cells)
        or len(set(map(len, cells))) > 1
    ):
        raise InputError(
            "Each name must have a column of cells, all of one length. For one row, give a list of one dict."
        )
    return cells


def from_cells(cells: Sequence[Any], features: Sequence[Feature], preparation: Preparation | None) -> Matrix:
    """Code columns of numbers, text, dates and gaps, one for each feature."""
    coded: list[Any] = []
    for k, (column, feature) in enumerate(zip(cells, features, strict=True)):
        if feature.kind == "text":
            coded.append(passages(column))
        elif preparation and feature.kind == "category":
            texts, inverse = np.unique([str(cell) for cell in column], return_inverse=True)
            coded.append(_codes(texts.tolist(), preparation, k)[inverse])
        else:
            coded.append(_numbers(np.asarray(column), feature))
    return table_of(coded)


def from_dataset(dataset: Dataset, features: tuple[Feature, ...], preparation: Preparation | None) -> Matrix:
    """Recode a table that has categories of its own."""
    if dataset.features is features:  # Rows held out from the training table, whose rare levels are no error.
        return dataset.X
    order = positions(features, [feature.name for feature in dataset.features])
    X = dataset.X if order == list(range(len(dataset.features))) else dataset.X[:, order]
    for k, (feature, theirs) in enumerate(zip(features, (dataset.features[k] for k in order), strict=True)):
        if feature.kind != theirs.kind and {feature.kind, theirs.kind} != {"number", "date"}:
            raise InputError(
                '{file}: column "{name}" holds a {found}, and the model was trained on a {wanted}.',
                file=dataset.name,
                name=feature.name,
                found=tr(_KINDS[theirs.kind]),
                wanted=tr(_KINDS[feature.kind]),
            )
        if preparation and feature.kind == "category":
            X = X.copy() if X is dataset.X else X
            held = ~np.isnan(X[:, k].astype(np.float64))
            used, inverse = np.unique(X[held, k].astype(np.int64), return_inverse=True)
            X[held, k] = _codes([theirs.levels[level] for level in used], preparation, k)[inverse]
    return X


def class_positions(dataset: Dataset, classes: tuple[Label, ...]) -> Indices:
    """Return each row's position in `classes`."""
    used, inverse = np.unique(dataset.y, return_inverse=True)
    labels = [str(dataset.classes[k]) for k in used]
    found = lookup(labels, [str(name) for name in classes])
    if unseen := [label for label, k in zip(labels, found, strict=True) if k is None]:
        raise InputError(
            "{file} has labels that training never saw: {unseen}. The model knows {known}. "
            "Correct them, or train on rows that have them.",
            file=dataset.name,
            unseen=quoted(unseen),
            known=quoted(classes),
        )
    return np.array(found, np.int64)[inverse]


def lookup(given: list[str], known: Sequence[str]) -> list[int | None]:
    """Match as typed; else +1, 1 and 1.0 are one number, unless either side tells them apart."""
    place = {name: k for k, name in enumerate(known)}
    mine, theirs = _by_value(given), _by_value(known)
    alias = {names[0]: theirs[v][0] for v, names in mine.items() if len(names) == len(theirs.get(v, ())) == 1}
    return [place.get(alias.get(name, name)) for name in given]


def _by_value(names: Sequence[str]) -> dict[object, list[str]]:
    groups: dict[object, list[str]] = {}
    for name in names:
        try:
            value: object = float(name)
        except ValueError:
            value = name.strip().lower() if name.lower() in ("true", "false") else name.strip()
        groups.setdefault(value, []).append(name)
    return groups


def _codes(texts: list[str], preparation: Preparation, k: int) -> Floats:
    feature, seen = preparation.features[k], preparation.seen_levels(k)
    found = [at if at is not None and feature.levels[at] in seen else None for at in lookup(texts, feature.levels)]
    if unseen := [text for text, at in zip(texts, found, strict=True) if at is None and not _is_gap(text)]:
        raise InputError(
            'Column "{name}" has categories that training never saw: {unseen}. The model knows {known}. '
            "Correct them, leave those cells empty, or train on rows that have them.",
            name=feature.name,
            unseen=quoted(unseen),
            known=quoted(sorted(seen)),
        )
    return np.array([math.nan if at is None else at for at in found], np.float64)


def _is_gap(cell: object) -> bool:
    return str(cell).strip().lower() in GAPS


def _numbers(column: Any, feature: Feature) -> Floats:
    if column.dtype.kind in "biuf":
        return column.astype(np.float64)
    if column.dtype.kind == "M" and feature.kind == "date":
        return _days(column)
    try:
        return np.array([_number(str(cell), feature) for cell in column], np.float64)
    except ValueError as error:
        raise InputError(
            'Column "{name}" must hold a date in each row: {cause}.'
            if feature.kind == "date"
            else 'Column "{name}" must hold a number in each row: {cause}.',
            name=feature.name,
            cause=error,
        ) from error


def _number(text: str, feature: Feature) -> float:
    try:
        return math.nan if _is_gap(text) else float(text)
    except ValueError:
        if feature.kind != "date":
            raise
        if _ZONE.search(text):
            return datetime.fromisoformat(text).timestamp() / 86_400
        return _days(np.datetime64(text))


def _days(moment: Any) -> Any:
    return (moment - np.datetime64("1970-01-01")) / np.timedelta64(1, "D")
