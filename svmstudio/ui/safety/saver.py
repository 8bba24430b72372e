"""Writing projects off the window's thread, one at a time."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QMainWindow, QProgressBar, QToolButton, QWidget

from svmstudio.files import projects
from svmstudio.language import tr
from svmstudio.study.document import Document
from svmstudio.study.progress import Cancelled
from svmstudio.study.table_document import TableDocument
from svmstudio.study.view import View
from svmstudio.ui.building import configured, plain_label, row

_FEW_NUMBERS = 100_000  # A project of fewer takes milliseconds, and is waited for.


def _numbers(document: Document) -> int:
    return 4 * len(document) + (document.dataset.X.size if isinstance(document, TableDocument) else 0)


class Saver(QObject):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._running: tuple[Future[None], Callable[[BaseException | None], None]] | None = None
        self._waiting: list[tuple[Any, ...]] = []
        self._sign: QWidget | None = None
        self._cancelled = threading.Event()
        self._timer = QTimer(self, interval=10)
        self._timer.timeout.connect(self._look)

    @property
    def is_busy(self) -> bool:
        return self._running is not None

    def postpones(self, step: Callable[..., Any], *arguments: object) -> bool:
        """If a save is under way, take the step after it, once however often it is asked for, and return True."""
        if self.is_busy and (step, *arguments) not in self._waiting:
            self._waiting.append((step, *arguments))
        return self.is_busy

    def start(self, path: Path, document: Document, view: View, done: Callable[[BaseException | None], None]) -> None:
        """Give `done` the error, which may be `Cancelled`, or None, on the window's thread."""
        self._cancelled.clear()
        disk = ThreadPoolExecutor(1, "svmstudio-save")
        self._running = disk.submit(projects.save_project, path, document, view, self._report), done
        disk.shutdown(wait=False)
        if _numbers(document) < _FEW_NUMBERS:
            self.finish()
            return
        self._sign = QWidget()
        bar = configured(QProgressBar(), maximum=0, textVisible=False, fixedWidth=60, fixedHeight=4)
        cancel = configured(QToolButton(), text=tr("Cancel"), objectName="cancel_save")
        cancel.clicked.connect(self._cancel)
        self._sign.setLayout(row(plain_label(tr("Saving…"), "quiet"), bar, cancel, margins=(6, 0, 10, 0)))
        self._window.statusBar().addPermanentWidget(self._sign)
        self._timer.start()

    def _cancel(self) -> None:
        self._waiting = []
        self._cancelled.set()

    def _report(self, count: int, total: int) -> None:
        if self._cancelled.is_set():
            raise Cancelled

    def finish(self) -> None:
        """Wait for the save under way."""
        if self._running:
            wait([self._running[0]])
            self._look()

    def _look(self) -> None:
        if not (self._running and self._running[0].done()):
            return
        (future, done), self._running = self._running, None
        waiting, self._waiting = self._waiting, []
        self._timer.stop()
        if self._sign:
            self._window.statusBar().removeWidget(self._sign)
            self._sign.deleteLater()
            self._sign = None
        done(future.exception())
        for step, *arguments in waiting:
            step(*arguments)
