"""Searches in the background, on the training rows of the document, and loads what they find."""

import atexit
import queue
import threading
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer, Signal

from svmstudio.errors import InputError
from svmstudio.language import tr
from svmstudio.study.document import ENOUGH_TO_HOLD_OUT, Document
from svmstudio.study.learners.table import parameters_of
from svmstudio.study.learning.method import Method
from svmstudio.study.progress import Cancelled
from svmstudio.ui.safety.faults import report_fault
from svmstudio.ui.turns import give_way, short_turns
from svmstudio.ui.workspace import Workspace

if TYPE_CHECKING:
    from svmstudio.study.learning.search import Cell, Search
    from svmstudio.study.learning.tuning import Choice
    from svmstudio.study.pictures.tuning import TuningMap

FOLDS = 5
_HEAD_START = 0.1  # Seconds in which the panel can open, before the search takes every core.
_REPAINT = 200  # milliseconds. Painting the map takes a core from the search.


def _subject(document: Document) -> tuple[tuple[object, ...], tuple[object, ...]]:
    """Return what a search's scores depend on, besides the parameters searched: arrays, then values."""
    arrays = document.points, document.labels, document.weights, document.held_out
    settings = document.settings
    return arrays, (document.preparation_plan, document.class_weights, settings.formulation, settings.multiclass)


class Tuner(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self.maps: dict[str, TuningMap] = {}  # By kernel.
        self.running: TuningMap | None = None
        self.choice: Choice | None = None
        self.message = ""
        self._subject = _subject(workspace.document)
        self._stop = threading.Event()
        self._events: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._timer = QTimer(self, interval=_REPAINT)
        self._timer.timeout.connect(self._drain)
        workspace.document_changed.connect(self._follow)

    @staticmethod
    def of(workspace: Workspace) -> Tuner:
        """A workspace has one, whose search outlasts the panel that shows it."""
        return workspace.findChild(Tuner) or Tuner(workspace)

    @property
    def is_busy(self) -> bool:
        return self._timer.isActive()

    def start(self, automatic: bool) -> None:
        """Map the current kernel or, if `automatic`, compare kernels and load the best model."""
        workspace = self._workspace
        self.cancel()
        document = workspace.document
        if (
            automatic
            and document.task != "detect"
            and len(document) >= ENOUGH_TO_HOLD_OUT
            and not document.held_out.any()
        ):
            # The best of many scores flatters, so something must be left to check it on.
            workspace.edit(document := document.hold_out(0.2), tr("Hold out a test set"))
        self._stop, self._events = threading.Event(), queue.SimpleQueue()
        stop, events = self._stop, self._events
        self.choice, self.message = None, tr("Starting…")
        self.destroyed.connect(lambda: stop.set())
        atexit.register(stop.set)

        def work() -> None:
            stop.wait(_HEAD_START)
            with short_turns():
                self._run(document, automatic, stop, events.put)

        threading.Thread(target=work, name="svmstudio-tuner", daemon=True).start()
        self._timer.start()
        self.changed.emit()

    def cancel(self) -> None:
        if self.is_busy:
            self._finish(tr("Cancelled. The cells that were finished can still be used."))
            self.changed.emit()

    def load(self, method: Method) -> None:
        document, settings = self._workspace.document, method.settings
        if settings.kernel.name != document.settings.kernel.name:
            document = document.with_kernel(settings.kernel.name)
        document = document.with_parameters(kernel=settings.kernel, **parameters_of(settings))
        changed = document if document.balanced == method.balanced else replace(document, balanced=method.balanced)
        self._workspace.edit(changed, tr("Load the tuned model"))

    def _run(self, document: Document, automatic: bool, stop: threading.Event, post: Callable[[Any], None]) -> None:
        """Runs on its own thread, and touches nothing but what it is given."""
        try:
            from svmstudio.study.learning.search import Search
            from svmstudio.study.learning.tuning import choose

            method, dataset, weights = document.for_search()

            def on_search(search: Search, note: str | None) -> None:
                post(lambda: self._begin(search, note))

            def on_cell(cell: Cell) -> None:
                post(lambda: self.running.cells.append(cell) if self.running else None)

            def cancelled() -> bool:
                give_way()
                return stop.is_set()

            if automatic:
                choice = choose(method, dataset, FOLDS, 0, on_search, on_cell, cancelled, weights)
                post(lambda: self._chosen(choice))
            else:
                on_search(search := Search(method, dataset, FOLDS, 0, weights), None)
                search.run(on_cell, cancelled)
                post(lambda: self._finish(tr("Click a cell to load its model.")))
        except Cancelled:
            pass
        except InputError as error:
            post(partial(self._finish, str(error)))
        except Exception as error:
            report_fault(error)
            post(partial(self._finish, tr("The search failed: {error}", error=repr(error))))

    def _drain(self) -> None:
        if not self._events.empty():
            while self.is_busy and not self._events.empty():
                self._events.get()()
            self.changed.emit()

    def _begin(self, search: Search, note: str | None) -> None:
        from svmstudio.study.pictures.tuning import TuningMap, subject_of

        kernel = search.method.settings.kernel
        self.running = TuningMap(search)
        self.message = f"{subject_of(search.method.settings)}. {note or ''}"
        if len(search) > 1:
            self.maps[kernel.name] = self.running

    def _chosen(self, choice: Choice) -> None:
        self._finish(choice.note or "")
        self.choice = choice
        self.load(choice.method)

    def _finish(self, message: str) -> None:
        self._stop.set()
        atexit.unregister(self._stop.set)
        self._timer.stop()
        self.running, self.message = None, message

    def _follow(self) -> None:
        (old_arrays, old_values), (arrays, values) = self._subject, _subject(self._workspace.document)
        self._subject = arrays, values
        same = values == old_values and all(a is b for a, b in zip(arrays, old_arrays, strict=True))
        if not same and (self.maps or self.is_busy or self.message):
            self._finish(tr("The data has changed, so the scores were cleared.") if self.maps else "")
            self.maps, self.choice = {}, None
            self.changed.emit()
