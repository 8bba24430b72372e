"""A document's points, their predictions and their multipliers, as files for other programs."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from svmstudio.engine.arrays import Floats, is_sparse
from svmstudio.errors import InputError
from svmstudio.files.libsvm.models import SVM_TYPES
from svmstudio.files.libsvm.rows import label_numbers, lines_of
from svmstudio.files.models.predictions import as_cell, as_lines, prediction_columns, prediction_names, rows_at_once
from svmstudio.language import ENGLISH, speaking
from svmstudio.study.dataset import Dataset, Feature
from svmstudio.study.document import Document
from svmstudio.study.inside.duality import Duality
from svmstudio.study.learning.predictor import Predictor
from svmstudio.study.progress import Report, unreported

if TYPE_CHECKING:
    from svmstudio.study.live.analysis import Analysis

_MOST_CELLS = 10**8
_CELLS = 200_000  # Between two reports.


def encoded(parts: list[str]) -> bytes:
    text = "".join(parts)
    return text.encode("ascii" if text.isascii() else "utf-8-sig")  # Without the mark, Excel misreads accents.


def _cells(column: Any, feature: Feature) -> list[Any]:
    if feature.kind == "text":
        return [as_cell(text) for text in column]
    numbers = np.asarray(column, np.float64)
    gaps, cells = np.isnan(numbers), numbers.astype(object)
    if feature.kind == "category":
        cells[~gaps] = np.array([as_cell(level) for level in feature.levels], object)[numbers[~gaps].astype(np.int64)]
    elif feature.kind == "date":
        moments = np.rint(numbers[~gaps] * 86_400_000).astype(np.int64).astype("datetime64[ms]")
        unit: Any = next((unit for unit in "Ds" if np.all(moments == moments.astype(f"datetime64[{unit}]"))), "ms")
        cells[~gaps] = np.datetime_as_string(moments, unit)
    cells[gaps] = '""'  # A row of one empty cell would be a blank line.
    return cells.tolist()


def _about(document: Document, data: Dataset) -> list[tuple[str, Any]]:
    """Return the columns that follow the features. The target is the last, where a reader looks for it."""
    columns: list[tuple[str, Any]] = []
    if np.any(document.weights != 1):
        columns.append(("weight", document.weights))
    if document.held_out.any():
        columns.append(("held_out", document.held_out.astype(np.int64)))
    if data.task != "detect" and data.y is not None:
        labels = np.array([as_cell(label) for label in data.classes], object)
        columns.append((data.target or "target", labels[data.y] if data.classes else data.y))
    return columns


def points_csv(document: Document, report: Report = unreported) -> bytes:
    data = document.as_dataset()
    if len(data) * len(data.features) > _MOST_CELLS and is_sparse(data.X):
        raise InputError("With every zero written out, these rows are too large for CSV. Use the LIBSVM format.")
    about, step = _about(document, data), max(1, _CELLS // len(data.features))
    names = [*(feature.name for feature in data.features), *(name for name, _ in about)]
    parts = [as_lines([as_cell(name)] for name in names)]
    for start in range(0, len(data), step):
        report(start, len(data))
        X = data.X[start : start + step]
        cells = map(_cells, (X.toarray() if is_sparse(X) else X).T, data.features, strict=True)
        parts.append(as_lines([*cells, *(column[start : start + step].tolist() for _, column in about)]))
    return encoded(parts)


def predictions_csv(document: Document, predictor: Predictor, report: Report = unreported) -> bytes:
    data = document.as_dataset()
    X, step = predictor.coded(data), rows_at_once(predictor)
    about = [("row", np.arange(1, len(data) + 1)), *_about(document, data)]
    parts = [as_lines([as_cell(name)] for name in [*(name for name, _ in about), *prediction_names(predictor, True)])]
    for start in range(0, len(data), step):
        report(start, len(data))
        known = (column[start : start + step].tolist() for _, column in about)
        parts.append(as_lines([*known, *prediction_columns(predictor, X[start : start + step], True)]))
    return encoded(parts)


def multipliers_csv(analysis: Analysis, report: Report = unreported) -> bytes:
    """Return a line for each training row of each machine, as the α table shows them."""
    document, parts = analysis.document, list[str]()
    if document.settings.formulation not in SVM_TYPES:
        raise InputError("Only a support vector machine has an α table. Choose one as the learner.")
    labels = np.array([as_cell(label) for label in document.classes], object)
    for count, sides in enumerate(analysis.machines):
        report(count, len(analysis.machines))
        duality = Duality(replace(analysis, wanted=sides))
        columns = {"row": (duality.rows + 1).tolist()}
        if len(analysis.machines) > 1:
            with speaking(ENGLISH):
                columns["machine"] = [as_cell(analysis.machine_name(sides))] * len(duality.rows)
        if document.task == "classify":
            columns["class"] = labels[document.labels[duality.rows]].tolist()
        numbers = {"alpha": duality.alpha, duality.value_name: duality.value, "slack": duality.slack}
        columns |= {name: values.tolist() for name, values in numbers.items()}
        columns["case"] = np.array([as_cell(name) for name in duality.case_names])[duality.case].tolist()
        parts += [as_lines([name] for name in columns)] * (not parts) + [as_lines(columns.values())]
    return encoded(parts)


def points_libsvm(document: Document, report: Report = unreported) -> bytes:
    """Return the raw rows, with their classes numbered as an exported LIBSVM model numbers them."""
    data = document.as_dataset()
    if other := next((feature for feature in data.features if feature.kind not in ("number", "date")), None):
        raise InputError(
            'The LIBSVM format holds only numbers, and column "{name}" does not. Use CSV.', name=other.name
        )
    if not is_sparse(data.X) and (gaps := np.isnan(data.X).any(axis=0)).any():
        raise InputError(
            'The LIBSVM format would turn the gaps of column "{name}" into zeros. Use CSV.',
            name=data.features[gaps.argmax()].name,
        )
    heads: Floats = np.ones(len(data), np.int64) if data.task == "detect" or data.y is None else data.y
    if data.task == "classify":
        numbers = class_numbers(document)
        heads = np.array([numbers.get(k, 0) for k in range(len(data.classes))])[data.y]
    lines = lines_of(map(repr, heads.tolist()), data.X, 1 if data.index_base is None else data.index_base, report)
    return "".join(line + "\n" for line in lines).encode()


def class_numbers(document: Document) -> dict[int, int]:
    """Return the LIBSVM label of each class that has points. Those that the model lacks come last."""
    trained = np.unique(document.labels[document.row_weights() > 0]).tolist()
    others = sorted(set(np.unique(document.labels).tolist()) - set(trained))
    numbers = label_numbers([document.classes[k] for k in trained])
    every = label_numbers([document.classes[k] for k in trained + others])
    if every[: len(numbers)] != numbers:
        every = numbers + [max(numbers) + 1 + k for k in range(len(others))]
    return dict(zip(trained + others, every, strict=True))
