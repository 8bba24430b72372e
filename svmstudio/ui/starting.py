"""Starting Qt, and saying what to do if it cannot start. Importing this module does not import Qt."""

import ctypes
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from svmstudio.errors import InputError

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

_LIBRARY = re.compile(r"\b(lib[\w.+-]+?)\.so\.(\d+): ")
_BAD_INPUT = 2


@contextmanager
def importing_qt() -> Iterator[None]:
    """Turn the want of a system library into a message."""
    try:
        yield
    except ImportError as error:
        if missing := _missing_library(str(error)):
            raise missing from error
        raise


def start_application() -> QApplication:
    """Where Qt would abort, which nothing can catch, end the process with a message and status 2."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler
    from PySide6.QtWidgets import QApplication

    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(os.environ.get(name) for name in displays):
        raise InputError("There is no display to open the window on. `svmstudio plot` draws figures without one.")
    said: list[str] = []

    def hear(kind: QtMsgType, _: object, message: str) -> None:
        said.append(message)
        if kind == QtMsgType.QtFatalMsg:
            sys.stdout.flush()
            print(f"svmstudio: {_diagnosis(said)}", file=sys.stderr, flush=True)
            os._exit(_BAD_INPUT)

    earlier = qInstallMessageHandler(hear)
    try:
        application = QApplication(["svmstudio"])
    finally:
        qInstallMessageHandler(earlier)
    for message in said:
        print(message, file=sys.stderr)
    return application


def _diagnosis(said: list[str]) -> InputError:
    """Qt blames libxcb-cursor whatever stopped its X11 plugin, so ask the system's loader instead."""
    from PySide6.QtCore import QLibraryInfo

    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms")
    tried = re.findall(r'Could not load the Qt platform plugin "(\w+)"', "\n".join(said))
    for name in tried:
        try:
            ctypes.CDLL(str(plugins / f"libq{name}.so"))
        except OSError as error:
            if missing := _missing_library(str(error)):
                return missing
    variables = [variable for name, variable in (("xcb", "DISPLAY"), ("wayland", "WAYLAND_DISPLAY")) if name in tried]
    if variables:
        return InputError(
            "The display does not answer ({setting}). Run svmstudio from a desktop, or connect with `ssh -X`. "
            "`svmstudio plot` draws figures without a display.",
            setting=", ".join(f"{variable}={os.environ.get(variable, '')}" for variable in variables),
        )
    return InputError(
        "Qt cannot start: {cause}. Unset QT_QPA_PLATFORM and QT_PLUGIN_PATH, or else reinstall PySide6-Essentials.",
        cause=said[0].partition("\n")[0].removesuffix(' in ""').rstrip("."),
    )


def _missing_library(complaint: str) -> InputError | None:
    found = _LIBRARY.search(complaint)
    if not found or found[1].startswith(("libQt", "libpyside", "libshiboken")):  # Those come with PySide6.
        return None
    # Debian names a library's package after the library.
    name = found[1].lower().replace("libgthread", "libglib").replace("libglib-", "libglib")
    return InputError(
        "Qt needs the system library {library}, which is missing or cannot be loaded. On Debian or Ubuntu, run "
        "`sudo apt install {package}`; elsewhere, install the package that provides it.",
        library=f"{found[1]}.so.{found[2]}",
        package=name + "-" * name[-1].isdigit() + found[2],
    )
