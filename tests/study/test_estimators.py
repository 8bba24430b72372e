"""The estimators stand in for scikit-learn's: changing the import is enough."""

import pickle
from concurrent.futures import ThreadPoolExecutor

import joblib
import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from sklearn import svm
from sklearn.calibration import CalibratedClassifierCV
from sklearn.datasets import load_iris, make_classification, make_moons
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import check_estimator

from svmstudio import SVC, SVR, NuSVC, NuSVR, OneClassSVM
from tests.reference import dense, gram

pytestmark = pytest.mark.filterwarnings("error::sklearn.exceptions.ConvergenceWarning")
ALL = [SVC, NuSVC, SVR, NuSVR, OneClassSVM]
every_estimator = pytest.mark.parametrize("kind", ALL)
both_stores = pytest.mark.parametrize("store", [np.asarray, sparse.csr_matrix])

INFEASIBLE = "its weights make one class too light for nu = 0.5"
EXPECTED_FAILURES = {
    NuSVC: {
        "check_class_weight_classifiers": INFEASIBLE,
        "check_sample_weight_equivalence_on_dense_data": INFEASIBLE,
        "check_sample_weight_equivalence_on_sparse_data": INFEASIBLE,
    }
}


def sample(classes=2, count=120):
    X, y = make_classification(count, 6, n_informative=4, n_classes=classes, flip_y=0.1, random_state=1)
    return X * (np.abs(X) > 0.3) / 2, y


def f(estimator, X):
    return getattr(estimator, "decision_function", estimator.predict)(X)


@every_estimator
@pytest.mark.filterwarnings("ignore")
def test_the_checks_of_scikit_learn_pass(kind):
    results = check_estimator(kind(), on_fail=None)
    failed = {result["check_name"]: result["exception"] for result in results if result["status"] == "failed"}
    assert failed.keys() == EXPECTED_FAILURES.get(kind, {}).keys(), failed
    assert all("nu = 0.5 is infeasible" in str(error) for error in failed.values())


@pytest.mark.parametrize(("kind", "classes"), [(kind, 2) for kind in ALL] + [(SVC, 4), (NuSVC, 4)])
@pytest.mark.parametrize("kernel", ["linear", "rbf", "poly"])
@both_stores
def test_fitted_attributes_and_their_signs_are_those_of_scikit_learn(kind, classes, kernel, store):
    X, y = sample(classes)
    noise = np.random.default_rng(0).normal(size=len(y))
    y = np.array(list("dbca"))[y] if kind in (SVC, NuSVC) else y + noise
    X = store(X + (kind is OneClassSVM))
    options = {"kernel": kernel, "gamma": "scale", "coef0": 1, "tol": 1e-8}
    options |= {"nu": 0.83} if "nu" in kind().get_params() else {}
    options |= {"decision_function_shape": "ovo"} if classes > 2 else {}
    ours, theirs = kind(**options).fit(X, y), getattr(svm, kind.__name__)(**options).fit(X, y)
    for name in ("support_", "n_support_", "classes_", "class_weight_", "shape_fit_", "fit_status_", "n_features_in_"):
        if hasattr(theirs, name):
            assert_array_equal(getattr(ours, name), getattr(theirs, name), err_msg=name, strict=True)
    for name in ("support_vectors_", "dual_coef_", "intercept_", "coef_", "offset_"):
        assert hasattr(ours, name) == hasattr(theirs, name), name
        if hasattr(theirs, name):
            mine, expected = getattr(ours, name), getattr(theirs, name)
            assert sparse.issparse(mine) == sparse.issparse(expected), name
            # LIBSVM keeps its kernel values in single precision.
            assert_allclose(dense(mine), dense(expected), rtol=1e-3, atol=1e-3, err_msg=name, strict=True)
    assert np.shape(ours.n_iter_) == np.shape(theirs.n_iter_)
    assert_allclose(f(ours, X), f(theirs, X), rtol=1e-3, atol=1e-3)
    if classes > 2:
        for estimator in (ours, theirs):
            estimator.set_params(decision_function_shape="ovr", break_ties=True)
        assert_allclose(f(ours, X), f(theirs, X), atol=1e-3)
        assert_array_equal(ours.predict(X), theirs.predict(X))


@pytest.mark.parametrize("class_weight", ["balanced", {0: 5, 2: 0.2}])
@pytest.mark.parametrize("gamma", ["auto", "scale"])
def test_class_and_sample_weights_act_as_in_scikit_learn(class_weight, gamma):
    X, y = sample(3)
    y[:30], weights = 1, np.arange(120) % 4 / 2
    ours, theirs = (
        kind(class_weight=class_weight, gamma=gamma, tol=1e-8).fit(X, y, weights) for kind in (SVC, svm.SVC)
    )
    assert_allclose(ours.class_weight_, theirs.class_weight_)
    assert_allclose(f(ours, X), f(theirs, X), atol=1e-4)


