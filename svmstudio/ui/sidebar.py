"""The column of settings to the left of the plot."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QWidget

from svmstudio.ui.building import column, configured, follow_type
from svmstudio.ui.panels.data import DataPanel
from svmstudio.ui.panels.model import KernelPanel, MachinePanel
from svmstudio.ui.panels.preparation import PreparationPanel
from svmstudio.ui.workspace import Workspace


class Sidebar(QScrollArea):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        configured(self, objectName="sidebar", widgetResizable=True, focusPolicy=Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        follow_type(self, self._fit)

    def make_panels(self) -> QWidget:
        """Return new panels, in the language of the moment, for `setWidget`. That deletes the earlier ones."""
        workspace, inside, rest = self._workspace, QWidget(self), QWidget()
        self.data, self.preparation = DataPanel(workspace), PreparationPanel(workspace)
        self.machine, self.kernel = MachinePanel(workspace), KernelPanel(workspace)
        panels = self.data, self.preparation, self.machine, self.kernel
        inside.setLayout(column(*panels, rest, grow=rest, spacing=14, margins=(12, 10, 12, 0)))
        self.preparation.follow()
        self.kernel.setVisible(workspace.document.settings.form.has_kernel)
        return inside

    def _fit(self) -> None:
        lines = 18 if self._workspace.appearance.type_scale == 1 else 16
        self.setFixedWidth(max(272, lines * self.fontMetrics().height()))
