"""Every step of every lesson in the real window, and what lessons do to the user's work."""

import numpy as np
import pytest
from PySide6.QtWidgets import QMessageBox

from svmstudio.files.projects import load_project
from svmstudio.study.lessons import Place, lesson, names
from svmstudio.study.lessons.scenes import MOST_PLAYED
from svmstudio.ui import app
from svmstudio.ui.teaching import lesson_guide
from svmstudio.ui.teaching.lesson_bar import LessonBar
from svmstudio.ui.teaching.lesson_guide import LessonGuide
from tests.measures import false_claims
from tests.monkey import open_windows
from tests.studio import PATIENCE, Studio


@pytest.fixture(autouse=True)
def _quick_replays(monkeypatch):
    monkeypatch.setattr(lesson_guide, "_REPLAY_MILLISECONDS", 60)


@pytest.fixture
def other_windows(studio, qtbot):
    found = []

    def look():
        found[:] = [Studio(qtbot, window) for window in list(app._open_windows) if window not in before]
        return found

    before = set(app._open_windows)
    yield look
    for each in found:
        each.discard()


def bar(studio):
    return studio.window.findChild(LessonBar)


def words(label):
    return label.text().replace("\u00a0", " ")


def rest(studio):
    window = studio.window
    guide, tuner = window.findChild(LessonGuide), window.tuner
    studio.qtbot.waitUntil(lambda: not (guide.is_busy or tuner.is_busy), timeout=PATIENCE)
    studio.settle()


def enter(studio, name, number=1):
    studio.window.findChild(LessonGuide).open(Place(name, number))
    rest(studio)


def check(studio, place):
    rest(studio)
    step, window = place.step, studio.window
    assert window.lesson == place
    assert not false_claims(step.after if place.done else step.before, studio.workspace.frame), place
    assert (words(bar(studio).text), words(bar(studio).task)) == (step.text, step.outcome if place.done else step.task)
    assert not window.isWindowModified() and window.size().toTuple() == (1280, 720)
    for label in (bar(studio).text, bar(studio).task):
        assert label.heightForWidth(label.width()) <= label.height(), place


@pytest.mark.parametrize("name", names())
def test_each_step_shows_what_it_claims_before_and_after_its_action(studio, name):
    studio.menu(f"lesson:{name}")
    for number in range(1, len(lesson(name).steps) + 1):
        if number > 1:
            studio.press("PageDown")
        check(studio, Place(name, number))
        studio.push(bar(studio).attempt)
        check(studio, Place(name, number, done=True))


def test_a_step_is_the_same_when_reached_backwards_from_a_changed_scene(studio):
    enter(studio, "xor", 2)
    place = studio.window.lesson
    while (place := place.previous()).name != "soft-margin":
        studio.menu("kernel_laplacian", "erase", "table")
        studio.press("PageUp")
        check(studio, place)
        assert studio.workspace.tool == "draw" and not studio.workspace.view.lifted


def test_the_first_screen_has_no_lesson_and_the_keys_outlast_the_menu_bar(studio):
    assert studio.window.lesson is None and bar(studio).isHidden()
    studio.press("PageDown")
    assert studio.window.lesson is None
    enter(studio, "line")
    assert not studio.window.commands.actions["lesson_previous"].isEnabled()
    studio.window.menuBar().hide()
    studio.press("PageDown")
    studio.press("Period")
    check(studio, Place("line", 2, done=True))
    studio.push(bar(studio).attempt)
    check(studio, Place("line", 2))


def test_a_task_done_by_hand_has_the_same_outcome(studio):
    enter(studio, "soft-margin", 2)
    entry = studio.window.sidebar.machine.rows["C"].entry
    studio.type(entry, "30")
    assert not studio.window.lesson.done
    studio.type(entry, "1")
    check(studio, Place("soft-margin", 2, done=True))
    enter(studio, "margin", 4)
    studio.drag((4, 4), (5, 4.5))
    assert studio.workspace.analysis.norm == pytest.approx(2**0.5)
    studio.drag((2, 2), (2.5, 2.5))
    assert 2 / studio.workspace.analysis.norm == pytest.approx(0.71, abs=0.04)


