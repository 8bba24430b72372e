"""Keeps a recovery copy of a window's work for as long as that work is unsaved."""

import atexit
import sys
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from svmstudio.errors import InputError
from svmstudio.language import tr
from svmstudio.ui.filing import Filing
from svmstudio.ui.safety.faults import report_fault
from svmstudio.ui.safety.recovery_copy import RecoveryCopy, Work, recovery_folder
from svmstudio.ui.workspace import Workspace

_SOONEST, _LATEST = 1.0, 30.0  # Seconds from an edit to its copy.
_REST = 10  # Between two writes, as a multiple of the time that the first took.


class Keeper(QObject):
    """The disk is touched by one thread of its own, in the order asked, and not at all before the first edit."""

    _failed = Signal(str)

    def __init__(self, workspace: Workspace, filing: Filing) -> None:
        super().__init__(filing)
        self._workspace, self._filing, self._folder = workspace, filing, recovery_folder()
        self._disk = ThreadPoolExecutor(1, "svmstudio-recovery")
        self._last: Future[None] | None = None
        self._last_step: object = None
        self._asked: tuple[object, ...] = ()  # What the copy will hold once the disk has caught up.
        self._closed = False
        # These three are the disk thread's.
        self._copy: RecoveryCopy | None = None
        self._seconds = 0.0
        self._is_failing = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._keep_at_rest)
        self._failed.connect(filing.remark)
        workspace.history.indexChanged.connect(self._follow)
        workspace.history.cleanChanged.connect(self._follow)
        filing.renamed.connect(self._follow)
        atexit.register(self._leave)

    def keep_now(self) -> None:
        """Begin a copy of unsaved work at once, even in the middle of a gesture."""
        workspace = self._workspace
        if self._closed or (workspace.history.isClean() and not workspace.in_gesture):
            return
        work = self._filing.work()
        if (asked := (work.document, work.project, work.source)) != self._asked or self._is_failing:
            self._asked = asked
            self._ask(self._write, work)
        if workspace.in_gesture:  # It may yet be given up, which the history would not tell.
            self._schedule()

    def finish_writing(self) -> None:
        if self._last:
            wait([self._last])

    def take_over(self, copy: RecoveryCopy) -> None:
        """Go on with the copy that the window's work has just been restored from."""
        work = self._filing.work()
        self._asked = work.document, work.project, work.source
        self._ask(self._replace, copy)

    def close(self) -> None:
        """The work has been saved or given up."""
        if not self._closed:
            self._drop()
            self._closed = True
            self._disk.shutdown(wait=False)
            atexit.unregister(self._leave)

    def _follow(self) -> None:
        if self._closed:  # The history has a last word as it is destroyed.
            return
        if self._workspace.history.isClean():
            self._drop()
        else:
            self._schedule()

    def _schedule(self) -> None:
        if not (self._closed or self._timer.isActive()):  # Steady editing must not put the copy off for ever.
            self._timer.start(round(1000 * min(max(_SOONEST, _REST * self._seconds), _LATEST)))

    def _keep_at_rest(self) -> None:
        if self._closed:
            return
        if self._workspace.in_gesture or self._filing.saver.is_busy or (self._last and not self._last.done()):
            self._schedule()
        elif self._workspace.history.isClean():
            self._drop()
        else:
            self.keep_now()

    def _drop(self) -> None:
        if self._asked:
            self._asked = ()
            self._ask(self._replace, None)

    def _ask(self, step: Callable[[Any], None], argument: object) -> None:
        if self._last and self._last_step == self._write:
            self._last.cancel()  # If it has not begun, it is out of date.
        self._last, self._last_step = self._disk.submit(step, argument), step

    def _write(self, work: Work) -> None:
        started = time.perf_counter()
        try:
            self._copy = self._copy or RecoveryCopy.create(self._folder)
            self._copy.write(work)
        except (InputError, OSError) as error:
            cause = getattr(error.__cause__ or error, "strerror", None) or error
            text = tr(
                "No recovery copy can be kept in {folder}: {cause}. Save your work often.",
                folder=self._folder,
                cause=str(cause).rstrip("."),
            )
            if not (self._is_failing or self._closed):
                self._failed.emit(text)
            self._is_failing = True
        except Exception as error:
            self._is_failing = False  # The report asks for a copy, which must not be this one again.
            report_fault(error)
        else:
            self._is_failing = False
        self._seconds = time.perf_counter() - started

    def _replace(self, copy: RecoveryCopy | None) -> None:
        if self._copy:
            self._copy.remove()
        self._copy = copy

    def _leave(self) -> None:
        """A script has ended with its window open. Unless it ended on an exception, it meant to."""
        self._closed = True
        if not hasattr(sys, "last_value"):
            self._replace(None)
