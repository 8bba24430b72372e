"""A table of any width, as it was read: before imputation, coding or scaling."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

import numpy as np

from svmstudio.engine.arrays import Floats, Indices, Matrix
from svmstudio.engine.problems import Task

Label = bool | int | float | str
Kind = Literal["number", "category", "date", "text"]


@dataclass(frozen=True, slots=True)
class ImageShape:
    """How a row of numbers folds into a picture: line by line from the top."""

    height: int
    width: int
    channels: int = 1  # Grey, or red, green and blue.
    white: float = 255.0  # The value of full brightness.
    planar: bool = False  # Whether all the red comes first, rather than each pixel's three values together.

    @property
    def size(self) -> int:
        return self.height * self.width * self.channels

    def pictures(self, rows: Floats) -> Floats:
        """Return rows × height × width × channels."""
        if self.planar:
            return np.moveaxis(rows.reshape(-1, self.channels, self.height, self.width), 1, 3)
        return rows.reshape(-1, self.height, self.width, self.channels)


@dataclass(frozen=True, slots=True)
class Feature:
    name: str
    kind: Kind = "number"
    levels: tuple[str, ...] = ()  # Of a category.
    image: ImageShape | None = None  # On the first feature, if all of them are the pixels of a picture.
    whole: int | None = None  # What 100% is in a column of percentages: 100 from text, 1 from a workbook.

    def __setstate__(self, state: list[Any]) -> None:
        """A model that a user pickled may be from before the last field."""
        Feature.__init__(self, *state)


def image_of(features: Sequence[Feature]) -> ImageShape | None:
    image = features[0].image if features else None
    return image if image and image.size == len(features) else None


def text_columns(features: Sequence[Feature]) -> list[int]:
    return [k for k, feature in enumerate(features) if feature.kind == "text"]


def is_one_text(features: Sequence[Feature]) -> bool:
    return len(features) == 1 and features[0].kind == "text"


def table_of(columns: Sequence[Any]) -> Matrix:
    """Set arrays of numbers and lists of texts side by side."""
    X = np.empty((len(columns[0]), len(columns)), object if any(isinstance(c, list) for c in columns) else np.float64)
    for k, column in enumerate(columns):
        X[:, k] = np.fromiter(column, object, len(X)) if isinstance(column, list) else column
    return X


def numbers_of(X: Matrix, features: Sequence[Feature]) -> Matrix:
    """Return raw rows as numbers, with 0 for each text."""
    if X.dtype.kind not in "OU":
        return X
    numbers, kept = np.zeros(X.shape), [feature.kind != "text" for feature in features]
    numbers[:, kept] = X[:, kept]
    return numbers


@dataclass(frozen=True, eq=False)
class Dataset:
    # One column a feature. A gap is NaN, a category its position in `levels`, and a date its days since 1970.
    # Data from a sparse format is a canonical CSR matrix of numbers, with no gaps.
    # With a text among the features, it is an array of objects, in which each text is a `Passage`.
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
    files: Any = None  # The file that each row was, if they came from a folder.
    target_whole: int | None = None  # As `Feature.whole`.
    kept: Mapping[str, Sequence[str]] = field(default_factory=dict)  # Cells to write beside predictions.

    def __len__(self) -> int:
        return self.X.shape[0]

    def take(self, rows: Indices) -> Dataset:
        y, files = (None if each is None else each[rows] for each in (self.y, self.files))
        return replace(self, X=self.X[rows], y=y, files=files, kept={})