def test_playing_is_not_unsaved_work_and_can_be_undone(studio, recovery):
    enter(studio, "margin", 4)
    studio.click((0, 4))
    studio.menu("kernel_rbf")
    app._open_windows[studio.window].keep_now()
    assert not studio.window.isWindowModified() and not recovery.exists()
    studio.menu("undo", "undo")
    check(studio, Place("margin", 4))
    studio.click((0, 4))
    assert studio.window.close()


def test_a_scene_that_the_user_has_built_on_is_their_work(studio, other_windows):
    enter(studio, "margin", 4)
    for k in range(MOST_PLAYED + 1):
        studio.click((-2 + k % 3 * 0.6, k // 3 * 0.7))
    own = studio.workspace.document
    assert studio.window.isWindowModified()
    studio.press("PageDown")
    studio.answer("Cancel")
    studio.menu("lesson:xor")
    assert studio.workspace.document is own and studio.window.lesson == Place("margin", 4)
    assert [each.window.lesson for each in other_windows()] == [Place("xor")]


def test_a_saved_scene_is_guarded_and_the_next_step_does_not_take_its_file(studio, tmp_path):
    enter(studio, "soft-margin")
    studio.window.filing.save_to(path := tmp_path / "mine.svmstudio")
    studio.click((0, 4))
    studio.press("PageDown")
    studio.answer("Save")
    check(studio, Place("soft-margin", 2))
    assert studio.window.filing.project is None and load_project(path)[0].points[-1, 1] == pytest.approx(4, abs=0.05)


@pytest.mark.parametrize("work", ["edited", "undone", "saved"])
def test_a_window_with_work_is_left_alone(studio, other_windows, recovery, tmp_path, work):
    studio.click((1.8, 1.0))
    assert studio.workspace.history.count() == 1
    if work == "undone":
        studio.menu("undo")
    if work == "saved":
        studio.window.filing.save_to(tmp_path / "mine.svmstudio")
    keeper = app._open_windows[studio.window]
    keeper.keep_now()
    keeper.finish_writing()

    def state():
        files = {path: path.read_bytes() for path in recovery.rglob("*") if path.is_file()}
        return studio.workspace.document, studio.workspace.history.count(), studio.window.filing.project, files

    before = state()
    studio.menu("lesson:smo")
    (other,) = other_windows()
    check(other, Place("smo"))
    assert state() == before and studio.window.lesson is None and bool(before[-1]) == (work == "edited")
    assert not studio.window.commands.actions["lesson:smo"].isChecked()


def test_data_given_from_python_is_left_alone(open_studio):
    given = open_studio(np.eye(2), [0, 1])
    given.menu("lesson:line")
    assert len(given.workspace.document) == 2 and given.window.lesson is None
    (window,) = (each for each in app._open_windows if each.lesson)
    window.close()


def test_closing_a_lesson_keeps_its_scene_and_other_work_ends_it(studio):
    enter(studio, "kernels")
    studio.push(bar(studio).leave)
    assert studio.window.lesson is None and bar(studio).isHidden() and len(studio.workspace.document) == 47
    studio.menu("lesson:xor", "new")
    assert studio.window.lesson is None and not len(studio.workspace.document)
    assert not studio.window.findChildren(QMessageBox)


def test_a_lesson_opens_in_place_once_play_with_samples_is_undone_but_not_over_points_that_redo_holds(studio):
    studio.menu("sample_xor", "undo", "lesson:xor")
    assert studio.window.lesson
    studio.menu("lesson_close", "new")
    studio.click((0.5, 0.5))
    studio.menu("undo", "lesson:xor")
    (other,) = set(open_windows()) - {studio.window}
    other.close()
    assert not studio.window.lesson and studio.workspace.history.canRedo()
