import os
import signal
import stat
import subprocess
import sys
import threading
from contextlib import contextmanager
from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_array_equal
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QMessageBox

from svmstudio.files import projects
from svmstudio.study.intake import from_dataset
from svmstudio.study.samples import open_sample
from svmstudio.study.view import View
from svmstudio.ui import app
from svmstudio.ui.safety.recovery_copy import RecoveryCopy, Work
from tests.studio import CTRL, LEFT, PATIENCE, Studio
from tests.tables import numeric

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and permission bits")


@pytest.fixture(autouse=True)
def no_delay(monkeypatch):
    monkeypatch.setattr("svmstudio.ui.safety.keeper._SOONEST", 0.01)
    monkeypatch.setattr("svmstudio.ui.safety.keeper._REST", 0)


def notes(recovery):
    return list(recovery.glob("*/about.json"))


def abandon(recovery, C=7.0, project=None):
    copy = RecoveryCopy.create(recovery)
    copy.write(Work(open_sample("xor").with_parameters(C=C), View(), project, project))
    copy.release()
    return copy


def reply(studio, label):
    box = studio.dialog(QMessageBox)
    text = box.text()
    QTest.mouseClick(next(button for button in box.buttons() if button.text() == f"&{label}"), LEFT)
    return text


def restore(studio):
    with studio.qtbot.waitSignal(studio.workspace.loaded, timeout=PATIENCE):
        text = reply(studio, "Restore")
    studio.settle()
    return text


_CHILD = """
import sys
from PySide6.QtCore import QTimer
import svmstudio
from svmstudio.cli import main
from svmstudio.ui import app
from svmstudio.ui.safety import keeper
from svmstudio.ui import worker

worker.LiveWorker.submit = lambda *_: None
keeper._SOONEST = {delay}
guard = app._guard

def edit(window):
    window.workspace.edit(window.workspace.document.with_parameters(C=123.0), "C")
    QTimer.singleShot(0, lambda: print("edited", flush=True))

app._guard = lambda window: (guard(window), QTimer.singleShot(0, lambda: edit(window)))
{start}
"""


@contextmanager
def edited_elsewhere(start, tmp_path, delay=600):
    """Run the real program, which changes C to 123 as soon as it is up."""
    command = [sys.executable, "-c", _CHILD.format(start=start, delay=delay)]
    environment = os.environ | {"XDG_CONFIG_HOME": str(tmp_path)}

    def heed_signals():  # A background job inherits some as ignored.
        for number in (signal.SIGINT, signal.SIGHUP):
            signal.signal(number, signal.SIG_DFL)

    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=environment, text=True, preexec_fn=heed_signals, **pipes) as child:
        try:
            assert child.stdout.readline() == "edited\n", child.stderr.read()
            yield child
        finally:
            child.kill()


@posix
def test_the_work_of_a_killed_program_comes_back_and_remembers_its_file(studio, recovery, tmp_path, qtbot):
    path = tmp_path / "lecture.svmstudio"
    projects.save_project(path, open_sample("xor"), View())
    with edited_elsewhere(f"main([{str(path)!r}])", tmp_path, delay=0.01):
        qtbot.waitUntil(lambda: bool(notes(recovery)), timeout=PATIENCE)
        app.offer_recovery(studio.window)
        assert not studio.window.findChildren(QMessageBox)  # Its owner is alive.
    app.offer_recovery(studio.window)
    assert "lecture.svmstudio" in restore(studio)
    assert studio.window.estimator().C == 123 and studio.window.isWindowModified()
    assert len(notes(recovery)) == 1 and not list(RecoveryCopy.abandoned(recovery))
    studio.press("S", CTRL)
    assert projects.load_project(path)[0].settings.C == 123
    qtbot.waitUntil(lambda: not list(recovery.iterdir()))


