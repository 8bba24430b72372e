import threading

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from PIL import Image
from PySide6.QtWidgets import QFileDialog, QMessageBox, QToolButton

from svmstudio import SVC, load_model
from svmstudio.files import projects
from svmstudio.ui.models.export_dialog import ModelExportDialog
from tests.reference import overlapping
from tests.studio import CTRL

GRID = np.random.default_rng(0).uniform(-1, 2, (100, 2))


def test_a_saved_project_comes_back_whole(open_studio, tmp_path):
    studio = open_studio()
    studio.click((2.2, 1.4))
    studio.menu("kernel_laplacian", "lift", "zoom_in")
    studio.push(studio.window.stage.legend.buttons["slack"])
    studio.press("S", CTRL)
    studio.name_file(tmp_path / "lecture")
    assert not studio.window.isWindowModified() and "lecture.svmstudio" in studio.window.windowTitle()
    other = open_studio()
    other.open(tmp_path / "lecture.svmstudio")
    for ours, theirs in zip(studio.window.points(), other.window.points(), strict=True):
        assert_array_equal(ours, theirs)
    assert_allclose(other.f(GRID), studio.f(GRID), atol=1e-3)
    assert "slack" in other.workspace.view.layers and other.window.stage.lift.isVisible()
    assert_allclose(other.canvas.viewRange(), studio.canvas.viewRange(), atol=0.02)
    other.window.commands.recent.parent().aboutToShow.emit()
    assert other.window.commands.recent.actions()[0].text().startswith("lecture.svmstudio")


def test_closing_asks_about_unsaved_work(studio, tmp_path, qtbot):
    studio.click((2.2, 1.4))
    studio.window.close()
    studio.answer("Cancel")
    assert studio.window.isVisible()
    studio.window.close()
    studio.answer("Save")
    studio.name_file(tmp_path / "kept.svmstudio")
    qtbot.waitUntil(studio.window.isHidden)
    assert (tmp_path / "kept.svmstudio").exists()
    assert studio.window.estimator().score(*studio.window.points()) > 0.9


def test_a_save_that_fails_keeps_the_window_and_the_work(studio, tmp_path):
    studio.click((2.2, 1.4))
    studio.window.filing.project = tmp_path / "gone" / "work.svmstudio"
    studio.window.close()
    studio.answer("Save")
    assert "could not be written" in studio.answer()
    assert studio.window.isVisible() and studio.window.isWindowModified()


def test_a_damaged_project_leaves_the_open_work_alone(studio, tmp_path):
    studio.click((2.2, 1.4))
    before = studio.workspace.document
    (tmp_path / "bad.svmstudio").write_bytes(b"PK\x03\x04 and no more")
    studio.press("O", CTRL)
    studio.name_file(tmp_path / "bad.svmstudio")
    assert "bad.svmstudio is damaged" in studio.answer()
    assert studio.workspace.document is before and studio.workspace.history.canUndo()


def test_new_asks_first_and_then_starts_empty(studio):
    studio.click((2.2, 1.4))
    studio.press("N", CTRL)
    studio.answer("Discard")
    assert len(studio.window.points()[0]) == 0


def test_the_exported_model_gives_the_drawn_values_to_the_last_bit(studio, tmp_path, qtbot):
    studio.menu("export_model")
    studio.push(studio.dialog(ModelExportDialog).export_button)
    studio.name_file(tmp_path / "moons")
    qtbot.waitUntil((tmp_path / "moons.svm.json").exists)
    model = load_model(tmp_path / "moons.svm.json")
    assert_array_equal(model.decision_function(GRID), studio.f(GRID))
    assert_array_equal(model.predict(GRID), studio.window.estimator().predict(GRID))


def test_an_unconverged_model_is_called_so_and_not_exported(open_studio, tmp_path):
    studio = open_studio(*overlapping(), SVC(max_iter=2))
    assert "not converged" in studio.window.status.text()
    studio.menu("export_model")
    assert "has not converged" in studio.answer()
    assert not list(tmp_path.glob("early*"))


