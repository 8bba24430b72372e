from dataclasses import replace

import numpy as np
import pytest
import sklearn.svm
from numpy.testing import assert_allclose, assert_array_equal
from sklearn import metrics as peer
from sklearn.decomposition import PCA
from sklearn.model_selection import KFold, StratifiedKFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from svmstudio.errors import InputError
from svmstudio.study.learning.evaluation import cross_validate, folds, is_imbalanced, metrics, split_holdout
from svmstudio.study.progress import Cancelled
from tests.tables import blobs, method, numeric, wave


@pytest.mark.parametrize(("data", "kind"), [(blobs(classes=3), StratifiedKFold), (wave(), KFold)])
def test_folds_are_scikit_learns(data, kind):
    expected = kind(4, shuffle=True, random_state=7).split(data.X, data.y)
    assert [test.tolist() for _, test in folds(data, 4, 7)] == [test.tolist() for _, test in expected]


def test_a_rare_class_is_named_before_starting():
    with pytest.raises(InputError, match=r'"rare" \(1\)'):
        cross_validate(method(), numeric(np.arange(10.0)[:, None], ["usual"] * 9 + ["rare"]))


def test_a_holdout_is_stratified_seeded_and_leaves_every_class_to_train_on():
    data = numeric(np.zeros((101, 1)), [0] * 80 + [1] * 20 + [2])
    train, test = split_holdout(data, 0.2, 1)
    assert np.bincount(data.y[test]).tolist() == [16, 4] and sorted([*train, *test]) == list(range(101))
    assert_array_equal(split_holdout(data, 0.2, 1)[1], test)
    assert not np.array_equal(split_holdout(data, 0.2, 2)[1], test) and not len(split_holdout(data, 0, 1)[1])
    assert len(split_holdout(numeric(np.zeros((100, 1)), np.arange(100) // 2), 0.2)[1]) == 20
    assert is_imbalanced(data) and not is_imbalanced(blobs()) and not is_imbalanced(wave())


def test_metrics_are_scikit_learns():
    a, b = np.random.default_rng(0).choice(3, (2, 50), p=(0.7, 0.2, 0.1))
    assert metrics("classify", a, b) == pytest.approx(
        {"accuracy": peer.accuracy_score(a, b), "balanced_accuracy": peer.balanced_accuracy_score(a, b)}
    )
    assert metrics("regress", a, b) == pytest.approx(
        {"r2": peer.r2_score(a, b), "rmse": peer.root_mean_squared_error(a, b)}
    )
    assert metrics("regress", np.full(3, 0.1), np.zeros(3))["r2"] == 0


def test_cross_validation_equals_a_pipeline_fitted_inside_each_fold():
    data = blobs()
    pipeline = make_pipeline(StandardScaler(), PCA(2, whiten=True), sklearn.svm.SVC(gamma=2))
    expected = cross_val_score(pipeline, data.X, data.y, cv=StratifiedKFold(5, shuffle=True, random_state=3))
    found = cross_validate(method(gamma=2, pca=2), data, 5, 3)
    assert_allclose([fold["accuracy"] for fold in found.folds], expected)
    assert (found.mean["accuracy"], found.spread["accuracy"]) == pytest.approx((expected.mean(), expected.std()))


def test_a_test_row_has_no_effect_on_how_the_others_of_its_fold_are_predicted():
    data, chosen = wave(), method("epsilon_svr", scale="log", pca=2)
    first, *others = folds(data)[0][1]
    X, y = data.X.copy(), data.y.copy()
    X[first], y[first] = 1e6, -1e9
    before, after = cross_validate(chosen, data), cross_validate(chosen, replace(data, X=X, y=y))
    assert_array_equal(before.predicted[others], after.predicted[others])


def test_cross_validation_can_be_cancelled_and_owns_up_to_stopping_early():
    with pytest.raises(Cancelled):
        cross_validate(method(), blobs(), cancelled=lambda: True)
    assert "limit of steps" in cross_validate(method(max_pairs=2), blobs()).trouble