@posix
@pytest.mark.parametrize(
    ("start", "name"),
    [("main([])", "SIGTERM"), ("main([])", "SIGINT"), ("main([])", "SIGHUP"), ("svmstudio.show()", "SIGINT")],
)
def test_a_signal_keeps_the_very_last_edit_and_still_ends_the_program(recovery, tmp_path, start, name):
    with edited_elsewhere(start, tmp_path) as child:
        child.send_signal(number := getattr(signal, name))
        assert child.wait(60) == -number
        assert ("KeyboardInterrupt" in child.stderr.read()) == ("show" in start)
    assert [copy.read().document.settings.C for copy in RecoveryCopy.abandoned(recovery)] == [123]


@posix
@pytest.mark.parametrize(("ending", "left"), [("pass", 0), ("1 / 0", 1)])
def test_a_script_leaves_a_copy_only_if_it_fails(recovery, tmp_path, ending, left):
    start = f"""
window = svmstudio.show(block=False)
for _ in range(3):
    app.QApplication.processEvents()
app._rescue()
{ending}"""
    with edited_elsewhere(start, tmp_path) as child:
        assert child.wait(60) == left
    assert len(notes(recovery)) == left and recovery.exists()


@posix
def test_the_program_offers_at_its_start_and_show_does_not(open_studio, recovery, tmp_path):
    abandon(recovery)
    assert not open_studio().window.findChildren(QDialog)
    start = """
from PySide6.QtWidgets import QMessageBox
def edit(window):
    print("edited", window.findChild(QMessageBox).text(), sep="\\n", flush=True)
main([])"""
    with edited_elsewhere(start, tmp_path) as child:
        assert child.stdout.readline() == "Restore your unsaved work?\n"


@posix
def test_a_copy_is_private_and_lasts_only_while_the_work_is_unsaved(studio, recovery, qtbot):
    studio.menu("zoom_out")
    assert not recovery.exists()
    studio.click((2.2, 1.4))
    qtbot.waitUntil(lambda: bool(notes(recovery)))
    (project,) = recovery.glob("*/*.svmstudio")
    assert_array_equal(projects.load_project(project)[0].points, studio.window.points()[0])
    assert [stat.S_IMODE(path.stat().st_mode) for path in (recovery, project.parent, project)] == [0o700, 0o700, 0o600]
    studio.press("Z", CTRL)
    qtbot.waitUntil(lambda: not list(recovery.iterdir()))
    studio.click((2.2, 1.4))
    qtbot.waitUntil(lambda: bool(notes(recovery)))
    studio.window.close()
    studio.answer("Discard")
    qtbot.waitUntil(lambda: not list(recovery.iterdir()))


def test_nothing_is_written_during_a_drag_or_on_the_thread_of_the_window(studio, monkeypatch, qtbot):
    writers, keeper = [], app._open_windows[studio.window]
    monkeypatch.setattr(RecoveryCopy, "write", lambda *_: writers.append(threading.current_thread()))
    studio.workspace.history.resetClean()
    keeper._timer.stop()
    studio.drag(studio.window.points()[0][0], (2.2, 1.4), release=False)
    with qtbot.waitSignal(keeper._timer.timeout):
        keeper._timer.start()
    keeper.finish_writing()
    assert not writers
    QTest.mouseRelease(studio.canvas.viewport(), LEFT, pos=studio.pixel((2.2, 1.4)))
    qtbot.waitUntil(lambda: bool(writers))
    assert threading.main_thread() not in writers


def test_a_large_table_is_not_written_again_for_a_change_of_settings(recovery):
    document = from_dataset(numeric(np.random.default_rng(0).normal(size=(3000, 100)), np.arange(3000) % 2))
    copy = RecoveryCopy.create(recovery)

    def write(document):
        copy.write(Work(document, View(), None, None))
        (project,) = copy.folder.glob("*.svmstudio")
        return project, project.stat().st_mtime_ns

    assert write(document) == write(document := document.with_parameters(C=5.0, gamma=0.25))
    settings = RecoveryCopy(copy.folder).read().document.settings
    assert (settings.C, settings.kernel.gamma) == (5, 0.25)
    assert write(document) != write(replace(document, balanced=True))
    assert RecoveryCopy(copy.folder).read().document.balanced


