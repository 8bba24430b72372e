"""The least-squares cost of a line, and the record of a descent on it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from svmstudio.engine.arrays import Floats, is_sparse
from svmstudio.study.learners.learnt import Examples

_NARROW = 200  # Up to this many features, a step is quicker through XᵀX than through the rows.


@dataclass(frozen=True, eq=False)
class Cost:
    """J(θ) = ½ the weighted mean of the squared residuals, where θ is w followed by b."""

    examples: Examples

    @cached_property
    def _shares(self) -> Floats:
        return self.examples.weights / self.examples.weights.sum()

    def _back(self, residuals: Floats) -> Floats:
        weighted = self._shares * residuals
        return np.append(self.examples.X.T @ weighted, weighted.sum())

    def _forth(self, theta: Floats) -> Floats:
        return self.examples.X @ theta[:-1] + theta[-1]

    @cached_property
    def hessian(self) -> Floats | None:
        X = self.examples.X
        if is_sparse(X) or X.shape[1] > _NARROW:
            return None
        rows = np.column_stack([X, np.ones(len(X))]) * np.sqrt(self._shares)[:, None]
        return rows.T @ rows

    @cached_property
    def pull(self) -> Floats:
        """Minus the gradient at θ = 0."""
        return self._back(self.examples.y)

    def curved(self, theta: Floats) -> Floats:
        return self._back(self._forth(theta)) if self.hessian is None else self.hessian @ theta

    def at(self, theta: Floats) -> float:
        return float(np.sum(self._shares * (self._forth(theta) - self.examples.y) ** 2)) / 2

    @cached_property
    def safe_rate(self) -> float:
        """2 / the steepest curvature. With any larger rate, a step lands higher than it started."""
        if self.hessian is not None:
            return 2 / float(np.linalg.eigvalsh(self.hessian)[-1])
        way = np.random.default_rng(0).normal(size=len(self.pull))
        for _ in range(60):
            way = self.curved(way / np.linalg.norm(way))
        return 2 / float(np.linalg.norm(way))


@dataclass(frozen=True, eq=False)
class Descent:
    cost: Cost
    costs: Floats  # Before the first step, and after each.
    path: Floats | None  # θ likewise, if there are few enough features to keep it.
