from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import sklearn.svm
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from sklearn.compose import TransformedTargetRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from svmstudio.errors import InputError
from svmstudio.files.models.loaded import LoadedPredictor
from svmstudio.study.dataset import Feature
from tests.tables import TOWNS, blobs, customers, method, numeric, wave


@pytest.fixture(scope="module")
def model():
    return LoadedPredictor.of(method().fit(customers()[0]))


@pytest.mark.parametrize("balanced", [False, True])
def test_a_classifier_equals_a_scaler_and_scikit_learns_svc(balanced):
    data = blobs().take(np.r_[0:120:2, 1:40:2])
    svc = sklearn.svm.SVC(gamma=1 / 3, tol=1e-6, class_weight="balanced" if balanced else None)
    peer, new = make_pipeline(StandardScaler(), svc).fit(data.X, data.y), blobs(seed=1).X
    found = method(tolerance=1e-6, balanced=balanced).fit(data)
    assert_allclose(found.decision_function(new), peer.decision_function(new), atol=1e-4)
    assert_allclose(found.decision_function(sparse.csr_array(new)), peer.decision_function(new), atol=1e-4)


def test_a_regression_answers_in_the_targets_own_units():
    data, svr = wave(), make_pipeline(StandardScaler(), sklearn.svm.SVR(gamma=0.5, tol=1e-6))
    peer = TransformedTargetRegressor(svr, transformer=StandardScaler()).fit(data.X, data.y)
    assert_allclose(method("epsilon_svr", tolerance=1e-6).fit(data).predict(data.X), peer.predict(data.X), rtol=1e-5)


def test_a_dataframe_is_matched_by_name_with_its_text_dates_and_gaps(model):
    data, frame = customers(seed=1)
    expected = model.values(data.X)[:, 0]
    assert_array_equal(model.decision_function(frame.assign(extra="?")[["joined", "extra", "town", "age"]]), expected)
    assert_array_equal(model.decision_function(frame.convert_dtypes()), expected)
    assert_array_equal(model.decision_function(frame.astype({"town": "category", "joined": str})), expected)
    assert_array_equal(model.decision_function(frame.to_numpy()), expected)
    assert set(model.predict(frame)) == {"left", "stayed"} and model.predict(frame[:0]).shape == (0,)


def test_an_array_gives_dates_as_text_or_as_days(model):
    assert model.decision_function([[30, "Lyon", "1970-01-11"]]) == model.decision_function([[30, "Lyon", 10]])


def test_a_missing_column_an_unseen_category_and_a_word_for_a_number_are_named(model):
    _, frame = customers()
    with pytest.raises(InputError, match='missing: "age"'):
        model.predict(frame.drop(columns="age"))
    with pytest.raises(InputError, match=r'"town".*never saw: "Oslo"'):
        model.predict(frame.replace("Nice", "Oslo"))
    with pytest.raises(InputError, match=r'"age".*4O'):
        model.predict(frame.assign(age="4O"))
    with pytest.raises(InputError, match='More than one column is called "age"'):
        model.predict(pd.concat([frame, frame.age], axis=1))
    with pytest.raises(InputError, match='"age" holds infinity'):
        model.predict(frame.assign(age=np.inf))


def test_another_files_levels_and_classes_are_mapped_to_the_models(model):
    data, _ = customers(seed=1)
    X = data.X * (1, -1, 1) + (0, 2, 0)
    features = data.features[0], Feature("town", "category", (*TOWNS[::-1], "declared only")), data.features[2]
    other = replace(data, X=X, features=features, y=2 - data.y, classes=("unused", "stayed", "left"))
    assert_array_equal(model.predict_dataset(other), model.values(data.X)[:, 0] > 0)
    assert_array_equal(model.truth(other), data.y)
    assert_array_equal(other.X, data.X * (1, -1, 1) + (0, 2, 0))
    with pytest.raises(InputError, match='never saw: "Left"'):
        model.truth(replace(data, classes=("Left", "stayed")))


def test_a_level_that_only_held_out_rows_have_is_no_error_but_another_files_is():
    data, _ = customers()
    model = method().fit(data.take(np.flatnonzero(data.X[:, 1] != 2)))
    assert len(model.predict_dataset(data)) == len(data)
    with pytest.raises(InputError, match='never saw: "Nice"'):
        model.predict_dataset(customers()[0])


def test_labels_match_by_value_unless_a_file_tells_them_apart():
    data = blobs()
    model = method().fit(replace(data, classes=("-1", "+1")))
    assert_array_equal(model.truth(replace(data, classes=(-1, 1))), data.y)
    with pytest.raises(InputError, match="never saw"):
        model.truth(replace(data, classes=("01", "1")))
    model = method().fit(replace(data, classes=("01", "1")))
    assert_array_equal(model.truth(replace(data, y=0 * data.y, classes=(1,))), 1)


def test_a_class_missing_from_the_training_rows_does_not_shift_the_labels():
    X = np.array([[0.0], [1], [10], [11], [20], [21]])
    model = method(C=10).fit(numeric(X, list("aabbcc")).take(np.arange(2, 6)))
    assert model.predict(X[2:]).tolist() == list("bbcc")


@pytest.mark.filterwarnings("error")
def test_dates_with_a_zone_are_taken_in_utc(model):
    frame = customers(seed=1)[1]
    zoned = frame.assign(joined=pd.to_datetime(frame["joined"], utc=True).dt.tz_convert("Etc/GMT-9"))
    assert_allclose(model.decision_function(zoned), model.decision_function(frame))


def test_components_of_fewer_rows_than_columns_are_those_of_the_covariance():
    X = np.random.default_rng(0).normal(size=(12, 40))
    found = method(scale="none", pca=3).fit(numeric(X, np.arange(12) % 2)).preparation.apply(X)
    variances, axes = np.linalg.eigh(np.cov(X.T))
    assert_allclose(abs(found), abs((X - X.mean(axis=0)) @ axes[:, :-4:-1] / variances[:-4:-1] ** 0.5), atol=1e-9)
