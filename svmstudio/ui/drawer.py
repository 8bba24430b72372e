"""The place to the right of the plot in which one panel at a time opens. A panel is made when it is first wanted."""

from collections.abc import Callable
from typing import NamedTuple, cast

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QDockWidget, QMainWindow, QStackedWidget, QWidget

from svmstudio.language import phrase
from svmstudio.study.document import Document
from svmstudio.ui.building import follow_type
from svmstudio.ui.panels.active import ActivePanel
from svmstudio.ui.panels.gallery import GalleryPanel
from svmstudio.ui.panels.inside import InsidePanel
from svmstudio.ui.panels.points import PointsPanel
from svmstudio.ui.panels.scores import ScoresPanel
from svmstudio.ui.panels.tuning import TuningPanel
from svmstudio.ui.panels.words import WordsPanel
from svmstudio.ui.theme import look_of
from svmstudio.ui.workspace import Workspace

_NARROW = 360


class Panel(NamedTuple):
    kind: Callable[[Workspace], QWidget]
    title: str
    key: str
    meaning: str
    suits: Callable[[Document], bool] = lambda _: True
    on_toolbar: bool = True


PANELS = {
    "table": Panel(PointsPanel, phrase("&Table"), "T", phrase("The rows as a table, in which points can be typed")),
    "scores": Panel(
        ScoresPanel, phrase("&Scores"), "C", phrase("Confusion matrix, margins, ROC and precision-recall curves")
    ),
    "inside": Panel(
        InsidePanel, phrase("I&nside"), "I", phrase("The dual, the solver step by step, and the kernel laboratory")
    ),
    "tune": Panel(TuningPanel, phrase("T&une"), "U", phrase("Find good parameters by cross-validation")),
    "active": Panel(
        ActivePanel,
        phrase("&Active learning"),
        "A",
        phrase("Spend labels where they teach most"),
        ActivePanel.suits,
        on_toolbar=False,
    ),
    "words": Panel(
        WordsPanel,
        phrase("&Words"),
        "W",
        phrase("Type a message, and see its class and the words that weigh most"),
        WordsPanel.suits,
    ),
    "gallery": Panel(
        GalleryPanel,
        phrase("&Gallery"),
        "G",
        phrase("The images with their predictions, and the support vectors"),
        GalleryPanel.suits,
    ),
}


class _Stack(QStackedWidget):
    def sizeHint(self) -> QSize:
        """A panel gives way, whatever the length of its words."""
        return self.minimumSize()


class Drawer(QDockWidget):
    changed = Signal()
    grown = Signal()  # Another panel has been made.

    def __init__(self, workspace: Workspace, window: QMainWindow) -> None:
        super().__init__(window)
        self._workspace, self._window, self._stack = workspace, window, _Stack()
        self._made: dict[object, QWidget] = {}
        self.current: str | None = None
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

    def panel[P: QWidget](self, kind: Callable[[Workspace], P]) -> P:
        if (panel := self.made(kind)) is None:
            self._made[kind] = panel = kind(self._workspace)
            self._stack.addWidget(panel)
            self.grown.emit()
        return panel

    def made[P: QWidget](self, kind: Callable[[Workspace], P]) -> P | None:
        return cast(P | None, self._made.get(kind))

    def open(self, name: str | None) -> None:
        self.current = name
        if name:
            self._stack.setCurrentWidget(self.panel(PANELS[name].kind))
        self.setVisible(name is not None)
        self.changed.emit()

    def toggle(self, name: str) -> None:
        self.open(None if name == self.current else name)

    def close_down(self) -> Callable[[Drawer], None]:
        """Close, and return what sets another drawer as this one was."""
        name, width, inside, words = self.current, self.width(), self.made(InsidePanel), self.made(WordsPanel)
        tab, message = inside.name if inside else "", words.message.toPlainText() if words else ""
        self.open(None)

        def resume(drawer: Drawer) -> None:
            if tab:
                drawer.panel(InsidePanel).open(tab)
            if message:
                drawer.panel(WordsPanel).message.setPlainText(message)
            drawer.open(name)
            if name:
                drawer._window.resizeDocks([drawer], [width], Qt.Orientation.Horizontal)

        return resume
