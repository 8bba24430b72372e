"""The second lane: reading and writing files while the window stays live."""

import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from importlib import import_module
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QMessageBox, QProgressDialog, QWidget

from svmstudio.errors import InputError
from svmstudio.language import tr
from svmstudio.study.progress import Cancelled, Report
from svmstudio.ui.turns import short_turns

_PATIENCE = 0.4  # Seconds before a job shows its progress.
waited = ContextVar("waited", default=0.0)  # The seconds that a job has taken, while its result is being used.


def complain(parent: QWidget, title: str, text: str) -> None:
    box = QMessageBox(QMessageBox.Icon.Warning, title, text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


def run_job(parent: QWidget, title: str, job: Callable[[], Any], done: Callable[[Any], None]) -> None:
    """Run `job` on a thread, then give `done` its result on the window's. Cancelling drops the result."""
    run_steps(parent, title, lambda _: job(), done)


def after_import(parent: QWidget, title: str, modules: Sequence[str], then: Callable[[], Any]) -> None:
    """Call `then` once these are loaded, which would hold the window if its own thread did it."""
    if all(name in sys.modules for name in modules):
        then()
    else:
        run_job(parent, title, lambda: [*map(import_module, modules)], lambda _: then())


def run_steps(parent: QWidget, title: str, job: Callable[[Report], Any], done: Callable[[Any], None]) -> None:
    """Like `run_job`, for work that reports its progress, and that ends at its next report once cancelled."""
    outcome: dict[str, Any] = {}
    stopped, started = threading.Event(), time.monotonic()

    def report(count: int, total: int) -> None:
        outcome["progress"] = count, total
        if stopped.is_set():
            raise Cancelled

    def work() -> None:
        try:
            with short_turns():
                outcome["result"] = job(report)
        except Exception as error:
            outcome["error"] = error

    # Not a daemon: leaving the program lets a write finish.
    thread = threading.Thread(target=work, name="svmstudio-job")
    progress = QProgressDialog(tr("{task}…", task=title), tr("Cancel"), 0, 0, parent)
    progress.setWindowTitle("svmstudio")
    progress.setWindowModality(Qt.WindowModality.WindowModal)
    progress.setMinimumDuration(round(1000 * _PATIENCE))
    progress.setAutoReset(False)
    progress.setValue(0)
    progress.canceled.connect(stopped.set)

    def look() -> None:
        if thread.is_alive():
            if time.monotonic() > started + _PATIENCE and not stopped.is_set():
                progress.show()  # Qt's own wait starts again at each report of 0.
            if "progress" in outcome and not stopped.is_set():
                count, total = outcome.pop("progress")
                progress.setMaximum(total)
                progress.setValue(count)
            return
        timer.stop()
        progress.reset()
        progress.deleteLater()
        error = outcome.get("error")
        if error and not isinstance(error, InputError | Cancelled):
            raise error
        if stopped.is_set() or isinstance(error, Cancelled):
            return
        if error:
            complain(parent, title, str(error))
        else:
            with waited.set(time.monotonic() - started):
                done(outcome["result"])

    timer = QTimer(progress, interval=10)
    timer.timeout.connect(look)
    thread.start()
    timer.start()
