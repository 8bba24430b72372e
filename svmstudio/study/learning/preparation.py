"""From raw rows to what the engine takes. It is part of the model, and learns from training rows only."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, get_args

import numpy as np

from svmstudio.engine.arrays import Floats, Indices, Mask, Matrix, is_sparse
from svmstudio.engine.problems import Settings
from svmstudio.errors import InputError
from svmstudio.study.dataset import Dataset, Feature, image_of, numbers_of, text_columns
from svmstudio.study.learning import columns
from svmstudio.study.learning.pca import Projection
from svmstudio.study.learning.scaling import Scaling, may_shift
from svmstudio.study.learning.words import Vocabulary, passages

Scale = Literal["auto", "standard", "log", "range", "none"]
MOST_CODED_CELLS = 500_000_000
_LARGEST = 1e150  # Its square is still a number.


@dataclass(frozen=True)
class Plan:
    scale: Scale = "auto"
    pca: int | None = None
    whiten: bool = True

    def __post_init__(self) -> None:
        if self.scale not in get_args(Scale):
            raise InputError(
                'There is no scaling "{name}". Choose from: {names}.', name=self.scale, names=", ".join(get_args(Scale))
            )


@dataclass(frozen=True, eq=False)
class Preparation:
    """The steps, in the order of the fields. A *coded* column is a number, or one level of a category.

    The words of each text follow the coded columns, once those are scaled and before any projection.
    """

    features: tuple[Feature, ...]
    fill: Floats | None  # What stands in for a gap in each feature. Without it, gaps are refused.
    sources: Indices  # The feature that each coded column comes from,
    levels: Indices  # and the level that it marks, or −1.
    knees: Floats | None  # Of each coded column's logarithm.
    offset: Floats
    scale: Floats
    projection: Projection | None = None
    target_scaling: Scaling | None = None
    vocabularies: tuple[Vocabulary, ...] = ()

    @classmethod
    def of_scaling(
        cls, features: tuple[Feature, ...], scaling: Scaling, target_scaling: Scaling | None = None
    ) -> Preparation:
        """Return the preparation that only scales numeric columns."""
        count, offset, scale = len(features), np.array(scaling.offset), np.array(scaling.scale)
        return cls(features, None, np.arange(count), np.full(count, -1), None, offset, scale, None, target_scaling)

    @classmethod
    def fit(cls, plan: Plan, dataset: Dataset, settings: Settings) -> Preparation:
        if not len(dataset) or not dataset.features:
            raise InputError("{name} has no rows, or no features, to learn from.", name=dataset.name)
        kernel, task = settings.kernel, settings.form.task
        positive = "chi2" in kernel.form.symbols
        if positive and plan.pca is not None:
            raise InputError("chi2 takes no negative features, and PCA makes them. Choose another kernel, or no PCA.")
        centred = may_shift(settings)
        raw, vocabularies = dataset.X, _vocabularies(dataset)
        dataset = replace(dataset, X=numbers_of(raw, dataset.features))
        sources, levels = _coding(dataset)
        width = len(sources)
        found = cls(dataset.features, _fill(dataset.X, dataset.features), sources, levels, None, *_unscaled(width))
        found, X = replace(found, vocabularies=vocabularies), found._coded(dataset.X)
        found._check_range(X, positive)
        if plan.scale == "log":
            plain = np.array([feature.kind == "number" for feature in dataset.features])[sources]
            knees = np.where(plain, columns.knees(X), 0.0)
            found, X = replace(found, knees=knees), columns.logarithm(X, knees)
        offset, scale = _scaling(plan.scale, X, levels < 0, image_of(dataset.features) is not None)
        found = replace(found, offset=offset if centred and not is_sparse(X) else np.zeros(width), scale=scale)
        if plan.pca is not None:
            X = found._with_words(columns.rescaled(X, found.offset, scale), raw)
            found = replace(found, projection=Projection.fit(X, plan.pca, plan.whiten, centred))
        if task == "regress" and plan.scale != "none":
            if not np.abs(dataset.y).max() < _LARGEST:
                raise InputError("The targets are too large to compute with. Give them in a larger unit.")
            found = replace(found, target_scaling=Scaling.standard(dataset.y[:, None]))
        return found

    def apply(self, X: Matrix) -> Matrix:
        """Prepare raw rows, coded as in the training dataset. A level that training never saw marks no column."""
        raw = np.asarray(X, object).reshape(len(X), len(self.features)) if self.vocabularies else X
        X = self._coded(numbers_of(raw, self.features))
        if self.knees is not None:
            X = columns.logarithm(X, self.knees)
        X = self._with_words(columns.rescaled(X, self.offset, self.scale), raw)
        X = self.projection.apply(X) if self.projection else X
        return X if is_sparse(X) else np.ascontiguousarray(X)

    def targets(self, y: Floats) -> Floats:
        """Return a regression's targets as the engine takes them."""
        return self.target_scaling.apply(y) if self.target_scaling else y

    @property
    def width(self) -> int:
        return len(self.projection.axes) if self.projection else self.full_width

    @property
    def full_width(self) -> int:
        """The number of coded columns and words, before any projection."""
        return len(self.sources) + sum(len(vocabulary.words) for vocabulary in self.vocabularies)

    @cached_property
    def names(self) -> tuple[str, ...]:
        if self.projection:
            return tuple(f"PC{k + 1}" for k in range(self.width))
        coded = zip((self.features[k] for k in self.sources), self.levels.tolist(), strict=True)
        names = [f.name if level < 0 else f"{f.name} = {f.levels[level]}" for f, level in coded]
        for vocabulary in self.vocabularies:
            prefix = f"{self.features[vocabulary.feature].name}: " * (len(self.features) > 1)
            names += [prefix + word for word in vocabulary.words]
        return tuple(names)

    def column_of(self, feature: int) -> tuple[int, float, float] | None:
        """Return (prepared column, offset, scale) if the feature becomes one column, as (x − offset) / scale."""
        if self.projection or self.features[feature].kind in ("category", "text"):
            return None
        column = int(np.searchsorted(self.sources, feature))
        if self.knees is not None and self.knees[column]:
            return None
        return column, float(self.offset[column]), float(self.scale[column])

    def seen_levels(self, feature: int) -> set[str]:
        return {self.features[feature].levels[level] for level in self.levels[self.sources == feature]}

    def _with_words(self, X: Matrix, raw: Matrix) -> Matrix:
        if not self.vocabularies:
            return X
        from scipy import sparse

        bags = [each.apply(passages(raw[:, each.feature])) for each in self.vocabularies]
        return sparse.hstack([sparse.csr_array(X), *bags], format="csr")

    def _coded(self, X: Matrix) -> Matrix:
        marks = self.levels >= 0
        is_coded = marks.any() or len(marks) != X.shape[1]
        if is_sparse(X) and not is_coded:
            return X
        X = X.toarray() if is_sparse(X) else X
        if self.fill is not None and (gaps := np.isnan(X)).any():
            X = np.where(gaps, self.fill, X)
        if is_coded:
            X = X.take(self.sources, axis=1)
            np.equal(X, self.levels, out=X, where=marks, casting="unsafe")
        return X

    def _check_range(self, X: Matrix, positive: bool) -> None:
        low, high = columns.extremes(X)
        if (huge := ~(np.maximum(-low, high) < _LARGEST)).any():
            raise InputError(
                'Column "{name}" has values too large to compute with. Give it in a larger unit, or leave it out.',
                name=self.names[huge.argmax()],
            )
        if positive and low.min(initial=0) < 0:
            raise InputError(
                'chi2 takes no negative features, and column "{name}" goes down to {value:g}. Choose another kernel.',
                name=self.names[low.argmin()],
                value=low.min(),
            )


