"""What a window leaves behind."""

import contextlib
import gc
import sys
import threading

import pytest
import shiboken6
from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

import svmstudio
from svmstudio.ui import turns
from svmstudio.ui.drawer import PANELS
from svmstudio.ui.stepper import Stepper
from tests.monkey import breathe
from tests.studio import PATIENCE, Studio


def test_a_deleted_window_leaves_the_collector_no_qt_object(qtbot):
    """The collector runs on any thread, and only the window's may destroy a widget."""
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        studio = Studio(qtbot, svmstudio.show(block=False))
        assert all(map(studio.panel, PANELS))
        studio.discard()
        del studio
        breathe()
        gc.collect()
        assert [each for each in gc.garbage if isinstance(each, QObject) and shiboken6.isValid(each)] == []
    finally:
        gc.set_debug(0)
        gc.garbage.clear()


def test_a_change_of_language_leaves_no_wrapper_of_a_freed_layout_item(studio):
    """PySide would take the next object at that address for it, and corrupt the heap."""
    place = studio.window.centralWidget().layout().itemAt(1)
    assert place.widget() is studio.window.stage
    studio.menu("language_fr")
    assert not shiboken6.isValid(place)


def test_overlapping_jobs_give_the_host_its_switch_interval_back(qtbot):
    qtbot.waitUntil(lambda: sys.getswitchinterval() > 1e-3, timeout=PATIENCE)
    usual, first, second = sys.getswitchinterval(), turns.short_turns(), turns.short_turns()
    with contextlib.ExitStack() as later:
        with first:
            later.enter_context(second)
        assert sys.getswitchinterval() < usual
    assert sys.getswitchinterval() == pytest.approx(usual, abs=2e-6)


def test_another_thread_pauses_for_the_windows_own_work_until_the_outermost_has_ended(monkeypatch):
    monkeypatch.setattr(turns, "_LONGEST_PAUSE", 60)
    other = threading.Thread(target=turns.give_way)
    with turns.window_first():
        with turns.window_first():
            other.start()
        other.join(0.05)
        assert other.is_alive()
    other.join(30)
    assert not other.is_alive()


def test_a_change_in_steps_lets_events_through_and_paints_once_at_its_end(qtbot):
    qtbot.addWidget(window := QWidget())
    stepper, seen = Stepper(window), []

    def change(name):
        QTimer.singleShot(0, window, lambda: seen.append("input"))
        seen.append(name)
        yield
        seen.append(window.updatesEnabled())

    stepper.run(change("first"))
    stepper.run(change("second"))
    qtbot.waitUntil(lambda: not stepper.is_busy)
    assert seen == ["first", "input", False, "second", "input", False] and window.updatesEnabled()


def test_a_step_that_fails_leaves_the_window_painting(qtbot):
    qtbot.addWidget(window := QWidget())

    def change():
        yield
        raise KeyError

    with qtbot.captureExceptions() as raised:
        (stepper := Stepper(window)).run(change())
        qtbot.waitUntil(lambda: not stepper.is_busy)
    assert len(raised) == 1 and window.updatesEnabled()


@pytest.mark.parametrize(("change", "back"), [("theme_dark", "theme_light"), ("language_fr", "language_en")])
def test_the_screen_shows_a_change_that_was_made_in_steps(studio, change, back):
    """`grab` would paint afresh, and so hide a window that has stopped painting."""

    def on_screen():
        return studio.window.screen().grabWindow(studio.window.winId(), 0, 0, 600, 80).toImage()

    before = on_screen()
    studio.menu(change)
    after = on_screen()
    studio.menu(back)
    assert after != before and on_screen() != after
