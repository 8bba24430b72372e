"""The columns of the table of points: what each shows, and what typing in it does."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from svmstudio.errors import InputError
from svmstudio.language import phrase, tr
from svmstudio.study.document import Document
from svmstudio.study.notation import read_number
from svmstudio.study.table_document import TableDocument

if TYPE_CHECKING:
    from svmstudio.study.live.analysis import Analysis

Value = float | str | None
CLASS = phrase("Class")
_MOST_FEATURES = 2000  # Qt's header is slow with more.


@dataclass(frozen=True)
class Column:
    title: str
    # Of a document, or of an analysis if it is `derived`, and a row.
    read: Callable[..., Value]
    write: Callable[[Document, int, str], Document] | None = None
    meaning: str = ""
    derived: bool = False
    narrow: bool = False


def _move(axis: int, document: Document, row: int, text: str) -> Document:
    point = document.points[[row]]
    point[0, axis] = read_number(text)
    return document.move(np.array([row]), point)


def _relabel(document: Document, row: int, text: str) -> Document:
    names = [str(name) for name in document.classes]
    if text not in names:
        raise InputError('There is no class "{name}".', name=text)
    return document.relabel(np.array([row]), names.index(text))


def _raw(feature: int, document: TableDocument, row: int) -> Value:
    cell, found = document.dataset.X[row, feature], document.dataset.features[feature]
    if found.kind == "text":
        return " ".join(cell[:300].split())
    value = float(cell)
    if math.isnan(value):
        return None
    if found.kind == "date":
        return (datetime(1970, 1, 1) + timedelta(seconds=round(value * 86400))).isoformat(" ").removesuffix(" 00:00:00")
    return found.levels[int(value)] if found.kind == "category" else value


def _f(analysis: Analysis, row: int) -> Value:
    if analysis.shown is None:
        return None
    value = analysis.f[row : row + 1]
    return float((analysis.in_target_units(value) if analysis.document.task == "regress" else value)[0])


def columns_of(document: Document) -> list[Column]:
    classifies = document.task == "classify"
    label = Column(
        tr(CLASS),
        lambda d, row: "?" if d.unlabelled[row] else str(d.classes[d.labels[row]]),
        _relabel if document.is_editable else None,
        narrow=True,
    )
    alpha = tr("The point's multiplier in the dual: 0 unless it is a support vector. With many machines, its largest.")
    results = [
        Column("α", lambda a, row: float(a.alpha[row]), meaning=alpha, derived=True),
        Column("f(x)", _f, meaning=tr("The machine's value at the point."), derived=True),
    ]
    results = results[not document.settings.form.has_kernel :]
    tested = [Column(tr("Set"), lambda d, row: tr("test") if d.held_out[row] else tr("train"), narrow=True)] * bool(
        document.held_out.any()
    )
    if isinstance(document, TableDocument):
        predicted = Column(tr("Predicted"), lambda a, row: str(a.document.classes[a.predicted[row]]), derived=True)
        target = Column(document.target, label.read if classifies else lambda d, row: float(d.dataset.y[row]))
        features = [
            Column(each.name, partial(_raw, k)) for k, each in enumerate(document.dataset.features[:_MOST_FEATURES])
        ]
        return [*tested, *[target] * (document.task != "detect"), *[predicted] * classifies, *results[::-1], *features]
    weight = Column(
        tr("Weight"),
        lambda d, row: float(d.weights[row]),
        lambda d, row, text: d.reweigh(np.array([row]), read_number(text)),
        tr("It multiplies the point's C. A weight of 0 leaves the point out."),
        narrow=True,
    )
    axes = [
        Column(name, lambda d, row, axis=axis: float(d.points[row, axis]), partial(_move, axis))
        for axis, name in enumerate(document.columns[: 2 - document.is_pinned])
    ]
    return [*axes, *[label] * classifies, weight, *results, *tested]
