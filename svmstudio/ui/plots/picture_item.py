"""A pyqtgraph item that shows a picture."""

from collections.abc import Callable
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QPainter

from svmstudio.study.pictures.shapes import Shape
from svmstudio.ui.painting import Sheet
from svmstudio.ui.safety.faults import report_fault
from svmstudio.ui.workspace import Workspace

# A change waits this many milliseconds for its frame, so that one painting usually serves both.
_GRACE = 14


class PictureItem(pg.GraphicsObject):
    """Shapes are worked out and painted ahead of `paint`, in which an exception would be a crash."""

    def __init__(
        self,
        view: Any,
        workspace: Workspace,
        size: Callable[[], tuple[float, float]],
        picture: Callable[[], list[Shape]],
        magnifies: bool = False,
    ) -> None:
        """With `magnifies`, larger type enlarges the whole picture, which is made for `room`."""
        super().__init__()
        self._view, self._workspace, self._size, self._picture = view, workspace, size, picture
        self._sheet, self._magnifies, self._zoom = Sheet(1, 1), magnifies, 1.0
        self._timer = QTimer(view, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.redraw)
        workspace.frame_changed.connect(self.redraw)
        workspace.appearance_changed.connect(self.redraw_soon)

    @property
    def room(self) -> tuple[float, float]:
        width, height = self._size()
        return width / self._zoom, height / self._zoom

    def redraw_soon(self, wait: int = _GRACE) -> None:
        if not self._timer.isActive() or wait < self._timer.remainingTime():
            self._timer.start(wait)

    def redraw(self) -> None:
        self._timer.stop()
        if not self._view.isVisible():
            return
        look, density = self._workspace.appearance, self._view.devicePixelRatioF()
        if self._magnifies:
            self._zoom, look = look.type_scale, look.within(look.type_scale)
        size = (*self.room, density * self._zoom)
        if size != self._sheet.size:
            self.prepareGeometryChange()
            self._sheet = Sheet(*size)
        self._sheet.draw(self._picture(), look, compiled=self._workspace.is_compiled)
        self._view.viewport().update(self._view.mapFromScene(self.sceneBoundingRect()).boundingRect())

    def boundingRect(self) -> QRectF:
        return QRectF(0, 0, *(side * self._zoom for side in self._sheet.size[:2]))

    def paint(self, painter: QPainter, *_: Any) -> None:
        try:
            self._sheet.show(painter, self._zoom)
        except Exception as error:  # Left to pass through the scene's own painting, it would crash the process.
            report_fault(error)
