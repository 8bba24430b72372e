"""Every row of the table of learners, in the window."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.base import clone

from svmstudio import load_model
from svmstudio.files.models.svm_json import save_model
from svmstudio.files.projects import load_project, save_project
from svmstudio.study.learners.table import LEARNERS

OTHERS = [name for name, learner in LEARNERS.items() if not learner.is_svm]


def choose(studio, name):
    studio.menu(LEARNERS[name].task)
    studio.choose(studio.window.sidebar.machine.kinds, LEARNERS[name].title)


@pytest.mark.parametrize("name", OTHERS)
def test_a_learner_follows_a_drag_and_leaves_as_it_is_drawn(studio, name, tmp_path):
    choose(studio, name)
    workspace = studio.workspace
    start = workspace.document.points[7]
    studio.drag(start, start + 0.4)
    X, y = studio.window.points()
    estimator, analysis = studio.window.estimator(), workspace.analysis
    drawn = (
        analysis.f if analysis.document.task == "regress" else np.array(analysis.document.classes)[analysis.predicted]
    )
    same = assert_allclose if analysis.document.task == "regress" else np.testing.assert_array_equal
    assert analysis.fit.converged
    same(estimator.predict(X), drawn)
    same(clone(estimator).fit(X, y).predict(X), drawn)
    assert studio.window.sidebar.kernel.isVisible() == LEARNERS[name].has_kernel

    save_model(workspace.document.predictor(analysis.fit), tmp_path / "m.svm.json")
    np.testing.assert_array_equal(load_model(tmp_path / "m.svm.json").predict(X), drawn)
    save_project(tmp_path / "p.svmstudio", workspace.document, workspace.view)
    assert load_project(tmp_path / "p.svmstudio")[0].settings == workspace.document.settings


@pytest.mark.parametrize("name", OTHERS)
def test_every_panel_copes_with_a_learner_on_a_table(open_studio, name):
    X = np.random.default_rng(0).normal(size=(90, 4))
    studio = open_studio(X, (X[:, 0] > 0) * 1 + (X[:, 1] > 0) if LEARNERS[name].task == "classify" else X.sum(axis=1))
    studio.choose(studio.window.sidebar.machine.kinds, LEARNERS[name].title)
    for action in ("lift", "table", "scores", "inside"):
        studio.menu(action)
        studio.screenshot(studio.window)
        frame = studio.workspace.frame
        assert "one feature" in frame.remark if name == "spline" else frame.analysis.fit.converged


def test_the_descent_is_played_step_by_step_and_a_large_rate_diverges(studio):
    studio.menu("regress", "sample_slope")
    choose(studio, "gradient_descent")
    studio.menu("inside")
    X, y = studio.window.points()
    player, workspace = studio.panel("inside").descent_player, studio.workspace
    player.slider.setValue(0)
    studio.settle()
    studio.push(player.buttons["forward"])
    assert_allclose(workspace.analysis.f, 0.1 * (np.mean(X[:, 0] * y) * X[:, 0] + y.mean()))
    assert "step 1 of" in studio.window.stage.remark.text()

    studio.type(studio.window.sidebar.machine.rows["rate"].entry, "0,7")
    assert "diverges" in studio.window.stage.remark.text()
    assert np.abs(workspace.analysis.f).max() > 1000


def test_a_machine_that_is_not_sparse_is_counted_beside_an_svm(studio):
    fewer = len(studio.window.estimator().support_)
    choose(studio, "kernel_logistic")
    assert f"Points needed 60 (an SVM: {fewer})" in studio.window.status.text()
