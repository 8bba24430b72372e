"""Offering back the work that earlier windows left unsaved."""

from collections.abc import Callable

from PySide6.QtCore import QDateTime, QLocale, QObject, Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from svmstudio.errors import InputError
from svmstudio.language import tr
from svmstudio.ui.jobs import run_job
from svmstudio.ui.safety.recovery_copy import RecoveryCopy, Work, recovery_folder

_Role = QMessageBox.ButtonRole


class RecoveryOffer(QObject):
    """Asks about one copy after another. Only Discard removes one, and Later leaves all that remain."""

    def __init__(self, window: QWidget, restore: Callable[[Work, RecoveryCopy], None]) -> None:
        super().__init__(window)
        self._window, self._restore = window, restore
        self._copies = RecoveryCopy.abandoned(recovery_folder())

    def ask(self) -> None:
        if not (copy := next(self._copies, None)):
            return
        if source := copy.source:
            question = tr("Restore your unsaved changes to {file}?", file=source.name)
        else:
            question = tr("Restore your unsaved work?")
        when = QLocale().toString(QDateTime.fromSecsSinceEpoch(int(copy.time)), "d MMMM yyyy, HH:mm")
        detail = [tr("svmstudio ended before you could save. It kept a copy on {when}.", when=when)]
        if copy.is_overtaken:
            detail.append(tr("The file has been saved again since then, so Save will ask for a name."))
        box = self._box(QMessageBox.Icon.Question, question, detail, copy)
        box.setDefaultButton(box.addButton(tr("&Restore"), _Role.AcceptRole))
        box.open()

    def _box(self, icon: QMessageBox.Icon, text: str, detail: list[str], copy: RecoveryCopy) -> QMessageBox:
        box = QMessageBox(icon, tr("Unsaved work"), "\n\n".join([text, *detail]), parent=self._window)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.addButton(tr("&Discard"), _Role.DestructiveRole)
        later = box.addButton(tr("&Later"), _Role.RejectRole)
        box.setEscapeButton(later)
        box.setDefaultButton(later)
        box.finished.connect(lambda: self._answered(box.buttonRole(box.clickedButton()), copy))
        return box

    def _answered(self, role: QMessageBox.ButtonRole, copy: RecoveryCopy) -> None:
        def read() -> Work | InputError:
            try:
                return copy.read()
            except InputError as error:
                return error

        if role == _Role.AcceptRole:
            run_job(self._window, tr("Restoring your work"), read, lambda outcome: self._arrived(outcome, copy))
        elif role == _Role.DestructiveRole:
            copy.remove()
            self.ask()
        else:
            copy.release()

    def _arrived(self, outcome: Work | InputError, copy: RecoveryCopy) -> None:
        if isinstance(outcome, InputError):
            detail = [str(outcome), tr("It stays in {folder} until you discard it.", folder=copy.folder)]
            self._box(QMessageBox.Icon.Warning, tr("The copy cannot be restored."), detail, copy).open()
        else:
            self._restore(outcome, copy)
            self.ask()
