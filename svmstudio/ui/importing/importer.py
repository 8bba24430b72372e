"""Bringing a table in: read it in the background, show how it was read, and let the user correct that."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from svmstudio.errors import InputError
from svmstudio.files.opening import Opened, open_dataset
from svmstudio.files.readers.options import Pasted, ReadOptions, Source
from svmstudio.language import tr
from svmstudio.study.dataset import Dataset
from svmstudio.ui.building import file_dialog
from svmstudio.ui.jobs import complain, run_job


class Importer(QObject):
    def __init__(self, window: QWidget, deliver: Callable[[Opened, Path | None], None]) -> None:
        super().__init__(window)
        self._window, self._deliver = window, deliver
        self.last: tuple[Source, ReadOptions] | None = None

    @property
    def can_review(self) -> bool:
        return self.last is not None

    def review(self) -> None:
        if self.last:
            self.preview(*self.last)

    def choose_folder(self) -> None:
        near = self.last[0].parent if self.last and isinstance(self.last[0], Path) else ""
        dialog = file_dialog(self._window, tr("Open a folder that holds a folder for each class"), str(near))
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.fileSelected.connect(lambda name: self.preview(Path(name)))
        dialog.open()

    def paste(self) -> None:
        if text := QGuiApplication.clipboard().text():
            self.preview(Pasted(text))
        else:
            complain(
                self._window,
                tr("Paste a table"),
                tr("The clipboard holds no text. Copy cells from a spreadsheet first."),
            )

    def preview(self, source: Source, options: ReadOptions | None = None) -> None:
        options = options or ReadOptions()

        def read() -> object:
            from svmstudio.files.datasets import read_report

            import_module("svmstudio.ui.importing.dialog")  # Here, where it does not hold the window.
            try:
                return read_report(source, options)
            except InputError as error:  # The preview shows it beside the settings that may mend it.
                return error

        def show(report: object) -> None:
            from svmstudio.ui.importing.dialog import ImportDialog

            dialog = ImportDialog(self._window, source, report, options)  # type: ignore[arg-type]
            dialog.chosen.connect(lambda data: self._accept(data, source, dialog.options))
            QTimer.singleShot(0, dialog, dialog.open)  # Making it and showing it each take a while.

        run_job(self._window, tr("Reading the table"), read, show)

    def _accept(self, data: Dataset, source: Source, options: ReadOptions) -> None:
        path = source if isinstance(source, Path) else None
        run_job(
            self._window,
            tr("Preparing the rows"),
            lambda: open_dataset(data, (source, options)),
            lambda opened: self._deliver(opened, path),
        )
