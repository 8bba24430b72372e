"""Opening, saving and exporting, with the questions that keep work from being lost."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QSettings, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from svmstudio.errors import InputError
from svmstudio.files import projects
from svmstudio.files.datasets import ReadOptions
from svmstudio.files.opening import Opened, is_project, open_file
from svmstudio.study.document import Document
from svmstudio.study.view import View
from svmstudio.ui.importer import Importer
from svmstudio.ui.jobs import complain, run_job
from svmstudio.ui.stage import Stage
from svmstudio.ui.workspace import Workspace

_Button = QMessageBox.StandardButton
_RECENT = 8
_OPENABLE = "All files (*);;Projects (*.svmstudio);;Tables (*.csv *.tsv *.txt *.data *.gz *.xlsx *.ods *.arff)"


def _settings() -> QSettings:
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "svmstudio", "svmstudio")


def recent_files() -> list[Path]:
    stored: Any = _settings().value("recent", [], list)
    return [Path(name) for name in stored]


class Filing(QObject):
    """Its dialogs block the window, never the program: each step names what follows it."""

    renamed = Signal()

    def __init__(self, window: QWidget, workspace: Workspace, stage: Stage) -> None:
        super().__init__(window)
        self._window, self._workspace, self._stage = window, workspace, stage
        self.project: Path | None = None
        self.source: Path | None = None  # The project, or the table that was read.
        self._rows: object = None  # The source of that file's rows, unless they are only a sample.
        self.importer = Importer(window, self._offer)
        stage.review.clicked.connect(self.importer.review)

    @property
    def _is_displaced(self) -> bool:
        """Whether a sample has taken the place of the file's rows, and so is no edit of that file."""
        return self._rows not in (None, self._workspace.document.source)

    @property
    def shown(self) -> Path | None:
        return None if self._is_displaced else self.source

    # Keeping work.

    def after_asking(self, proceed: Callable[[], Any]) -> None:
        """Go on once unsaved work has been saved or given up."""
        self._workspace.commit("Edit points")
        if self._workspace.history.isClean():
            proceed()
            return
        box = QMessageBox(QMessageBox.Icon.Question, "Unsaved work", "Save your changes first?", parent=self._window)
        box.setInformativeText("If you don't, they will be lost.")
        box.setStandardButtons(_Button.Save | _Button.Discard | _Button.Cancel)
        box.setDefaultButton(_Button.Save)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        answers: dict[int, Callable[[], Any]] = {_Button.Save: lambda: self.save(proceed), _Button.Discard: proceed}
        box.finished.connect(lambda answer: answers.get(answer, lambda: None)())
        box.open()

    def save(self, then: Callable[[], Any] = lambda: None) -> None:
        if self.project and not self._is_displaced:
            self.save_to(self.project, then)
        else:
            self.save_as(then)

    def save_as(self, then: Callable[[], Any] = lambda: None) -> None:
        kinds = {"svmstudio project (*.svmstudio)": projects.SUFFIX}
        self.ask_where("Save the project", kinds, lambda path: self.save_to(path, then))

    def save_to(self, path: Path, then: Callable[[], Any] = lambda: None) -> None:
        workspace = self._workspace
        workspace.commit("Edit points")
        try:
            projects.save_project(
                path, workspace.document, replace(workspace.view, bounds=self._stage.canvas.geometry_now().bounds)
            )
        except InputError as error:
            complain(self._window, "Save the project", str(error))
            return
        workspace.history.setClean()
        self.adopt(path, path)
        then()

    def adopt(self, project: Path | None, source: Path | None) -> None:
        self.project, self.source = project and project.absolute(), source and source.absolute()
        document = self._workspace.document
        self._rows = None if document.recipe else document.source
        if self.source:
            others = [path for path in recent_files() if path != self.source]
            _settings().setValue("recent", [str(path) for path in (self.source, *others)][:_RECENT])
        self.renamed.emit()

    # Opening.

    def new(self) -> None:
        blank = Document.of()
        self.after_asking(lambda: self._show(Opened(blank, View(), None), None))

    def choose_and_open(self) -> None:
        dialog = self.dialog("Open a project or a table", _OPENABLE)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: self.open(Path(name)))
        dialog.open()

    def open(self, path: Path) -> None:
        """Read first and ask afterwards, so that a file that cannot be opened costs nothing."""
        try:
            if is_project(path):
                run_job(
                    self._window,
                    "Opening the project",
                    lambda: open_file(path, ReadOptions()),
                    partial(self._offer, source=path),
                )
            else:
                self.importer.preview(path)
        except InputError as error:
            complain(self._window, "Open", str(error))

    def _offer(self, opened: Opened, source: Path | None) -> None:
        history = self._workspace.history
        unsaved = not history.isClean()

        def show() -> None:
            # If the answer was to save over this very file, what was read from it is out of date.
            if not (unsaved and history.isClean() and opened.project and self.project == opened.project.absolute()):
                self._show(opened, source)

        self.after_asking(show)

    def _show(self, opened: Opened, source: Path | None) -> None:
        self._workspace.load(opened.document, opened.view)
        self.describe(opened, source)

    def describe(self, opened: Opened, source: Path | None) -> None:
        self.importer.last = opened.table
        self._stage.show_notes(opened.notes)
        self.adopt(opened.project, source)

    # Dialogs.

    def dialog(self, title: str, kinds: str) -> QFileDialog:
        dialog = QFileDialog(self._window, title, str(self.source.parent) if self.source else "", kinds)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        return dialog

    def ask_where(self, title: str, kinds: dict[str, str], chosen: Callable[[Path], None]) -> None:
        dialog = self.dialog(title, ";;".join(kinds))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.selectFile(self.shown.stem if self.shown else "untitled")
        dialog.setDefaultSuffix(next(iter(kinds.values())))
        dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(kinds[kind]))

        def named(name: str) -> None:
            if name.lower().endswith(tuple(kinds.values())):
                chosen(Path(name))
                return
            path = Path(name + "." + dialog.defaultSuffix())
            if path.exists():  # The dialog has not asked about this one.
                complain(self._window, title, f"{path.name} already exists. To replace it, choose it by its full name.")
            else:
                chosen(path)

        dialog.fileSelected.connect(named)
        dialog.open()
