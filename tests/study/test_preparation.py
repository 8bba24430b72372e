import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from sklearn.compose import make_column_transformer
from sklearn.datasets import load_digits
from sklearn.decomposition import PCA
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, OneHotEncoder, StandardScaler, normalize

from svmstudio.errors import InputError
from svmstudio.study.learning import preparation
from svmstudio.study.learning.preparation import Plan, Preparation
from tests.reference import dense, stripes
from tests.tables import blobs, customers, method, numeric


def fitted(dataset, **options):
    chosen = method(**options)
    return Preparation.fit(chosen.plan, dataset, chosen.settings)


def counts(width=30):
    return sparse.csr_array(np.random.default_rng(0).poisson(0.3, (60, width)).astype(float))


def test_gaps_categories_and_scales_are_learnt_from_the_training_rows_as_in_scikit_learn():
    data, _ = customers()
    numbers = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
    levels = make_pipeline(SimpleImputer(strategy="most_frequent"), OneHotEncoder(sparse_output=False))
    peer = make_column_transformer((numbers, [0]), (levels, [1]), (numbers, [2])).fit(data.X[:60])
    found = fitted(data.take(np.arange(60)))
    assert_allclose(found.apply(data.X[60:]), peer.transform(data.X[60:]), atol=1e-12)
    assert found.names == ("age", "town = Évry", "town = Lyon", "town = Nice", "joined")


def test_a_category_absent_from_the_training_rows_gets_no_column():
    data, _ = customers()
    found = fitted(data.take(np.flatnonzero(data.X[:, 1] != 2)))
    assert "town = Nice" not in found.names
    assert_array_equal(found.apply(np.array([[40.0, 2, 100]]))[0, 1:3], 0)


def test_range_is_from_minus_one_to_one():
    X = blobs().X
    assert_allclose(fitted(blobs(), scale="range").apply(X), MinMaxScaler((-1, 1)).fit_transform(X), atol=1e-12)


def test_log_takes_zeros_and_negative_numbers_and_does_not_depend_on_the_unit():
    x = np.array([0.0, 2, 8, -4, 4])  # The geometric mean of the sizes is 4, so the knee is 1.
    expected = StandardScaler().fit_transform(np.log([[1], [3], [9], [1 / 5], [5]]))
    for X in (x[:, None], 1e6 * x[:, None]):
        assert_allclose(fitted(numeric(X, x > 0), scale="log").apply(X), expected)


@pytest.mark.parametrize("whiten", [True, False])
@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
def test_pca_matches_scikit_learn(whiten, form):
    X = dense(counts())
    found = Preparation.fit(Plan("standard", 4, whiten), numeric(form(X[:40]), np.arange(40) % 2), method().settings)
    peer = make_pipeline(StandardScaler(), PCA(4, whiten=whiten)).fit(X[:40])
    assert_allclose(np.abs(found.apply(form(X[40:]))), np.abs(peer.transform(X[40:])), atol=1e-9)
    assert found.names == ("PC1", "PC2", "PC3", "PC4") and found.column_of(0) is None


def test_whitening_does_not_magnify_a_component_of_rounding():
    X = np.repeat(stripes()[0], 2, axis=1) * (1, 0.3) + 1.7e9
    assert_allclose(fitted(numeric(X, stripes()[1]), scale="none", pca=2).apply(X).std(axis=0, ddof=1), (1, 0))


def test_too_many_components_are_refused_with_the_limit():
    with pytest.raises(InputError, match="from 1 to 3 components"):
        fitted(blobs(), pca=4)


@pytest.mark.parametrize("scale", ["auto", "standard", "log", "range", "none"])
def test_sparse_data_stays_sparse_and_is_not_changed(scale):
    X = counts()
    prepared = fitted(numeric(X, np.arange(60) % 2), scale=scale).apply(X)
    assert sparse.issparse(prepared) and prepared.nnz == X.nnz
    assert_array_equal(dense(X), dense(counts()))
    if scale == "auto":
        assert_allclose(dense(prepared), dense(StandardScaler(with_mean=False).fit_transform(X)))


def test_tf_idf_is_left_alone_and_pixels_share_one_scale():
    X = sparse.csr_array(normalize(counts()))
    assert_array_equal(dense(fitted(numeric(X, np.arange(60) % 2)).apply(X)), dense(X))
    X, y = load_digits(return_X_y=True)
    assert_array_equal(fitted(numeric(X, y)).apply(X), X / 16)


@pytest.mark.parametrize("options", [{"kernel": "chi2"}, {"kernel": "linear", "formulation": "one_class"}])
def test_nothing_is_centred_where_the_origin_matters(options):
    X = np.abs(blobs().X)
    assert_allclose(fitted(replace(blobs(), X=X), **options).apply(X), X / X.std(axis=0))


def test_chi2_names_a_negative_column():
    with pytest.raises(InputError, match='"x0"'):
        fitted(blobs(), kernel="chi2")


@pytest.mark.parametrize("scale", ["auto", "range"])
def test_a_constant_becomes_zero_and_a_tiny_or_shifted_column_is_kept(scale):
    k = np.arange(1000.0)
    X = np.column_stack([k, np.full(1000, 0.1), 1e-12 * k, k + 1.7e9, np.full(1000, np.nan)])
    prepared = fitted(numeric(X, k % 2), scale=scale).apply(X)
    assert_array_equal(prepared[:, [1, 4]], 0)
    assert_allclose(prepared[:, 2:4], prepared[:, [0, 0]], atol=1e-9)


def test_a_column_too_large_to_square_is_named():
    with pytest.raises(InputError, match=r'"x1".*too large'):
        fitted(replace(blobs(), X=blobs().X * (1, 1e200, 1)))


def test_too_many_categories_are_refused_before_they_are_coded(monkeypatch):
    monkeypatch.setattr(preparation, "MOST_CODED_CELLS", 400)
    with pytest.raises(InputError, match='"town" has 3 categories'):
        fitted(customers()[0])


def test_column_of_follows_a_number_past_the_columns_of_a_category():
    data, _ = customers()
    found = fitted(data)
    column, offset, scale = found.column_of(2)
    assert_allclose(found.apply(data.X[:5])[:, column], (data.X[:5, 2] - offset) / scale)
    assert found.column_of(1) is None and fitted(data, scale="log").column_of(0) is None


def test_describing_a_method_imports_nothing_slow():
    code = "import sys, svmstudio.study.learning.method; assert not {'numba', 'scipy', 'sklearn'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
