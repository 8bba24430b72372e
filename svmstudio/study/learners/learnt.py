"""What a learner that is not an SVM is given, and what it gives back."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from svmstudio.engine.arrays import Floats, Indices, Matrix, is_sparse
from svmstudio.engine.gram import Weights
from svmstudio.engine.kernels import Kernel, column_variances
from svmstudio.engine.model import Model
from svmstudio.engine.multiclass import REST
from svmstudio.language import noted
from svmstudio.study.learners.machines import Machine
from svmstudio.study.learners.table import Setup


@dataclass(frozen=True, eq=False)
class Examples:
    """The rows that have weight."""

    settings: Setup
    X: Matrix
    y: Any  # Targets, or positions in `classes`.
    weights: Floats
    rows: Indices  # Which of the given rows they are.
    classes: Indices  # The given labels that have weight.
    # A fit to start from, and which of its examples each of these continues, or −1.
    earlier: tuple[Learnt, Indices] | None = field(default=None, repr=False)

    @cached_property
    def centre(self) -> Floats:
        """The mean row, so that an offset costs no digits; 0 for sparse rows, which must stay so."""
        if is_sparse(self.X):
            return np.zeros(self.X.shape[1])
        return self.X[0] + np.average(self.X - self.X[0], axis=0, weights=self.weights)

    @cached_property
    def centred(self) -> Matrix:
        if not is_sparse(self.X):
            return self.X - self.centre
        X = self.X.copy()  # scikit-learn takes only 32-bit indices.
        X.indices, X.indptr = X.indices.astype(np.int32), X.indptr.astype(np.int32)
        return X

    @cached_property
    def deviations(self) -> Floats:
        """Each column's standard deviation, or 1 for a constant."""
        deviations = np.sqrt(column_variances(self.X, self.weights))
        return np.where(deviations > 1e-150, deviations, 1.0)

    def sum_over(self, vectors: Matrix, coefficients: Floats, intercepts: Floats, centre: Floats) -> Model:
        """Return the model with those vectors × outputs coefficients."""
        count, outputs = coefficients.shape
        weights = Weights(np.arange(count + 1) * outputs, np.tile(np.arange(outputs), count), coefficients.ravel())
        support = self.rows if vectors is self.X else np.arange(count)
        kernel = self.settings.kernel if vectors is self.X else Kernel("linear")
        task = self.settings.form.task
        return Model(task, kernel, vectors, support, weights, intercepts, centre, len(self.classes), "ovr")

    def planes(self, normals: Floats, intercepts: Floats) -> Model:
        """Return f(x) = w·x + b for each row w of `normals`, as a linear kernel's model whose vectors are those."""
        return self.sum_over(normals, np.eye(len(normals)), intercepts, np.zeros(normals.shape[1]))


@dataclass(frozen=True, eq=False)
class Learnt:
    """The counterpart of the engine's `Fit`."""

    examples: Examples
    model: Machine
    finished: bool = True
    failure: str | None = None  # Why a finished fit is not the optimum.
    warning: str | None = None
    trace: Any = None  # What the learner keeps for a warm start, or for showing its steps.

    indefinite = False

    @property
    def settings(self) -> Setup:
        return self.examples.settings

    @property
    def classes(self) -> Indices:
        return self.examples.classes

    @property
    def sides(self) -> list[tuple[int, int]]:
        """Many classes share one model here, so there is no machine to look at alone."""
        if len(self.classes) > 2:
            return []
        return [tuple(self.classes.tolist()) or (REST, REST)]

    @property
    def trouble(self) -> str | None:
        return self.failure if self.finished else noted("The solver was stopped before it had finished.")

    @property
    def converged(self) -> bool:
        return self.trouble is None


# A learner yields often enough to be stopped, and last of all its finished fit.
Steps = Iterator[Learnt]
