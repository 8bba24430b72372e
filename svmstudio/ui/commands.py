"""Every action, in its menu and, for the usual ones, on the toolbar."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from svmstudio.language import tr
from svmstudio.ui.building import configured
from svmstudio.ui.classes import ClassChoice
from svmstudio.ui.drawer import PANELS
from svmstudio.ui.keyboard import part_mnemonics
from svmstudio.ui.menus.data import DataMenu
from svmstudio.ui.menus.edit import EditMenu
from svmstudio.ui.menus.file import FileMenu
from svmstudio.ui.menus.help import HelpMenu
from svmstudio.ui.menus.menu import Key
from svmstudio.ui.menus.model import ModelMenu
from svmstudio.ui.menus.tools import ToolsMenu
from svmstudio.ui.menus.view import ViewMenu
from svmstudio.ui.plots.tools import TOOLS
from svmstudio.ui.theme import icon
from svmstudio.ui.toolbar import ToolBar

if TYPE_CHECKING:
    from svmstudio.ui.window import Window


_MENUS = (FileMenu, EditMenu, ToolsMenu, DataMenu, ModelMenu, ViewMenu, HelpMenu)


class Commands(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._workspace = window, window.workspace
        self.actions: dict[str, QAction] = {}
        self.recent: QMenu
        self.menus = {kind: kind(self, window) for kind in _MENUS}
        self._class_actions: list[QAction] = []
        part_mnemonics(window.menuBar())
        for menu in window.menuBar().findChildren(QMenu):
            part_mnemonics(menu)
        workspace = window.workspace
        for signal in (workspace.document_changed, workspace.selection_changed, workspace.view_changed):
            signal.connect(self._follow)
        window.drawer.changed.connect(self._follow)
        self._follow()

    def add(self, menu: QMenu, name: str, text: str, run: Callable[[], Any], *keys: Any, **options: Any) -> QAction:
        self.actions[name] = action = configured(QAction(text, self), iconVisibleInMenu=False, **options)
        bindings = [QKeySequence.keyBindings(key) if isinstance(key, Key) else [QKeySequence(key)] for key in keys]
        # A key that is listed twice would be ambiguous, and do nothing.
        action.setShortcuts(list({key.toString(): key for binding in bindings for key in binding}.values()))
        action.triggered.connect(lambda: run())
        menu.addAction(action)
        return action

    def add_toolbar(self) -> None:
        self.toolbar = bar = ToolBar(tr("Tools"))
        self._window.addToolBar(bar)
        self.classes, gap = ClassChoice(self._workspace), QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

        def place(*names: str) -> None:
            for name in names:
                self.actions[name].setIcon(icon(name))
                bar.place(self.actions[name])

        place("undo", "redo")
        bar.addSeparator()
        place(*TOOLS)
        self._class_actions = [bar.addSeparator(), bar.addWidget(self.classes)]
        place("add")
        bar.addWidget(gap)
        views = ("lift", "compare", *(name for name, panel in PANELS.items() if panel.on_toolbar))
        place("fit", *views)
        for action in self._window.presentation.buttons:
            bar.place(action)
        first, *others = TOOLS
        bar.worded = [self.actions[name] for name in (first, *views, *others)]
        self._follow()

    def _follow(self) -> None:
        for menu in self.menus.values():
            menu.follow()
        for action in self._class_actions:
            action.setVisible(self.actions["add"].isVisible())
