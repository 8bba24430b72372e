"""Choosing the format of a model's export, and reading how its check went."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QDialog, QDialogButtonBox, QLayout, QRadioButton, QWidget

from svmstudio.files.exports.formats import FORMATS
from svmstudio.language import tr
from svmstudio.ui.building import column, configured, plain_label

_WIDTH = 540


class ModelExportDialog(QDialog):
    """It stays open after an export, to show the check. It deletes itself once closed."""

    chosen = Signal(str)

    def __init__(self, parent: QWidget, obstacles: Mapping[str, str | None], first: str) -> None:
        super().__init__(parent)
        configured(self, windowTitle=tr("Export the model"), windowModality=Qt.WindowModality.WindowModal)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.choices = {name: QRadioButton(f"{tr(each.title)}  ({each.suffix})") for name, each in FORMATS.items()}
        self.remarks = {
            name: plain_label(obstacles[name] or tr(FORMATS[name].summary), "quiet", True) for name in FORMATS
        }
        group, options = QButtonGroup(self), []
        for name, button in self.choices.items():
            group.addButton(configured(button, enabled=not obstacles[name]))
            button.setAccessibleDescription(self.remarks[name].text())
            if obstacles[name]:
                self.remarks[name].setText(tr("Unavailable. {reason}", reason=obstacles[name]))
            options.append(column(button, column(self.remarks[name], margins=(19, 0, 0, 0)), spacing=1))
        able = [name for name in FORMATS if not obstacles[name]]
        self.choices[first if first in able else able[0]].setChecked(True)
        self.choices[self.format].setFocus()

        lead = plain_label(
            tr("The file is first tried on your rows, and refused if it disagrees with the model."), wrap=True
        )
        lead.setFixedWidth(_WIDTH)
        self.outcome, self.refusal = plain_label(name="notes", wrap=True), plain_label(name="refusal", wrap=True)
        self.outcome.setContentsMargins(10, 7, 10, 7)
        for label in (self.outcome, self.refusal):
            configured(label, textInteractionFlags=Qt.TextInteractionFlag.TextSelectableByMouse, fixedWidth=_WIDTH)
            label.hide()
        buttons = QDialogButtonBox()
        self.close_button = buttons.addButton(tr("Close"), QDialogButtonBox.ButtonRole.RejectRole)
        self.export_button = buttons.addButton(tr("Export…"), QDialogButtonBox.ButtonRole.AcceptRole)
        configured(self.close_button, minimumWidth=84)
        configured(self.export_button, default=True, objectName="primary", minimumWidth=84)
        buttons.accepted.connect(lambda: self.chosen.emit(self.format))
        buttons.rejected.connect(self.reject)
        parts = lead, column(*options, spacing=10), self.outcome, self.refusal, buttons
        whole = column(*parts, spacing=14, margins=(20, 16, 20, 14))
        whole.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(whole)

    @property
    def format(self) -> str:
        return next(name for name, button in self.choices.items() if button.isChecked())

    def tell(self, text: str, refused: bool = False) -> None:
        shown, hidden = (self.refusal, self.outcome) if refused else (self.outcome, self.refusal)
        hidden.hide()
        shown.setText(text)
        shown.setVisible(bool(text))
