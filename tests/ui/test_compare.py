import numpy as np
import pytest
from numpy.testing import assert_allclose
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from sklearn.svm import SVC

from svmstudio.files.projects import load_project, save_project
from tests.studio import LEFT


@pytest.fixture
def grid(studio):
    studio.press("K")
    sweeps = studio.window.stage.grid_bar.sweeps
    sweeps.aboutToShow.emit()
    next(action for action in sweeps.actions() if action.text().endswith(": C")).trigger()
    studio.settle()
    return studio.window.stage.grid


def pixel(grid, place, point):
    return QPoint(*np.rint(grid.grid.corner(place) + grid.geometry_now().to_pixels(np.array(point))).astype(int))


def test_dragging_a_point_in_one_plot_retrains_all(studio, grid):
    start = studio.workspace.document.points[3]
    studio.drag_on(grid, pixel(grid, 4, start), pixel(grid, 4, (1.5, 0.9)))
    X, y = studio.window.points()
    assert_allclose(X[3], (1.5, 0.9), atol=0.04)
    frames = studio.workspace.frame.grid
    for frame, C in zip(frames, (0.1, 1, 10, 100, 1000, 10_000), strict=True):
        theirs = SVC(C=C, gamma=studio.workspace.document.value("gamma"), tol=1e-7).fit(X, y)
        assert_allclose(frame.analysis.f, theirs.decision_function(X), atol=0.02)
        assert f"(A: {theirs.n_support_[0]}, B: {theirs.n_support_[1]})" in frame.readings[0].value
    studio.menu("undo")
    assert_allclose(studio.workspace.frame.grid[0].analysis.document.points[3], start)


def test_the_sidebar_changes_the_plot_whose_title_was_clicked(studio, grid):
    left, top = grid.grid.corner(5).astype(int)
    QTest.mouseClick(grid, LEFT, pos=QPoint(left + 20, top - 20))
    studio.settle()
    before = studio.workspace.frame.grid
    studio.choose(studio.window.sidebar.machine.kinds, "Decision tree")
    after = studio.workspace.frame.grid
    assert [frame.analysis.learner.family for frame in after] == ["svm"] * 5 + ["tree"]
    assert all(old.analysis is new.analysis for old, new in zip(before[:5], after, strict=False))
    assert len(studio.workspace.document) == 60


def test_the_grid_is_saved_with_the_project(studio, grid, tmp_path):
    studio.menu("next_plot", "remove_plot", "add_plot")
    studio.type(studio.window.sidebar.machine.rows["C"].entry, "7")
    save_project(tmp_path / "p.svmstudio", studio.workspace.document, studio.workspace.view)
    document, view = load_project(tmp_path / "p.svmstudio")
    assert view.comparing
    assert ([each.C for each in document.plots], document.chosen) == ([0.1, 1, 10, 1000, 10_000, 7], 5)


def test_a_plot_that_cannot_be_fitted_says_why_and_the_rest_go_on(studio, grid):
    studio.menu("kernel_chi2")
    frames = studio.workspace.frame.grid
    assert "negative" in frames[2].remark
    assert [frame.analysis is not None for frame in frames] == [True, True, False, True, True, True]


@pytest.mark.parametrize("sample", ["wave", "ring", "pinwheel"])
def test_every_task_has_a_grid_and_a_way_back(studio, sample):
    studio.menu(f"sample_{sample}", "compare")
    assert len(studio.workspace.frame.grid) >= 5
    assert all(frame.analysis.fit.converged for frame in studio.workspace.frame.grid)
    studio.menu("compare")
    assert studio.canvas.isVisible()
    assert studio.workspace.frame.plane.viewport == studio.canvas.geometry_now()


def test_a_double_click_on_a_title_shows_that_plot_alone(studio, grid):
    left, top = grid.grid.corner(3).astype(int)
    QTest.mouseClick(grid, LEFT, pos=QPoint(left + 20, top - 20))
    QTest.mouseDClick(grid, LEFT, pos=QPoint(left + 20, top - 20))
    studio.settle()
    assert studio.canvas.isVisible() and studio.window.estimator().C == 100 and len(studio.workspace.document) == 60


def test_what_the_window_says_is_seen_over_the_grid_until_the_next_edit(studio, grid):
    hint = studio.window.stage.grid_bar.hint
    studio.window.stage.say("Exported grid.png")
    assert hint.isVisible() and hint.text() == "Exported grid.png"
    studio.menu("remove_plot")
    assert "title" in hint.text()


def test_the_tour_of_xor_leaves_the_grid(studio, grid):
    studio.menu("xor")
    assert studio.canvas.isVisible() and "XOR defeats" in studio.window.stage.hint.text()


def test_a_zoomed_grid_can_be_saved(studio, tmp_path):
    studio.menu("compare", "zoom_in", "save")
    studio.name_file(tmp_path / "grid.svmstudio")
    assert load_project(tmp_path / "grid.svmstudio")[1].bounds == studio.window.stage.grid.geometry_now().bounds
