import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from sklearn.svm import SVC as Libsvm

from svmstudio import SVC
from tests.studio import CTRL, LEFT, PLAIN, RIGHT, SHIFT

X = np.array([[0.0, 0.0], [0.0, 1.0], [-1.0, 0.5], [2.0, 0.0], [2.0, 1.0], [3.0, 0.5]])
Y = np.array([0, 0, 0, 1, 1, 1])
GRID = np.random.default_rng(0).uniform(-1, 3, (200, 2))


@pytest.fixture
def six(open_studio):
    return open_studio(X, Y, SVC(kernel="linear", C=100))


def test_it_opens_trained_with_a_line_on_what_to_try(studio):
    assert studio.window.estimator().score(*studio.window.points()) > 0.9
    assert "Click to add a point" in studio.window.stage.hint.text()
    assert "converged" in studio.window.status.text()


def test_a_click_adds_the_current_class_and_a_right_click_the_other(six):
    six.click((0.5, 0.3))
    six.click((1.5, 0.7), RIGHT)
    six.press("2")
    six.click((2.5, 0.2))
    points, labels = six.window.points()
    assert_allclose(points[6:], [[0.5, 0.3], [1.5, 0.7], [2.5, 0.2]], atol=six.pixel_size)
    assert labels[6:].tolist() == [0, 1, 1]
    assert_allclose(
        six.f(GRID), Libsvm(kernel="linear", C=100, tol=1e-8).fit(points, labels).decision_function(GRID), atol=1e-3
    )


def test_one_drag_is_one_step_of_the_history(six):
    six.drag((0, 0), (0.8, 0.2))
    moved = six.window.points()[0]
    assert_allclose(moved[0], (0.8, 0.2), atol=1.5 * six.pixel_size)
    six.press("Z", CTRL)
    assert_array_equal(six.window.points()[0], X)
    assert not six.workspace.history.canUndo()
    six.press("Y", CTRL)
    assert_array_equal(six.window.points()[0], moved)


def test_the_model_follows_before_the_button_is_released_and_escape_takes_the_move_back(six):
    six.drag((0, 0), (1.0, 0.0), release=False)
    assert six.workspace.frame.request.document is six.workspace.document
    assert six.f([[1, 0]])[0] == pytest.approx(-1, abs=0.05)
    six.press("Escape")
    QTest.mouseRelease(six.canvas.viewport(), LEFT, PLAIN, six.pixel((1, 0)))
    assert_array_equal(six.window.points()[0], X)
    assert not six.workspace.history.canUndo()


def test_moving_a_point_outside_the_margin_leaves_the_boundary_alone(open_studio):
    studio = open_studio(X, Y, SVC(kernel="poly", degree=1, C=100))
    before = studio.f(GRID)
    studio.drag((3.0, 0.5), (2.7, 0.9))
    assert studio.window.points()[0][5, 0] < 2.8
    assert_allclose(studio.f(GRID), before, atol=1e-4)


def test_a_click_on_a_point_selects_it_and_adds_nothing(six):
    six.click((2, 1))
    assert six.workspace.selected_rows().tolist() == [4]
    assert six.workspace.history.isClean()
    six.press("Delete")
    assert_array_equal(six.window.points()[0], np.delete(X, 4, axis=0))


def test_several_points_are_selected_and_moved_together(six):
    six.drag((-0.3, -0.3), (0.3, 1.3), modifier=SHIFT)
    six.drag((0, 1), (0.5, 1))
    assert_allclose(six.window.points()[0] - X, [[0.5, 0]] * 2 + [[0, 0]] * 4, atol=1.5 * six.pixel_size)
    six.press("Up")
    assert_allclose(six.window.points()[0][:2, 1] - X[:2, 1], 2 * six.pixel_size, rtol=0.01)
    assert six.workspace.history.count() == 2


def test_a_stroke_erases_every_point_that_it_crosses(six):
    six.press("E")
    six.drag((2, -0.4), (2, 1.4))
    assert_array_equal(six.window.points()[0], X[[0, 1, 2, 5]])
    assert six.workspace.history.count() == 1


def test_relabelling_gives_the_current_class(six):
    six.press("R")
    six.click((2, 0))
    six.click((0, 1), RIGHT)
    assert six.window.points()[1].tolist() == [0, 1, 0, 0, 1, 1]


def test_spraying_scatters_points_along_the_stroke_in_one_step(six):
    six.press("P")
    six.drag((-0.8, 0.1), (0.3, 0.1), RIGHT)
    points, labels = six.window.points()
    assert len(points) > 20 and set(labels[6:]) == {1}
    assert np.abs(points[6:, 1] - 0.1).max() < 38 * six.pixel_size
    six.press("Z", CTRL)
    assert len(six.window.points()[0]) == 6


