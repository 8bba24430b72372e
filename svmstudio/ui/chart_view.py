"""A widget that shows a chart, and reports what is clicked or boxed on it."""

from collections.abc import Callable
from itertools import groupby

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from svmstudio.engine.arrays import Floats
from svmstudio.study.pictures import style
from svmstudio.study.pictures.charts import Chart
from svmstudio.study.pictures.looks import LIGHT
from svmstudio.ui.keyboard import ARROWS, ENTER, cursor_marks
from svmstudio.ui.painting import Sheet, paint
from svmstudio.ui.theme import look_of
from svmstudio.ui.turns import window_first

_PROBE, _PROBES = 3, 60  # The pixels between two looks for the next item, and the most looks.


def _identity(item: object) -> object:
    """Rows are compared by their numbers, and none at all are no item."""
    return (item.tobytes() or None) if isinstance(item, np.ndarray) else item


class ChartView(QWidget):
    picked = Signal(object)
    hovered = Signal(object)  # Only once mouse tracking is turned on.

    def __init__(self, build: Callable[[float, float], Chart], compiled: Callable[[], bool] = lambda: False) -> None:
        super().__init__()
        self._build, self._compiled = build, compiled
        self._sheet, self._stale = Sheet(1, 1), True
        self._look = LIGHT
        self.cursor_at: QPointF | None = None  # The keyboard's pointer.
        self._box: tuple[QPointF, QPointF] | None = None
        self.chart = Chart([])
        self.setMinimumHeight(200)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def room(self) -> tuple[float, float]:
        """Larger type magnifies the whole chart, whose layout leaves room for type of the usual size."""
        zoom = look_of(self).type_scale
        return self.width() / zoom, self.height() / zoom

    def refresh(self) -> None:
        """Draw again when next seen, so that a hidden chart costs nothing."""
        self._stale = True
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look = look_of(self)
        zoom = look.type_scale
        size = (*self.room, self.devicePixelRatioF() * zoom)
        if self._stale or size != self._sheet.size or look != self._look:
            with window_first():
                self._stale, self._look, self.chart = False, look, self._build(*size[:2])
                self._sheet = Sheet(*size).draw(self.chart.shapes, look.within(zoom), self._compiled())
        with QPainter(self) as painter:
            self._sheet.show(painter, zoom)
            if self.cursor_at is not None:
                paint(painter, look.apply(cursor_marks(np.array([self.cursor_at.x(), self.cursor_at.y()]), zoom)))
            if self._box:
                tint = self._look.colour(style.faded(style.ACCENT, 0.15))
                painter.fillRect(QRectF(*self._box).normalized(), QColor(*tint))

    def _under(self, start: QPointF, end: QPointF) -> object:
        corners: Floats = np.array([[start.x(), start.y()], [end.x(), end.y()]]) / self._look.type_scale
        return self.chart.pick(corners.min(axis=0), corners.max(axis=0))

    def _pick(self, start: QPointF, end: QPointF) -> None:
        self.chart = self._build(*self.room)  # The one that was last painted may be of rows that are gone.
        self.picked.emit(self._under(start, end))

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
            self._pick(box[0], event.position())

    # The keyboard.

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._place(QRectF(self.rect()).center())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.cursor_at = self._box = None
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        at, key = self.cursor_at, Qt.Key(event.key())
        if at is None and key in ENTER:
            self._place(QRectF(self.rect()).center())
        elif at is not None and key in ENTER:
            start, self._box = self._box[0] if self._box else at, None
            self.update()
            self._pick(start, at)
        elif at is not None and key in ARROWS:
            to, boxing = self._next(at, QPointF(*ARROWS[key])), event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._box = (self._box[0] if self._box else at, to) if boxing else None
            self._place(to)
        else:
            event.ignore()

    def _place(self, at: QPointF) -> None:
        self.cursor_at = at
        self.hovered.emit(self._under(at, at))
        self.update()

    def _next(self, at: QPointF, way: QPointF) -> QPointF:
        """Return the middle of the next item that way or, if none is near, a place a little further on."""
        zoom, inside = self._look.type_scale, QRectF(self.rect())
        places = [place for k in range(1, _PROBES) if inside.contains(place := at + way * (k * _PROBE * zoom))]
        here = _identity(self._under(at, at))
        for item, run in groupby(places, lambda place: _identity(self._under(place, place))):
            if item not in (None, here):
                found = list(run)
                return found[len(found) // 2]
        return places[:6][-1] if places else at
