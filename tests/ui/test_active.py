from dataclasses import replace

import numpy as np
import pytest
from sklearn.svm import SVC

from svmstudio.files.projects import load_project, save_project
from svmstudio.study.learning.active import Trials
from svmstudio.study.samples import open_sample
from tests.studio import PATIENCE


@pytest.mark.parametrize("sample", ["moons", "spirals", "pinwheel"])
def test_asking_near_the_boundary_beats_random_picking_over_20_seeds(sample):
    curves = Trials(open_sample(sample)).curves()
    assert len(curves.nearest) == len(curves.random) == 20
    assert (curves.nearest[:, 0] == curves.random[:, 0]).all()
    assert curves.nearest.mean() > curves.random.mean() + 0.02


def test_each_label_bought_is_that_of_the_point_nearest_the_boundary(studio):
    X, y = studio.window.points()
    studio.menu("active_start")
    panel, workspace = studio.panel("active"), studio.workspace
    accuracies = []
    for count in range(4, 9):
        known = ~workspace.document.unlabelled
        assert known.sum() == count
        theirs = SVC(C=10, gamma=workspace.document.value("gamma"), tol=1e-7).fit(X[known], y[known])
        accuracies.append((count, theirs.score(X, y)))
        nearest = np.where(known, np.inf, np.abs(theirs.decision_function(X))).argmin()
        studio.push(panel.ask)
        assert np.flatnonzero(known == workspace.document.unlabelled).tolist() == [nearest]
    studio.qtbot.waitUntil(lambda: len(panel.own) == 6 and not panel.trials.is_busy, timeout=PATIENCE)
    np.testing.assert_allclose(panel.own[:5], accuracies)
    assert "at random" in panel.summary.text()
    studio.push(panel.stop)
    assert workspace.analysis.members.all()
    assert (studio.window.points()[1] == y).all()


def test_hidden_labels_show_nowhere_in_the_picture(studio):
    studio.menu("active_start")
    studio.screenshot()
    studio.settle()  # The panel has narrowed the plot by now.
    before, document = studio.screenshot(), studio.workspace.document
    swapped = np.where(document.unlabelled, 1 - document.labels, document.labels)
    studio.workspace.edit(replace(document, labels=swapped), "Swap")
    studio.settle()
    assert np.abs(studio.screenshot() - before).max() <= 8


def test_the_labels_bought_are_saved_in_their_order(studio, tmp_path):
    studio.menu("active_start", "active_ask", "active_ask")
    document = studio.workspace.document
    save_project(tmp_path / "p.svmstudio", document, studio.workspace.view)
    opened, _ = load_project(tmp_path / "p.svmstudio")
    assert opened.rows_of(np.array(opened.labelled)).tolist() == document.rows_of(np.array(document.labelled)).tolist()
