"""What every menu can do: add an action, and keep its actions true to the workspace."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from svmstudio.language import tr

if TYPE_CHECKING:
    from svmstudio.ui.commands import Commands
    from svmstudio.ui.window import Window

Key = QKeySequence.StandardKey


class Menu(QObject):
    title = ""

    def __init__(self, commands: Commands, window: Window) -> None:
        super().__init__(commands)
        self.commands, self.window, self.workspace = commands, window, window.workspace
        self.actions, self.add = commands.actions, commands.add
        self.fill(window.menuBar().addMenu(tr(self.title)))

    def fill(self, menu: QMenu) -> None:
        raise NotImplementedError

    def follow(self) -> None:
        """Called when the document, the selection, the view or the open panel has changed."""
