"""The main window, which only puts the parts together."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import shiboken6
from PySide6.QtCore import QCoreApplication, QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QDockWidget, QMainWindow, QWidget

from svmstudio.files.opening import Opened
from svmstudio.language import tr
from svmstudio.study.lessons import Place
from svmstudio.ui.building import row
from svmstudio.ui.commands import Commands
from svmstudio.ui.drawer import Drawer
from svmstudio.ui.figure_export import FigureExport
from svmstudio.ui.filing import Filing
from svmstudio.ui.jobs import complain
from svmstudio.ui.keyboard import FocusRing, order_tabs
from svmstudio.ui.models.export import ModelExport
from svmstudio.ui.plots.canvas import Canvas
from svmstudio.ui.plots.stage import Stage
from svmstudio.ui.preferences import preferences
from svmstudio.ui.presentation import Presentation
from svmstudio.ui.sidebar import Sidebar
from svmstudio.ui.status import StatusLine
from svmstudio.ui.stepper import Stepper
from svmstudio.ui.theme import choose_scheme, renew_icons
from svmstudio.ui.translation import install, wanted_language
from svmstudio.ui.tuner import Tuner
from svmstudio.ui.wardrobe import Wardrobe
from svmstudio.ui.workspace import Workspace

_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly
_FRAME = QSize(4, 40)  # Room for the title bar and the borders, whose size is not known until they are shown.


class Window(QMainWindow):
    # The last word on the newest edit has been painted: its model, or the reason why there is none.
    settled = Signal()
    closed = Signal()

    def __init__(self, opened: Opened, source: Path | None = None) -> None:
        super().__init__()
        self._language = wanted_language()
        install(self._language)
        self.workspace = workspace = Workspace(opened.document, opened.view, self)
        self.presentation, self.tuner = Presentation(self), Tuner.of(workspace)
        self.lesson: Place | None = None  # Kept here, since its guide does not outlive a change of language.
        self.stepper = Stepper(self)
        workspace.appearance = self.presentation.look(choose_scheme())
        self.setCentralWidget(centre := QWidget())
        self.wardrobe = Wardrobe(self, centre)
        self.canvas = Canvas(workspace)
        self.stage = Stage(workspace, self.canvas)
        self.filing = Filing(self, workspace, self.stage)
        self.sidebar = Sidebar(workspace)
        self._columns = row(self.sidebar, self.stage, grow=self.stage, spacing=0)
        centre.setLayout(self._columns)
        self.wardrobe.dress_all()
        self.statusBar().setSizeGripEnabled(False)
        self.sidebar.setWidget(self.sidebar.make_panels())
        self._build_status()
        self._build_menus()
        self._build_toolbar()
        self._may_close = False
        self.resize(QSize(1280, 800).boundedTo(self.screen().availableSize() - _FRAME))
        self.setAcceptDrops(True)
        self.canvas.setAcceptDrops(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        workspace.refused.connect(lambda cause: complain(self, "svmstudio", cause))
        workspace.view_changed.connect(self._make_room)
        workspace.appearance_changed.connect(self._make_room)
        workspace.document_changed.connect(self._make_room)
        self.filing.renamed.connect(self._entitle)
        workspace.history.cleanChanged.connect(self._entitle)
        workspace.history.indexChanged.connect(self._entitle)
        preferences().changed.connect(self._follow_preferences)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_preferences)
        self.filing.describe(opened, source)

    def _build_status(self) -> None:
        self.status = StatusLine(self.workspace)
        self.statusBar().insertPermanentWidget(0, self.status, 1)
        self.canvas.pointed.connect(self.status.read_at)

    def _build_menus(self) -> None:
        """Make them with what they command. These parts connect to the workspace by methods, which end with them."""
        workspace = self.workspace
        self.figure_export, self.model_export = FigureExport(self), ModelExport(self)
        self.drawer = Drawer(workspace, self)
        self.commands = Commands(self)
        self.presentation.follow()
        self.wardrobe.dress_all()
        self.drawer.changed.connect(self._make_room)
        workspace.strayed.connect(self.commands.actions["fit"].trigger)
        workspace.frame_changed.connect(self._present)  # Last, so that every part has drawn the frame.
        self.stage.plot.setFocus()

    def _build_toolbar(self) -> None:
        self.commands.add_toolbar()
        self.wardrobe.dress_all()
        self.drawer.grown.connect(self._order_tabs)
        self._order_tabs()

    def _order_tabs(self) -> None:
        above = [dock for dock in self.findChildren(QDockWidget) if dock is not self.drawer]
        order_tabs(self.commands.toolbar, *above, self.centralWidget(), self.drawer)

    def restyle(self) -> Iterator[None]:
        look = self.presentation.look(choose_scheme())
        if look != self.workspace.appearance:
            layouts = self.stage.layout(), self._columns, self.layout()
            for layout in filter(None, layouts):  # The plot keeps its size until every part knows its own.
                layout.setEnabled(False)
            self.workspace.appearance = look
            yield from self.wardrobe.change(look.type_scale)
            for layout in filter(None, layouts):
                layout.setEnabled(True)
                layout.activate()
            yield
            renew_icons(self)
            self.workspace.appearance_changed.emit()
            yield

    def _follow_preferences(self) -> None:
        self.stepper.run(self.restyle())
        self.stepper.run(self._translate())

    def _translate(self) -> Iterator[None]:
        if self._language != (language := wanted_language()):
            self._language = language
            install(language)
            yield
            panels = self.sidebar.make_panels()
            yield
            self.canvas.setFocus()  # What has been typed but not entered counts as work too.
            self.sidebar.setWidget(panels)
            yield
            yield from self._build_again()

    def _build_again(self) -> Iterator[None]:
        """Replace every other part that holds words. The work, the plot and the file stay."""
        workspace, old = self.workspace, self.stage
        self.stage = Stage(workspace, self.canvas)
        self.stage.take_over(old)
        self.filing.attach(self.stage)
        old.hide()  # It lasts as long as the menus that know it.
        self._columns.addWidget(self.stage, 1)
        self.wardrobe.dress_all()
        self.stage.show()
        yield
        shiboken6.delete(self.status)
        self._build_status()
        self.figure_export.close()
        yield
        step, resume = workspace.view.step, self.drawer.close_down()
        workspace.frame_changed.disconnect(self._present)
        docks = self.findChildren(QDockWidget, options=_DIRECT)
        for part in (self.commands, self.commands.toolbar, self.menuBar(), *docks):
            shiboken6.delete(part)
        self.figure_export.close()
        if not self.tuner.is_busy:
            self.tuner.message = ""
        workspace.reword()
        self._build_menus()
        self._entitle()
        yield
        self._build_toolbar()
        yield
        # Were Qt to free the old stage's place in the layout, PySide would go on using what is at that address.
        for ended in filter(None, (self._columns.takeAt(self._columns.indexOf(old)), old.remark, old)):
            shiboken6.delete(ended)
        resume(self.drawer)
        workspace.look(step=step)
        yield

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.presentation.is_on:
            self.stepper.run(self.restyle())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.WindowStateChange and self.presentation.is_on and not self.isFullScreen():
            self.stepper.run(self._follow_desktop())

    def _follow_desktop(self) -> Iterator[None]:
        """It has its own ways out of the full screen. Look again, since an earlier step may have been on its way in."""
        if self.presentation.is_on and not self.isFullScreen():
            self.presentation.toggle()
            yield

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.presentation.press_key(event)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        before, moved = self.focusWidget(), super().focusNextPrevChild(forwards)
        if before and not before.isVisible():  # No Tab was pressed: a panel has closed round the focus.
            self.stage.plot.setFocus()
        elif (widget := self.focusWidget()) and widget is not before and (not before or before.isEnabled()):
            FocusRing(widget)
        return moved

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

    def _make_room(self) -> None:
        """On a projector the plot, the lift and a panel need the whole width."""
        view = self.workspace.view
        crowded = self.presentation.is_on and view.lifted and not view.comparing and self.drawer.current is not None
        self.sidebar.setHidden(crowded and len(self.workspace.document.classes) == 2)  # Else it picks what to lift.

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
            self.tuner.cancel()
            self.drawer.open(None)
            self.workspace.worker.stop()
            self.closed.emit()
        else:
            event.ignore()
            self.filing.after_asking(self._close_anyway)

    def _close_anyway(self) -> None:
        self._may_close = True
        QTimer.singleShot(0, self, self.close)
