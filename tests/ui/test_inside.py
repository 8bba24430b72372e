import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from svmstudio.ui.panels.inside import TABS
from tests.studio import CTRL, LEFT, PLAIN


def test_the_multipliers_sort_copy_and_pick_their_point(studio):
    studio.menu("sample_xor", "kernel_lift_xy")
    studio.press("I")
    multipliers = studio.panel("inside").multipliers
    header = multipliers.table.horizontalHeader()
    QTest.mouseClick(header.viewport(), LEFT, PLAIN, QPoint(header.sectionViewportPosition(2) + 12, 8))
    studio.push(multipliers.copy)
    titles, *lines = (line.split("\t") for line in QApplication.clipboard().text().splitlines())
    assert titles[2] == "α" and [float(line[2]) for line in lines] == pytest.approx([4, 6, 6, 8])
    cell = multipliers.table.visualRect(multipliers.model.index(0, 2)).center()
    QTest.mouseClick(multipliers.table.viewport(), LEFT, PLAIN, cell)
    assert studio.workspace.selected_rows().tolist() == [1]


def test_dragging_the_probe_moves_no_point(studio):
    studio.menu("inside_probe")
    studio.drag(studio.workspace.view.probe, (1.2, 0.9))
    probe = studio.workspace.frame.insight
    assert_allclose(probe.point, (1.2, 0.9), atol=2 * studio.pixel_size)
    assert probe.f == pytest.approx(studio.f([probe.point])[0]) and studio.workspace.history.isClean()


def test_dragging_ones_line_onto_the_boundary_reaches_the_optimum(studio):
    studio.menu("sample_overlapping", "kernel_linear", "inside_line")
    (w1, w2), b = studio.window.estimator().coef_[0], studio.window.estimator().intercept_[0]
    assert studio.workspace.frame.insight.yours.cost > 1.05 * studio.workspace.frame.insight.best.cost
    for end, y in enumerate((1.8, -1.8)):
        studio.drag(studio.workspace.view.line[end], (-(b + w2 * y) / w1, y))
    rival = studio.workspace.frame.insight
    assert rival.yours.cost == pytest.approx(rival.best.cost, rel=3e-3)


def test_the_player_steps_scrubs_plays_and_never_passes_for_the_model(studio, qtbot):
    grid = np.random.default_rng(0).uniform(-1, 2, (50, 2))
    live = studio.f(grid)
    studio.menu("inside_smo")
    bar = studio.panel("inside").player
    studio.drag_on(bar.slider, QPoint(30, 8), QPoint(-9, 8))
    assert len(studio.workspace.analysis.model.support) == 0
    studio.push(bar.buttons["forward"])
    picture = studio.screenshot()
    assert (
        len(studio.workspace.analysis.model.support) == 2 and "not the final model" in studio.window.stage.remark.text()
    )
    assert_allclose(studio.f(grid), live, atol=1e-4)
    studio.push(bar.buttons["forward"])
    assert np.any(studio.screenshot() != picture)
    studio.push(bar.buttons["back"])
    assert_array_equal(studio.screenshot(), picture)
    studio.choose(bar.speeds, "1,000 a second")
    studio.push(bar.buttons["play"])
    qtbot.waitUntil(lambda: bar.slider.value() == bar.slider.maximum() and studio.workspace.is_settled)
    assert_array_equal(studio.workspace.analysis.model.values(grid)[:, 0], live)


def test_a_cell_of_the_gram_matrix_picks_its_two_points(studio):
    studio.menu("sample_xor", "inside_gram")
    chart = studio.panel("inside").charts["gram"]
    studio.screenshot(chart)
    (matrix, *_) = (shape.shapes for shape in chart.chart.shapes if hasattr(shape, "shapes"))
    X = studio.workspace.document.X[studio.workspace.frame.insight.rows]
    written = [float(shape.text) for shape in matrix if hasattr(shape, "text")]
    gamma = studio.workspace.document.settings.kernel.gamma
    assert_allclose(written, np.exp(-gamma * ((X[:, None] - X) ** 2).sum(axis=2)).ravel(), rtol=0.01)
    QTest.mouseClick(chart, LEFT, PLAIN, QPoint(chart.width() // 2 + 110, 40))  # The top right.
    assert studio.workspace.selected_rows().tolist() == [0, 3]


@pytest.mark.parametrize("sample", ["moons", "pinwheel", "wave", "ring"])
def test_every_tab_draws_for_every_task_and_a_closed_one_costs_nothing(studio, sample):
    studio.menu(f"sample_{sample}")
    for name in TABS:
        studio.menu(f"inside_{name}")
        assert studio.workspace.frame.insight and studio.screenshot(studio.panel("inside").charts[name]).std() > 1
    studio.press("I")
    assert studio.workspace.frame.insight is None


def test_a_typed_formula_retrains_and_a_mistake_keeps_the_last_good_model(open_studio, tmp_path, qtbot):
    studio = open_studio()
    panel = studio.window.sidebar.kernel
    studio.choose(panel.kernels, "Your formula…")
    panel.entry.selectAll()
    QTest.keyClicks(panel.entry, "exp(-r^2) * (1 + dot)^2")
    qtbot.waitUntil(lambda: studio.workspace.document.settings.kernel.name == "exp(-r^2) * (1 + dot)^2")
    studio.type(panel.entry, "exp(-r^2) * (1 + dott)^2")
    assert panel.entry.selectedText() == "dott" and "<u><b>dott</b></u>" in panel.fault.text()
    studio.type(panel.entry, "sqrt(dot)")
    assert "undefined" in panel.fault.text()
    studio.window.filing.save_to(tmp_path / "own.svmstudio")
    other = open_studio()
    other.open(tmp_path / "own.svmstudio")
    assert other.window.estimator().kernel == other.window.sidebar.kernel.entry.text() == "exp(-r^2) * (1 + dot)^2"
    studio.press("Z", CTRL)
    assert panel.entry.text() == "0.5*rbf(gamma=2) + linear"


def test_a_typed_map_defines_the_kernel_and_its_lift(studio):
    studio.menu("sample_xor", "own_map", "lift")
    studio.type(studio.window.sidebar.kernel.entry, "z = 2*x*y")
    assert studio.workspace.frame.solid.caption[1] == "Learnt plane: 2 x₁ + 2 x₂ − 2 (2x₁x₂) − 1 = 0"


def test_the_projection_is_labelled_as_one(studio):
    studio.press("L")
    QTest.mouseClick(studio.window.stage.lift.projected, LEFT, PLAIN, QPoint(8, 8))
    studio.settle()
    first, second = studio.workspace.frame.solid.caption
    assert "projection" in first and "% of the variance" in second


def test_a_click_on_a_chart_that_has_yet_to_be_repainted_picks_from_the_new_points(studio):
    studio.menu("sample_spirals", "inside_gram")
    chart = studio.panel("inside").charts["gram"]
    studio.screenshot(chart)
    chart.setUpdatesEnabled(False)
    studio.menu("sample_xor")
    studio.drag_on(chart, QPoint(5, 5), QPoint(chart.width() - 5, chart.height() // 2))
    assert 0 < len(studio.workspace.selection) <= 4
