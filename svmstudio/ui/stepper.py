"""Long changes to a window, which only its own thread can make, taken in steps between which input is heard."""

from collections import deque
from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from svmstudio.ui.turns import window_first

_BREATH = 5  # milliseconds


class Stepper(QObject):
    """Runs changes one after another, each a generator. The window is painted once all have ended."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._changes: deque[Iterator[None]] = deque()
        self._timer = QTimer(self, interval=_BREATH, singleShot=True)
        self._timer.timeout.connect(self._step)

    @property
    def is_busy(self) -> bool:
        return bool(self._changes)

    def run(self, change: Iterator[None]) -> None:
        self._changes.append(change)
        if len(self._changes) == 1:
            self._timer.start()

    def _step(self) -> None:
        goes_on = False
        try:
            with window_first():
                goes_on = next(self._changes[0], self) is not self
        finally:  # After an error the window must still be painted.
            if not goes_on:
                self._changes.popleft()
            if goes_on:
                self._window.setUpdatesEnabled(False)
            elif not (self._changes or self._window.updatesEnabled()):
                self._window.setUpdatesEnabled(True)
                self._window.repaint()  # Qt drops a request to paint that falls due meanwhile, and never asks again.
            if self._changes:
                self._timer.start()
