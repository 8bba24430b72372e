"""Opening, saving and exporting, with the questions that keep work from being lost."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QMainWindow, QMessageBox, QWidget

from svmstudio.errors import InputError
from svmstudio.files import projects
from svmstudio.files.models.opening import is_model, open_model
from svmstudio.files.opening import Opened, is_project, open_file
from svmstudio.files.readers.options import ReadOptions
from svmstudio.language import tr
from svmstudio.study.document import Document
from svmstudio.study.progress import Cancelled
from svmstudio.study.view import View
from svmstudio.ui.building import file_dialog
from svmstudio.ui.importing.importer import Importer
from svmstudio.ui.jobs import complain, run_job
from svmstudio.ui.plots.stage import Stage
from svmstudio.ui.preferences import stored
from svmstudio.ui.safety.recovery_copy import Work
from svmstudio.ui.safety.saver import Saver
from svmstudio.ui.workspace import Workspace

if TYPE_CHECKING:
    from svmstudio.files.models.portraits import Portrait

_Button = QMessageBox.StandardButton
_RECENT = 8
_TABLES = "*.csv *.tsv *.txt *.data *.gz *.xlsx *.ods *.arff"


def recent_files() -> list[Path]:
    names: Any = stored().value("recent", [], list)
    return [Path(name) for name in names]


class Filing(QObject):
    """Its dialogs block the window, never the program: each step names what follows it."""

    renamed = Signal()

    def __init__(self, window: QMainWindow, workspace: Workspace, stage: Stage) -> None:
        super().__init__(window)
        self._window, self._workspace, self._stage = window, workspace, stage
        self.project: Path | None = None
        self.source: Path | None = None  # The project, or the table that was read.
        self._rows: object = None  # The source of that file's rows, unless they are only a sample.
        self._notes: tuple[str, ...] = ()
        self._noted: object = None  # The source of the rows that they are about.
        self._loads = 0  # How often other work has taken the window.
        self.importer, self.saver = Importer(window, self._offer), Saver(window)
        workspace.loaded.connect(self._count_load)
        self.attach(stage)

    def attach(self, stage: Stage) -> None:
        """Go on with a stage that has been built anew."""
        self._stage = stage
        stage.review.clicked.connect(self.importer.review)

    @property
    def _is_displaced(self) -> bool:
        """Whether a sample has taken the place of the file's rows, and so is no edit of that file."""
        return self._rows not in (None, self._workspace.document.source)

    @property
    def shown(self) -> Path | None:
        return None if self._is_displaced else self.source

    def remark(self, text: str) -> None:
        """Say something above the plot, without interrupting."""
        notes = self._notes if self._noted is self._workspace.document.source else ()
        self._stage.review.setVisible(bool(notes))
        self._stage.show_notes((text, *notes))

    def _count_load(self) -> None:
        self._loads += 1

    # Keeping work.

    def work(self) -> Work:
        view = replace(self._workspace.view, bounds=self._stage.plot.geometry_now().bounds)
        return Work(self._workspace.document, view, None if self._is_displaced else self.project, self.shown)

    def restore(self, work: Work) -> None:
        """Take up work that was never saved."""
        self._show(Opened(work.document, work.view, work.project), work.source)
        self._workspace.history.resetClean()

    def after_asking(self, proceed: Callable[[], Any]) -> None:
        """Go on once unsaved work has been saved or given up."""
        if self.saver.postpones(self.after_asking, proceed):
            return
        self._workspace.commit(tr("Edit points"))
        if self._workspace.history.isClean():
            proceed()
            return
        question = tr("Save your changes first?")
        box = QMessageBox(QMessageBox.Icon.Question, tr("Unsaved work"), question, parent=self._window)
        box.setInformativeText(tr("If you don't, they will be lost."))
        box.setStandardButtons(_Button.Save | _Button.Discard | _Button.Cancel)
        box.button(_Button.Discard).setText(tr("&Don't save"))
        box.setDefaultButton(_Button.Save)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        answers: dict[int, Callable[[], Any]] = {
            _Button.Save: lambda: self.save(lambda: self.after_asking(proceed)),  # There may be edits meanwhile.
            _Button.Discard: proceed,
        }
        box.finished.connect(lambda answer: answers.get(answer, lambda: None)())
        box.open()

    def save(self, then: Callable[[], Any] = lambda: None) -> None:
        if self.saver.postpones(self.save, then):
            return
        if self.project and not self._is_displaced:
            self.save_to(self.project, then)
        else:
            self.save_as(then)

    def save_as(self, then: Callable[[], Any] = lambda: None) -> None:
        kinds = {tr("svmstudio project (*.svmstudio)"): projects.SUFFIX}
        self.ask_where(tr("Save the project"), kinds, lambda path: self.save_to(path, then))

    def save_to(self, path: Path, then: Callable[[], Any] = lambda: None) -> None:
        """Call `then` once the file is whole. A large project is still being written when this returns."""
        if self.saver.postpones(self.save_to, path, then):
            return
        workspace, history = self._workspace, self._workspace.history
        workspace.commit(tr("Edit points"))
        work, was_clean, loads = self.work(), history.isClean(), self._loads
        history.resetClean()  # Until the write ends, no step of the history is known to be what the file holds.

        def done(error: BaseException | None) -> None:
            if loads == self._loads:
                if workspace.document is work.document and (was_clean or not error):
                    history.setClean()
                if not error:
                    self.adopt(path, path, work.document)
            if isinstance(error, InputError):
                complain(self._window, tr("Save the project"), str(error))
            elif not error:
                then()
            elif not isinstance(error, Cancelled):
                raise error

        self.saver.start(path, work.document, work.view, done)

    def adopt(self, project: Path | None, source: Path | None, document: Document | None = None) -> None:
        """Take the name of the file that holds `document`, by default the current one."""
        self.project, self.source = project and project.absolute(), source and source.absolute()
        document = self._workspace.document if document is None else document
        self._rows = None if document.recipe else document.source
        if self.source:
            others = [path for path in recent_files() if path != self.source]
            stored().setValue("recent", [str(path) for path in (self.source, *others)][:_RECENT])
        self.renamed.emit()

    # Opening.

    def new(self) -> None:
        blank = Document.of()
        self.after_asking(lambda: self._show(Opened(blank, View(), None), None))

    def choose_and_open(self) -> None:
        kinds = {tr("All files"): "*", tr("Projects"): f"*{projects.SUFFIX}", tr("Tables"): _TABLES}
        kinds[tr("Models")] = "*.svm.json *.model"
        filters = ";;".join(f"{name} ({patterns})" for name, patterns in kinds.items())
        dialog = self.dialog(tr("Open a project, a table or a model"), filters)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: self.open(Path(name)))
        dialog.open()

    def open(self, path: Path) -> None:
        """Read first and ask afterwards, so that a file that cannot be opened costs nothing."""
        try:
            if is_model(path):
                self._open_model(path)
            elif is_project(path):
                run_job(
                    self._window,
                    tr("Opening the project"),
                    lambda: open_file(path, ReadOptions()),
                    partial(self._offer, source=path),
                )
            else:
                self.importer.preview(path)
        except InputError as error:
            complain(self._window, tr("Open"), str(error))

    def _open_model(self, path: Path) -> None:
        def read() -> Portrait:
            from svmstudio.files.models.portraits import portray

            return portray(open_model(path))

        def show(portrait: Portrait) -> None:
            from svmstudio.ui.models.viewer import ModelViewer

            ModelViewer(self._window, self, path, portrait).show()

        run_job(self._window, tr("Opening the model"), read, show)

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
        self._notes, self._noted = opened.notes, self._workspace.document.source
        self._stage.review.show()
        self._stage.show_notes(opened.notes)
        self.adopt(opened.project, source)

    # Dialogs.

    def dialog(self, title: str, kinds: str, parent: QWidget | None = None) -> QFileDialog:
        return file_dialog(parent or self._window, title, str(self.source.parent) if self.source else "", kinds)

    def ask_where(
        self, title: str, kinds: dict[str, str], chosen: Callable[[Path], None], parent: QWidget | None = None
    ) -> None:
        dialog = self.dialog(title, ";;".join(kinds), parent)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.selectFile(self.shown.stem if self.shown else tr("untitled"))
        dialog.setDefaultSuffix(next(iter(kinds.values())))
        dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(kinds[kind]))

        def named(name: str) -> None:
            if name.lower().endswith(tuple(kinds.values())):
                chosen(Path(name))
                return
            path = Path(name + "." + dialog.defaultSuffix())
            if path.exists():  # The dialog has not asked about this one.
                text = tr("{file} already exists. To replace it, choose it by its full name.", file=path.name)
                complain(self._window, title, text)
            else:
                chosen(path)

        dialog.fileSelected.connect(named)
        dialog.open()
