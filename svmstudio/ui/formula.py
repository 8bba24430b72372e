"""Lines of mathematics, typeset."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QByteArray, QEvent, QRectF, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from svmstudio.study.pictures import style
from svmstudio.study.pictures.looks import LIGHT
from svmstudio.ui.theme import look_of

_GAP = 5


@lru_cache(maxsize=128)
def _typeset(latex: str, size: int, ink: str) -> bytes:
    import ziamath

    ziamath.config.svg2 = False  # QtSvg cannot follow the references of SVG 2.
    return ziamath.Latex(latex, size=size, inline=size < 18, color=ink).svg().encode()


class Formula(QWidget):
    def __init__(self, size: int = 18) -> None:
        super().__init__()
        self._size = size
        self._latex: Sequence[str] = ()
        self._lines: list[QSvgRenderer] = []
        self._look = LIGHT
        self.setFixedHeight(32)

    def changeEvent(self, event: QEvent) -> None:
        if self._lines and self._look != look_of(self):
            QTimer.singleShot(0, self, self._set)

    def show_lines(self, latex: Sequence[str]) -> None:
        if latex != self._latex:
            # The typesetter is slow to import, so the first formula waits until the window is up.
            QTimer.singleShot(0 if self._latex else 30, self, self._set)
            self._latex = latex

    def _set(self) -> None:
        self._look = look = look_of(self)
        ink = QColor(*look.colour(style.INK)).name()
        for old in self._lines:
            old.deleteLater()
        self._lines = [QSvgRenderer(QByteArray(_typeset(line, self._size, ink)), self) for line in self._latex]
        self.setAccessibleDescription(" ".join(self._latex))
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
