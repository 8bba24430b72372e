"""What a window leaves behind."""

import gc

import shiboken6
from PySide6.QtCore import QObject

import svmstudio
from svmstudio.ui.drawer import PANELS
from tests.monkey import breathe
from tests.studio import Studio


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
