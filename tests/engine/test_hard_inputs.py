"""Inputs that hang or mislead other SVM tools."""

import warnings

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from sklearn.datasets import make_moons
from sklearn.exceptions import ConvergenceWarning

from svmstudio import SVC, SVR, InputError, NuSVC, NuSVR, OneClassSVM
from tests.reference import gram, gram_of, overlapping, stripes, worst_violation

pytestmark = pytest.mark.filterwarnings("error")
ALL = [SVC, NuSVC, SVR, NuSVR, OneClassSVM]
both_stores = pytest.mark.parametrize("store", [np.asarray, sparse.csr_array])


def complaints(estimator, X, y):
    """Fit, and return the text of the warnings. There is one if the fit has not converged."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        estimator.fit(X, y)
    assert {warning.category for warning in caught} == (set() if estimator.converged_ else {ConvergenceWarning})
    return " ".join(str(warning.message) for warning in caught)


def f(estimator, X):
    return getattr(estimator, "decision_function", estimator.predict)(X)


@pytest.mark.parametrize("kind", ALL)
@pytest.mark.parametrize(
    ("scale", "options"),
    [
        (1, {"kernel": "linear", "C": 1e10}),
        (1e4, {"kernel": "linear"}),
        (1, {"kernel": "poly", "degree": 5, "gamma": 100}),
    ],
)
def test_a_badly_conditioned_fit_ends_at_the_optimum_or_gives_the_cause(kind, scale, options):
    X, y = overlapping()
    X = X * scale
    estimator = kind(**{name: value for name, value in options.items() if name in kind().get_params()})
    said = complaints(estimator, X, y)
    if estimator.converged_:
        settings = estimator.settings(X)
        assert worst_violation(settings, estimator.model_, gram_of(settings.kernel, X, X), y) <= 1e-3
    else:
        assert "Scale the data" in said or "Raise nu" in said
    assert np.isfinite(f(estimator, X)).all()


def test_two_points_that_rounding_cannot_part_are_separated_or_reported():
    X, y = [[3, 120000], [4, 120000]], [0, 1]
    model = SVC(kernel="poly", degree=2, gamma=1)
    said = complaints(model, X, y)
    assert model.score(X, y) == 1 if model.converged_ else "precision ran out. Scale the data" in said


@pytest.mark.parametrize("kind", ALL)
def test_a_huge_kernel_gives_a_finite_model_or_names_its_range(kind):
    X, y = overlapping()
    model = kind(kernel="poly", degree=10, gamma=1000)
    complaints(model, 10 * X, y)
    assert np.isfinite(f(model, 10 * X)).all()
    with pytest.raises(InputError, match="kernel's values are undefined, or out of the range"):
        model.predict(1e40 * X)
    with pytest.raises(InputError, match="kernel's values are undefined, or out of the range"):
        model.set_params(degree=100).fit(10 * X, y)


@both_stores
def test_a_large_offset_changes_nothing(store):
    X, y = stripes()
    for model, labels in [(SVC(gamma=0.1, C=10), y), (SVC(C=10), y), (SVC(kernel="linear"), X[:, 0] >= 20)]:
        expected = model.fit(X, labels).decision_function(X)
        assert_allclose(model.fit(store(X + 1.7e9), labels).decision_function(store(X + 1.7e9)), expected, atol=2e-3)
        assert model.score(store(X + 1.7e9), labels) == 1


@pytest.mark.parametrize("kind", [SVR, NuSVR])
@pytest.mark.parametrize("offset", [1.7e9, 1.7e12])
def test_a_large_offset_of_the_targets_shifts_a_regression(kind, offset):
    X, y = stripes()
    model = kind(C=10, gamma=0.1)
    assert_allclose(model.fit(X, y + offset).predict(X) - offset, model.fit(X, y).predict(X), atol=3e-3)


@both_stores
@pytest.mark.parametrize("constants", [[10_000], [0.1] * 1000, [1.7e9, 0]])
@pytest.mark.parametrize("unit", [1, 1e-12])
def test_constant_columns_change_nothing_even_beside_a_tiny_one(store, constants, unit):
    X, y = stripes()
    wide = store(np.hstack([X * unit, np.tile(constants, (40, 1))]))
    expected = SVC(C=10).fit(X, y).decision_function(X)
    assert_allclose(SVC(C=10).fit(wide, y).decision_function(wide), expected, atol=2e-3)


@pytest.mark.parametrize("kind", [SVC, NuSVC])
def test_too_little_data_is_refused(kind):
    with pytest.raises(ValueError, match="0 sample"):
        kind().fit(np.empty((0, 2)), [])
    for X, y, weights in [([[0, 0]], [1], None), ([[0, 0], [1, 1]], [1, 1], None), ([[0], [1]], [0, 1], [1, 0])]:
        with pytest.raises(InputError, match="at least two classes"):
            kind().fit(X, y, weights)


@pytest.mark.parametrize("kind", [SVR, NuSVR])
def test_a_regression_on_one_point_is_its_target(kind):
    assert_allclose(kind().fit([[1, 2]], [7]).predict([[1, 2], [5, 5]]), 7)


@pytest.mark.parametrize("kernel", ["linear", "rbf", "poly"])
def test_contradictory_labels_give_a_flat_finite_model(kernel):
    X, y = [[0, 0], [0, 0], [1, 1], [1, 1]], [0, 1, 0, 1]
    assert_allclose(SVC(kernel=kernel).fit(X, y).decision_function([[0, 0], [3, -1]]), 0, atol=1e-9)
    model = NuSVC(kernel=kernel)
    assert "overlap too much" in complaints(model, X, y)
    assert_allclose(model.decision_function([[0, 0], [3, -1]]), 0, atol=1e-9)


@pytest.mark.parametrize("C", [1e-2, 1e-6])
def test_with_no_free_vector_the_offset_is_the_middle_of_its_interval(C):
    x, y = np.array([0.0, 1, 3, 7]), np.array([-1, -1, 1, 1])
    model = SVC(kernel="linear", C=C).fit(x[:, None], y)
    w = C * (x @ y)
    # Every point is inside its margin: w x + b ≥ −1 for the negative ones, and ≤ 1 for the positive.
    assert model.coef_[0, 0] == pytest.approx(w)
    assert model.intercept_[0] == pytest.approx(((-1 - w * 0) + (1 - w * 7)) / 2)


def test_nu_works_up_to_its_bound_and_beyond_it_the_bound_is_given():
    X, y = overlapping()[0], np.arange(40) < 4
    model = NuSVC(nu=0.2).fit(X, y)
    assert worst_violation(model.settings(X), model.model_, gram("rbf", X, X, model.gamma_), y) <= 1e-3
    with pytest.raises(InputError, match=r"at most 0\.2\."):
        NuSVC(nu=0.5).fit(X, y)


ENDS = {
    "C": [1e-300, 1e-12, 1e12, 1e100],
    "nu": [1e-300, 1e-9, 1],
    "epsilon": [0, 1e100],
    "gamma": [0, 1e-300, 1e300],
    "degree": [0, 1, 200],
    "coef0": [0, 1e6],
    "tol": [1e-300, 1e300],
    "cache_size": [1e-300, 1e300],
    "max_iter": [0, 1, 1e300],
}


@pytest.mark.parametrize(
    ("kind", "name", "value"),
    [(kind, name, value) for kind in ALL for name in ENDS if name in kind().get_params() for value in ENDS[name]],
)
def test_every_parameter_works_at_both_ends_of_its_range(kind, name, value):
    X, y = overlapping()[0], np.arange(40) % 2
    model = kind(kernel="poly" if name in ("degree", "coef0") else "rbf", **{name: value})
    complaints(model, X, y)
    assert np.isfinite(f(model, X)).all()


def test_a_nu_that_leaves_no_margin_is_reported_without_a_long_search():
    model = NuSVC(nu=0.05, gamma=1)
    assert "Raise nu" in complaints(model, *make_moons(2000, noise=0.3, random_state=0))
    assert model.n_iter_[0] < 1_000_000


def test_a_c_that_overflows_is_named():
    with pytest.raises(InputError, match="lower C"):
        NuSVR(C=1e300).fit(*overlapping())


@pytest.mark.parametrize("nu", [0.01, 0.1, 0.5])
def test_points_on_the_envelope_are_not_outliers(nu):
    X, _ = overlapping()
    assert (OneClassSVM(nu=nu).fit_predict(X) == -1).mean() <= nu
    assert_array_equal(OneClassSVM(nu=nu).fit_predict(np.ones((5, 2))), 1)


def test_a_kernel_that_is_not_positive_on_the_data_is_reported():
    with pytest.warns(UserWarning, match="not positive on this data"):
        SVC(kernel="sigmoid", gamma=1).fit([[1], [2]], [0, 1])


@pytest.mark.parametrize("kind", ALL)
def test_reversing_the_rows_gives_the_same_model(kind):
    X, y = overlapping()
    assert_allclose(f(kind().fit(X[::-1], y[::-1]), X), f(kind().fit(X, y), X), atol=2e-3)


def test_a_tied_vote_goes_to_the_larger_summed_score():
    X, y = [[0, 0], [4, 0], [5, 1], [3, 5], [1, 4], [-1, 1]], [0, 0, 1, 1, 2, 2]
    near = np.random.default_rng(0).normal([2.45, 3.09], 0.3, (3000, 2))
    model = SVC(kernel="linear", C=100).fit(X, y)
    assert_array_equal(model.predict(near), model.decision_function(near).argmax(axis=1))
    ab, ac, bc = model.set_params(decision_function_shape="ovo").decision_function(near).T
    tied = ((ab > 0) == (bc > 0)) & ((ab > 0) != (ac > 0))
    assert tied.any()
    assert_array_equal(model.predict(near)[tied], np.argmax([ab + ac, bc - ab, -ac - bc], axis=0)[tied])


@pytest.mark.parametrize("scheme", ["ovo", "ovr"])
@pytest.mark.parametrize("kernel", ["linear", "rbf"])
def test_twelve_classes_of_one_point_each_keep_their_own(scheme, kernel):
    angles = np.arange(12) * np.pi / 6
    X = np.column_stack([np.cos(angles), np.sin(angles)])
    assert_array_equal(SVC(kernel=kernel, multiclass=scheme).fit(X, range(12)).predict(X), range(12))


@pytest.mark.parametrize("labels", [[0.2, 0.7, 1.5], ["01", "1", "1.0"], ["été", "ete", "Été"], [-1, 2**60, 2**60 + 1]])
def test_labels_stay_distinct_and_come_back_as_typed(labels):
    X, y = [[0], [0.1], [1], [1.1], [2], [2.1]], np.repeat(labels, 2).tolist()
    model = SVC(C=10).fit(X, y)
    assert model.predict(X).tolist() == y
    assert model.score(X, y) == 1


@pytest.mark.parametrize(
    "unused", [{"degree": 3.0}, {"degree": -2.5}, {"coef0": None}, {"kernel": "linear", "gamma": -1}]
)
def test_a_setting_that_the_kernel_does_not_use_is_ignored(unused):
    X, y = overlapping()
    assert_array_equal(f(SVC(**unused).fit(X, y), X), f(SVC(kernel=unused.get("kernel", "rbf")).fit(X, y), X))