@every_estimator
def test_a_row_counts_as_often_as_its_weight_and_keeps_its_number(kind):
    (X, y), weights = sample(3), np.arange(120) % 3
    weighted = kind(tol=1e-9).fit(X, y, weights)
    assert_allclose(f(weighted, X), f(kind(tol=1e-9).fit(X.repeat(weights, 0), y.repeat(weights)), X), atol=1e-7)
    assert weights[weighted.support_].all()
    assert_array_equal(weighted.support_vectors_, X[weighted.support_])


def test_a_class_without_weight_is_never_predicted():
    X, y = sample(3)
    model = SVC(class_weight={0: 0}).fit(X, y)
    assert_array_equal(model.classes_, [1, 2])
    assert_allclose(f(model, X), f(SVC(gamma=model.gamma_).fit(X[y > 0], y[y > 0]), X), atol=2e-3)


def test_one_vs_rest_is_one_machine_for_each_class():
    X, y = sample(4)
    model = SVC(multiclass="ovr", gamma=1, tol=1e-8).fit(X, y)
    alone = [svm.SVC(gamma=1, tol=1e-8).fit(X, y == k) for k in range(4)]
    assert_allclose(f(model, X), np.column_stack([f(machine, X) for machine in alone]), atol=1e-3)
    assert_allclose(gram("rbf", X, model.support_vectors_) @ model.dual_coef_.T + model.intercept_, f(model, X))
    assert_array_equal(model.predict(X), f(model, X).argmax(axis=1))


@every_estimator
def test_a_callable_and_a_precomputed_matrix_equal_the_named_kernel(kind):
    def kernel(S, T):
        return gram("rational", S, T, gamma=0.5)

    (X, y), weights = sample(3), np.arange(120) % 3
    T = X[:50] + 0.1
    expected = f(kind(kernel="rational", gamma=0.5, tol=1e-8).fit(X, y, weights), T)
    called = kind(kernel=kernel, tol=1e-8).fit(X, y, weights)
    assert_allclose(f(called, T), expected, atol=1e-6)
    given = kind(kernel="precomputed", tol=1e-8).fit(kernel(X, X), y, weights)
    assert_allclose(f(given, kernel(T, X)), expected, atol=1e-6)
    assert_allclose(given.model_.machine(0).values(kernel(T, X))[:, 0], given.model_.values(kernel(T, X))[:, 0])


def test_a_callable_may_compare_things_that_are_not_numbers():
    def shared_letters(S, T):
        return [[len(set(s) & set(t)) for t in T] for s in S]

    model = SVC(kernel=shared_letters, C=10).fit(["abc", "abd", "xyz", "xyw"], [0, 0, 1, 1])
    assert_array_equal(model.predict(["ab", "zx"]), [0, 1])


def test_cross_validation_cuts_a_precomputed_matrix_both_ways():
    X, y = load_iris(return_X_y=True)
    assert_allclose(cross_val_score(SVC(kernel="precomputed"), X @ X.T, y), cross_val_score(SVC(kernel="linear"), X, y))


def test_a_pipeline_is_tuned_in_other_processes_on_read_only_data():
    X, y = load_iris(return_X_y=True)
    scores = []
    for kind, jobs in [(SVC, 2), (svm.SVC, 1)]:
        pipeline = make_pipeline(StandardScaler(), kind(gamma=0.25))
        grid = {"svc__C": [0.1, 10], "svc__kernel": ["rbf", "linear"], "standardscaler": [StandardScaler(), None]}
        with joblib.parallel_config(max_nbytes=1):
            search = GridSearchCV(pipeline, grid, n_jobs=jobs, error_score="raise").fit(X, y)
        scores.append(search.cv_results_["mean_test_score"])
    assert_allclose(*scores, atol=0.007)  # One row in 150.


@pytest.mark.parametrize("classes", [2, 3])
def test_probabilities_come_from_calibration(classes):
    X, y = sample(classes)
    ours, theirs = (CalibratedClassifierCV(kind(gamma=1, tol=1e-8)).fit(X, y) for kind in (SVC, svm.SVC))
    assert_allclose(ours.predict_proba(X), theirs.predict_proba(X), atol=1e-3)


@every_estimator
def test_a_data_frame_is_matched_by_its_column_names(kind):
    X, y = sample()
    frame = pd.DataFrame(X, columns=list("abcdef"), index=np.arange(120)[::-1])
    model = kind().fit(frame, pd.Series(y, index=frame.index), pd.Series(np.ones(120)))
    assert_allclose(f(model, frame), f(kind().fit(X, y), X), atol=1e-9)
    with pytest.raises(ValueError, match="feature names"):
        model.predict(frame[list("bacdef")])
    assert not hasattr(model.fit(X, y), "feature_names_in_")


