"""Choosing, adding, naming and weighing classes."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QWidget

from svmstudio.errors import InputError
from svmstudio.language import tr
from svmstudio.study.document import MAX_CLASSES
from svmstudio.study.notation import read_number
from svmstudio.study.pictures.legend import SWATCH, class_swatch
from svmstudio.ui.building import plain_label, tip
from svmstudio.ui.controls import Choice
from svmstudio.ui.painting import plain_icon
from svmstudio.ui.workspace import Workspace


def add_class(workspace: Workspace) -> None:
    if len(workspace.document.classes) < MAX_CLASSES:
        workspace.edit(workspace.document.add_class(), tr("Add class"))
        workspace.choose_label(len(workspace.document.classes) - 1)


class ClassChoice(Choice):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tr("Class of new points"), workspace.choose_label)
        self._workspace = workspace
        self.setToolTip(tip(tr("The class that new points get. The keys 1 to 9 choose it too.")))
        workspace.document_changed.connect(self._follow)
        workspace.label_changed.connect(self._follow)
        workspace.appearance_changed.connect(self._draw)
        self._follow()

    def _follow(self) -> None:
        if self.offer(enumerate(map(str, self._workspace.document.classes)), self._workspace.label):
            self._draw()

    def _draw(self) -> None:
        look = self._workspace.appearance
        self.setIconSize(QSize(*SWATCH) * look.type_scale)
        for label in range(self.count()):
            self.setItemIcon(label, plain_icon(class_swatch(label), SWATCH, look))


class ClassDialog(QDialog):
    """The name and the weight of the current class."""

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace, label = workspace, workspace.label
        self.setWindowTitle(tr("Edit the class"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.name = QLineEdit(str(workspace.document.classes[label]), maxLength=200)
        self.weight = QLineEdit(repr(workspace.document.class_weights[label]).removesuffix(".0"))
        self.weight.setToolTip(tip(tr("It multiplies C for every point of the class.")))
        self._fault = plain_label(name="fault", wrap=True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel, self)
        buttons.accepted.connect(self._apply)
        buttons.rejected.connect(self.reject)
        form = QFormLayout(self)
        form.addRow(tr("Name"), self.name)
        form.addRow(tr("Weight"), self.weight)
        form.addRow(self._fault)
        form.addRow(buttons)

    def _apply(self) -> None:
        workspace = self._workspace
        try:
            document = workspace.document.edit_class(
                workspace.label, self.name.text().strip(), read_number(self.weight.text())
            )
        except InputError as error:
            self._fault.setText(str(error))
            return
        workspace.edit(document, tr("Edit class"))
        self.accept()
