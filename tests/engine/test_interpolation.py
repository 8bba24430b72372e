"""Sums of Gaussians from a Chebyshev grid, against the sums themselves."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from svmstudio.engine import starts
from svmstudio.engine.interpolation import GaussianSum
from svmstudio.engine.kernels import Kernel
from svmstudio.engine.problems import Settings
from svmstudio.engine.training import Training
from tests.reference import gram_of, worst_violation


def over(gamma, points, weights, digits=15):
    return GaussianSum.of(gamma, points, weights, np.array([points.min(axis=0), points.max(axis=0)]), digits)


@pytest.mark.parametrize(("digits", "most"), [(15, 1e-12), (9, 1e-7)])
@pytest.mark.parametrize("seed", range(20))
def test_the_stated_error_holds(seed, digits, most):
    rng = np.random.default_rng(seed)
    points = rng.normal(size=(1500, 2)) * 10 ** rng.uniform(-3, 0, 2) + rng.normal(size=2) * 10
    gamma, weights = 10 ** rng.uniform(-3, 0.3), rng.normal(size=1500) * 10 ** rng.uniform(-3, 4)
    found = over(gamma, points, weights, digits)
    exact = np.exp(-gamma * cdist(points, points, "sqeuclidean")) @ weights
    assert np.abs(found.at(points) - exact).max() <= found.error < most * np.abs(weights).sum()


def test_narrow_bumps_few_vectors_and_a_line_are_left_to_the_solver():
    points = np.random.default_rng(0).normal(size=(2000, 2))
    assert over(100, points, np.ones(2000)) is None
    assert over(1, points[:20], np.ones(20)) is None
    assert over(1, points * (1, 0), np.ones(2000)) is None


@pytest.mark.parametrize("formulation", ["c_svc", "epsilon_svr"])
def test_a_fit_that_starts_so_after_a_change_of_gamma_is_optimal(formulation, monkeypatch):
    rng, found = np.random.default_rng(0), []
    monkeypatch.setattr(starts, "_MANY_POINTS", 0)
    at = GaussianSum.at
    monkeypatch.setattr(GaussianSum, "at", lambda series, points: found.append(series) or at(series, points))
    X = rng.uniform(0, 3, (1500, 2))
    y = np.sin(2 * X[:, 0]) + X[:, 1] - 1.5 + rng.normal(size=1500)
    y = (y > 0).astype(int) if formulation == "c_svc" else y
    first = Settings(formulation, Kernel("rbf", 1.0), C=10, tolerance=1e-5)
    second = replace(first, kernel=Kernel("rbf", 1.3))
    fit = Training(second, X, y, previous=Training(first, X, y).run()).run()
    assert found and fit.converged
    assert worst_violation(second, fit.model, gram_of(second.kernel, X, X), y) <= 1e-5
