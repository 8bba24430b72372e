"""Every fit meets the optimality conditions, recomputed in NumPy, and is at least as good as LIBSVM's."""

import tracemalloc
from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import sparse
from sklearn import svm
from sklearn.datasets import load_svmlight_file

from svmstudio.engine.kernels import KERNELS, Kernel
from svmstudio.engine.problems import FORMULATIONS, Settings
from svmstudio.engine.training import Training
from tests.reference import coefficient_table, gram_of, machines, public_data, worst_violation

POSITIVE = [name for name in KERNELS if Kernel(name).surely_positive]
STORES = {"dense": np.asarray, "sparse": sparse.csr_array}
LIBSVM = {
    "c_svc": svm.SVC,
    "nu_svc": svm.NuSVC,
    "epsilon_svr": svm.SVR,
    "nu_svr": svm.NuSVR,
    "one_class": svm.OneClassSVM,
}
every_formulation = pytest.mark.parametrize("formulation", FORMULATIONS)


def sample(formulation, count, width=2, filled=1.0, classes=2, seed=0):
    """Return rows with no negative feature, and noisy targets that depend on them."""
    rng = np.random.default_rng(seed)
    X = rng.random((count, width)) * (rng.random((count, width)) < filled) * np.sqrt(8 / (width * filled))
    trend = X @ rng.normal(size=width) + np.sin(2 * X[:, 0])
    y = (trend - trend.mean()) / trend.std() + 0.3 * rng.normal(size=count)
    if FORMULATIONS[formulation].task == "classify":
        y = y.argsort().argsort() * classes // count
    return X, y


def uneven(count):
    return np.random.default_rng(1).choice([0, 0.3, 1, 1, 2.5], count)


def settings_for(formulation, name="rbf", **changes):
    return Settings(formulation, Kernel(name, 0.5, 3, 1.0), **{"C": 2.0, "nu": 0.55} | changes)


def libsvm_objective(dual, tolerance):
    peer = LIBSVM[dual.formulation](kernel="precomputed", tol=tolerance)
    peer.set_params(**{name: getattr(dual, name) for name in FORMULATIONS[dual.formulation].parameters})
    peer.fit(dual.K, dual.y, sample_weight=dual.weights)
    coefficients = np.zeros(len(dual.y))
    coefficients[peer.support_] = peer.dual_coef_[0]
    return dual.objective(coefficients)


def check(settings, X, y, weights=None, previous=None, compare=True):
    fit = Training(settings, X, y, weights, previous).run()
    assert fit.converged, fit.trouble
    K = X if settings.kernel.name == "precomputed" else gram_of(settings.kernel, X, X)
    assert worst_violation(settings, fit.model, K, y, weights) <= settings.tolerance
    table = coefficient_table(fit.model, len(K))
    assert_allclose(fit.model.values(X), K @ table + fit.model.offsets, atol=1e-7)
    for column, (rows, dual) in zip(table.T, machines(settings, K, y, weights) if compare else (), strict=compare):
        best = libsvm_objective(dual, settings.tolerance)
        assert dual.objective(column[rows]) <= best + 1e-5 * abs(best) + 1e-12
    return fit


@every_formulation
@pytest.mark.parametrize("name", POSITIVE)
@pytest.mark.parametrize("store", STORES)
@pytest.mark.parametrize("weighted", [False, True])
def test_every_formulation_is_solved_with_every_positive_kernel(formulation, name, store, weighted):
    X, y = sample(formulation, 280, 2 if KERNELS[name].lift or store == "dense" else 9, 1 if store == "dense" else 0.45)
    check(settings_for(formulation, name, nu=0.7), STORES[store](X), y, uneven(280) if weighted else None)


@pytest.mark.parametrize("formulation", ["c_svc", "nu_svc"])
@pytest.mark.parametrize("scheme", ["ovo", "ovr"])
@pytest.mark.parametrize("store", STORES)
@pytest.mark.parametrize("classes", [3, 6])
def test_each_machine_of_many_classes_is_solved(formulation, scheme, store, classes):
    X, y = sample(formulation, 300, 20, 0.4, classes)
    check(settings_for(formulation, multiclass=scheme, nu=0.2), STORES[store](X), y, uneven(300))


@every_formulation
@pytest.mark.parametrize("count", [45, 900])
def test_a_precomputed_matrix_is_solved(formulation, count):
    X, y = sample(formulation, count, 5, classes=3)
    check(settings_for(formulation, "precomputed", nu=0.3), gram_of(Kernel(), X, X), y, uneven(count))


@every_formulation
@pytest.mark.parametrize(("name", "shrinking"), [("rbf", True), ("rbf", False), ("linear", True), ("poly", True)])
def test_thousands_of_rows_are_solved(formulation, name, shrinking):
    X, y = sample(formulation, 2100, 3)
    check(settings_for(formulation, name, shrinking=shrinking, C=0.5), X, y, uneven(2100), compare=name != "poly")


@every_formulation
@pytest.mark.parametrize("megabytes", [1e-6, 0.05, 1.0, 200.0])
def test_a_costly_kernel_is_solved_with_a_cache_of_any_size(formulation, megabytes):
    X, y = sample(formulation, 1100, 200)
    check(settings_for(formulation, cache_megabytes=megabytes, nu=0.3), X, y, compare=megabytes == 1)


