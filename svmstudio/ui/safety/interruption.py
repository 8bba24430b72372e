"""Running Qt's loop so that Ctrl-C, a closed terminal or `kill` leaves time to keep the work."""

import signal
import socket
import threading
from collections.abc import Callable

from PySide6.QtCore import QEventLoop, QSocketNotifier

_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


def run_interruptibly(loop: QEventLoop, rescue: Callable[[], None]) -> bool:
    """Run `loop`, and return whether a signal ended it. After `rescue`, that signal does what it would have done."""
    if threading.current_thread() is not threading.main_thread():  # Only that one may handle signals.
        loop.exec()
        return False
    earlier = {number: signal.getsignal(number) for number in _SIGNALS}
    earlier = {number: handler for number, handler in earlier.items() if handler not in (signal.SIG_IGN, None)}
    caught: list[int] = []

    def restore() -> None:
        for number, handler in earlier.items():
            signal.signal(number, handler)

    def catch(number: int, _: object) -> None:
        caught.append(number)
        restore()  # A second one ends even a window that hangs.

    def wake() -> None:
        reader.recv(4096)
        if caught:
            try:
                rescue()
            finally:
                if earlier[caught[0]] == signal.SIG_DFL:  # At once: an open menu may be running a loop of its own.
                    signal.raise_signal(caught[0])
                loop.quit()

    # Python handles a signal only when it next runs, so the signal has to wake Qt's loop.
    reader, writer = socket.socketpair()
    with reader, writer:
        writer.setblocking(False)
        notifier = QSocketNotifier(reader.fileno(), QSocketNotifier.Type.Read)
        notifier.activated.connect(wake)
        wakeup = signal.set_wakeup_fd(writer.fileno())
        try:
            for number in earlier:
                signal.signal(number, catch)
            loop.exec()
        finally:
            restore()
            signal.set_wakeup_fd(wakeup)
            notifier.setEnabled(False)
    if caught:
        signal.raise_signal(caught[0])
    return bool(caught)
