"""A table of any width, as it was read: before imputation, coding or scaling."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from svmstudio.engine.arrays import Indices, Matrix
from svmstudio.engine.problems import Task

Label = bool | int | float | str
Kind = Literal["number", "category", "date"]


@dataclass(frozen=True, slots=True)
class Feature:
    name: str
    kind: Kind = "number"
    levels: tuple[str, ...] = ()  # Of a category.


@dataclass(frozen=True, eq=False)
class Dataset:
    # One column a feature. A gap is NaN, a category its position in `levels`, and a date its days since 1970.
    # Data from a sparse format is a canonical CSR matrix of numbers, with no gaps.
    X: Matrix
    features: tuple[Feature, ...]
    task: Task
    y: Any = None  # Positions in `classes`, float64 targets, or None.
    classes: tuple[Label, ...] = ()  # With two, the second is the positive one.
    target: str | None = None
    name: str = "the data"  # What messages call it.
    index_base: int | None = None  # The first column's number in a LIBSVM file.
    ignored: Mapping[str, str] = field(default_factory=dict)  # Each column that was left out, and why.
    notes: tuple[str, ...] = ()  # A sentence for everything that was skipped or assumed.

    def __len__(self) -> int:
        return self.X.shape[0]

    def take(self, rows: Indices) -> "Dataset":
        return replace(self, X=self.X[rows], y=None if self.y is None else self.y[rows])
