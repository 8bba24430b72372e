"""The thread that trains and surveys, so that the window never waits for either."""

import atexit
import threading
from collections.abc import Callable
from contextlib import nullcontext
from typing import TYPE_CHECKING

from svmstudio import collector
from svmstudio.language import tr
from svmstudio.study.live.request import Request
from svmstudio.ui import heap
from svmstudio.ui.safety.faults import report_fault
from svmstudio.ui.turns import short_turns

if TYPE_CHECKING:
    from svmstudio.study.live.frames import Frame


class LiveWorker:
    """Holds the running request and one waiting slot, which newer requests overwrite.

    Results go the other way through one slot too, so that nothing ever queues up. `notify` is called
    on the worker's thread, and never after `stop` has returned.
    """

    def __init__(self, notify: Callable[[], None]) -> None:
        self._notify = notify
        self._changed = threading.Condition()
        self._waiting: Request | None = None
        self._frame: Frame | None = None
        self._stopped = self._forgets = False
        self.compiling = False
        self._thread = threading.Thread(target=self._run, name="svmstudio-live", daemon=True)

    def submit(self, request: Request) -> None:
        with self._changed:
            if self._thread.ident is None and not self._stopped:
                self._thread.start()
                atexit.register(self.stop)
            self._waiting = request
            self._changed.notify()

    def forget(self) -> None:
        """Let the next request owe nothing to the earlier ones."""
        with self._changed:
            self._forgets = True

    def take(self) -> Frame | None:
        with self._changed:
            frame, self._frame = self._frame, None
        return frame

    def stop(self) -> None:
        atexit.unregister(self.stop)
        with self._changed:
            self._stopped = True
            self._changed.notify()
        if self._thread.is_alive() and self._thread is not threading.current_thread():
            self._thread.join()

    def _publish(self, frame: Frame | None) -> None:
        with self._changed:
            self._frame = frame
            if not self._stopped:
                self._notify()

    def _warm_up(self) -> None:
        from svmstudio.study.live import warmup

        if not warmup.is_compiled():
            self.compiling = True
            self._publish(None)
            warmup.compile_elsewhere(lambda: self._stopped)
        if not self._stopped:
            warmup.load()

    def _run(self) -> None:
        # numba is imported here, after the window has appeared.
        with collector.paused():
            from svmstudio.study.live.frames import Frame
            from svmstudio.study.live.grid import Conductor

        try:
            self._warm_up()
        except Exception as error:  # It only saves time: requests can be answered without it.
            report_fault(error)
        pipeline = Conductor()
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting or self._stopped)
                request, self._waiting = self._waiting, None
                if self._forgets:
                    pipeline, self._forgets = Conductor(), False
            if self._stopped or request is None:
                return
            try:
                with nullcontext() if request.in_gesture else short_turns():
                    for frame in pipeline.answer(request, lambda: self._stopped or self._waiting is not None):
                        self.compiling = False
                        self._publish(frame)
            except Exception as error:  # The work must stay open, and the next edit must get an answer.
                report_fault(error)
                pipeline, self.compiling = Conductor(), False
                remark = tr("svmstudio could not work out this model: {error}", error=repr(error))
                self._publish(Frame(request, remark=remark))
            if not (request.in_gesture or self._waiting):
                heap.give_back()
