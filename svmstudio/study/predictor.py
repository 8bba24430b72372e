"""A model to take away: the machine, with the preparation and the names that raw rows need."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from svmstudio.engine.arrays import Floats, Matrix, is_sparse
from svmstudio.engine.model import Model
from svmstudio.engine.multiclass import class_scores
from svmstudio.engine.problems import Settings
from svmstudio.engine.training import Fit
from svmstudio.errors import InputError
from svmstudio.study.document import Document, Label
from svmstudio.study.intake import numbers
from svmstudio.study.scaling import Scaling


@dataclass(frozen=True, eq=False)
class Predictor:
    model: Model
    settings: Settings
    converged: bool
    features: tuple[str, ...] | None  # The columns' names, if they had any.
    target: str | None
    classes: tuple[Label, ...]
    scaling: Scaling | None = None
    target_scaling: Scaling | None = None

    @classmethod
    def of(cls, document: Document, fit: Fit) -> "Predictor":
        count, scaled = document.features, not document.scaling.is_identity
        return cls(
            fit.model,
            fit.settings,
            fit.converged,
            document.columns[:count],
            {"classify": document.target, "regress": document.columns[1], "detect": None}[document.task],
            tuple(document.classes[k] for k in fit.classes),
            document.scaling.columns(0, count) if scaled else None,
            document.scaling.columns(1, 2) if scaled and document.task == "regress" else None,
        )

    @property
    def classes_(self) -> Any:
        return np.array(self.classes)

    def predict(self, X: Any) -> Any:
        """Return each raw row's label, its target, or 1 for a usual row and −1 for an outlier."""
        decided = self.model.decide(self._values(X))
        return self.classes_[decided] if self.model.task == "classify" else decided

    def decision_function(self, X: Any) -> Floats:
        """Return f(x), positive for the second of two classes; for more classes, one score each."""
        values, model = self._values(X), self.model
        return class_scores(values, model.classes, model.scheme) if model.classes > 2 else values[:, 0]

    def _values(self, X: Any) -> Floats:
        values = self.model.values(self._prepared(X))
        return self.target_scaling.undo(values) if self.target_scaling else values

    def _prepared(self, X: Any) -> Matrix:
        if self.features and any(isinstance(name, str) for name in getattr(X, "columns", ())):
            X = X[self._columns_in(list(X.columns))]
        if hasattr(X, "tocsr") and not self.scaling:
            X = X.tocsr().astype(np.float64)
            X.check_format()
            X.sum_duplicates()
        else:
            X = numbers(X, "X")
        width = self.model.vectors.shape[1]
        if X.ndim != 2 or X.shape[1] != width:
            raise InputError(
                "The model takes rows of {count} features, and X has shape {shape}.", count=width, shape=X.shape
            )
        if not np.isfinite(X.data if is_sparse(X) else X).all():
            raise InputError("X contains NaN or infinity.")
        return self.scaling.apply(X) if self.scaling else X

    def _columns_in(self, given: list[Any]) -> list[Any]:
        """Match by name. Few keyboards type x₁, so x1 will do."""
        plain = str.maketrans("₁₂", "12")
        found = [name if name in given else name.translate(plain) for name in self.features or ()]
        if missing := [name for name in found if name not in given]:
            raise InputError("The model needs columns that are missing: {names}.", names=", ".join(missing))
        return found
