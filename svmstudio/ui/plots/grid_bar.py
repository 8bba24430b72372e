"""The row above the comparison grid, which fills it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from svmstudio.language import tr
from svmstudio.study import comparison
from svmstudio.study.document import MAX_COMPARED, Document
from svmstudio.study.learners.table import parameters_of
from svmstudio.study.notation import SYMBOLS
from svmstudio.ui.building import configured, row, tip
from svmstudio.ui.controls import ElidedLabel
from svmstudio.ui.workspace import Workspace


def change_grid(workspace: Workspace, change: Callable[[Document], Document]) -> None:
    workspace.edit(change(workspace.document), tr("Change the grid"))
    workspace.look(comparing=True)


def toggle_grid(workspace: Workspace) -> None:
    if workspace.view.comparing:
        workspace.look(comparing=False)
    else:
        change_grid(workspace, comparison.opened)


def list_sweeps(workspace: Workspace, menu: QMenu) -> None:
    menu.clear()
    document = workspace.document
    offered = [(tr("Learners"), comparison.learners)] * (document.task != "detect")
    offered += [(tr("Kernels"), comparison.kernels)] * document.settings.form.has_kernel
    for name in parameters_of(document.settings):
        offered.append((tr("Six values: {name}", name=tr(SYMBOLS[name])), partial(comparison.sweep, parameter=name)))
    for text, change in offered:
        menu.addAction(text, partial(change_grid, workspace, change))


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
