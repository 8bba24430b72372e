"""The dialog's preview, which is drawn on a thread of its own."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QWidget

from svmstudio.errors import InputError
from svmstudio.language import tr
from svmstudio.study.pictures import style
from svmstudio.study.pictures.looks import LIGHT, Look
from svmstudio.study.progress import Cancelled, Report
from svmstudio.ui.building import configured
from svmstudio.ui.theme import colour
from svmstudio.ui.turns import short_turns

_BORDER, _SQUARE = 14, 8
_PATIENCE = 0.25  # Seconds before it shows that it is working.


class Preview(QWidget):
    """It shows the answer to the newest question only, and gives up any older one."""

    answered = Signal(str)  # With the reason why there is no picture, if there is none.
    resized = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.image: QImage | None = None
        self._look = LIGHT
        self._pool: ThreadPoolExecutor | None = None
        self._stop = threading.Event()
        self._answer: Future[QImage] | None = None
        self._asked = 0.0
        self._working = configured(QProgressBar(self, maximum=0, textVisible=False), visible=False)
        self._timer = QTimer(self, interval=15)
        self._timer.timeout.connect(self._collect)
        self.setAccessibleName(tr("Preview"))
        self.setMinimumSize(360, 280)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def is_busy(self) -> bool:
        return self._answer is not None

    @property
    def room(self) -> tuple[float, float]:
        """The pixels that a picture can have."""
        ratio = self.devicePixelRatioF()
        return (self.width() - 2 * _BORDER) * ratio, (self.height() - 2 * _BORDER) * ratio

    def ask(self, draw: Callable[[Report], QImage], look: Look) -> None:
        self._look = look
        self._stop.set()
        self._stop = stop = threading.Event()

        def report(count: int, total: int) -> None:
            if stop.is_set():
                raise Cancelled

        def work() -> QImage:
            with short_turns():
                return draw(report)

        if self._answer:
            self._answer.cancel()
        self._pool = self._pool or ThreadPoolExecutor(1, "svmstudio-preview")
        self._answer, self._asked = self._pool.submit(work), time.monotonic()
        self._timer.start()

    def clear(self) -> None:
        """Drop the picture, and end the thread."""
        self._stop.set()
        self._timer.stop()
        self._working.hide()
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = self._answer = self.image = None
        self.update()

    def _collect(self) -> None:
        answer = self._answer
        if answer and not answer.done() and time.monotonic() > self._asked + _PATIENCE:
            self._working.show()
        elif answer and answer.done():
            self._timer.stop()
            self._working.hide()
            self._answer = self.image = None
            self.update()
            try:
                self.image = answer.result()
            except InputError as error:
                self.answered.emit(str(error))
            else:
                self.answered.emit("")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._working.setGeometry(0, 0, self.width(), 4)
        self.resized.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour("line"))
            if self.image is None:
                return
            size = self.image.size().toSizeF()
            size.scale(self.width() - 2 * _BORDER, self.height() - 2 * _BORDER, Qt.AspectRatioMode.KeepAspectRatio)
            place = QRectF(QPointF(), size)
            place.moveCenter(QRectF(self.rect()).center())
            if self.image.hasAlphaChannel():
                painter.fillRect(place, QBrush(_chequer(self._look)))
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(place.toRect(), self.image)


def _chequer(look: Look) -> QImage:
    """Return the tile that stands for no ground."""
    tile = QImage(2, 2, QImage.Format.Format_RGB32)
    tile.fill(QColor(*look.colour(style.PAPER)))
    for k in (0, 1):
        tile.setPixelColor(k, k, QColor(*look.colour(style.BAND)))
    return tile.scaled(2 * _SQUARE, 2 * _SQUARE)