def _vocabularies(dataset: Dataset) -> tuple[Vocabulary, ...]:
    found = tuple(Vocabulary.fit(k, passages(dataset.X[:, k])) for k in text_columns(dataset.features))
    if len(found) == len(dataset.features) and not any(vocabulary.words for vocabulary in found):
        raise InputError("{name} has no word in any training row. Choose a column that holds text.", name=dataset.name)
    return found


def _coding(dataset: Dataset) -> tuple[Indices, Indices]:
    """Give a number one column, and a category one for each level that these rows have."""
    sources: list[int] = []
    levels: list[int] = []
    for k, feature in enumerate(dataset.features):
        own = [] if feature.kind == "text" else [-1]
        if feature.kind == "category":
            own = np.unique(_present(dataset.X[:, k])).astype(np.int64).tolist()
        sources += [k] * len(own)
        levels += own
    if not sources and not text_columns(dataset.features):
        raise InputError("{name} has no value in any feature.", name=dataset.name)
    if len(sources) > len(dataset.features) and len(sources) * len(dataset) > MOST_CODED_CELLS:
        widest = dataset.features[np.bincount(sources).argmax()]
        raise InputError(
            'One column a category would make more than {most:,} cells: "{name}" has {count:,} categories. '
            "Leave it out.",
            most=MOST_CODED_CELLS,
            name=widest.name,
            count=len(widest.levels),
        )
    return np.array(sources, np.int64), np.array(levels, np.int64)


def _present(column: Floats) -> Floats:
    return column[~np.isnan(column)]


def _fill(X: Matrix, features: tuple[Feature, ...]) -> Floats | None:
    """Return each number's median, and each category's most frequent level."""
    if is_sparse(X):
        return None
    fill = np.zeros(len(features))
    for k, feature in enumerate(features):
        if len(values := _present(np.ascontiguousarray(X[:, k]))):
            is_category = feature.kind == "category"
            fill[k] = np.bincount(values.astype(np.int64)).argmax() if is_category else np.median(values)
    return fill


def _unscaled(width: int) -> tuple[Floats, Floats]:
    return np.zeros(width), np.ones(width)


def _scaling(scale: Scale, X: Matrix, numeric: Mask, is_image: bool) -> tuple[Floats, Floats]:
    """Return offsets and scales. The columns of a category stay 0 or 1."""
    width = len(numeric)
    if scale == "none" or not numeric.any() or (scale == "auto" and columns.has_unit_rows(X)):
        return _unscaled(width)
    low, high = columns.extremes(X)
    if scale == "auto" and (is_image or columns.are_pixels(low[numeric], high[numeric])):
        offset, size = np.zeros(width), np.full(width, high[numeric].max() or 1.0)
    else:
        offset, size = columns.middle_and_reach(low, high) if scale == "range" else columns.standard(X)
    return np.where(numeric, offset, 0.0), np.where(numeric, size, 1.0)
