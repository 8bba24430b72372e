"""Opening windows, each with what guards its work, and running them."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtWidgets import QApplication

from svmstudio import collector
from svmstudio.errors import InputError
from svmstudio.files.opening import Opened
from svmstudio.study.intake import from_python, with_estimator
from svmstudio.study.lessons import Place
from svmstudio.study.lessons.scenes import Scene, scene_at
from svmstudio.study.samples import open_sample
from svmstudio.study.view import View
from svmstudio.ui import heap, theme
from svmstudio.ui.safety.fault_report import FaultReporter
from svmstudio.ui.safety.interruption import run_interruptibly
from svmstudio.ui.safety.keeper import Keeper
from svmstudio.ui.safety.recovery_copy import RecoveryCopy, Work
from svmstudio.ui.safety.recovery_offer import RecoveryOffer
from svmstudio.ui.starting import start_application
from svmstudio.ui.teaching.lesson_guide import LessonGuide
from svmstudio.ui.window import Window

_open_windows: dict[Window, Keeper] = {}  # A window that nobody holds would vanish.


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


def run_studio(opened: Opened | None, source: Path | None, lesson: Place | None = None) -> None:
    """Be the program: open a window, offer back what a crash left, and return when the last window has closed."""
    heap.use_one()
    model = source if opened is None else None  # It has no rows for the window, and opens beside a sample.
    opened = opened or Opened(open_sample("moons"), View(), None)
    window = open_window(opened, None if model else source, block=False)
    if model:
        window.filing.open(model)
    if lesson:
        _teach(window, lesson, scene_at(lesson)._replace(document=opened.document))
    offer_recovery(window)
    while first := next(iter(_open_windows), None):
        _wait_for(first)
        if first in _open_windows:  # Qt itself has been told to quit.
            _rescue()
            return


def open_window(opened: Opened, source: Path | None, block: bool) -> Window:
    collector.shorten()
    _application()
    with collector.paused():
        window = Window(opened, source)
    _guard(window)
    window.show()
    if block:
        _wait_for(window)
    return window


def open_lesson(place: Place, scene: Scene) -> Window:
    """Give a lesson a window of its own."""
    window = open_window(Opened(scene.document, scene.view, None), None, block=False)
    window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    _teach(window, place, scene)
    return window


def _teach(window: Window, place: Place, scene: Scene) -> None:
    guide = window.findChild(LessonGuide)
    assert guide
    guide.stage(place, scene)


def offer_recovery(window: Window) -> None:
    def restore(work: Work, copy: RecoveryCopy) -> None:
        is_free = window in _open_windows and window.workspace.history.isClean() and not window.workspace.in_gesture
        home = window if is_free else open_window(Opened(work.document, work.view, None), None, block=False)
        home.filing.restore(work)
        _open_windows[home].take_over(copy)

    RecoveryOffer(window, restore).ask()


def _guard(window: Window) -> None:
    keeper = _open_windows[window] = Keeper(window.workspace, window.filing)
    reporter = FaultReporter(window, keeper.keep_now, window.filing.remark, lambda: _front_window() is window)

    def release() -> None:
        _open_windows.pop(window, None)
        keeper.close()
        reporter.close()
        if not _open_windows:
            collector.restore()

    window.closed.connect(release)
    window.closed.connect(reporter.dismiss)
    window.destroyed.connect(release)


def _front_window() -> Window | None:
    windows = list(reversed(_open_windows))
    return max(windows, key=lambda window: window.isActiveWindow(), default=None)


def _wait_for(window: Window) -> None:
    loop = QEventLoop()
    window.closed.connect(loop.quit)
    window.destroyed.connect(loop.quit)
    while window in _open_windows:  # A program's own signal handler may let it go on.
        if not run_interruptibly(loop, _rescue):
            return


def _rescue() -> None:
    """The process is about to end: return once all unsaved work is on the disk."""
    for window, keeper in list(_open_windows.items()):
        window.filing.saver.finish()
        keeper.keep_now()
        keeper.finish_writing()


def _application() -> None:
    if QApplication.instance():
        return
    application = start_application()
    application.setStyle("Fusion")
    application.setPalette(theme.palette())
    application.setQuitOnLastWindowClosed(False)
    application.commitDataRequest.connect(_rescue)  # The user is logging out.
