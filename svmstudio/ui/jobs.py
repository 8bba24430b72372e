"""The second lane: reading and writing files while the window stays live."""

import threading
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QMessageBox, QProgressDialog, QWidget

from svmstudio.errors import InputError


def complain(parent: QWidget, title: str, text: str) -> None:
    box = QMessageBox(QMessageBox.Icon.Warning, title, text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


def run_job(
    parent: QWidget, title: str, job: Callable[[], Any], done: Callable[[Any], None], cancellable: bool = True
) -> None:
    """Run `job` on a thread, then give `done` its result on the window's. Cancelling drops the result."""
    outcome: dict[str, Any] = {}

    def work() -> None:
        try:
            outcome["result"] = job()
        except Exception as error:
            outcome["error"] = error

    # Not a daemon: leaving the program lets a write finish.
    thread = threading.Thread(target=work, name="svmstudio-job")
    progress = QProgressDialog(title + "…", "Cancel", 0, 0, parent)
    progress.setWindowTitle("svmstudio")
    progress.setWindowModality(Qt.WindowModality.WindowModal)
    progress.setMinimumDuration(400)
    progress.setValue(0)
    if not cancellable:
        progress.setCancelButton(None)

    def look() -> None:
        if thread.is_alive():
            return
        timer.stop()
        cancelled = cancellable and progress.wasCanceled()
        progress.reset()
        progress.deleteLater()
        error = outcome.get("error")
        if error and not cancelled:
            complain(parent, title, str(error) if isinstance(error, InputError) else f"This failed: {error!r}")
        elif not cancelled:
            done(outcome["result"])

    timer = QTimer(progress, interval=10)
    timer.timeout.connect(look)
    thread.start()
    timer.start()