def test_the_cache_stays_within_its_size():
    X, y = sample("c_svc", 3000, 100)
    settings = settings_for("c_svc", cache_megabytes=2.0)
    Training(settings, X, y).run()
    tracemalloc.start()
    try:
        Training(settings, X, y).run()
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 2 * 2**20 + 2 * X.nbytes  # The whole matrix would take 72 MB.


@every_formulation
@pytest.mark.parametrize("name", ["linear", "rbf", "cosine"])
def test_wide_sparse_rows_are_solved_though_some_are_empty(formulation, name):
    X, y = sample(formulation, 400, 1500, 0.003)
    assert not X.any(axis=1).all()
    check(settings_for(formulation, name), sparse.csr_array(X), y)


@every_formulation
@pytest.mark.parametrize("name", POSITIVE)
@pytest.mark.parametrize("store", STORES)
def test_data_that_is_all_zeros_gives_a_finite_constant(formulation, name, store):
    X = STORES[store](np.zeros((50, 2 if KERNELS[name].lift else 20)))
    fit = Training(settings_for(formulation, name), X, np.arange(50) % 2).run()
    assert fit.converged or (formulation == "nu_svc" and "margin" in fit.trouble)
    assert np.ptp(fit.model.values(X)) == 0


@pytest.mark.parametrize("formulation", ["c_svc", "epsilon_svr", "one_class"])
@pytest.mark.parametrize(("store", "width", "filled"), [("dense", 40, 1), ("sparse", 900, 0.01)])
def test_a_large_linear_problem_is_solved_cold_and_warm(formulation, store, width, filled):
    X, y = sample(formulation, 2600, width, filled)
    settings = settings_for(formulation, "linear", C=0.3)
    first = check(settings, STORES[store](X), y, uneven(2600))
    X = X.copy()
    X[:30] = X[30:60]
    check(replace(settings, C=0.5, nu=0.4), STORES[store](X), y, previous=first, compare=False)


@pytest.mark.parametrize("width", [3, 30])
def test_looking_at_a_fit_in_progress_does_not_change_it(width):
    X, y = sample("c_svc", 4000, width)
    settings = settings_for("c_svc", "linear")
    watched = Training(settings, X, y)
    while not watched.advance(0):
        assert np.isfinite(watched.result().model.values(X[:5])).all()
    alone = Training(settings, X, y).run()
    assert_allclose(watched.result().model.values(X), alone.model.values(X), atol=5e-3)
    assert watched.result().solutions[0].pairs <= 2 * alone.solutions[0].pairs


def libsvm_file(name):
    X, y = load_svmlight_file(public_data(name))
    return sparse.csr_array(X), y


def check_against_svm_train(settings, X, y, objective, rho):
    """LIBSVM's f is positive for +1 in a file of ±1, and otherwise for the label that comes first."""
    fit = Training(settings, X, y).run()
    [(_, dual)] = machines(settings, gram_of(settings.kernel, X, X), y)
    assert dual.objective(coefficient_table(fit.model, len(y))[:, 0]) == pytest.approx(objective, rel=1e-5)
    assert -fit.model.offsets[0] == pytest.approx(rho, abs=5e-3)
    return fit.model


def correct(model, X, y):
    return (model.decide(model.values(X)) == y).sum()


@pytest.mark.parametrize(
    ("formulation", "name", "objective", "rho"),
    [
        ("c_svc", "rbf", -100.877288, 0.424462),
        ("c_svc", "linear", -92.473356, -1.050690),
        ("c_svc", "poly", -131.800243, -0.165688),
        ("c_svc", "sigmoid", -110.099362, -0.333939),
        ("one_class", "rbf", 3366.935440, 54.425690),
        ("epsilon_svr", "rbf", -95.509946, 0.225125),
    ],
)
def test_heart_scale_gives_the_results_of_svm_train(formulation, name, objective, rho):
    X, y = libsvm_file("heart_scale")
    y = (y > 0).astype(int) if formulation == "c_svc" else y
    model = check_against_svm_train(Settings(formulation, Kernel(name, 1 / 13)), X, y, objective, rho)
    if (formulation, name) == ("c_svc", "rbf"):
        assert abs(correct(model, X, y) - 234) <= 2


def test_svmguide1_gives_the_results_of_svm_train():
    (X, y), (T, truth) = ((X.toarray(), y.astype(int)) for X, y in map(libsvm_file, ["svmguide1", "svmguide1.t"]))
    settings = Settings(kernel=Kernel("rbf", 1 / 4))
    model = check_against_svm_train(settings, X, y, -1061.528918, -0.495266)
    assert abs(correct(model, T, truth) - 0.66925 * 4000) <= 2
    X, T = (2 * (rows - X.min(axis=0)) / np.ptp(X, axis=0) - 1 for rows in (X, T))
    model = check_against_svm_train(settings, X, y, -507.307046, 2.627039)
    assert abs(correct(model, T, truth) - 0.9615 * 4000) <= 2
    model = Training(Settings(kernel=Kernel("rbf", 2), C=2), X, y).run().model
    assert abs(correct(model, T, truth) - 0.96875 * 4000) <= 2
