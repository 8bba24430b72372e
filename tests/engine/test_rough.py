"""Fits in float32, against the optimality conditions recomputed in float64."""

import numpy as np
import pytest
from scipy import sparse
from scipy.spatial.distance import cdist

from svmstudio.engine import rough, solver
from svmstudio.engine.kernels import Kernel
from svmstudio.engine.problems import Settings
from svmstudio.engine.training import Training
from tests.reference import worst_violation

ROWS, WIDTH = 650, 61  # Neither fills its last vector.
KINDS = {
    "normal": lambda rng: rng.normal(size=(ROWS, WIDTH)),
    "flat": lambda rng: rng.normal(size=(ROWS, 2)) @ rng.normal(size=(2, WIDTH)),
    "repeated": lambda rng: rng.normal(size=(300, WIDTH))[rng.integers(0, 300, ROWS)],
    "skewed": lambda rng: rng.lognormal(size=(ROWS, WIDTH)) / 2,
    "offset": lambda rng: rng.normal(size=(ROWS, WIDTH)) + 1e9,
    "pixels": lambda rng: rng.uniform(0, 3, (ROWS, WIDTH)) * (rng.random((ROWS, WIDTH)) < 0.3),
    "words": lambda rng: sparse.random_array((ROWS, 5000), density=0.006, rng=rng, format="csr") * 2,
}


def problem(kind, formulation="c_svc", **settings):
    rng = np.random.default_rng(0)
    X = KINDS[kind](rng)
    dense = X.toarray() if sparse.issparse(X) else X
    score = (dense - dense.mean(axis=0)) @ rng.normal(size=X.shape[1])
    score = score / score.std() + rng.normal(0, 0.5, ROWS)
    y = score if formulation == "epsilon_svr" else (score > 0).astype(int)
    settings = Settings(formulation, **{"kernel": Kernel("rbf", 0.5 / WIDTH), "C": 2.0} | settings)
    return settings, X, y, np.exp(-settings.kernel.gamma * cdist(dense, dense, "sqeuclidean"))


def error_of_f(fit, K):
    (solution,) = fit.solutions
    return np.abs(solution.point.f - K @ solution.coefficients).max()


@pytest.mark.parametrize("formulation", ["c_svc", "epsilon_svr"])
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("cache", [200, 0.5])
def test_the_fit_is_optimal_and_its_error_is_within_what_was_counted(kind, formulation, cache):
    settings, X, y, K = problem(kind, formulation, cache_megabytes=cache)
    fit = Training(settings, X, y, rough=True).run()
    assert fit.converged
    assert worst_violation(settings, fit.model, K, y) <= settings.tolerance
    # The sums in float64 differ from one another too.
    assert 1e-10 < error_of_f(fit, K) <= fit.solutions[0].point.drift ** 0.5 + 1e-11 <= settings.tolerance / 10


@pytest.mark.parametrize("settings", [{"C": 1e4}, {"tolerance": 1e-7}, {"formulation": "nu_svc"}])
def test_what_float32_could_not_meet_is_fitted_in_float64(settings):
    settings, X, y, _ = problem("normal", **settings)
    fits = [Training(settings, X, y, rough=allowed).run() for allowed in (True, False)]
    np.testing.assert_array_equal(*(fit.solutions[0].point.f for fit in fits))


@pytest.mark.parametrize("fault", ["the error grows past its share", "the error is miscounted"])
def test_a_fit_that_cannot_stand_goes_on_in_float64(fault, monkeypatch):
    settings, X, y, K = problem("normal", tolerance=1e-6)
    monkeypatch.setattr(rough, "_HOPE", np.inf)
    if "miscounted" in fault:
        monkeypatch.setattr(rough, "_EPSILON", 1e-12)
    reviews, review = [], solver.Solver._review
    monkeypatch.setattr(solver.Solver, "_review", lambda *given: reviews.append(review(*given)) or reviews[-1])
    fit = Training(settings, X, y, rough=True).run()
    assert reviews == [False]
    assert fit.converged and error_of_f(fit, K) < 1e-11
    assert worst_violation(settings, fit.model, K, y) <= 1e-6


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("jitter", [0, 1e-9])
def test_errors_that_add_up_among_equal_far_rows_are_counted(seed, jitter):
    settings, X, y, _ = problem("normal", C=0.5)
    rng, far = np.random.default_rng(seed), 2 + seed / 3
    X[1:100], y[1:100] = far, 0
    X[100:180], y[100:180] = 1.005 * far, 1
    X[300:316] = rng.normal(size=(16, WIDTH)) * far
    X += jitter * rng.normal(size=X.shape)
    fit = Training(settings, X, y, rough=True).run()
    K = np.exp(-settings.kernel.gamma * cdist(X, X, "sqeuclidean"))
    assert error_of_f(fit, K) <= max(fit.solutions[0].point.drift ** 0.5 + 1e-11, 1e-10) <= settings.tolerance / 10


def test_a_very_wide_kernel_is_not_taken_for_a_flat_one():
    settings, X, y, _ = problem("normal", kernel=Kernel("rbf", 1e-10))
    assert Training(settings, X, np.arange(len(y)) % 2, rough=True).run().warning is None


def test_a_tighter_fit_from_a_rough_one_inherits_none_of_its_error():
    settings, X, y, K = problem("normal")
    tight, *_ = problem("normal", tolerance=1e-9)
    fit = Training(tight, X, y, previous=Training(settings, X, y, rough=True).run(), rough=True).run()
    assert fit.converged and worst_violation(tight, fit.model, K, y) <= 1e-9


def test_the_result_does_not_depend_on_the_slices():
    settings, X, y, _ = problem("pixels")
    sliced = Training(settings, X, y, rough=True)
    while not sliced.advance(0.0):
        pass
    whole = Training(settings, X, y, rough=True, crowded=True).run()
    np.testing.assert_array_equal(sliced.result().model.weights.values, whole.model.weights.values)


def test_unless_it_is_allowed_f_is_exact():
    settings, X, y, K = problem("normal")
    assert error_of_f(Training(settings, X, y).run(), K) < 1e-11
