"""What a window leaves behind."""

import contextlib
import gc
import sys

import pytest
import shiboken6
from PySide6.QtCore import QObject

import svmstudio
from svmstudio.ui import turns
from svmstudio.ui.drawer import PANELS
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


def test_overlapping_jobs_give_the_host_its_switch_interval_back(qtbot):
    qtbot.waitUntil(lambda: not turns._workers, timeout=PATIENCE)
    usual, first, second = sys.getswitchinterval(), turns.short_turns(), turns.short_turns()
    with contextlib.ExitStack() as later:
        with first:
            later.enter_context(second)
        assert sys.getswitchinterval() < usual
    assert sys.getswitchinterval() == pytest.approx(usual, abs=2e-6)
