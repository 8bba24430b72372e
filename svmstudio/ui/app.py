"""Starting Qt, with a display or without one."""

import os
import sys
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from svmstudio.errors import InputError
from svmstudio.files.opening import Opened
from svmstudio.study.intake import from_python, with_estimator
from svmstudio.study.samples import open_sample
from svmstudio.study.view import View
from svmstudio.ui import theme
from svmstudio.ui.window import Window

_open_windows: set[Window] = set()  # A window that nobody holds would vanish.


def show(X: Any = None, y: Any = None, estimator: Any = None, block: bool = True) -> Window:
    """Open the window on that data, with that estimator's settings, and return it.

    With `block`, return once the window has been closed. Without X, it opens on a sample.
    """
    if X is not None:
        document = from_python(X, y, estimator)
    elif y is not None:
        raise InputError("y was given without X.")
    else:
        document = open_sample("moons") if estimator is None else with_estimator(None, estimator)
    return open_window(Opened(document, View(), None), None, block)


def open_window(opened: Opened, source: Path | None, block: bool) -> Window:
    _application()
    window = Window(opened, source)
    window.resize(window.size().boundedTo(window.screen().availableSize()))
    _open_windows.add(window)
    window.closed.connect(lambda: _open_windows.discard(window))
    window.destroyed.connect(lambda: _open_windows.discard(window))
    window.show()
    if block:
        loop = QEventLoop()
        window.closed.connect(loop.quit)
        loop.exec()
    return window


def _application() -> None:
    if QApplication.instance():
        return
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(os.environ.get(name) for name in displays):
        raise InputError("There is no display to open the window on. `svmstudio plot` draws figures without one.")
    application = QApplication(["svmstudio"])
    application.setStyle("Fusion")
    application.setPalette(theme.palette())
    application.setQuitOnLastWindowClosed(False)
