import threading

import numpy as np
import pytest
import sklearn.svm
from numpy.testing import assert_allclose, assert_array_equal
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox
from scipy import sparse
from sklearn import metrics
from sklearn.datasets import load_breast_cancer, load_diabetes, load_iris
from sklearn.decomposition import PCA
from sklearn.preprocessing import scale

from svmstudio import SVC, SVR, load_model
from svmstudio.study.learning.preparation import Preparation
from svmstudio.ui.importing.dialog import ImportDialog
from svmstudio.ui.models.export_dialog import ModelExportDialog
from tests.studio import CTRL, LEFT, PATIENCE, PLAIN

CANCER, DIAGNOSIS = scale(load_breast_cancer().data), load_breast_cancer().target


@pytest.fixture
def cancer(open_studio):
    return open_studio(CANCER, DIAGNOSIS, SVC())


def messy_table():
    rng = np.random.default_rng(0)
    lines = ["Relevé de mars", "", "id;poids;taille;région;état"]
    for k in range(120):
        ill, region = k % 2, ("Nord", "Sud", "Île")[k % 3]
        weight = "" if k == 7 else f"{60 + 12 * ill + 4 * rng.normal():.1f}".replace(".", ",")
        lines.append(f"{k + 1};{weight};{1700 + 90 * rng.normal():.0f};{region};{('sain', 'malade')[ill]}")
    return "\n".join(lines)


def until_loaded(studio, action):
    before = studio.workspace.document
    action()
    studio.qtbot.waitUntil(lambda: studio.workspace.document is not before, timeout=PATIENCE)
    studio.settle()


def accept_preview(studio):
    dialog = studio.dialog(ImportDialog)
    until_loaded(studio, lambda: QTest.keyClick(dialog, Qt.Key.Key_Return))
    studio.window.activateWindow()


