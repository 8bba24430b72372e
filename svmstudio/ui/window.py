"""The main window, which only puts the parts together."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QCoreApplication, QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QScrollArea, QWidget

from svmstudio.files.opening import Opened
from svmstudio.language import tr
from svmstudio.ui.building import column, configured, row
from svmstudio.ui.commands import Commands
from svmstudio.ui.drawer import Drawer
from svmstudio.ui.figure_export import FigureExport
from svmstudio.ui.filing import Filing
from svmstudio.ui.jobs import complain
from svmstudio.ui.model_export import ModelExport
from svmstudio.ui.panels.active import ActivePanel
from svmstudio.ui.panels.data import DataPanel
from svmstudio.ui.panels.gallery import GalleryPanel
from svmstudio.ui.panels.inside import InsidePanel
from svmstudio.ui.panels.model import KernelPanel, MachinePanel
from svmstudio.ui.panels.points import PointsPanel
from svmstudio.ui.panels.preparation import PreparationPanel
from svmstudio.ui.panels.scores import ScoresPanel
from svmstudio.ui.panels.tuning import TuningPanel
from svmstudio.ui.panels.words import WordsPanel
from svmstudio.ui.stage import Stage
from svmstudio.ui.status import StatusLine
from svmstudio.ui.theme import dress
from svmstudio.ui.workspace import Workspace


class Window(QMainWindow):
    # The last word on the newest edit has been painted: its model, or the reason why there is none.
    settled = Signal()
    closed = Signal()

    def __init__(self, opened: Opened, source: Path | None = None) -> None:
        super().__init__()
        dress(self)
        self.workspace = workspace = Workspace(opened.document, opened.view, self)
        self.stage = Stage(workspace)
        self.canvas = self.stage.canvas
        self.filing = Filing(self, workspace, self.stage)
        self.figure_export, self.model_export = FigureExport(self), ModelExport(self)
        self.status = StatusLine(workspace)
        self.data_panel, self.kernel_panel = DataPanel(workspace), KernelPanel(workspace)
        self.machine_panel, self.points_panel = MachinePanel(workspace), PointsPanel(workspace)
        self.preparation_panel = PreparationPanel(workspace)
        self.scores_panel, self.tuning_panel = ScoresPanel(workspace), TuningPanel(workspace)
        self.inside_panel, self.active_panel = InsidePanel(workspace), ActivePanel(workspace)
        self.words_panel, self.gallery_panel = WordsPanel(workspace), GalleryPanel(workspace)
        panels: dict[str, QWidget] = {
            "table": self.points_panel,
            "scores": self.scores_panel,
            "inside": self.inside_panel,
            "active": self.active_panel,
        }
        panels |= {"tune": self.tuning_panel, "words": self.words_panel, "gallery": self.gallery_panel}
        self.drawer = Drawer(panels, self)
        self._lay_out(self.data_panel, self.preparation_panel, self.machine_panel, self.kernel_panel)
        self.preparation_panel.follow()
        self.kernel_panel.setVisible(workspace.document.settings.form.has_kernel)
        self.commands = Commands(self)
        self._may_close = False
        self.setAcceptDrops(True)
        self.canvas.setAcceptDrops(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        workspace.refused.connect(lambda cause: complain(self, "svmstudio", cause))
        self.canvas.pointed.connect(self.status.read_at)
        self.filing.renamed.connect(self._entitle)
        workspace.history.cleanChanged.connect(self._entitle)
        workspace.history.indexChanged.connect(self._entitle)
        workspace.frame_changed.connect(self._present)  # Last, so that every part has drawn the frame.
        self.filing.describe(opened, source)
        self.canvas.setFocus()

    def points(self) -> tuple[Any, Any]:
        """Return the current (X, y), edits included. y is None in anomaly detection."""
        return self.workspace.document.table()

    def estimator(self) -> Any:
        """Return a fitted estimator equal to the model of the newest edit, behind its scaling if it has any."""
        from svmstudio.study.estimators.handover import to_estimator
        from svmstudio.study.live.analysis import train

        document, analysis = self.workspace.document, self.workspace.analysis
        drawn = (
            analysis and analysis.document is document and analysis.fit.finished and self.workspace.view.step is None
        )
        return to_estimator(document, analysis.fit if analysis and drawn else train(document).run())

    def _lay_out(self, *panels: QWidget) -> None:
        inside, centre, rest = QWidget(), QWidget(), QWidget()
        inside.setLayout(column(*panels, rest, grow=rest, spacing=14, margins=(12, 10, 12, 0)))
        sidebar = configured(QScrollArea(), objectName="sidebar", widgetResizable=True)
        sidebar.setWidget(inside)
        sidebar.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        sidebar.setFixedWidth(max(272, 18 * self.fontMetrics().height()))
        centre.setLayout(row(sidebar, self.stage, grow=self.stage, spacing=0))
        self.setCentralWidget(centre)
        self.statusBar().setSizeGripEnabled(False)
        self.statusBar().addPermanentWidget(self.status, 1)
        self.resize(1280, 800)

    def _entitle(self) -> None:
        name = self.filing.shown.name if self.filing.shown else tr("Untitled")
        self.setWindowTitle(name.replace("[*]", "[*][*]") + "[*] – svmstudio")
        self.setWindowModified(not self.workspace.history.isClean())

    def _present(self) -> None:
        QCoreApplication.sendPostedEvents(self, QEvent.Type.UpdateRequest)
        if self.workspace.is_settled:
            self.settled.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        urls = event.mimeData().urls()
        event.setAccepted(len(urls) == 1 and urls[0].isLocalFile())

    def dropEvent(self, event: QDropEvent) -> None:
        self.filing.open(Path(event.mimeData().urls()[0].toLocalFile()))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.canvas.setFocus()  # What has been typed but not entered counts as work too.
        if self._may_close or (self.workspace.history.isClean() and not self.workspace.in_gesture):
            self.tuning_panel.tuner.cancel()
            self.drawer.open(None)
            self.workspace.worker.stop()
            self.closed.emit()
        else:
            event.ignore()
            self.filing.after_asking(self._close_anyway)

    def _close_anyway(self) -> None:
        self._may_close = True
        QTimer.singleShot(0, self, self.close)
