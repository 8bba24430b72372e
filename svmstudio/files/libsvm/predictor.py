"""A model that LIBSVM made, which goes on predicting as svm-predict does."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from svmstudio.engine.arrays import Floats, is_sparse
from svmstudio.engine.model import Model
from svmstudio.engine.multiclass import contests
from svmstudio.files.models.loaded import LoadedPredictor
from svmstudio.files.readers.formats import read_source
from svmstudio.files.readers.libsvm import feature_name
from svmstudio.files.readers.options import AUTOMATIC, ReadOptions
from svmstudio.files.readers.tables import SparseTable
from svmstudio.study.dataset import Feature
from svmstudio.study.learning.predictor import Predictor


@dataclass(frozen=True, eq=False)
class LibsvmModel(Model):
    """Tied votes go to the class that the file lists first, and a value of exactly 0 to the later of its two."""

    ranks: tuple[int, ...] = ()  # Each class's place in the file.

    @property
    def precedence(self) -> Floats:
        """What each class's score has over its votes."""
        return -np.array(self.ranks) / (3 * self.classes)

    def votes(self, values: Floats) -> Floats:
        scores = np.tile(self.precedence, (len(values), 1))
        for f, (low, high) in zip(values.T, contests(self.classes, "ovo"), strict=True):
            won = f >= 0 if self.ranks[high] > self.ranks[low] else f > 0
            scores[:, high] += won
            scores[:, low] += ~won
        return scores

    def decide(self, values: Floats) -> Any:
        if self.task == "classify":
            return self.votes(values).argmax(axis=1)
        return values[:, 0] if self.task == "regress" else np.where(values[:, 0] > 0, 1, -1)


@dataclass(frozen=True, eq=False)
class LibsvmPredictor(LoadedPredictor):
    model: LibsvmModel
    # A bare model file does not say how many features there are, and those past its last still count in distances.
    open_ended: bool = False

    def scores(self, values: Floats) -> Floats:
        return self.model.votes(values) if self.model.classes > 2 else values[:, 0]

    def predict(self, X: Any) -> Any:
        return Predictor.predict(*self._reaching(X))

    def decision_function(self, X: Any) -> Floats:
        return Predictor.decision_function(*self._reaching(X))

    def for_file(self, path: Path, options: ReadOptions = AUTOMATIC) -> LibsvmPredictor:
        table = read_source(path, options) if self.open_ended else None
        if isinstance(table, SparseTable) and table.index_base is not None:
            return self.widened(table.X.shape[1] + table.index_base - (self.index_base or 0))
        return self

    def widened(self, width: int) -> LibsvmPredictor:
        """Return the same model for rows of that many features, if it is open-ended and they have more."""
        if not self.open_ended or width <= self.width:
            return self
        from scipy.sparse import csr_array

        held = csr_array(self.model.vectors)
        vectors = csr_array((held.data, held.indices, held.indptr), shape=(held.shape[0], width))
        model = replace(self.model, vectors=vectors, centre=np.pad(self.model.centre, (0, width - self.width)))
        return replace(self, model=model, features=numbered(self.index_base or 0, width))

    def _reaching(self, X: Any) -> tuple[Predictor, Any]:
        if isinstance(X, str | os.PathLike):
            return self.for_file(Path(X)), X
        if isinstance(X, list | tuple):
            X = np.asarray(X, object)
        if getattr(X, "ndim", 0) != 2 or hasattr(X, "columns"):
            return self, X
        if is_sparse(X) and X.shape[1] < self.width:  # The format leaves trailing zeros out.
            X = X.tocsr(copy=True)
            X.resize(X.shape[0], self.width)
        return self.widened(X.shape[1]), X


def numbered(first: int, width: int) -> tuple[Feature, ...]:
    return tuple(Feature(feature_name(index)) for index in range(first, first + width))
