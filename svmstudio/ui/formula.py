"""Lines of mathematics, typeset."""

import threading
import time
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QRectF, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from svmstudio.study.pictures import style
from svmstudio.study.pictures.looks import LIGHT
from svmstudio.study.progress import Report
from svmstudio.ui.background import Background
from svmstudio.ui.theme import look_of

_GAP = 5
_PATIENCE = 40  # Milliseconds between looks at whether the model has been drawn.
_LONGEST_WAIT = 0.3  # seconds


_Line = tuple[str, int]  # Its LaTeX and its size.
_UNINKED = "#010203"  # Stands for the theme's colour, so that another theme needs no typesetting.
_MOST_KEPT = 256
_kept: dict[_Line, str] = {}
_typesetter = threading.Lock()


def _typeset(lines: list[_Line], report: Report) -> list[str]:
    with _typesetter:
        report(0, 0)  # Another formula may be wanted by now.
        import ziamath

        ziamath.config.svg2 = False  # QtSvg cannot follow the references of SVG 2.
        return [ziamath.Latex(text, size=size, inline=size < 18, color=_UNINKED).svg() for text, size in lines]


class Formula(QWidget):
    def __init__(self, size: int = 18) -> None:
        super().__init__()
        self._size = size
        self._latex: Sequence[str] = ()
        self._lines: list[QSvgRenderer] = []
        self._wanted: list[_Line] = []
        self._look, self._background = LIGHT, Background(self)
        self._background.finished.connect(self._show)
        self._waiting, self._due = QTimer(self, interval=_PATIENCE), 0.0
        self._waiting.timeout.connect(self._begin)
        self.setFixedHeight(32)

    def changeEvent(self, event: QEvent) -> None:
        if self._latex and self._look != look_of(self):
            QTimer.singleShot(0, self, self._set)

    def show_lines(self, latex: Sequence[str]) -> None:
        if latex != self._latex:
            self._latex = latex
            self._clear()  # The last formula must not stand beside the next model.
            self.setAccessibleDescription(" ".join(latex))
            QTimer.singleShot(0, self, self._set)

    @property
    def is_set(self) -> bool:
        return bool(self._lines)

    def _clear(self) -> None:
        self._background.cancel()
        self._waiting.stop()
        for old in self._lines:
            old.deleteLater()
        self._lines = []
        self.update()

    def _set(self) -> None:
        self._look = look_of(self)
        self._wanted = wanted = [(line, self._size) for line in self._latex]
        self._background.cancel()
        self._waiting.stop()
        if all(line in _kept for line in wanted):
            self._show([_kept[line] for line in wanted])
        else:
            self._due = time.monotonic() + _LONGEST_WAIT
            self._waiting.start()

    def _begin(self) -> None:
        """Typesetting is slow, and its thread would slow the painting of the model, so that goes first."""
        if workspace := getattr(self.window(), "workspace", None):
            is_starting = not (workspace.frame or workspace.worker.compiling or _kept)
            if is_starting or not (workspace.is_settled or time.monotonic() > self._due):
                return
        self._waiting.stop()
        self._background.start(partial(_typeset, self._wanted))

    def _show(self, drawings: list[str]) -> None:
        if len(_kept) > _MOST_KEPT:
            _kept.clear()
        _kept.update(zip(self._wanted, drawings, strict=True))
        self._clear()
        look, ink = self._look, QColor(*self._look.colour(style.INK)).name()
        self._lines = [QSvgRenderer(drawing.replace(_UNINKED, ink).encode(), self) for drawing in drawings]
        self.setFixedHeight(
            round(look.type_scale * max(32, sum(line.viewBoxF().height() + _GAP for line in self._lines) + _GAP))
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        boxes = [line.viewBoxF() for line in self._lines]
        scale = min([self._look.type_scale, *((self.width() - 4) / box.width() for box in boxes)])
        top = (self.height() + _GAP - sum(box.height() * scale + _GAP for box in boxes)) / 2
        with QPainter(self) as painter:
            for line, box in zip(self._lines, boxes, strict=True):
                width, height = box.width() * scale, box.height() * scale
                line.render(painter, QRectF((self.width() - width) / 2, top, width, height))
                top += height + _GAP