@pytest.mark.parametrize("dtype", ["str", "object", "category"])
def test_labels_may_be_a_column_of_text(dtype):
    X, y = sample(3)
    names = np.array(["b", "c", "d"])
    assert_array_equal(SVC().fit(X, pd.Series(names[y], dtype=dtype)).predict(X), names[SVC().fit(X, y).predict(X)])


def test_several_threads_fit_and_predict_at_once():
    X, y = make_moons(2500, noise=0.3, random_state=0)
    jobs = [(kind, X, y) for kind in ALL] + [(SVC, *sample(5, 1500))]
    expected = [f(kind().fit(X, y), X) for kind, X, y in jobs]
    shared = SVC().fit(X, y)

    def work(kind, rows, targets):
        return f(kind().fit(rows, targets), rows), f(shared, X)

    with ThreadPoolExecutor(4) as pool:
        for (own, common), wanted in zip(pool.map(lambda job: work(*job), jobs * 3), expected * 3, strict=True):
            assert_array_equal(own, wanted)
            assert_array_equal(common, expected[0])


@every_estimator
@both_stores
def test_a_saved_estimator_predicts_the_same_and_can_go_on(kind, store, tmp_path):
    X, y = sample(3)
    X = store(X)
    model = kind(warm_start=True).fit(X, y)
    expected = f(model, X)
    joblib.dump(model, tmp_path / "model")
    for copy in (pickle.loads(pickle.dumps(model)), joblib.load(tmp_path / "model", mmap_mode="r")):
        assert_array_equal(f(copy, X), expected)
        assert_allclose(f(copy.fit(X, y), X), expected, atol=2e-3)


@every_estimator
def test_a_warm_start_saves_steps_and_sees_rows_changed_in_place(kind):
    X, y = make_moons(600, noise=0.3, random_state=0)
    model = kind(gamma=2, tol=1e-6, warm_start=True).fit(X, y)
    X[model.support_[0]] += 0.05
    cold = kind(gamma=2, tol=1e-6).fit(X, y)
    assert_allclose(f(model.fit(X, y), X), f(cold, X), atol=1e-4)
    assert np.sum(model.n_iter_) < np.sum(cold.n_iter_)


@every_estimator
def test_a_warm_start_follows_a_change_of_anything(kind):
    X, y = sample(3)
    model = kind(tol=1e-7, warm_start=True).fit(X, y)
    for options, rows, targets, weights in [
        ({}, X, y, np.arange(120) % 3),
        ({}, X[:, :4], y, None),
        ({"kernel": "laplacian"}, X[:90, :4], y[:90], None),
        ({}, X[:, :4], (y > 0) + 5, None),
    ]:
        cold = kind(**model.set_params(**options).get_params()).fit(rows, targets, weights)
        assert_allclose(f(model.fit(rows, targets, weights), rows), f(cold, rows), atol=1e-4)


@every_estimator
@pytest.mark.parametrize("kernel", ["rbf", "linear", "precomputed"])
def test_the_arrays_of_the_caller_are_neither_changed_nor_relied_on(kind, kernel):
    X, y = sample(3)
    X = X + 3 * y[:, None] + 9
    X = X @ X.T if kernel == "precomputed" else X
    given = [X, y * 1.0, np.linspace(0, 2, 120)]
    copies = [array.copy() for array in given]
    model = kind(kernel=kernel).fit(*given)
    expected = f(model, X)
    for array, copy in zip(given, copies, strict=True):
        assert_array_equal(array, copy)
        array[:] = 0
    assert_array_equal(f(model, copies[0]), expected)


def test_a_sparse_matrix_with_repeated_and_unsorted_entries_is_summed_but_left_as_it_was():
    parts = [1.0, 2, 3, 4, 5, 6, 7], [1, 0, 1, 2, 2, 0, 1], [0, 3, 5, 6, 7]
    X, y = sparse.csr_array(parts, shape=(4, 3)), [0, 1, 0, 1]
    assert_allclose(f(SVC().fit(X, y), X), f(SVC().fit(X.toarray(), y), X.toarray()), atol=1e-9)
    assert (X.data.tolist(), X.indices.tolist(), X.indptr.tolist()) == parts


@pytest.mark.parametrize("labels", [("01", "1"), (0.2, 0.7)])
def test_class_weights_go_to_the_labels_as_they_were_typed(labels):
    X, y = make_moons(40, noise=0.3, random_state=0)
    ours = SVC(gamma=1, tol=1e-8, class_weight={labels[0]: 5}).fit(X, np.array(labels)[y])
    theirs = svm.SVC(gamma=1, tol=1e-8, class_weight={0: 5}).fit(X, y)
    assert_allclose(ours.decision_function(X), theirs.decision_function(X), atol=1e-4)
    with pytest.raises(ValueError, match="class_weight names"):
        SVC(class_weight={0: 5}).fit(X, np.array(labels)[y])
