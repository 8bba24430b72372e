"""Rows that are given in Python. Cells that are not yet numbers are read by the code that reads a file's."""

import math
from collections.abc import Iterable, Mapping, Sequence, Sized
from numbers import Number
from typing import Any
from unicodedata import normalize

import numpy as np

from svmstudio.engine.arrays import Floats, Matrix
from svmstudio.errors import InputError
from svmstudio.files.readers.cells import Column
from svmstudio.files.readers.matching import Wanted, read_columns
from svmstudio.files.readers.options import AUTOMATIC
from svmstudio.files.readers.tables import Origin, Table
from svmstudio.study.dataset import Feature, image_of, is_one_text, table_of
from svmstudio.study.gaps import NO_VALUE
from svmstudio.study.learning import images, matching
from svmstudio.study.learning.predictor import Predictor
from svmstudio.study.learning.sizes import sizes_known_to
from svmstudio.study.learning.words import passages

MOST_DAYS = 3_000_000  # Since 1970: past the year 9999, and short of a date written like 20240131.
LOST_BY_PANDAS = ("NA", "None")  # Categories that a file may hold, and that pandas reads as NaN.
_ORIGIN = Origin("X", "Python")


def from_python(X: Any, predictor: Predictor) -> Matrix:
    """Return an array, named columns, texts or images as rows coded like the training dataset's."""
    features = predictor.features or ()
    if features and (cells := _by_name(X, features)):
        return _from_cells(cells, predictor, takes_days=False)
    if is_one_text(features) and isinstance(X, Iterable):
        X = np.array([X] if isinstance(X, str | bytes) else X if hasattr(X, "shape") else list(X), object)
        X = X[:, None] if X.ndim == 1 else X
    elif image := image_of(features):
        X = images.from_python(X, image)
    if hasattr(X, "tocsr"):
        if any(feature.kind == "text" for feature in features):
            raise InputError("The model takes texts, and finds their words itself. Give it the texts.")
        X = predictor.checked(X.tocsr().astype(np.float64))
        X.check_format()
        X.sum_duplicates()
        return X
    if all(feature.kind == "number" for feature in features):
        try:
            numbers = np.asarray(X)
        except ValueError:
            pass  # Ragged rows are refused below.
        else:
            if numbers.dtype.kind in "biuf":
                return predictor.checked(numbers.astype(np.float64, copy=False))
    table = predictor.checked(X if isinstance(X, np.ndarray) else np.asarray(X, object))
    return _from_cells(list(np.asarray(table).T), predictor, takes_days=True)


def _by_name(X: Any, features: Sequence[Feature]) -> list[Any] | None:
    """Return each feature's cells, if X names its columns: a DataFrame, a dict of columns or a list of dicts."""
    if isinstance(X, list | tuple) and X and all(isinstance(row, Mapping) for row in X):
        X = {name: [row.get(name) for row in X] for name in dict.fromkeys(name for row in X for name in row)}
    given = list(X if isinstance(X, Mapping) else getattr(X, "columns", ()))
    if not (isinstance(X, Mapping) or any(isinstance(name, str) for name in given)):
        return None
    cells = [X[given[k]] for k in matching.positions(features, [str(name) for name in given])]
    if (
        any(isinstance(column, str) or not isinstance(column, Sized) for column in cells)
        or len(set(map(len, cells))) > 1
    ):
        raise InputError(
            "Each name must have a column of cells, all of one length. For one row, give a list of one dict."
        )
    return cells


def _from_cells(cells: list[Any], predictor: Predictor, takes_days: bool) -> Matrix:
    features, preparation = predictor.named_features, predictor.preparation
    coded: list[Any] = []
    unread = {}
    for k, (column, feature) in enumerate(zip(cells, features, strict=True)):
        if feature.kind == "text":
            coded.append(passages(column))
        elif preparation and feature.kind == "category":
            _check_gaps(column, feature.name, preparation.seen_levels(k))
            texts, inverse = np.unique(list(map(_level, column)), return_inverse=True)
            coded.append(matching.codes(texts.tolist(), preparation, k)[inverse])
        else:
            column = np.asarray(column) if hasattr(column, "dtype") else np.fromiter(column, object)
            coded.append(_ready(column, feature, takes_days))
            if coded[k] is None:
                unread[k] = Column(_ORIGIN.file, feature.name, list(map(_typed, column)), range(1, len(column) + 1))
    if unread:
        sizes = sizes_known_to(predictor)[[*unread, -1]]
        wanted = Wanted(tuple(features[k] for k in unread), None, predictor.task, None, False, sizes)
        table = Table(_ORIGIN, tuple(unread.values()), True, ".", [], ())
        data = read_columns(table, table.columns, None, wanted, AUTOMATIC, [])
        for k, values in zip(unread, data.X.T, strict=True):
            coded[k] = values
    return table_of(coded)


def _check_gaps(column: Any, name: str, levels: set[str]) -> None:
    lost = next((level for level in LOST_BY_PANDAS if level in levels), None)
    if lost and any(not isinstance(cell, str) and str(cell) in ("nan", "<NA>") for cell in column):
        raise InputError(
            'Column "{name}" holds NaN, which could be a gap or what pandas made of the category "{level}". '
            "Read the file with keep_default_na=False, or give a gap as an empty text.",
            name=name,
            level=lost,
        )


def _ready(column: Any, feature: Feature, takes_days: bool) -> Floats | None:
    """Return the column's numbers, if it needs no reading."""
    if column.dtype.kind == "M" and feature.kind == "date":
        return (column - np.datetime64("1970-01-01")) / np.timedelta64(1, "D")
    if column.dtype.kind not in "biuf" and not all(issubclass(t, Number | None) for t in set(map(type, column))):
        return None
    numbers = column.astype(np.float64)
    if feature.kind == "date" and (np.abs(numbers) >= (MOST_DAYS if takes_days else 0)).any():
        return None
    return numbers


def _typed(cell: Any) -> str:
    """Return a cell as a file would hold it. A number is written so that it has only one reading."""
    if isinstance(cell, Number | np.bool_) and math.isfinite(value := float(cell)):  # type: ignore[arg-type]
        return f"{value:.0f}" if value.is_integer() else f"{value:.16e}"
    return normalize("NFC", cell.decode(errors="replace") if isinstance(cell, bytes) else str(cell)).strip()


def _level(cell: Any) -> str:
    """None is a gap, even where "None" is a category."""
    return cell if isinstance(cell, str) else "" if str(cell).lower() in NO_VALUE else str(cell)
