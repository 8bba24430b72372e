"""The place to the right of the plot in which one panel at a time opens on demand."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QDockWidget, QMainWindow, QStackedWidget, QWidget

from svmstudio.study.document import Document
from svmstudio.ui.building import follow_type
from svmstudio.ui.theme import look_of

_NARROW = 360


class _Stack(QStackedWidget):
    def sizeHint(self) -> QSize:
        """A panel gives way, whatever the length of its words."""
        return self.minimumSize()


class Drawer(QDockWidget):
    changed = Signal()

    def __init__(self, panels: dict[str, QWidget], window: QMainWindow) -> None:
        super().__init__(window)
        self._window, self._panels, self._stack = window, panels, _Stack()
        self.current: str | None = None
        for panel in panels.values():
            self._stack.addWidget(panel)
        self.setWidget(self._stack)
        self.setTitleBarWidget(QWidget())
        window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self)
        follow_type(self, self._fit)
        self.hide()

    def _fit(self) -> None:
        scale, usual = look_of(self).type_scale, self.fontMetrics().horizontalAdvance("−0.000000") * 4 + 190
        # Large type leaves little room, and the plot needs it more.
        self._stack.setMinimumWidth(width := usual if scale == 1 else round(_NARROW * scale))
        self._window.resizeDocks([self], [width], Qt.Orientation.Horizontal)

    def open(self, name: str | None) -> None:
        self.current = name
        if name:
            self._stack.setCurrentWidget(self._panels[name])
        self.setVisible(name is not None)
        self.changed.emit()

    def suits(self, name: str, document: Document) -> bool:
        """A panel that is not for all data says so with a `suits` of its own."""
        return getattr(self._panels[name], "suits", lambda _: True)(document)

    def toggle(self, name: str) -> None:
        self.open(None if name == self.current else name)
