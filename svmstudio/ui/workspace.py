"""The state that every part of the window shares: the document and its history, the view, the newest frame."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np
from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from svmstudio.engine.arrays import Indices
from svmstudio.language import tr
from svmstudio.study.document import Document
from svmstudio.study.live.request import Request
from svmstudio.study.pictures.looks import LIGHT
from svmstudio.study.view import View, Viewport
from svmstudio.ui.worker import LiveWorker

if TYPE_CHECKING:
    from svmstudio.study.live.analysis import Analysis
    from svmstudio.study.live.frames import Frame

_UNDO_STEPS = 2000
_NOTHING = Document.of(columns=("", ""))


class _Step(QUndoCommand):
    def __init__(self, workspace: Workspace, text: str, before: Document, after: Document) -> None:
        super().__init__(text)
        self._workspace, self.before, self.after = workspace, before, after

    def redo(self) -> None:
        self._workspace.arrive(self.after)

    def undo(self) -> None:
        self._workspace.arrive(self.before)


class Workspace(QObject):
    """Only the window's thread uses it."""

    document_changed = Signal()
    view_changed = Signal()
    selection_changed = Signal()
    label_changed = Signal()
    tool_changed = Signal()
    frame_changed = Signal()
    loaded = Signal()  # Other work has replaced this, with a view of its own.
    appearance_changed = Signal()
    refused = Signal(str)  # Why an edit could not be made.
    strayed = Signal()  # A point has been typed out of view.
    _delivered = Signal()

    def __init__(self, document: Document, view: View, parent: QObject) -> None:
        super().__init__(parent)
        self.document, self.view = document, view
        self.history = QUndoStack(self, undoLimit=_UNDO_STEPS)
        self.selection: Indices = np.empty(0, np.int64)  # ids
        self.label = 0  # The class that new points get.
        self.tool = "draw"
        self.appearance = LIGHT  # The look of every picture in the window.
        self.frame: Frame | None = None
        self.is_compiled = False  # Whether numba is ready, so that painting can use it without a wait.
        self.viewport: Viewport | None = None
        self._before_gesture: Document | None = None
        self._panning = False
        self._request: Request | None = None
        # Through a timer, so that input is heard first. Posted events would follow one another without a gap.
        self._delivery = QTimer(self, singleShot=True, interval=0)
        self._delivery.timeout.connect(self._receive)
        self._delivered.connect(self._delivery.start, Qt.ConnectionType.QueuedConnection)
        self._asking = QTimer(self, singleShot=True, interval=0)
        self._asking.timeout.connect(self._submit)
        self.worker = worker = LiveWorker(self._delivered.emit)
        self.destroyed.connect(lambda: worker.stop())

    # The document.

    @property
    def in_gesture(self) -> bool:
        return self._before_gesture is not None

    def preview(self, document: Document) -> None:
        """Show a stage of a gesture, which `commit` will make one step of the history."""
        if document is not self.document:
            if self._before_gesture is None:
                self._before_gesture = self.document
            self._show(document)

    def commit(self, text: str) -> None:
        before = self._before_gesture
        if before is not None and before is not self.document:
            self.history.push(_Step(self, text, before, self.document))
        elif before is not None:
            self.arrive(before)

    def cancel(self) -> None:
        if self._before_gesture is not None:
            self.arrive(self._before_gesture)

    def edit(self, document: Document, text: str) -> None:
        if document is not self.document:
            before = self.document if self._before_gesture is None else self._before_gesture
            self.history.push(_Step(self, text, before, document))

    def arrive(self, document: Document) -> None:
        """Come to rest on a document of the history."""
        self._before_gesture = None
        self._show(document)

    def load(self, document: Document, view: View) -> None:
        self.history.clear()
        self.view = view
        self.arrive(document)
        self.view_changed.emit()
        self.loaded.emit()

    def documents(self) -> list[Document]:
        """Return all that undo and redo can reach."""
        steps = (step for k in range(self.history.count()) if isinstance(step := self.history.command(k), _Step))
        return [self.document, *(document for step in steps for document in (step.before, step.after))]

    def _show(self, document: Document) -> None:
        earlier, self.document = self.document, document
        self._ask()
        if document.source is not earlier.source or document.task != earlier.task:
            self.frame = None
        if document.ids is not earlier.ids and len(self.selection):
            self.select(self.selection[document.rows_of(self.selection) >= 0])
        if self.label >= len(document.classes):
            self.choose_label(0)
        self.document_changed.emit()

    # What is looked at.

    def look(self, **changes: Any) -> None:
        view = replace(self.view, **changes)
        if view != self.view:
            self.view = view
            self._ask()
            self.view_changed.emit()

    def set_viewport(self, viewport: Viewport, panning: bool = False) -> None:
        self.viewport, self._panning = viewport, panning
        self._ask()

    def select(self, ids: Indices) -> None:
        if not np.array_equal(ids, self.selection):
            self.selection = ids
            self.selection_changed.emit()

    def select_analysed(self, rows: Indices, analysis: Analysis | None = None) -> None:
        """Select rows of an analysis's document, by default the newest frame's, as far as they still exist."""
        if analysis := analysis or self.analysis:
            ids = analysis.document.ids[np.sort(rows)]
            self.select(ids[self.document.rows_of(ids) >= 0])

    def selected_rows(self) -> Indices:
        return self.document.rows_of(self.selection)

    def choose_label(self, label: int) -> None:
        self.label = label
        self.label_changed.emit()

    def choose_tool(self, name: str) -> None:
        self.tool = name
        self.tool_changed.emit()

    # The model.

    @property
    def analysis(self) -> Analysis | None:
        """The newest one, which may be of an earlier document."""
        return self.frame.analysis if self.frame else None

    @property
    def drawn(self) -> Document:
        """The points on the plane. A table's rows have a place only once there is a model."""
        if self.document.is_editable:
            return self.document
        return self.analysis.drawn if self.analysis else _NOTHING

    @property
    def is_settled(self) -> bool:
        """Whether the newest frame is the last word on the newest request."""
        return bool(self.frame and self.frame.final and self.frame.request is self._request)

    def reword(self) -> None:
        """After a change of language, have the frame made anew, and drop the steps' names that cannot follow."""
        for step in map(self.history.command, range(self.history.count())):
            step.setText("" if (name := tr(step.text())) == step.text() else name)
        self._request = None
        self.worker.forget()
        self._ask()

    def _ask(self) -> None:
        if self.viewport:
            request = Request.of(self.document, self.view, self.viewport, self.in_gesture or self._panning)
            if request != self._request:
                self._request = request
                # One action may ask many times, and the worker would take the GIL from it for unwanted answers.
                if request.in_gesture or not self.is_compiled:
                    self._submit()
                else:
                    self._asking.start()

    def _submit(self) -> None:
        self._asking.stop()
        if self._request:
            self.worker.submit(self._request)

    def _receive(self) -> None:
        frame = self.worker.take()
        if frame:
            answered = frame.request.document
            if answered.source is not self.document.source or answered.task != self.document.task:
                return
            self.frame, self.is_compiled = frame, True
        if frame or self.worker.compiling:
            self.frame_changed.emit()
