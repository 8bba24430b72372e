"""What the user has chosen for every window, kept from one run to the next."""

from collections.abc import Collection
from functools import cache

from PySide6.QtCore import QObject, QSettings, Signal

SYSTEM = "system"


def stored() -> QSettings:
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "svmstudio", "svmstudio")


class Preferences(QObject):
    changed = Signal()

    def chosen(self, name: str, offered: Collection[str]) -> str:
        """Return one of `offered`, or SYSTEM."""
        value = str(stored().value(name))
        return value if value in offered else SYSTEM

    def choose(self, name: str, value: str) -> None:
        stored().setValue(name, value)
        self.changed.emit()


@cache
def preferences() -> Preferences:
    return Preferences()
