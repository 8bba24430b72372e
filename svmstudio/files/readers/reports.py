"""How a file was read, for a person to check."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

import numpy as np

from svmstudio.engine.arrays import Floats, Matrix, is_sparse
from svmstudio.files.readers.options import ReadOptions, Role
from svmstudio.files.readers.tables import FIRST_ROWS, SparseTable, Table
from svmstudio.language import counted, phrase, punctuated, tr
from svmstudio.study.dataset import Dataset, image_of, numbers_of

FOLDER, IMAGE_FOLDER, TEXT_FOLDER = phrase("folder"), phrase("folder of images"), phrase("folder of texts")


class ColumnReport(NamedTuple):
    """A column, over the rows that were kept. The figures of a date are in days since 1970."""

    name: str
    role: Role | Literal["target"] | None  # None where the file could not be read that far.
    reason: str | None = None  # Why it was left out.
    mean: float | None = None
    deviation: float | None = None  # Of a sample: divided by n − 1.
    median: float | None = None
    gaps: int | None = None
    levels: int | None = None  # How many categories, classes or different words.

    def figures(self) -> tuple[str, str, str, str]:
        """Return the mean, standard deviation, median and gaps as they are shown."""
        mean, deviation, median = ("" if x is None else _rounded(x) for x in (self.mean, self.deviation, self.median))
        if self.role == "date" and self.mean is not None and self.median is not None:
            mean, median = (str(np.datetime64(math.floor(days), "D")) for days in (self.mean, self.median))
            deviation = deviation and tr("{count} days", count=deviation)
        return mean, deviation, median, "" if self.gaps is None else punctuated(f"{self.gaps:,}")


def _rounded(value: float) -> str:
    return punctuated(f"{value:,.0f}" if 1000 <= abs(value) < 1e12 else f"{value:.4g}")


@dataclass(frozen=True)
class Outline:
    """What can be said of a file even if its cells are at fault."""

    format: str
    options: ReadOptions  # As resolved; None where one does not apply to the format.
    sheets: tuple[str, ...]
    first_rows: Sequence[Sequence[str]]  # A cell for each of `columns`.
    columns: tuple[ColumnReport, ...]  # In the file's order.


@dataclass(frozen=True)
class FileReport(Outline):
    dataset: Dataset
    asked: ReadOptions  # As given.

    def size(self) -> str:
        """Say how much was read, such as "150 rows, 4 features"."""
        return size_of(self.dataset)

    def class_counts(self) -> dict[str, int]:
        data = self.dataset
        counts = np.bincount(data.y, minlength=len(data.classes)).tolist() if data.classes else []
        return dict(zip(map(str, data.classes), counts, strict=True))


def size_of(data: Dataset) -> str:
    rows = counted(len(data), "{count:,} row", "{count:,} rows")
    features = counted(len(data.features), "{count:,} feature", "{count:,} features")
    if image := image_of(data.features):
        kind = phrase("{features} ({width} × {height} pixels in colour)")
        kind = phrase("{features} ({width} × {height} grey pixels)") if image.channels == 1 else kind
        features = tr(kind, features=features, width=image.width, height=image.height)
    return f"{rows}, {features}"


def _of_text(name: str, texts: Sequence[Any]) -> ColumnReport:
    words = len(set().union(*(text.counts for text in texts)))
    return ColumnReport(name, "text", gaps=sum(not text for text in texts), levels=words)


def folder_report(data: Dataset, asked: ReadOptions) -> FileReport:
    """Describe a folder as a table of its files, with all the pixels as one column."""
    image, rows = image_of(data.features), np.unique(np.linspace(0, len(data) - 1, FIRST_ROWS).astype(np.int64))
    if image:
        content = ColumnReport("pixels", "number", None, float(data.X.mean()), float(data.X.std()), gaps=0)
        cells = [" ".join(f"{value:g}" for value in row[:40]) for row in data.X[rows]]
    else:
        content, cells = _of_text("text", data.X[:, 0]), [" ".join(text[:500].split()) for text in data.X[rows, 0]]
    columns = [
        (ColumnReport("file", "ignore", tr("only numbers or names the rows")), data.files[rows]),
        (content, cells),
    ]
    if data.target:
        target = ColumnReport(data.target, "target", gaps=0, levels=len(data.classes))
        columns.insert(1, (target, [str(data.classes[k]) for k in data.y[rows]]))
    side = max(image.height, image.width) if image else None
    options = ReadOptions(encoding=asked.encoding, task=data.task, image_size=side)
    first_rows = list(zip(*(cells for _, cells in columns), strict=True))
    described = tuple(column for column, _ in columns)
    return FileReport(IMAGE_FOLDER if image else TEXT_FOLDER, options, (), first_rows, described, data, asked)


def outline(table: Table | SparseTable, options: ReadOptions) -> Outline:
    origin, names = table.origin, list(table.names)
    encoding = origin.encoding and origin.encoding.removeprefix("sloppy-").removesuffix("-variants")  # ftfy's names.
    options = replace(options, encoding=encoding, separator=origin.separator, sheet=origin.sheet)
    if isinstance(table, Table):
        fixed = table.marked_target is not None  # A format with a target has a header and a decimal mark of its own.
        rows = table.first_rows
        options = replace(options, header=None, decimal=None) if fixed else replace(options, header=table.has_header)
    else:
        count = max(1, min(FIRST_ROWS, 500_000 // len(names)))
        rows = [[f"{value:.15g}" if value else "0" for value in row] for row in table.X[:count].toarray().tolist()]
        if table.label:
            names = [table.label.name, *names]
            rows = [[label, *row] for label, row in zip(table.label.cells, rows, strict=False)]
    return Outline(origin.format, options, origin.sheets, rows, tuple(ColumnReport(name, None) for name in names))


def report(table: Table | SparseTable, data: Dataset, asked: ReadOptions, decimal: str | None) -> FileReport:
    found = {name: ColumnReport(name, "ignore", str(reason)) for name, reason in data.ignored.items()}
    described = zip(data.features, _figures(numbers_of(data.X, data.features)), strict=True)
    for k, (feature, (mean, deviation, median, gaps)) in enumerate(described):
        if feature.kind == "text":
            found[feature.name] = _of_text(feature.name, data.X[:, k])
        elif feature.kind == "category":
            found[feature.name] = ColumnReport(feature.name, "category", gaps=gaps, levels=len(feature.levels))
        else:
            found[feature.name] = ColumnReport(feature.name, feature.kind, None, mean, deviation, median, gaps)
    if data.target is not None:
        label = table.columns[0] if isinstance(table, Table) else table.label
        gaps = len(label.cells) - len(data) if label else 0
        figures = next(_figures(data.y[:, None]))[:3] if data.task == "regress" else (None, None, None)
        found[data.target] = ColumnReport(data.target, "target", None, *figures, gaps, len(data.classes) or None)
    plan = outline(table, replace(asked, decimal=decimal, target=data.target, task=data.task))
    columns = tuple(found[column.name] for column in plan.columns)
    return FileReport(plan.format, plan.options, plan.sheets, plan.first_rows, columns, data, asked)


def _figures(X: Matrix) -> Iterator[tuple[float | None, float | None, float | None, int]]:
    """Yield each column's mean, standard deviation, median and number of gaps."""
    step = max(1, 2_000_000 // X.shape[0])
    blocks = (
        [_sparse_figures(X)]
        if is_sparse(X)
        else (_dense_figures(X[:, j : j + step]) for j in range(0, X.shape[1], step))
    )
    for block in blocks:
        for *figures, gaps in block.T.tolist():
            mean, deviation, median = (value if abs(value) < np.inf else None for value in figures)
            yield mean, deviation, median, int(gaps)


def _dense_figures(X: Floats) -> Floats:
    ordered = np.array(X.T, order="C")
    ordered.sort(axis=1)  # Gaps go last.
    filled = ~np.isnan(ordered)
    counts, columns = filled.sum(axis=1), np.arange(len(ordered))
    with np.errstate(all="ignore"):
        median = ordered[columns, (counts - 1) // 2] / 2 + ordered[columns, counts // 2] / 2
        ordered -= median[:, None]  # So that a constant column has no spread at all.
        shift = ordered.sum(axis=1, where=filled) / counts
        squares = ((ordered - shift[:, None]) ** 2).sum(axis=1, where=filled)
        deviation = np.sqrt(squares / np.maximum(counts - 1, 0))
    return np.array([median + shift, deviation, median, len(X) - counts])


def _sparse_figures(X: Matrix) -> Floats:
    rows, width = X.shape
    counts = np.bincount(X.indices, minlength=width)
    with np.errstate(all="ignore"):
        mean = np.bincount(X.indices, X.data, width) / rows
        squares = np.bincount(X.indices, (X.data - mean[X.indices]) ** 2, width) + (rows - counts) * mean**2
        deviation = np.sqrt(squares / (rows - 1))
    median = np.zeros(width)
    full = np.flatnonzero(2 * counts >= rows)  # The median of any other column is zero.
    median[full] = np.median(X[:, full].toarray(), axis=0)
    return np.array([mean, deviation, median, np.zeros(width)])