@pytest.mark.parametrize("view", ["plane", "lift"])
def test_either_view_is_exported(studio, tmp_path, qtbot, view):
    studio.menu(f"export_{view}")
    studio.name_file(tmp_path / "figure.png")
    qtbot.waitUntil((tmp_path / "figure.png").exists, timeout=60_000)
    with Image.open(tmp_path / "figure.png") as image:
        assert image.width > 1500 and len(image.getcolors(10**7)) > 500


def test_a_glance_at_a_sample_is_not_saved_over_a_project(studio, tmp_path):
    path = tmp_path / "mine.svmstudio"
    studio.click((2.2, 1.3))
    studio.window.filing.save_to(path)
    saved = path.read_bytes()
    studio.menu("sample_circles", "save")
    assert studio.window.windowTitle().startswith("Untitled")
    studio.dialog(QFileDialog).reject()
    assert path.read_bytes() == saved
    studio.menu("undo")
    studio.click((2.0, -1.0))
    studio.menu("save")
    assert studio.window.windowTitle().startswith("mine") and path.read_bytes() != saved


@pytest.fixture
def slow_disk(monkeypatch):
    """Every project counts as large, and its save lasts until the event is set."""
    free, save = threading.Event(), projects.save_project

    def held(*arguments):
        assert threading.current_thread() is not threading.main_thread()
        free.wait(60)
        save(*arguments)

    monkeypatch.setattr("svmstudio.ui.safety.saver._FEW_NUMBERS", 0)
    monkeypatch.setattr(projects, "save_project", held)
    yield free
    free.set()


def saved_count(path):
    return len(projects.load_project(path)[0])


def test_a_cancelled_save_leaves_the_old_file_and_the_work_unsaved(studio, slow_disk, tmp_path, qtbot):
    (folder := tmp_path / "work").mkdir()
    (path := folder / "a.svmstudio").write_bytes(b"old")
    filing, after = studio.window.filing, []
    studio.click((2.2, 1.4))
    filing.save_to(path, lambda: after.append(True))
    studio.push(studio.window.findChild(QToolButton, "cancel_save"))
    slow_disk.set()
    qtbot.waitUntil(lambda: not filing.saver.is_busy)
    assert list(folder.iterdir()) == [path] and path.read_bytes() == b"old"
    assert studio.window.isWindowModified() and not after and filing.project is None


@pytest.mark.parametrize("meanwhile", ["nothing", "edit", "undo"])
def test_what_is_done_during_a_save_stays_unsaved(studio, slow_disk, tmp_path, qtbot, meanwhile):
    path, filing, after = tmp_path / "a.svmstudio", studio.window.filing, []
    studio.click((2.2, 1.4))
    count = len(studio.workspace.document)
    filing.save_to(path, lambda: after.append(saved_count(path)))
    if meanwhile == "edit":
        studio.click((-0.8, -0.4))
    elif meanwhile == "undo":
        studio.press("Z", CTRL)
    assert studio.window.isWindowModified() and not after
    slow_disk.set()
    qtbot.waitUntil(lambda: after == [count])
    assert studio.window.isWindowModified() == (meanwhile != "nothing") and filing.project == path


def test_a_second_save_and_a_close_wait_their_turns(studio, slow_disk, tmp_path, qtbot):
    studio.window.filing.save_to(tmp_path / "a.svmstudio")
    studio.click((2.2, 1.4))
    studio.press("S", CTRL)
    studio.window.close()
    assert studio.window.isVisible() and not studio.window.findChildren(QMessageBox)
    slow_disk.set()
    qtbot.waitUntil(studio.window.isHidden)
    assert saved_count(tmp_path / "a.svmstudio") == len(studio.workspace.document)


def test_an_edit_made_while_saving_to_close_is_asked_about_again(studio, slow_disk, tmp_path):
    studio.click((2.2, 1.4))
    studio.window.close()
    studio.answer("Save")
    studio.name_file(tmp_path / "a.svmstudio")
    studio.click((-0.8, -0.4))
    slow_disk.set()
    assert "Save your changes" in studio.answer("Cancel")
    assert studio.window.isVisible() and saved_count(tmp_path / "a.svmstudio") == len(studio.workspace.document) - 1
