"""Answers from outside the engine: the kernels and the optimality conditions in plain NumPy, and the public data."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest
from scipy import sparse
from scipy.spatial.distance import cdist


def public_data(name):
    """Return the path of a public data file, or skip the test."""
    path = Path(__file__).resolve().parents[2] / "shared" / "data" / name
    if not path.exists():
        pytest.skip(f"{name} is not in ../shared/data: the public data is not part of the project")
    return path


def dense(X):
    return X.toarray() if sparse.issparse(X) else np.asarray(X, dtype=float)


def overlapping():
    """Forty points of two classes that overlap."""
    i = np.arange(40)
    X = np.column_stack([np.sin(1.3 * i), np.cos(2.1 * i)])
    return X, (X[:, 0] + 0.8 * np.sin(5.7 * i) > 0).astype(int)


def stripes():
    """One feature 0…39, whose class changes every ten."""
    k = np.arange(40)
    return k[:, None].astype(float), k // 10 % 2


def _cosine(S, T):
    lengths = np.outer(np.linalg.norm(S, axis=1), np.linalg.norm(T, axis=1))
    return np.divide(S @ T.T, lengths, out=np.zeros(lengths.shape), where=lengths > 0)


def _chi2(S, T):
    total = np.zeros((len(S), len(T)))
    for s, t in zip(S.T, T.T, strict=True):
        sums = s[:, None] + t
        total += np.divide((s[:, None] - t) ** 2, sums, out=np.zeros(sums.shape), where=sums > 0)
    return total


def gram(name, S, T, gamma=1.0, degree=3, coef0=0.0):
    """Return k(s, t) for each row s of S and t of T."""
    S, T = dense(S), dense(T)
    d = S.shape[1]

    def lifted(phi):
        return np.column_stack(phi(*S.T)) @ np.column_stack(phi(*T.T)).T

    def gaussian():
        return np.exp(-gamma * cdist(S, T, "sqeuclidean"))

    return {
        "linear": lambda: S @ T.T,
        "poly": lambda: (gamma * (S @ T.T) + coef0) ** degree,
        "rbf": gaussian,
        "sigmoid": lambda: np.tanh(gamma * (S @ T.T) + coef0),
        "laplacian": lambda: np.exp(-gamma * cdist(S, T)),
        "rational": lambda: 1 / (1 + gamma * cdist(S, T, "sqeuclidean")),
        "local_gaussian": lambda: np.maximum(0, 1 - np.sqrt(gamma) * cdist(S, T) / (3 * d)) ** d * gaussian(),
        "chi2": lambda: np.exp(-gamma * _chi2(S, T)),
        "cosine": lambda: _cosine(S, T),
        "correlation": lambda: np.exp(_cosine(S, T) - coef0),
        "lift_xy": lambda: lifted(lambda x, y: (x, y, x * y)),
        "lift_radius": lambda: lifted(lambda x, y: (x, y, x**2 + y**2)),
        "lift_quadratic": lambda: lifted(lambda x, y: (x**2, np.sqrt(2) * x * y, y**2)),
    }[name]()


def gram_of(kernel, S, T):
    return gram(kernel.name, S, T, kernel.gamma, kernel.degree, kernel.coef0)


class Dual(NamedTuple):
    """One machine's dual problem, as LIBSVM's paper states it. For classes, y is ±1."""

    formulation: str
    K: np.ndarray
    y: np.ndarray
    weights: np.ndarray
    C: float = 1.0
    nu: float = 0.5
    epsilon: float = 0.1

    def _unit(self, coefficients):
        """ν-SVC's coefficients come divided by its margin; Σα = ν·Σweights recovers that factor."""
        return np.abs(coefficients).sum() / (self.nu * self.weights.sum()) if self.formulation == "nu_svc" else 1.0

    def objective(self, coefficients):
        """Return the dual's value, which is minimised."""
        a = coefficients / self._unit(coefficients)
        gain = {
            "c_svc": np.abs(a).sum(),
            "epsilon_svr": self.y @ a - self.epsilon * np.abs(a).sum(),
            "nu_svr": self.y @ a,
        }
        return a @ self.K @ a / 2 - gain.get(self.formulation, 0.0)

    def violation(self, coefficients, intercept):
        """Assert that the coefficients are feasible; return the worst breach of optimality, in the units of f."""
        a, kind, total = coefficients, self.formulation, self.weights.sum()
        bound = self.weights * (self._unit(a) if kind in ("nu_svc", "one_class") else self.C)
        wanted = self.nu * total if kind == "one_class" else 0.0
        assert abs(a.sum() - wanted) <= 1e-9 * bound.max() * len(a) ** 0.5
        assert (np.abs(a) <= bound * (1 + 1e-9)).all()
        f = self.K @ a + intercept
        used, full = a != 0, np.abs(a) >= bound * (1 - 1e-9)
        if kind in ("c_svc", "nu_svc", "one_class"):
            signs, margin = (1.0, 0.0) if kind == "one_class" else (self.y, 1.0)
            assert (signs * a >= 0).all()
            room = signs * f - margin
            return max(room.max(where=used, initial=0), -room.min(where=~full, initial=0))
        # How far out each row is, on the side of its coefficient: the tube's edge parts the used from the others.
        error = self.y - f
        inmost = (np.sign(a) * error).min(where=used, initial=np.inf)
        outmost = np.abs(error).max(where=~full, initial=0)
        if kind == "epsilon_svr":
            return max(self.epsilon - inmost, outmost - self.epsilon, 0)
        spent = np.abs(a).sum() / (self.C * self.nu * total)
        assert spent <= 1 + 1e-9
        # What is left of ν lies on both edges at once, which is optimal only for a tube of no width.
        return max((outmost - inmost) / 2, -inmost, outmost if spent < 1 - 1e-9 else 0, 0)


def machines(settings, K, y, weights=None):
    """Yield the rows and the `Dual` of each machine of a fit, in the order of the model's outputs."""
    weights = np.ones(len(K)) if weights is None else weights
    y = np.zeros(len(K)) if y is None else y
    sides = [(weights > 0, y)]
    if settings.formulation.endswith("svc"):
        labels = np.unique(y[weights > 0])
        if settings.multiclass == "ovr" and len(labels) > 2:
            sides = [(weights > 0, np.where(y == label, 1.0, -1.0)) for label in labels]
        else:
            pairs = [(a, b) for a in labels for b in labels if a < b]
            sides = [((weights > 0) & np.isin(y, pair), np.where(y == pair[1], 1.0, -1.0)) for pair in pairs]
    for inside, targets in sides:
        rows = np.flatnonzero(inside)
        numbers = settings.C, settings.nu, settings.epsilon
        yield rows, Dual(settings.formulation, K[np.ix_(rows, rows)], targets[rows], weights[rows], *numbers)


def coefficient_table(model, count):
    """Return every training row's coefficient in every machine."""
    table = np.zeros((count, len(model.intercepts)))
    table[model.support] = model.coefficients()
    return table


def worst_violation(settings, model, K, y, weights=None):
    table = coefficient_table(model, len(K))
    worst = 0.0
    for column, offset, (rows, dual) in zip(table.T, model.offsets, machines(settings, K, y, weights), strict=True):
        assert not np.delete(column, rows).any()
        worst = max(worst, dual.violation(column[rows], offset))
    return worst
