"""The learners that are not SVMs, against scikit-learn, SciPy and their own optimality conditions."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import sparse
from scipy.interpolate import CubicSpline, make_smoothing_spline
from scipy.special import softmax
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import LogisticRegression
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from svmstudio.engine.kernels import Kernel
from svmstudio.errors import InputError
from svmstudio.study.learners import dense
from svmstudio.study.learners.softmax import probabilities
from svmstudio.study.learners.table import LEARNERS, Setup
from svmstudio.study.learners.training import start

OTHERS = [name for name, learner in LEARNERS.items() if not learner.is_svm]


def fit(name, X, y, weights=None, **settings):
    return start(Setup(name, **settings), X, y, weights).run()


def f(fitted, X):
    return fitted.model.values(X).squeeze()


def predict(fitted, X):
    return fitted.model.decide(fitted.model.values(X))


def curve(count=40, features=1, seed=0):
    rng = np.random.default_rng(seed)
    X = rng.uniform(-2, 2, (count, features))
    return X, np.sin(2 * X[:, 0]) + X.sum(axis=1) + 0.2 * rng.normal(size=count), rng.uniform(0.5, 2, count)


def blobs(classes, count=90, spread=1.0, seed=0):
    y = np.arange(count) % classes
    centres = 2 * np.column_stack([np.cos(2 * np.pi * y / classes), np.sin(2 * np.pi * y / classes)])
    return centres + spread * np.random.default_rng(seed).normal(size=(count, 2)), y


def test_the_line_through_three_points_is_the_one_worked_by_hand():
    line = fit("least_squares", np.array([[0.0], [1.0], [2.0]]), np.array([1.0, 2.0, 4.0])).model
    assert_allclose([line.normals[0, 0], line.intercepts[0]], [1.5, 5 / 6])


@pytest.mark.parametrize("name", ["least_squares", "gradient_descent"])
@pytest.mark.parametrize("layout", [np.asarray, sparse.csr_array])
def test_a_line_solves_the_weighted_normal_equation(name, layout):
    X, y, weights = curve(features=3)
    rows = np.column_stack([X, np.ones(len(X))])
    theta = np.linalg.solve(rows.T * weights @ rows, rows.T @ (weights * y))
    fitted = fit(name, layout(X), y, weights, tolerance=1e-7)
    assert fitted.converged
    assert_allclose(f(fitted, X), rows @ theta, atol=1e-4)


def test_each_step_of_the_descent_is_the_rate_times_the_gradient():
    X, y = np.array([[1.0], [2.0]]), np.array([2.0, 3.0])
    descent = fit("gradient_descent", X, y, rate=0.1, steps=2).trace
    assert_allclose(descent.path, [[0, 0], [0.4, 0.25], [0.6625, 0.415]])
    assert_allclose(descent.costs, [np.mean((w * X[:, 0] + b - y) ** 2) / 2 for w, b in descent.path])


def test_a_rate_past_two_over_the_curvature_diverges_and_says_so():
    X, y = np.array([[-2.0], [2.0]]), np.array([0.0, 3.0])  # The curvatures are 4 and 1.
    assert fit("gradient_descent", X, y, rate=0.49).converged
    for rate in (0.51, 1e6, 1e300):
        wild = fit("gradient_descent", X, y, rate=rate)
        assert "diverges" in wild.trouble
        assert "below 0.5." in wild.trouble
        assert np.isfinite(f(wild, X)).all()
    assert "more steps" in fit("gradient_descent", X, y, rate=0.001, steps=10).trouble


@pytest.mark.parametrize("count", [30, 700])
def test_kernel_ridge_is_scikit_learns(count):
    X, y, weights = curve(count, 2)
    theirs = KernelRidge(alpha=0.3, kernel="rbf", gamma=0.7).fit(X, y, weights)
    ours = fit("kernel_ridge", X, y, weights, kernel=Kernel("rbf", 0.7), penalty=0.3)
    assert_allclose(f(ours, X + 0.1), theirs.predict(X + 0.1), atol=1e-9)


@pytest.mark.parametrize("penalty", [10, 1e-2, 1e-5, 1e-8])
@pytest.mark.parametrize(("name", "gamma"), [("rbf", 1), ("rbf", 30), ("rbf", 3000), ("poly", 0.5), ("linear", 1)])
def test_kernel_ridge_on_one_feature_is_scikit_learns_whatever_the_rank(name, gamma, penalty):
    X, y, weights = curve(800)
    theirs = KernelRidge(alpha=penalty, kernel=name, gamma=gamma, coef0=1).fit(X, y, weights)
    ours = fit("kernel_ridge", X, y, weights, kernel=Kernel(name, gamma, coef0=1), penalty=penalty)
    assert_allclose(f(ours, 0.99 * X), theirs.predict(0.99 * X), atol=1e-10 / penalty + 1e-10)


def test_without_a_penalty_kernel_ridge_interpolates_or_says_that_it_cannot():
    X, y, _ = curve()
    exact = fit("kernel_ridge", X, y, kernel=Kernel("laplacian"), penalty=0)
    assert_allclose(f(exact, X), y, atol=1e-8)
    assert exact.warning is None
    line = fit("kernel_ridge", X, y, kernel=Kernel("linear"), penalty=0)
    assert_allclose(f(line, X), X[:, 0] * (X[:, 0] @ y) / (X[:, 0] @ X[:, 0]))
    assert "singular" in line.warning


def test_too_many_rows_for_a_gram_matrix_are_refused():
    X, y, _ = curve(dense.MOST_ROWS + 1)
    with pytest.raises(InputError, match="up to 12,000 rows"):
        fit("kernel_ridge", X, y)


@pytest.mark.parametrize("penalty", [1e-4, 0.1, 100])
def test_the_spline_is_scipys(penalty):
    X, y, weights = curve()
    order = X[:, 0].argsort()
    theirs = make_smoothing_spline(X[order, 0], y[order], weights[order], penalty)
    ours, between = fit("spline", X, y, weights, penalty=penalty), np.linspace(X.min(), X.max(), 300)
    assert_allclose(f(ours, between[:, None]), theirs(between), atol=1e-6)
    for end, step in ((X.min(), -3), (X.max(), 3)):  # Beyond the data it goes straight on.
        assert_allclose(f(ours, np.array([[end + step]])), theirs(end) + step * theirs(end, 1), atol=1e-5)


def test_the_spline_goes_from_interpolation_to_the_straight_line():
    X, y, _ = curve(12)
    order, between = X[:, 0].argsort(), np.linspace(X.min(), X.max(), 50)
    through = CubicSpline(X[order, 0], y[order], bc_type="natural")
    assert_allclose(f(fit("spline", X, y, penalty=0), between[:, None]), through(between), atol=1e-8)
    assert_allclose(f(fit("spline", X, y, penalty=1e12), X), np.polyval(np.polyfit(X[:, 0], y, 1), X[:, 0]), atol=1e-8)


def test_points_that_nearly_meet_give_the_spline_of_points_that_do():
    X, y, _ = curve()
    twice, others = np.vstack([X, X]), np.append(y, y + 0.5)
    near = fit("spline", np.vstack([X, X + 1e-13]), others)
    assert_allclose(f(near, X), f(fit("spline", twice, others), X), atol=1e-8)


@pytest.mark.parametrize("penalty", [0.1, 1e-4])
def test_logistic_regression_on_a_crowded_plane_is_at_the_optimum(penalty):
    rng = np.random.default_rng(0)
    X, weights = rng.uniform(-1, 1, (1000, 2)), rng.uniform(0.5, 2, 1000)
    y = (X.prod(axis=1) + 0.1 * rng.normal(size=1000) > 0).astype(int)
    ours = fit("kernel_logistic", X, y, weights, kernel=Kernel("rbf", 0.5), penalty=penalty)
    gram, alpha = np.exp(-0.5 * ((X[:, None] - X) ** 2).sum(axis=2)), ours.model.coefficients()[:, 0]
    pushes = weights * (1 / (1 + np.exp(-(gram @ alpha + ours.model.intercepts[0]))) - y)
    assert ours.converged and abs(pushes.sum()) < 1e-4
    assert_allclose(gram @ (pushes + penalty * alpha), 0, atol=1e-4)


@pytest.mark.parametrize("classes", [2, 4])
def test_logistic_regression_with_the_linear_kernel_is_scikit_learns(classes):
    X, y = blobs(classes)
    weights = np.linspace(0.5, 2, len(y))
    theirs = LogisticRegression(alpha=1 / 2, tol=1e-12, max_iter=10_000).fit(X, y, weights)
    ours = fit("kernel_logistic", X, y, weights, kernel=Kernel("linear"), penalty=0.5)
    assert ours.converged
    assert_allclose(probabilities(ours.model.values(X)), theirs.predict_proba(X), atol=1e-5)


@pytest.mark.parametrize("penalty", [1e-3, 0.1, 10])
def test_kernel_logistic_regression_is_at_its_optimum_from_any_start(penalty):
    X, y = blobs(3)
    settings, gram = Setup("kernel_logistic", Kernel("rbf", 0.5), penalty=penalty), rbf_kernel(X, gamma=0.5)
    elsewhere = start(settings, X[:70] + 0.1, y[:70]).run()
    for fitted in (start(settings, X, y).run(), start(settings, X, y, previous=elsewhere).run()):
        alpha = fitted.model.coefficients()
        misses = softmax(gram @ alpha + fitted.model.intercepts, axis=1) - np.eye(3)[y]
        assert fitted.converged
        assert_allclose(gram @ (misses + penalty * alpha), 0, atol=1e-4)
        assert_allclose(misses.sum(axis=0), 0, atol=1e-4)


def test_logistic_regression_refuses_a_kernel_that_is_not_positive():
    with pytest.raises(InputError, match="not positive"):
        fit("kernel_logistic", *blobs(2), kernel=Kernel("sigmoid"))


def test_the_perceptron_separates_what_a_line_can_and_says_when_it_has_not():
    X, y = blobs(2, spread=0.4)
    separated = fit("perceptron", X + 1e6, y)
    assert (predict(separated, X + 1e6) == y).all()
    assert separated.warning is None
    assert "never settles" in fit("perceptron", *blobs(2, spread=3)).warning


def test_a_network_learns_xor():
    X, y = np.array([[0.0, 0], [1, 1], [0, 1], [1, 0]]), np.array([0, 0, 1, 1])
    assert (predict(fit("network", X, y, penalty=0.001), X) == y).all()


@pytest.mark.parametrize("name", ["network", "network_regression"])
def test_a_networks_arrays_answer_as_scikit_learn_does(name):
    X, y = blobs(3)
    fitted = fit(name, X, y if name == "network" else X[:, 0] ** 2)
    level = 0 if name == "network" else np.mean(X[:, 0] ** 2)
    assert_allclose(predict(fitted, X + 0.3), fitted.trace.predict(X + 0.3 - X.mean(axis=0)) + level, atol=1e-9)


@pytest.mark.parametrize("layout", [np.asarray, sparse.csr_array])
def test_a_tree_is_scikit_learns(layout):
    (X, y), (new, _) = blobs(3), blobs(3, seed=1)
    theirs = DecisionTreeClassifier(max_depth=3, random_state=0).fit(X, y)
    assert_allclose(f(fit("tree", layout(X), y, depth=3), layout(new)), theirs.predict_proba(new))
    theirs = DecisionTreeRegressor(max_depth=3, random_state=0).fit(X, X[:, 0] * y)
    assert_allclose(f(fit("tree_regression", layout(X), X[:, 0] * y, depth=3), new), theirs.predict(new))


def example(name):
    return blobs(2, spread=0.5) if LEARNERS[name].task == "classify" else curve()[:2]


@pytest.mark.parametrize("name", [name for name in OTHERS if name != "gradient_descent"])
def test_a_large_offset_changes_nothing(name):
    X, y = example(name)
    assert_allclose(predict(fit(name, X + 1.7e9, y), X + 1.7e9), predict(fit(name, X, y), X), atol=0.05)


@pytest.mark.parametrize("name", OTHERS)
def test_a_row_without_weight_takes_no_part(name):
    X, y = example(name)
    padded = fit(name, np.vstack([X[:1] + 9, X]), np.append(y[1], y), np.append(0.0, np.ones(len(y))))
    assert_allclose(f(padded, X), f(fit(name, X, y), X), atol=1e-9)


@pytest.mark.parametrize("name", OTHERS)
def test_degenerate_data_gives_a_finite_model(name):
    classifies = LEARNERS[name].task == "classify"
    for X, y in (
        (np.ones((4, 1)), np.array([0, 1, 0, 1])),
        (np.eye(2)[: 1 + classifies, :1], np.arange(1 + classifies)),
    ):
        fitted = fit(name, X, y if classifies else y * 1.0)
        assert fitted.finished
        assert np.isfinite(f(fitted, np.array([[0.0], [5.0]]))).all()