def test_windows_keep_their_own_copies(open_studio, recovery, qtbot):
    first, second = open_studio(), open_studio()
    for studio in (first, second):
        studio.click((2.2, 1.4))
    qtbot.waitUntil(lambda: len(notes(recovery)) == 2)
    assert not list(RecoveryCopy.abandoned(recovery))
    second.press("Z", CTRL)
    qtbot.waitUntil(lambda: len(notes(recovery)) == 1)


def test_an_old_lock_holds_while_its_owner_lives_and_no_longer(recovery):
    held = RecoveryCopy.create(recovery)
    held.write(Work(open_sample("xor"), View(), None, None))
    cut = abandon(recovery)
    cut.folder.with_suffix(".lock").touch()
    for lock in recovery.glob("*.lock"):
        os.utime(lock, (1e9, 1e9))
    assert [copy.folder for copy in RecoveryCopy.abandoned(recovery)] == [cut.folder]


def test_only_discard_removes_a_copy(studio, recovery):
    abandon(recovery)
    for dismiss in (
        lambda box: reply(studio, "Later"),
        lambda box: QTest.keyClick(box, Qt.Key.Key_Escape),
        QMessageBox.close,
        QMessageBox.reject,
    ):
        app.offer_recovery(studio.window)
        dismiss(studio.dialog(QMessageBox))
        assert len(list(RecoveryCopy.abandoned(recovery))) == 1
    app.offer_recovery(studio.window)
    reply(studio, "Discard")
    assert not list(recovery.iterdir())


def test_a_second_copy_gets_a_window_of_its_own(studio, recovery, qtbot):
    older = abandon(recovery, C=3.0)
    for path in older.folder.iterdir():
        os.utime(path, (1e9, 1e9))
    abandon(recovery, C=4.0)
    before = set(app._open_windows)
    app.offer_recovery(studio.window)
    restore(studio)
    reply(studio, "Restore")
    qtbot.waitUntil(lambda: set(app._open_windows) != before)
    other = Studio(qtbot, *(set(app._open_windows) - before))
    try:
        assert (studio.window.estimator().C, other.window.estimator().C) == (4, 3)
        assert other.window.isWindowModified() and len(notes(recovery)) == 2
    finally:
        other.discard()


def test_an_old_copy_is_not_saved_over_a_newer_file_unasked(studio, recovery, tmp_path):
    path = tmp_path / "lecture.svmstudio"
    projects.save_project(path, open_sample("moons"), View())
    later = abandon(recovery, project=path).time + 60
    os.utime(path, (later, later))
    app.offer_recovery(studio.window)
    assert "saved again since" in restore(studio)
    assert studio.window.filing.project is None and studio.window.windowTitle().startswith("lecture")


def test_a_damaged_copy_gets_a_message_and_stays(studio, recovery, qtbot):
    (project,) = abandon(recovery).folder.glob("*.svmstudio")
    project.write_bytes(project.read_bytes()[:300])
    before = studio.workspace.document
    app.offer_recovery(studio.window)
    reply(studio, "Restore")
    assert "is damaged" in reply(studio, "Later")
    assert project.exists() and studio.workspace.document is before


def test_a_copy_outlives_its_note_and_an_empty_one_is_cleared_away(recovery):
    (abandon(recovery).folder / "about.json").write_text("{")
    RecoveryCopy.create(recovery).release()
    (recovery / "work-of-mine").mkdir()
    assert [copy.read().document.settings.C for copy in RecoveryCopy.abandoned(recovery)] == [7]
    assert len(list(recovery.iterdir())) == 2 and (recovery / "work-of-mine").exists()


def test_a_data_folder_that_cannot_be_written_is_mentioned_and_tried_again(studio, recovery, qtbot):
    recovery.parent.mkdir(exist_ok=True)
    recovery.write_text("in the way")
    app.offer_recovery(studio.window)
    studio.click((2.2, 1.4))
    qtbot.waitUntil(lambda: "No recovery copy can be kept" in studio.window.stage.notes.text())
    assert studio.window.stage.notes.isVisible() and not studio.window.findChildren(QDialog)
    recovery.unlink()
    studio.click((-0.8, -0.4))
    qtbot.waitUntil(lambda: bool(notes(recovery)))
