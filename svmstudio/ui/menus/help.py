"""The essentials, the tour, the keys and the version."""

from functools import partial
from importlib.metadata import version

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QMessageBox

from svmstudio.language import phrase, tr
from svmstudio.ui.menus.lessons import LessonsMenu
from svmstudio.ui.menus.menu import Key, Menu
from svmstudio.ui.teaching.first_steps import guide_text
from svmstudio.ui.teaching.keys import keys_table
from svmstudio.ui.teaching.xor_tour import XorTour


class HelpMenu(Menu):
    title = phrase("&Help")

    def fill(self, menu: QMenu) -> None:
        stage, bar = self.window.stage, self.window.menuBar()
        self.lessons = LessonsMenu(self.commands, self.window)
        bar.insertAction(menu.menuAction(), bar.actions()[-1])  # Help stays last.
        self.add(menu, "guide", tr("&Getting started"), lambda: self._tell(tr("Getting started"), guide_text()))
        tour = self.add(menu, "xor", stage.invitation.text(), XorTour(self.workspace, stage).start)
        stage.invitation.clicked.connect(tour.trigger)
        stage.invitation.setToolTip(tr("See a line fail on XOR, and a plane succeed. Undo brings your points back."))
        self.add(
            menu,
            "keys",
            tr("&Mouse and keys"),
            partial(self._tell, tr("Mouse and keys"), keys_table()),
            Key.HelpContents,
        )
        about = "<h3>svmstudio {}</h3><p>" + tr("See kernels and decision boundaries.") + "</p>"
        self.add(menu, "about", tr("&About"), lambda: self._tell(tr("About"), about.format(version("svmstudio"))))

    def _tell(self, title: str, text: str) -> None:
        box = QMessageBox(QMessageBox.Icon.NoIcon, title, text, parent=self.window)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.open()
