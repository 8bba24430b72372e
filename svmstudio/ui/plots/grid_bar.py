"""The row above the comparison grid, which fills it."""

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from svmstudio.language import tr
from svmstudio.study import comparison
from svmstudio.study.document import MAX_COMPARED
from svmstudio.ui.building import configured, row, tip
from svmstudio.ui.choices import change_grid, list_sweeps
from svmstudio.ui.controls import ElidedLabel
from svmstudio.ui.workspace import Workspace


class GridBar(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.sweeps = QMenu(self)
        self.sweeps.aboutToShow.connect(lambda: list_sweeps(workspace, self.sweeps))
        self.sweep = configured(QPushButton(tr("Sweep")), menu=self.sweeps)
        self.sweep.setToolTip(tip(tr("Fill the grid with other learners, kernels, or values of one parameter.")))
        self.add, self.remove = QPushButton(tr("Add a plot")), QPushButton(tr("Remove"))
        self.hint = hint = ElidedLabel()
        self.setLayout(row(hint, self.sweep, self.add, self.remove, grow=hint, margins=(16, 6, 14, 6)))
        self.add.clicked.connect(lambda: change_grid(workspace, comparison.add_plot))
        self.remove.clicked.connect(lambda: change_grid(workspace, comparison.remove_plot))
        workspace.document_changed.connect(self._follow)
        self._follow()

    def say(self, text: str) -> None:
        if text != self.hint.text():
            configured(self.hint, text=text, toolTip=tip(text))

    def _follow(self) -> None:
        self.say(tr("Click a plot's title to change its model, or twice to see it alone."))
        count = len(self._workspace.document.plots)
        self.add.setEnabled(count < MAX_COMPARED)
        self.remove.setEnabled(count > 1)
