"""What the mouse does, and with which class."""

from functools import partial

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from svmstudio.language import phrase, tr
from svmstudio.study.document import MAX_CLASSES
from svmstudio.ui.classes import ClassDialog, add_class
from svmstudio.ui.menus.menu import Menu
from svmstudio.ui.plots.tools import TOOLS


class ToolsMenu(Menu):
    title = phrase("&Tools")

    def fill(self, menu: QMenu) -> None:
        workspace, group = self.workspace, QActionGroup(self)
        for name, tool in TOOLS.items():
            choose = partial(workspace.choose_tool, name)
            action = group.addAction(self.add(menu, name, tr(tool.title), choose, tool.key, checkable=True))
            action.setToolTip(f"{tr(tool.hint)} ({tool.key})")
        self.actions[workspace.tool].setChecked(True)
        self._was_editable = workspace.document.is_editable or workspace.tool == "draw"
        menu.addSeparator()
        stage = self.window.stage
        self.add(menu, "cursor", tr("&Keyboard cursor"), lambda: stage.plot.hand.toggle_cursor(), "X")
        self.add(menu, "hold", tr("&Hold or let go at the cursor"), lambda: stage.plot.hand.hold(), "M")
        menu.addSeparator()
        classes = menu.addMenu(tr("&Class of new points"))
        for label in range(MAX_CLASSES):
            self.add(
                classes, f"class_{label}", "", partial(workspace.choose_label, label), *[str(label + 1)][: label < 9]
            )
        self.add(menu, "add", tr("&Add a class"), partial(add_class, workspace), "N")
        self.add(
            menu, "edit_class", tr("Re&name or weigh the class…"), lambda: ClassDialog(workspace, self.window).open()
        )

    def follow(self) -> None:
        if self.workspace.in_gesture:
            return
        actions, document = self.actions, self.workspace.document
        editable = document.is_editable
        classifies = document.task == "classify" and editable
        for name in ("add", "edit_class"):
            actions[name].setVisible(classifies)
        actions["add"].setEnabled(len(document.classes) < MAX_CLASSES)
        for name, tool in TOOLS.items():
            actions[name].setVisible(tool.suits(document))
        if not TOOLS[self.workspace.tool].suits(document) or editable != self._was_editable:
            self._was_editable = editable
            actions["draw" if editable else "select"].trigger()
        for label in range(MAX_CLASSES):
            actions[f"class_{label}"].setVisible(classifies and label < len(document.classes))
        for label, value in enumerate(document.classes[:MAX_CLASSES]):
            actions[f"class_{label}"].setText(str(value).replace("&", "&&"))
