"""The compiled kernels give the values of their formulas, however the rows are stored."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse

from svmstudio.engine.gram import Weights
from svmstudio.engine.kernels import KERNELS, Kernel, column_variances, default_gamma
from svmstudio.engine.model import Model
from svmstudio.engine.rows import choose_centre
from svmstudio.errors import InputError
from tests.reference import gram, gram_of

GENERAL = [name for name, form in KERNELS.items() if not form.lift]
STORES = [np.asarray, sparse.csr_array]


def computed(kernel, S, T):
    """Return k(s, t) from a model that has one machine for each s."""
    count = S.shape[0]
    each = Weights(np.arange(count + 1), np.arange(count), np.ones(count))
    centre = choose_centre(kernel, S, balanced=False)
    return Model("regress", kernel, S, np.arange(count), each, np.zeros(count), centre).values(T).T


def rows(seed, count, width, filled=1.0, signed=True):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(count, width)) * (rng.random((count, width)) < filled) / np.sqrt(max(1, width * filled))
    X[count // 2] *= filled == 1
    return X if signed else np.abs(X)


@pytest.mark.parametrize("name", KERNELS)
@pytest.mark.parametrize("gamma", [0, 1e-9, 0.7, 40, 1e9])
def test_every_kernel_follows_its_formula_in_the_plane(name, gamma):
    S = rows(0, 37, 2, signed=name != "chi2")
    S[5] = 0
    T = np.vstack([S, rows(1, 40, 2, signed=name != "chi2")])
    for degree, coef0 in [(0, 0), (1, -1), (2, 1), (7, 0.5)]:
        kernel = Kernel(name, gamma, degree, coef0)
        expected = gram_of(kernel, S, T)
        for store in STORES:
            values = computed(kernel, store(S), store(T))
            assert_allclose(values, expected, rtol=0, atol=1e-13 * max(1, np.abs(expected).max()))


@pytest.mark.parametrize("name", GENERAL)
@pytest.mark.parametrize(("width", "filled"), [(1, 1), (5, 0.3), (13, 1), (70, 1), (70, 0.2), (2000, 0.004), (40, 0)])
def test_the_way_rows_are_stored_does_not_change_a_kernel(name, width, filled):
    kernel, signed = Kernel(name, 0.6, 3, 0.5), name != "chi2"
    S = rows(2, 39, width, filled, signed)
    for others in (rows(3, 67, width, filled, signed), rows(4, 33, width, 1, signed), rows(5, 3, width, 0.002, signed)):
        T = np.vstack([others, S[:2]])
        expected = gram_of(kernel, S, T)
        for left in STORES:
            for right in STORES:
                assert_allclose(computed(kernel, left(S), right(T)), expected, rtol=1e-13, atol=1e-13)


@pytest.mark.parametrize("name", [name for name, form in KERNELS.items() if form.is_radial])
@pytest.mark.parametrize("filled", [1, 0.2])
def test_a_point_is_at_no_distance_from_itself(name, filled):
    X = rows(6, 50, 90, filled) * 10
    assert_allclose(np.diag(computed(Kernel(name), X, X)), 1, rtol=1e-12)


@pytest.mark.parametrize("store", STORES)
def test_distant_clusters_keep_the_distances_within_them(store):
    X = rows(7, 60, 30, 0.5)
    X[::2, :3] += 1e8
    assert_allclose(computed(Kernel("rbf"), store(X), store(X)), gram("rbf", X, X), atol=1e-7)


def test_the_gaussian_is_right_far_into_its_tail():
    T = np.linspace(0, 26, 500)[:, None]
    assert_allclose(computed(Kernel("rbf"), T[:1], T)[0], np.exp(-(T[:, 0] ** 2)), rtol=1e-12)


@pytest.mark.parametrize("store", STORES)
def test_a_constant_column_has_no_variance_and_a_small_one_keeps_its_own(store):
    k = np.arange(1000.0)
    X = np.column_stack([np.full(1000, 0.1), np.full(1000, 1.7e9 + 0.1), 1e-12 * k, k + 1.7e9, k % 2])
    variances = column_variances(store(X))
    assert_array_equal(variances[:2], 0)
    assert_allclose(variances[2:], [1e-24 * k.var(), k.var(), 0.25], rtol=1e-9)


@pytest.mark.parametrize("store", STORES)
def test_the_default_gamma_counts_a_row_as_often_as_its_weight(store):
    X, weights = rows(8, 30, 4, 0.6), np.arange(30) % 4
    X[:, 0] += 1e6
    X[0] = [0, 1e12, 0, 0]
    spread = X.repeat(weights, axis=0).var(axis=0).sum()
    assert default_gamma("rbf", store(X), weights.astype(float)) == pytest.approx(1 / spread)
    assert default_gamma("laplacian", store(X), weights.astype(float)) == pytest.approx(spread**-0.5)


@pytest.mark.parametrize("name", ["rbf", "linear", "poly"])
def test_a_model_refuses_rows_of_another_width(name):
    with pytest.raises(InputError, match=r"5 features.* 3"):
        computed(Kernel(name), rows(0, 4, 3), rows(0, 4, 5))