def drop(studio, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    for kind, at in ((QDragEnterEvent, QPointF(600, 300)), (QDropEvent, QPointF(600, 300))):
        QApplication.sendEvent(studio.window, kind(at, Qt.DropAction.CopyAction, data, LEFT, PLAIN))


def finish_search(studio):
    studio.qtbot.waitUntil(lambda: not studio.window.tuner.is_busy, timeout=PATIENCE)
    studio.settle()


def test_from_a_dropped_messy_file_to_a_tuned_model_that_scores_raw_rows(studio, tmp_path):
    (tmp_path / "mars.csv").write_bytes(messy_table().encode("latin-1"))
    drop(studio, tmp_path / "mars.csv")
    accept_preview(studio)
    assert "120 rows, 3 features" in studio.window.stage.notes.text() and '"id"' in studio.window.stage.notes.text()
    studio.press("T", CTRL)
    finish_search(studio)
    tuner = studio.window.tuner
    assert set(tuner.maps) == {"linear", "rbf", "poly"}
    assert {len(each.search.dataset) for each in tuner.maps.values()} == {96}  # The test rows took no part.
    assert tuner.choice.cell.parameters["C"] == studio.workspace.document.settings.C
    assert "Training accuracy" in studio.window.status.text() and "Test accuracy" in studio.window.status.text()
    studio.menu("export_model")
    studio.push(studio.dialog(ModelExportDialog).export_button)
    studio.name_file(tmp_path / "mars")
    studio.qtbot.waitUntil((tmp_path / "mars.svm.json").exists)
    rows = np.array([[58.0, 1700, "Sud"], [75.0, np.nan, "Île"]], object)
    assert load_model(tmp_path / "mars.svm.json").predict(rows).tolist() == ["sain", "malade"]


def test_pasted_cells_open_and_survive_a_project(open_studio, tmp_path):
    studio = open_studio()
    QApplication.clipboard().setText(messy_table().replace(";", "\t"))
    studio.press("V", CTRL)
    accept_preview(studio)
    until_loaded(studio, lambda: studio.choose(studio.window.sidebar.preparation.components, "2 components"))
    studio.window.filing.save_to(tmp_path / "a.svmstudio")
    other = open_studio()
    other.open(tmp_path / "a.svmstudio")
    X, y = other.window.points()
    assert np.isnan(X[7, 0]) and y[:2].tolist() == ["sain", "malade"]
    assert_array_equal(other.workspace.document.held_out, studio.workspace.document.held_out)
    assert_allclose(other.f(X), studio.f(X), atol=1e-3)


def test_by_default_every_row_lies_on_its_predicted_side(cancer):
    expected = sklearn.svm.SVC(gamma=1 / 30, tol=1e-6).fit(CANCER, DIAGNOSIS).decision_function(CANCER)
    assert_allclose(cancer.workspace.drawn.points[:, 0], expected, atol=1e-3)
    left, right = cancer.canvas.viewRange()[0]
    assert left < expected.min() and expected.max() < right


@pytest.mark.parametrize("kernel", ["rbf", "poly", "linear", "laplacian", "cosine"])
@pytest.mark.parametrize("view", ["Two columns", "Principal plane"])
def test_a_slice_says_how_far_it_agrees_and_marks_the_real_mistakes(open_studio, kernel, view):
    studio = open_studio(CANCER + 0.5, DIAGNOSIS, SVC(kernel=kernel))
    studio.choose(studio.window.stage.axes.kinds, view)
    (X, _), estimator = studio.window.points(), studio.window.estimator()
    plane = PCA(2).fit(X)
    sliced = (
        np.where(np.arange(30) < 2, X, X.mean(axis=0))
        if view == "Two columns"
        else plane.inverse_transform(plane.transform(X))
    )
    analysis = studio.workspace.analysis
    assert_allclose(
        analysis.values_at(studio.workspace.drawn.points)[:, 0], estimator.decision_function(sliced), atol=1e-4
    )
    agreeing = np.sum(estimator.predict(sliced) == estimator.predict(X))
    assert f"agrees with the model on {agreeing} of 569 rows" in studio.window.stage.hint.text()
    assert_array_equal(analysis.wrong, estimator.predict(X) != DIAGNOSIS)


def test_sparse_rows_stay_sparse_and_draw_like_dense_ones(open_studio):
    X = np.where(CANCER > 1, CANCER, 0.0)
    dense, compact = (open_studio(rows, DIAGNOSIS, SVC()) for rows in (X, sparse.csr_array(X)))
    for studio in (dense, compact):
        studio.workspace.look(axes="principal")
        studio.settle()
    assert sparse.issparse(compact.workspace.document.X)
    assert_allclose(compact.workspace.drawn.points, dense.workspace.drawn.points, atol=1e-6)
    assert compact.window.stage.hint.text() == dense.window.stage.hint.text()


def test_the_charts_agree_with_scikit_learn_on_the_test_rows(cancer):
    until_loaded(cancer, lambda: cancer.choose(cancer.window.sidebar.preparation.tested, "30%"))
    cancer.press("C")
    scores, held = cancer.workspace.frame.scores, cancer.workspace.document.held_out
    gamma = 1 / CANCER[~held].var(axis=0).sum()
    f = sklearn.svm.SVC(gamma=gamma, tol=1e-6).fit(CANCER[~held], DIAGNOSIS[~held]).decision_function(CANCER[held])
    assert scores.title == "171 test rows"
    assert_array_equal(scores.confusion, metrics.confusion_matrix(DIAGNOSIS[held], f > 0))
    assert scores.curves[0].area == pytest.approx(metrics.roc_auc_score(DIAGNOSIS[held], f))
    assert scores.curves[1].area == pytest.approx(metrics.average_precision_score(DIAGNOSIS[held], f))
    assert f"Test accuracy {np.mean((f > 0) == DIAGNOSIS[held]):.1%}" in cancer.window.status.text()


def test_a_selection_in_one_view_shows_in_the_others(cancer):
    cancer.press("C")
    chart = cancer.panel("scores").view
    before = cancer.screenshot(), cancer.screenshot(chart)
    QTest.mouseClick(chart, LEFT, PLAIN, QPoint(chart.width() - 60, 45))  # Actual 0, predicted 1.
    expected = np.flatnonzero((DIAGNOSIS == 0) & (cancer.window.estimator().predict(CANCER) == 1))
    assert len(expected) and cancer.workspace.selected_rows().tolist() == expected.tolist()
    assert np.any(cancer.screenshot() != before[0]) and np.any(cancer.screenshot(chart) != before[1])
    cancer.press("T")
    table = cancer.panel("table").table.selectionModel()
    assert sorted(index.row() for index in table.selectedRows()) == expected.tolist()
    assert cancer.workspace.frame.scores is None  # Hidden, they cost nothing.
    (_, right), (bottom, top) = cancer.canvas.viewRange()
    cancer.drag((right - 0.02, top - 0.2), (0, bottom + 0.2))
    assert_array_equal(cancer.workspace.selected_rows(), np.flatnonzero(cancer.f(CANCER) > 0))


def test_a_tables_rows_cannot_be_changed_by_accident(cancer):
    cancer.drag(cancer.workspace.drawn.points[0], (0, 0))
    for key in ("D", "E", "Right", "Delete"):
        cancer.press(key)
        cancer.click((0.1, 5))
    assert cancer.workspace.history.isClean()


def test_a_click_on_a_cell_loads_its_model_and_editing_clears_the_map(studio):
    studio.press("U")
    panel = studio.panel("tune")
    studio.push(panel.current)
    finish_search(studio)
    assert len(panel.tuner.maps["rbf"].cells) == 110 and "largest class: 50.0%" in panel.summary.text()
    studio.screenshot(panel)
    QTest.mouseClick(panel.view, LEFT, PLAIN, QPoint(panel.view.width() - 25, 35))  # The top right.
    assert (studio.window.estimator().C, studio.window.estimator().gamma) == (2**15, 2**3)
    studio.click((2.2, 1.3))
    assert not panel.tuner.maps


def test_a_search_can_be_cancelled_and_a_rare_class_is_named(open_studio):
    studio = open_studio(CANCER[:10], np.array(["usual"] * 9 + ["rare"]))
    studio.menu("map")
    finish_search(studio)
    assert '"rare"' in studio.panel("tune").summary.text()
    studio = open_studio(np.tile(CANCER, (4, 1)), np.random.default_rng(0).integers(2, size=4 * 569))
    studio.menu("map")
    studio.push(studio.panel("tune").cancel)
    assert "Cancelled" in studio.panel("tune").summary.text() and studio.workspace.history.isClean()


def test_a_regression_is_drawn_as_predicted_against_actual(open_studio):
    X, y = load_diabetes(return_X_y=True)
    studio = open_studio(X, y, SVR(C=100))
    assert_allclose(
        studio.workspace.drawn.points, np.column_stack([studio.window.estimator().predict(X), y]), atol=1e-6
    )


@pytest.mark.parametrize("name", ["iris", "wine", "breast_cancer", "digits", "diabetes"])
def test_each_bundled_table_opens_in_every_view_and_panel(studio, name):
    until_loaded(studio, lambda: studio.menu(f"sample_{name}"))
    kinds = studio.window.stage.axes.kinds
    for text in [kinds.itemText(k) for k in range(kinds.count())]:
        studio.choose(kinds, text)
        assert studio.workspace.frame.remark is None and studio.screenshot().std() > 5
    for panel in ("scores", "table", "tune"):
        studio.menu(panel)
        assert studio.screenshot(studio.window.drawer).std() > 5
    studio.press("Z", CTRL)
    assert len(studio.window.points()[0]) == 60


def test_many_classes_are_drawn_on_the_principal_plane_until_a_machine_is_picked(open_studio):
    studio = open_studio(*load_iris(return_X_y=True))
    assert studio.workspace.drawn.columns[0] == "Principal component 1 (92% of the variance)"
    studio.choose(studio.window.sidebar.machine.machines, "2 against 1")
    assert studio.workspace.drawn.columns[0] == "f(x)"


@pytest.mark.parametrize("columns", [2, 30])
def test_a_tuned_gamma_survives_giving_the_test_rows_back(open_studio, columns):
    studio = open_studio(CANCER[:, :columns], DIAGNOSIS)
    studio.workspace.edit(studio.workspace.document.hold_out(0.2), "Hold out")
    studio.type(studio.window.sidebar.kernel.rows["gamma"].entry, "0.125")
    until_loaded(studio, lambda: studio.choose(studio.window.sidebar.preparation.tested, "None"))
    assert studio.window.estimator().gamma == 0.125 and studio.window.estimator().shape_fit_[0] == 569
    assert studio.window.sidebar.preparation.isVisible()


def test_a_cell_loads_the_tube_that_it_was_scored_with(open_studio):
    studio = open_studio(CANCER[:30, :1], CANCER[:30, 1], SVR(kernel="linear", epsilon=0.2))
    studio.menu("map")
    finish_search(studio)
    studio.type(studio.window.sidebar.machine.rows["epsilon"].entry, "0.9")
    tuner = studio.window.tuner
    tuner.load(tuner.maps["linear"].search.method_of(tuner.maps["linear"].cells[0]))
    assert studio.window.estimator().epsilon == 0.2


def test_a_files_notes_and_its_scaling_control_go_with_its_rows(studio, tmp_path):
    (tmp_path / "a.csv").write_text("x,y,kind\n0.5,1.5,a\n2.5,0.1,b\n0.7,1.1,a\n2.2,0.4,b\n")
    drop(studio, tmp_path / "a.csv")
    accept_preview(studio)
    parts = studio.window.stage.notes, studio.window.sidebar.preparation
    until_loaded(studio, lambda: studio.choose(studio.window.sidebar.preparation.scales, "None"))
    assert all(part.isVisible() for part in parts)
    studio.menu("sample_moons")
    assert not any(part.isVisible() for part in parts)
    studio.menu("undo")
    assert all(part.isVisible() for part in parts)


def test_the_view_is_named_truly_when_the_picked_machine_is_gone(open_studio):
    studio = open_studio(*load_iris(return_X_y=True))
    studio.choose(studio.window.sidebar.machine.machines, "2 against 1")
    assert studio.window.stage.axes.kinds.currentText() == "Along f(x)"
    studio.choose(studio.window.sidebar.machine.schemes, "One against the rest")
    assert studio.workspace.drawn.columns[0].startswith("Principal")
    assert studio.window.stage.axes.kinds.currentText() == "Principal plane"


def test_the_table_has_room_for_its_titles_after_points_gave_way_to_rows(studio):
    studio.menu("table")
    until_loaded(studio, lambda: studio.menu("sample_wine"))
    table = studio.panel("table").table
    for k, column in enumerate(studio.panel("table").model.columns):
        assert table.columnWidth(k) > table.fontMetrics().horizontalAdvance(column.title)


@pytest.mark.parametrize("least", [0, -1])
def test_a_kernel_that_needs_the_rows_prepared_anew_has_that_done_off_the_windows_thread(
    open_studio, qtbot, monkeypatch, least
):
    X = np.random.default_rng(0).uniform(least, 5, (60, 4))
    studio, fit, threads = open_studio(X, X[:, 0] > 2), Preparation.fit, []
    monkeypatch.setattr(Preparation, "fit", lambda *given: threads.append(threading.current_thread()) or fit(*given))
    studio.choose(kernels := studio.window.sidebar.kernel.kernels, "Chi-squared")
    if least < 0:
        assert "negative" in studio.dialog(QMessageBox).text() and kernels.currentText() == "Gaussian (RBF)"
    else:
        qtbot.waitUntil(lambda: studio.workspace.document.settings.kernel.name == "chi2")
        assert kernels.currentText() == "Chi-squared" and studio.workspace.document.X.min() >= 0
    assert threads and threading.main_thread() not in threads
