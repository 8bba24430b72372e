"""A widget that shows a chart, and reports what is clicked or boxed on it."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from svmstudio.engine.arrays import Floats
from svmstudio.study.pictures import style
from svmstudio.study.pictures.charts import Chart
from svmstudio.study.pictures.looks import LIGHT, Look
from svmstudio.ui.painting import Sheet


class ChartView(QWidget):
    picked = Signal(object)
    hovered = Signal(object)  # Only once mouse tracking is turned on.

    def __init__(self, build: Callable[[float, float], Chart], compiled: Callable[[], bool] = lambda: False) -> None:
        super().__init__()
        self._build, self._compiled = build, compiled
        self._sheet, self._stale = Sheet(1, 1), True
        self._look, self._zoom = LIGHT, 1.0
        self._box: tuple[QPointF, QPointF] | None = None
        self.chart = Chart([])
        self.setMinimumHeight(200)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_look(self, look: Look) -> None:
        """Larger type magnifies the whole chart, whose layout leaves room for type of the usual size."""
        self._zoom = zoom = look.type_scale
        self._look = replace(
            look, type_scale=1.0, marker_scale=look.marker_scale / zoom, line_scale=look.line_scale / zoom
        )
        self.refresh()

    def refresh(self) -> None:
        """Draw again when next seen, so that a hidden chart costs nothing."""
        self._stale = True
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom = self._zoom
        size = (self.width() / zoom, self.height() / zoom, self.devicePixelRatioF() * zoom)
        if self._stale or size != self._sheet.size:
            self._stale, self.chart = False, self._build(*size[:2])
            self._sheet = Sheet(*size).draw(self.chart.shapes, self._look, self._compiled())
            self._sheet.image.setDevicePixelRatio(self.devicePixelRatioF())
        with QPainter(self) as painter:
            painter.drawImage(QPointF(), self._sheet.image)
            if self._box:
                tint = self._look.colour(style.faded(style.ACCENT, 0.15))
                painter.fillRect(QRectF(*self._box).normalized(), QColor(*tint))

    def _under(self, start: QPointF, end: QPointF) -> object:
        corners: Floats = np.array([[start.x(), start.y()], [end.x(), end.y()]]) / self._zoom
        return self.chart.pick(corners.min(axis=0), corners.max(axis=0))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._box = (event.position(), event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._box:
            self._box = (self._box[0], event.position())
            self.update()
        else:
            self.hovered.emit(self._under(event.position(), event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        box, self._box = self._box, None
        self.update()
        if box:
            self.picked.emit(self._under(box[0], event.position()))