def test_pan_zoom_and_fit_change_the_view_and_no_point(six):
    fitted = np.array(six.canvas.viewRange())
    six.drag((1, 0.5), (1.5, 0.5))
    assert_allclose(six.canvas.viewRange(), fitted - [[0.5], [0]], atol=2 * six.pixel_size)
    under = six.pixel((2, 1))
    six.wheel(six.canvas.viewport(), under, 3)
    assert np.ptp(six.canvas.viewRange()[0]) < 0.7 * np.ptp(fitted[0])
    assert (six.pixel((2, 1)) - under).manhattanLength() <= 2
    six.press("F")
    assert_allclose(six.canvas.viewRange(), fitted, atol=2 * six.pixel_size)
    assert_allclose(*six.canvas.getPlotItem().getViewBox().viewPixelSize(), rtol=1e-2)
    assert six.workspace.history.isClean()


def type_in_cell(studio, row, column, text):
    table = studio.panel("table").table
    cell = table.visualRect(table.model().index(row, column)).center()
    QTest.mouseClick(table.viewport(), LEFT, PLAIN, cell)
    QTest.mouseDClick(table.viewport(), LEFT, PLAIN, cell)
    studio.type(QApplication.focusWidget(), text)
    studio.settle()


def test_the_table_takes_exact_coordinates_and_shares_its_selection(six):
    six.press("T")
    type_in_cell(six, 1, 0, "0,125")
    assert six.window.points()[0][1].tolist() == [0.125, 1.0]
    assert six.workspace.selected_rows().tolist() == [1]
    six.click((3, 0.5))
    assert [index.row() for index in six.panel("table").table.selectionModel().selectedRows()] == [5]


def test_typing_on_a_cell_starts_its_number(six):
    six.press("T")
    table = six.panel("table").table
    QTest.mouseClick(table.viewport(), LEFT, PLAIN, table.visualRect(table.model().index(0, 1)).center())
    for key in "2.5\r":
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return if key == "\r" else key)
    six.settle()
    assert six.window.points()[0][0].tolist() == [0, 2.5] and six.workspace.label == 0


def test_the_table_refuses_what_is_not_a_number(six):
    six.press("T")
    type_in_cell(six, 0, 1, "4O")
    assert_array_equal(six.window.points()[0], X)
    assert '"4O" is not a number' in six.panel("table").fault.text()


def test_a_weight_of_zero_leaves_a_point_out(six):
    six.press("T")
    for row in (0, 1):
        type_in_cell(six, row, 3, "0")
    assert_allclose(six.f([[-1, 0.5], [2, 0.5]]), [-1, 1], atol=1e-4)


def test_too_little_data_is_drawn_with_a_request_for_more(six):
    six.menu("clear")
    assert "add points" in six.window.stage.remark.text()
    blank = six.screenshot()
    six.click((1, 0.2))
    at = six.pixel((1, 0.2))
    assert "another class" in six.window.stage.remark.text()
    assert np.abs(six.screenshot() - blank)[at.y(), at.x()].sum() > 200
    with pytest.raises(ValueError, match="one class"):
        six.window.estimator()
    six.click((2, 0.2), RIGHT)
    assert six.window.stage.remark.isHidden()
    assert six.window.estimator().predict([[0.9, 0], [2.1, 0]]).tolist() == [0, 1]


def test_the_pointer_reads_f_and_the_class_of_a_new_point(six):
    QTest.mouseMove(six.canvas.viewport(), six.pixel((2.5, 0.1)) + QPoint(1, 0))
    QTest.mouseMove(six.canvas.viewport(), six.pixel((2.5, 0.1)))
    value, label = six.window.status.pointer_text.split("f(x) = ")[1].split(", class ")
    assert (float(value), label) == (pytest.approx(1.5, abs=0.02), "1")  # By hand, f = x₁ − 1.


def test_the_status_line_gives_the_figures_of_a_hand_calculation(open_studio):
    studio = open_studio([[0, 0], [-1, 0], [4, 0]], ["no", "no", "yes"], SVC(kernel="linear", C=100))
    text = studio.window.status.text()
    for part in ("Support vectors 2 (no: 1, yes: 1)", "Training accuracy 100%", "Margin 4 ", "ms, converged"):
        assert part in text


def test_hundreds_of_random_edits_end_at_the_cold_fit(studio):
    rng, viewport = np.random.default_rng(0), studio.canvas.viewport()
    for _ in range(300):
        points = studio.window.points()[0]
        at, elsewhere = studio.pixel(points[rng.integers(len(points))]), studio.pixel(rng.uniform((-1, -0.7), (2, 1.2)))
        match rng.integers(6):
            case 0 | 1:
                QTest.mouseClick(viewport, (LEFT, RIGHT)[rng.integers(2)], PLAIN, elsewhere)
            case 2 | 3:
                studio.drag_on(viewport, at, elsewhere)
            case 4:
                QTest.mouseClick(viewport, LEFT, PLAIN, at)
                QTest.keyClick(studio.canvas, Qt.Key.Key_Delete)
            case 5:
                QTest.keyClick(studio.canvas, Qt.Key.Key_Z, CTRL)
    studio.settle()
    drawn = studio.window.estimator()
    cold = Libsvm(C=drawn.C, gamma=drawn.gamma, tol=1e-7).fit(*studio.window.points())
    assert_allclose(drawn.decision_function(GRID), cold.decision_function(GRID), atol=1e-2)
