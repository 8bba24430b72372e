import sys
import threading
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from svmstudio.files.projects import load_project
from svmstudio.ui.jobs import run_job
from svmstudio.ui.safety.fault_report import FaultDialog
from tests.studio import LEFT

pytestmark = pytest.mark.qt_no_exception_capture


@pytest.fixture
def heard(monkeypatch):
    """What reaches the hooks that were there before the window."""
    errors = []
    monkeypatch.setattr(sys, "excepthook", lambda _, error, __: errors.append(error))
    monkeypatch.setattr(threading, "excepthook", lambda raised: errors.append(raised.exc_value))
    monkeypatch.setattr("svmstudio.ui.safety.keeper._SOONEST", 600)
    monkeypatch.setattr("svmstudio.ui.safety.keeper._LATEST", 600)
    return errors


def fail(*_, **__):
    patient = "Ada Example"  # noqa: F841
    raise RuntimeError("<b>out of order</b>")


def in_a_slot(studio, patch):
    patch.setattr(studio.workspace, "edit", fail)
    studio.window.commands.actions["sample_circles"].trigger()


def in_a_paint(studio, patch):
    patch.setattr(studio.window.status, "_readings", fail)
    for _ in range(20):
        studio.window.status.update()
        studio.qtbot.wait(1)


def in_the_plot(studio, patch):
    patch.setattr("svmstudio.ui.painting.Sheet.show", fail)
    for _ in range(20):
        studio.canvas.viewport().update()
        studio.qtbot.wait(1)


def in_the_worker(studio, patch):
    patch.setattr("svmstudio.study.live.frames.survey", fail)
    studio.menu("zoom_out", "zoom_out")


def in_the_tuner(studio, patch):
    patch.setattr("svmstudio.study.learning.search.Search.run", fail)
    studio.window.tuner.start(automatic=False)


def in_a_job(studio, _):
    run_job(studio.window, "Working", fail, print)


def in_another_thread(*_):
    threading.Thread(target=fail, name="svmstudio-other").start()


@pytest.mark.parametrize(
    "cause", [in_a_slot, in_a_paint, in_the_plot, in_the_worker, in_the_tuner, in_a_job, in_another_thread]
)
def test_a_fault_is_reported_once_and_the_work_is_kept(heard, studio, recovery, qtbot, cause):
    studio.click((2.2, 1.4))
    count = len(studio.workspace.document)
    with pytest.MonkeyPatch.context() as patch:
        cause(studio, patch)
        dialog = studio.dialog(FaultDialog)
    QTest.mouseClick(dialog.copy, LEFT)
    report = QApplication.clipboard().text()
    assert report.startswith("RuntimeError") and report.count("<b>out of order</b>") == 1
    assert "in fail" in report and "numpy" in report
    assert "Ada" not in report and str(Path(__file__).parent) not in report
    qtbot.waitUntil(lambda: bool(list(recovery.glob("*/about.json"))))
    assert len(load_project(next(recovery.glob("*/*.svmstudio")))[0]) == count
    assert heard and all(isinstance(error, RuntimeError) for error in heard)
    dialog.reject()
    studio.click((-0.8, -0.4))
    assert len(studio.workspace.document) == count + 1 and studio.workspace.analysis.fit.finished


def test_a_repeat_is_only_mentioned_and_one_window_speaks_for_all(heard, open_studio, qtbot):
    other, studio = open_studio(), open_studio()
    in_a_job(studio, None)
    studio.dialog(FaultDialog).reject()
    studio.window.activateWindow()
    in_a_job(studio, None)
    qtbot.waitUntil(lambda: "happened again" in studio.window.stage.notes.text())
    assert not studio.window.findChild(FaultDialog).isVisible() and not other.window.findChildren(FaultDialog)


def test_the_faults_of_a_host_program_are_left_to_it(heard, studio, qtbot):
    QTimer.singleShot(0, fail)
    threading.Thread(target=fail).start()
    qtbot.waitUntil(lambda: len(heard) == 2)
    QApplication.processEvents()
    assert not studio.window.findChildren(FaultDialog)


def test_the_hooks_are_restored_when_the_last_window_closes(heard, open_studio):
    before = sys.excepthook, threading.excepthook
    first, second = open_studio(), open_studio()
    first.window.close()
    assert sys.excepthook is not before[0]
    second.window.close()
    assert (sys.excepthook, threading.excepthook) == before
