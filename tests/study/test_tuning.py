import threading
from dataclasses import replace

import numpy as np
import pytest
import sklearn.svm
from numpy.testing import assert_allclose
from sklearn.compose import TransformedTargetRegressor
from sklearn.datasets import make_circles
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import StandardScaler

from svmstudio.errors import InputError
from svmstudio.study.learning.evaluation import cross_validate
from svmstudio.study.learning.tuning import Axis, Cell, Search, best, choose
from svmstudio.study.progress import Cancelled
from tests.tables import blobs, customers, method, numeric, wave

AXES = Axis("C", (0.125, 2, 32)), Axis("gamma", (0.03, 0.5, 8))


def peer_scores(search, estimator, prefix, scoring):
    grid = {prefix + axis.name: axis.values for axis in search.axes}
    found = GridSearchCV(estimator, grid, cv=search.folds, scoring=scoring, refit=False)
    return found.fit(search.dataset.X, search.dataset.y).cv_results_


def scaled(estimator):
    return Pipeline([("scale", StandardScaler()), ("svm", estimator)])


def imbalanced():
    return blobs(300).take(np.r_[0:300:2, 1:40:2])


def test_the_default_search_agrees_with_grid_search_in_every_cell():
    search = Search(method(), blobs(300))
    cells, expected = search.run(), peer_scores(search, scaled(sklearn.svm.SVC()), "svm__", "accuracy")
    assert len(cells) == 110 and (search.metric, search.baseline) == ("accuracy", 0.5)
    assert (cells[0].parameters, cells[-1].parameters) == ({"C": 2**-5, "gamma": 2**-15}, {"C": 2**15, "gamma": 8})
    assert_allclose([cell.score for cell in cells], expected["mean_test_score"], atol=0.005)
    assert_allclose([cell.spread for cell in cells], expected["std_test_score"], atol=0.01)


def test_imbalanced_data_is_scored_by_balanced_accuracy():
    # At a smaller C no vector is free, and rounding puts LIBSVM's offset at an end of its interval.
    search = Search(method(balanced=True), imbalanced(), axes=(Axis("C", (2, 32)), AXES[1]))
    expected = peer_scores(search, scaled(sklearn.svm.SVC(class_weight="balanced")), "svm__", "balanced_accuracy")
    assert (search.metric, search.baseline) == ("balanced_accuracy", 0.5)
    assert_allclose([cell.score for cell in search.run()], expected["mean_test_score"], atol=0.005)


def test_a_regression_is_scored_by_r2():
    search = Search(method("epsilon_svr"), wave(), axes=AXES)
    peer = TransformedTargetRegressor(scaled(sklearn.svm.SVR()), transformer=StandardScaler())
    expected = peer_scores(search, peer, "regressor__svm__", "r2")
    assert_allclose([cell.score for cell in search.run()], expected["mean_test_score"], atol=0.005)


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ({"kernel": "linear"}, ["C"]),
        ({"kernel": "poly"}, ["C", "degree"]),
        ({"kernel": "sigmoid"}, ["C", "gamma"]),
        ({"formulation": "nu_svc"}, ["nu", "gamma"]),
    ],
)
def test_a_cell_has_the_score_of_its_own_method(options, names):
    data = customers()[0]
    search = Search(method(**options), data, 3)
    cells = search.run()
    assert [axis.name for axis in search.axes] == names and len(cells) == len(search)
    assert best(cells).score == pytest.approx(cross_validate(search.method_of(best(cells)), data, 3).mean["accuracy"])


def test_nu_stays_feasible_on_imbalanced_data():
    search = Search(method("nu_svc", "linear"), imbalanced())
    assert max(search.axes[0].values) < 2 * 20 / 170 and len(search.run()) == 11


def test_the_best_guess_comes_first_and_cancel_keeps_what_is_done():
    seen, threads = [], set(threading.enumerate())
    cells = Search(method(), blobs()).run(seen.append, lambda: len(seen) >= 3)
    assert seen[0].parameters == {"C": 2, "gamma": 0.5}  # The default γ is 1/3.
    assert 3 <= len(cells) < 20 and all(cell in seen for cell in cells)
    assert Search(method(), blobs()).run(seconds=0) == []
    for thread in set(threading.enumerate()) - threads:
        if not thread.name.startswith("svmstudio"):  # The engine's own pool stays.
            thread.join(10)
            assert not thread.is_alive()


def test_ties_go_to_the_simpler_model_and_an_unconverged_cell_does_not_win():
    def cell(C, gamma, score, converged=True):
        return Cell({"C": C, "gamma": gamma}, score, 0, (), converged)

    cells = [cell(8, 1, 0.1 + 0.2), cell(2, 4, 0.3), cell(2, 2, 0.3), cell(1, 1, 0.2), cell(32, 1, 0.9, False)]
    assert best(cells) is cells[2] and best(cells[4:]) is cells[4]
    assert not any(cell.converged for cell in Search(method(max_pairs=1), blobs(), axes=AXES).run())


def test_anomaly_detection_has_nothing_to_tune():
    with pytest.raises(InputError, match="no score to tune"):
        Search(method("one_class"), numeric(blobs().X))


def test_choose_takes_a_curved_kernel_only_when_it_is_needed():
    rings = choose(method(), numeric(*make_circles(100, noise=0.05, factor=0.4, random_state=0)))
    assert rings.method.settings.kernel.name != "linear" and rings.cell.score == 1
    assert rings.comparison["linear"].score < 0.7 and rings.note is None
    data = blobs()
    apart = choose(method(), replace(data, X=data.X + 20 * data.y[:, None] * (1, 0, 0)))
    assert apart.method.settings.kernel.name == "linear" and set(apart.comparison) == {"linear", "rbf", "poly"}


def test_choose_searches_a_sample_of_large_data_and_confirms_on_all_rows():
    data, searches = imbalanced(), []
    choice = choose(method(), data, 3, on_search=lambda search, _: searches.append(search), sample_rows=68)
    assert np.bincount(searches[0].dataset.y).tolist() == [60, 12] and len(searches[-1].dataset) == 170
    assert choice.method.balanced and "stratified sample of 72 of the 170 rows" in choice.note
    assert choice.cell.score == pytest.approx(cross_validate(choice.method, data, 3).mean["balanced_accuracy"])


def test_choose_can_be_cancelled():
    seen = []
    with pytest.raises(Cancelled):
        choose(method(), blobs(), on_cell=seen.append, cancelled=lambda: bool(seen))
