"""Catching unexpected exceptions while a window is open, and writing them up without the user's data."""

import platform
import sys
import threading
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from types import FrameType, TracebackType
from typing import Any, NamedTuple

_OURS = ("svmstudio", "pyqtgraph")
_PACKAGES = ("svmstudio", "PySide6_Essentials", "pyqtgraph", "numpy", "numba", "scipy", "scikit-learn")
_LONGEST_MESSAGE, _MOST_FRAMES, _MOST_CAUSES = 1000, 40, 4


class Fault(NamedTuple):
    identity: tuple[str, ...]  # The same for each repeat, whatever its message.
    text: str


_listeners: list[Callable[[Fault], None]] = []


def listen(listener: Callable[[Fault], None]) -> None:
    """Tell `listener` of each fault, on the thread where it happened. The hooks in place still hear of it too."""
    _listeners.append(listener)
    if not isinstance(sys.excepthook, _Hook):
        sys.excepthook = _Hook(sys.excepthook)
    if not isinstance(threading.excepthook, _ThreadHook):
        threading.excepthook = _ThreadHook(threading.excepthook)


def stop_listening(listener: Callable[[Fault], None]) -> None:
    if listener in _listeners:
        _listeners.remove(listener)
    if not _listeners:
        if isinstance(sys.excepthook, _Hook):
            sys.excepthook = sys.excepthook.earlier
        if isinstance(threading.excepthook, _ThreadHook):
            threading.excepthook = threading.excepthook.earlier


def report_fault(error: Exception) -> None:
    """Treat an exception as unhandled, from a thread that has to carry on."""
    sys.excepthook(type(error), error, error.__traceback__)


@dataclass
class _Hook:
    earlier: Callable[..., Any]

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        frames = [frame for frame, _ in traceback.walk_tb(trace)]
        # What reaches the top of a script, or never passes through our code, is the host program's own affair.
        if not frames or (frames[0].f_code.co_name != "<module>" and any(map(_is_ours, frames))):
            _tell(error, trace)
        self.earlier(kind, error, trace)


@dataclass
class _ThreadHook:
    earlier: Callable[..., Any]

    def __call__(self, raised: threading.ExceptHookArgs) -> None:
        if raised.exc_value and raised.thread and raised.thread.name.startswith("svmstudio-"):
            _tell(raised.exc_value, raised.exc_traceback)
        self.earlier(raised)


def _tell(error: BaseException, trace: TracebackType | None) -> None:
    if isinstance(error, Exception):
        fault = Fault((type(error).__name__, *_places(trace)[-1:]), _write_up(error, trace))
        for listener in tuple(_listeners):
            listener(fault)


def _is_ours(frame: FrameType) -> bool:
    return str(frame.f_globals.get("__name__")).partition(".")[0] in _OURS


def _places(trace: TracebackType | None) -> list[str]:
    """Name modules rather than files, whose paths hold the user's name; quote no source, which may be the user's."""
    return [
        f"  {frame.f_globals.get('__name__') or Path(frame.f_code.co_filename).name}, "
        f"line {line}, in {frame.f_code.co_qualname}"
        for frame, line in traceback.walk_tb(trace)
    ]


def _write_up(error: BaseException, trace: TracebackType | None, causes: int = _MOST_CAUSES) -> str:
    message = "".join(traceback.format_exception_only(error)).strip()[:_LONGEST_MESSAGE]
    lines = [message, *reversed(_places(trace)[-_MOST_FRAMES:])]
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    if cause and causes:
        lines.append("After " + _write_up(cause, cause.__traceback__, causes - 1))
    return "\n".join(lines)


def versions() -> str:
    from importlib import metadata

    found = {name: next(iter(metadata.distributions(name=name)), None) for name in _PACKAGES}
    packages = ", ".join(f"{name} {package.version}" for name, package in found.items() if package)
    return f"{packages}\nPython {platform.python_version()}, {platform.platform()}"
