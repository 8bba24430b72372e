"""The status line, the pointer's reading, and remarks over the plot."""

import math
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QToolTip, QWidget

from svmstudio.engine.arrays import Floats
from svmstudio.errors import InputError
from svmstudio.language import tr
from svmstudio.study.notation import number
from svmstudio.study.pictures import style
from svmstudio.ui.building import configured, follow_type, tip
from svmstudio.ui.jobs import waited
from svmstudio.ui.workspace import Workspace

_GAP = 22
_FRAME_MILLISECONDS = 50
_OVERDUE = 0.25  # Seconds before a solve says that it is under way.
_SILENCE, _GRACE = 0.42, 0.05  # After a job, the most for both together, and the least for the solve.


class StatusLine(QWidget):
    """It paints its own text: labels would lay the window out again at every frame."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._point: Floats | None = None
        self._meanings: list[tuple[int, str]] = []
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        follow_type(self, lambda: self.setFixedHeight(self.fontMetrics().height() + 6))
        self.pointer_text = ""
        self._soon = QTimer(self, singleShot=True, interval=_FRAME_MILLISECONDS)
        self._soon.timeout.connect(self._read)
        workspace.frame_changed.connect(self._read)

    def text(self) -> str:
        return "   ".join(f"{name} {value}" for name, value, _ in self._readings())

    def _readings(self) -> list[Any]:
        return self._workspace.frame.readings if self._workspace.frame else []

    def read_at(self, point: Floats | None) -> None:
        self._point = point
        if self._workspace.is_settled or not self._workspace.in_gesture:
            self._read()
        elif not self._soon.isActive():  # The frame that is on its way will do it, and should not be held up.
            self._soon.start()

    def _read(self) -> None:
        self._soon.stop()
        workspace, point, self.pointer_text = self._workspace, self._point, ""
        if point is not None and workspace.viewport:
            # As many digits as one pixel can tell apart.
            digits = [
                math.log10(abs(value / step) + 1) for value, step in zip(point, workspace.viewport.pixel, strict=True)
            ]
            place = [number(value, max(1, math.ceil(count))) for value, count in zip(point, digits, strict=True)]
            self.pointer_text = f"({', '.join(place[: 2 - workspace.document.is_pinned])})"
            if workspace.analysis and workspace.analysis.fit.finished:
                from svmstudio.study.live.summary import probe

                try:
                    self.pointer_text += "  " + probe(workspace.analysis, point)
                except InputError:
                    self.pointer_text += "  " + tr("f(x) is out of range")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics, readings, x = self.fontMetrics(), self._readings(), 10
        middle = Qt.AlignmentFlag.AlignVCenter
        spare = self.width() - metrics.horizontalAdvance(self.pointer_text) - 2 * x
        spare -= sum(metrics.horizontalAdvance(f"{name} {value}") + _GAP for name, value, _ in readings)
        self._meanings = []
        with QPainter(self) as painter:
            for k, (name, value, meaning) in enumerate(readings):
                if k == 0 and spare < 0:  # The count by class is what gives way; its tooltip has it all.
                    value = metrics.elidedText(
                        value, Qt.TextElideMode.ElideRight, max(50, metrics.horizontalAdvance(value) + spare)
                    )
                for text, colour in ((name + " ", style.MUTED), (value, style.INK)):
                    painter.setPen(QColor(*self._workspace.appearance.colour(colour)))
                    painter.drawText(self.rect().adjusted(x, 0, 0, 0), middle, text)
                    x += metrics.horizontalAdvance(text)
                x += _GAP
                self._meanings.append((x, meaning))
            reading = metrics.elidedText(self.pointer_text, Qt.TextElideMode.ElideLeft, self.width() - x + _GAP // 2)
            painter.drawText(self.rect().adjusted(0, 0, -10, 0), middle | Qt.AlignmentFlag.AlignRight, reading)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            meaning = next((meaning for end, meaning in self._meanings if event.x() < end), None)
            QToolTip.showText(event.globalPos(), tip(meaning) if meaning else "", self)
            return True
        return super().event(event)


class Remark(QLabel):
    """Floats over the plot, so that its coming and going moves nothing under the pointer."""

    def __init__(self, workspace: Workspace, plot: QWidget) -> None:
        super().__init__(plot)
        configured(self, objectName="remark", wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self._workspace, self._plot = workspace, plot
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._overdue = QTimer(self, singleShot=True)
        self._overdue.timeout.connect(lambda: None if workspace.is_settled else self._say(self._waiting()))
        workspace.document_changed.connect(self._watch)
        workspace.frame_changed.connect(self._follow)
        plot.installEventFilter(self)
        follow_type(self, self._place)
        self.hide()

    def _watch(self) -> None:
        if not (self._overdue.isActive() or self._workspace.is_settled):
            self._overdue.start(round(1000 * max(_GRACE, min(_OVERDUE, _SILENCE - waited.get()))))

    def _waiting(self) -> str:
        if self._workspace.worker.compiling:
            return tr("Compiling the engine for this computer: once only, for a minute or so. You can already draw.")
        return tr("Still solving: what is drawn is provisional.") if self._workspace.analysis else tr("Solving…")

    def _follow(self) -> None:
        frame = self._workspace.frame
        self._overdue.stop()
        self._watch()
        self._say(frame.remark if frame and frame.final else self._waiting())

    def _say(self, text: str | None) -> None:
        if (text or "") != self.text():
            self.setText(text or "")
            self._place()
            self.setVisible(bool(text))

    def _place(self) -> None:
        width = min(self.fontMetrics().horizontalAdvance(self.text()) + 36, self._plot.width() - 110)
        self.setGeometry((self._plot.width() + 54 - width) // 2, 12, width, self.heightForWidth(width))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False
