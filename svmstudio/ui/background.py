"""Work for a panel that goes on while the window is used, and that a newer wish replaces."""

import atexit
import threading
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from svmstudio.errors import InputError
from svmstudio.study.progress import Cancelled, Report
from svmstudio.ui.turns import give_way, short_turns


class Background(QObject):
    progressed = Signal(int, int)
    finished = Signal(object)  # The result, or the InputError that there was instead.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._state: dict[str, Any] = {}
        self._stop = stops = [threading.Event()]
        self._timer = QTimer(self, interval=15)
        self._timer.timeout.connect(self._look)
        self.destroyed.connect(lambda: stops[0].set())

    @property
    def is_busy(self) -> bool:
        return self._timer.isActive()

    def start(self, job: Callable[[Report], Any]) -> None:
        self.cancel()
        self._stop[0] = stop = threading.Event()
        state: dict[str, Any] = {}
        self._state = state

        def report(count: int, total: int) -> None:
            state["progress"] = count, total
            give_way()
            if stop.is_set():
                raise Cancelled

        def work() -> None:
            try:
                with short_turns():
                    state["result"] = job(report)
            except Exception as error:
                state["result"] = error
            atexit.unregister(stop.set)

        atexit.register(stop.set)
        threading.Thread(target=work, name="svmstudio-background", daemon=True).start()
        self._timer.start()

    def cancel(self) -> None:
        self._stop[0].set()
        self._timer.stop()

    def _look(self) -> None:
        if "result" in self._state:
            self._timer.stop()
            result = self._state.pop("result")
            if isinstance(result, Exception) and not isinstance(result, InputError):
                raise result
            self.finished.emit(result)
        elif "progress" in self._state:
            self.progressed.emit(*self._state["progress"])
