"""Showing an unexpected exception, once, in a form that can be copied."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPlainTextEdit, QWidget

from svmstudio.language import tr
from svmstudio.ui.building import column, configured, plain_label
from svmstudio.ui.safety import faults

_MOST_FAULTS = 10  # In one report.


class FaultDialog(QDialog):
    """Not modal: it may appear in the middle of a drag, and the user may want to save first."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setWindowTitle(tr("Unexpected error"))
        self._texts: list[str] = []
        self._versions = faults.versions()
        self.report = configured(QPlainTextEdit(), readOnly=True, tabChangesFocus=True, accessibleName=tr("Report"))
        self.report.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        buttons = QDialogButtonBox()
        self.copy = buttons.addButton(tr("&Copy the report"), QDialogButtonBox.ButtonRole.ActionRole)
        self.copy.clicked.connect(lambda: QGuiApplication.clipboard().setText(self.report.toPlainText()))
        close = buttons.addButton(tr("Close"), QDialogButtonBox.ButtonRole.RejectRole)
        buttons.rejected.connect(self.reject)
        title = plain_label(tr("Something went wrong in svmstudio"), "title", wrap=True)
        advice = plain_label(tr("Your work is still open. Save it before you go on."), wrap=True)
        privacy = tr("Nothing has been sent. The report holds none of your data, unless an error's message quotes it.")
        parts = title, advice, self.report, plain_label(privacy, "quiet", wrap=True), buttons
        self.setLayout(column(*parts, grow=self.report, spacing=10, margins=(18, 16, 18, 14)))
        close.setDefault(True)
        close.setFocus()
        self.resize(720, 420)

    def add(self, text: str) -> None:
        if len(self._texts) < _MOST_FAULTS:
            self._texts.append(text)
            self.report.setPlainText("\n\n".join([*self._texts, self._versions]))


class FaultReporter(QObject):
    """Every window's work is put in recovery, and the window last in use shows the report."""

    _arrived = Signal(object)

    def __init__(
        self, window: QWidget, rescue: Callable[[], None], remark: Callable[[str], None], in_front: Callable[[], bool]
    ) -> None:
        super().__init__(window)
        self._window, self._rescue, self._remark, self._in_front = window, rescue, remark, in_front
        self._seen: set[tuple[str, ...]] = set()
        self._dialog: FaultDialog | None = None
        # Queued, since a fault may come from another thread, or from the middle of a paint.
        self._arrived.connect(self._receive, Qt.ConnectionType.QueuedConnection)
        faults.listen(self._hear)

    def close(self) -> None:
        faults.stop_listening(self._hear)

    def dismiss(self) -> None:
        if self._dialog:
            self._dialog.reject()

    def _hear(self, fault: faults.Fault) -> None:
        # A fault in the reporting itself must not go round for ever.
        if f"{__name__}, line" not in fault.text:
            self._arrived.emit(fault)

    def _receive(self, fault: faults.Fault) -> None:
        is_new = fault.identity not in self._seen
        self._seen.add(fault.identity)
        if self._in_front():
            if is_new:
                self._show(fault)
            elif not (self._dialog and self._dialog.isVisible()):
                self._remark(tr("The error that was reported has happened again. Save your work."))
        self._rescue()

    def _show(self, fault: faults.Fault) -> None:
        self._dialog = self._dialog or FaultDialog(self._window)
        self._dialog.add(fault.text)
        self._dialog.show()
