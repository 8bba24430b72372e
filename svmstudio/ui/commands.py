"""Every action, in its menu and, for the usual ones, on the toolbar."""

import html
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from typing import TYPE_CHECKING, Any

import numpy as np
from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMessageBox, QSizePolicy, QToolBar, QToolButton, QWidget

from svmstudio.engine.kernels import KERNELS
from svmstudio.language import phrase, tr
from svmstudio.study.bundled import BUNDLED
from svmstudio.study.document import MAX_CLASSES
from svmstudio.study.samples import SAMPLES
from svmstudio.study.view import Camera
from svmstudio.ui.building import configured
from svmstudio.ui.classes import ClassChoice, ClassDialog, add_class
from svmstudio.ui.filing import recent_files
from svmstudio.ui.panels.data import TASKS, choose_sample, choose_task
from svmstudio.ui.panels.inside import TABS
from svmstudio.ui.panels.model import OWN, choose_kernel
from svmstudio.ui.theme import icon
from svmstudio.ui.tools import TOOLS
from svmstudio.ui.xor_tour import XorTour

if TYPE_CHECKING:
    from svmstudio.ui.window import Window

_Key = QKeySequence.StandardKey
_PANELS = (
    ("table", phrase("&Table"), "T", phrase("The rows as a table, in which points can be typed")),
    ("scores", phrase("&Scores"), "C", phrase("Confusion matrix, margins, ROC and precision-recall curves")),
    ("inside", phrase("I&nside"), "I", phrase("The dual, the solver step by step, and the kernel laboratory")),
    ("tune", phrase("T&une"), "U", phrase("Find good parameters by cross-validation")),
    ("words", phrase("&Words"), "W", phrase("Type a message, and see its class and the words that weigh most")),
    ("gallery", phrase("&Gallery"), "G", phrase("The images with their predictions, and the support vectors")),
)
_HELP = (
    (phrase("Click"), phrase("add a point; with the right button, one of the other class")),
    (phrase("Drag a point"), phrase("move it, or all that are selected; Esc takes the move back")),
    (phrase("Drag the ground"), phrase("pan; with Shift, select")),
    (phrase("Wheel"), phrase("zoom")),
    (phrase("Arrow keys"), phrase("nudge the selected points, or pan")),
    (phrase("1 to 9"), phrase("choose the class of new points")),
    (phrase("In the 3-D view"), phrase("drag to turn, use the wheel to zoom, double-click to reset")),
)


def _name_step(action: QAction, verb: str, step: str) -> None:
    action.setText(tr(verb, step=step[:1].lower() + step[1:]).strip())


def _help_table() -> str:
    rows = (f"<tr><td><b>{html.escape(tr(how))}</b></td><td>{html.escape(tr(what))}</td></tr>" for how, what in _HELP)
    return f'<table cellspacing="6">{"".join(rows)}</table>'


class Commands(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window, self._workspace = window, window.workspace
        self.actions: dict[str, QAction] = {}
        self._was_editable = True
        bar = window.menuBar()
        self._file(bar.addMenu(tr("&File")))
        self._edit(bar.addMenu(tr("&Edit")))
        self._tools(bar.addMenu(tr("&Tools")))
        self._data(bar.addMenu(tr("&Data")))
        self._model(bar.addMenu(tr("&Model")))
        self._view(bar.addMenu(tr("&View")))
        self._help(bar.addMenu(tr("&Help")))
        self._toolbar(window.addToolBar(tr("Tools")))
        for signal in (
            self._workspace.document_changed,
            self._workspace.selection_changed,
            self._workspace.view_changed,
        ):
            signal.connect(self._follow)
        self._follow()

    def add(self, menu: QMenu, name: str, text: str, run: Callable[[], Any], *keys: Any, **options: Any) -> QAction:
        self.actions[name] = action = configured(QAction(text, self._window), iconVisibleInMenu=False, **options)
        bindings = [QKeySequence.keyBindings(key) if isinstance(key, _Key) else [QKeySequence(key)] for key in keys]
        # A key that is listed twice would be ambiguous, and do nothing.
        action.setShortcuts(list({key.toString(): key for binding in bindings for key in binding}.values()))
        action.triggered.connect(lambda: run())
        menu.addAction(action)
        return action

    def _file(self, menu: QMenu) -> None:
        filing = self._window.filing
        self.add(menu, "new", tr("&New"), filing.new, _Key.New)
        self.add(menu, "open", tr("&Open…"), filing.choose_and_open, _Key.Open)
        self.add(menu, "open_folder", tr("Open a &folder…"), filing.importer.choose_folder, "Ctrl+Shift+O")
        self.recent = menu.addMenu(tr("Open &recent"))
        menu.aboutToShow.connect(self._list_recent)
        self.add(menu, "save", tr("&Save"), filing.save, _Key.Save)
        self.add(menu, "save_as", tr("Save &as…"), filing.save_as, "Ctrl+Shift+S")
        menu.addSeparator()
        self._window.figure_export.fill(self, menu)
        self._window.model_export.fill(self, menu)
        menu.addSeparator()
        self.add(menu, "quit", tr("&Quit"), self._window.close, "Ctrl+Q", "Ctrl+W")

    def _list_recent(self) -> None:
        self.recent.clear()
        for path in recent_files():
            action = self.recent.addAction(f"{path.name}  ({path.parent})".replace("&", "&&"))
            action.triggered.connect(lambda _=False, path=path: self._window.filing.open(path))
        self.recent.setEnabled(not self.recent.isEmpty())

    def _edit(self, menu: QMenu) -> None:
        workspace, history = self._workspace, self._workspace.history
        undo = self.add(
            menu, "undo", tr("&Undo"), lambda: workspace.cancel() if workspace.in_gesture else history.undo(), _Key.Undo
        )
        redo = self.add(menu, "redo", tr("&Redo"), history.redo, _Key.Redo, "Ctrl+Y", "Ctrl+Shift+Z")
        for action, verb, able, named in (
            (undo, phrase("&Undo {step}"), history.canUndoChanged, history.undoTextChanged),
            (redo, phrase("&Redo {step}"), history.canRedoChanged, history.redoTextChanged),
        ):
            action.setEnabled(False)
            able.connect(action.setEnabled)
            named.connect(partial(_name_step, action, verb))
        menu.addSeparator()
        self.add(menu, "paste", tr("Paste a &table…"), self._window.filing.importer.paste, _Key.Paste)
        self.add(
            menu, "select_all", tr("Select &all"), lambda: workspace.select(workspace.document.ids), _Key.SelectAll
        )

        def delete() -> None:
            workspace.edit(workspace.document.remove(workspace.selected_rows()), tr("Erase points"))

        def relabel() -> None:
            workspace.edit(workspace.document.relabel(workspace.selected_rows(), workspace.label), tr("Relabel points"))

        def clear() -> None:
            workspace.edit(workspace.document.remove(np.arange(len(workspace.document))), tr("Erase all points"))

        self.add(menu, "delete", tr("&Erase the selection"), delete, "Del", "Backspace")
        self.add(menu, "relabel_selection", tr("Give the selection the current c&lass"), relabel, "Shift+R")
        self.add(menu, "clear", tr("Erase all &points"), clear)

    def _tools(self, menu: QMenu) -> None:
        workspace, group = self._workspace, QActionGroup(self)
        for name, tool in TOOLS.items():
            choose = partial(self._window.canvas.choose_tool, name)
            action = group.addAction(self.add(menu, name, tr(tool.title), choose, tool.key, checkable=True))
            action.setToolTip(f"{tr(tool.hint, other='')} ({tool.key})")
        self.actions["draw"].setChecked(True)
        menu.addSeparator()
        classes = menu.addMenu(tr("&Class of new points"))
        for label in range(MAX_CLASSES):
            self.add(
                classes, f"class_{label}", "", partial(workspace.choose_label, label), *[str(label + 1)][: label < 9]
            )
        self.add(menu, "add", tr("&Add a class"), partial(add_class, workspace), "N")
        self.add(
            menu, "edit_class", tr("Re&name or weigh the class…"), lambda: ClassDialog(workspace, self._window).open()
        )

    def _data(self, menu: QMenu) -> None:
        choose, filing = partial(choose_sample, self._workspace, self._window), self._window.filing
        review = self.add(menu, "review", tr("&How the table was read…"), filing.importer.review)
        menu.aboutToShow.connect(lambda: review.setEnabled(filing.importer.can_review))
        for task, (title, _) in TASKS.items():
            menu.addSection(tr(title))
            for name, sample in SAMPLES.items():
                if sample.task == task:
                    self.add(menu, f"sample_{name}", tr(sample.title), partial(choose, name))
        menu.addSection(tr("Real data"))
        for name, title in BUNDLED.items():
            self.add(menu, f"sample_{name}", tr(title), partial(choose, name))

    def _model(self, menu: QMenu) -> None:
        workspace, tasks, kernels = self._workspace, QActionGroup(self), QActionGroup(self)
        for task, (title, _) in TASKS.items():
            tasks.addAction(self.add(menu, task, tr(title), partial(choose_task, workspace, task), checkable=True))
        menu.addSeparator()
        inner = menu.addMenu(tr("&Kernel"))
        for name, form in KERNELS.items():
            choose = partial(choose_kernel, workspace, name)
            kernels.addAction(self.add(inner, f"kernel_{name}", tr(form.title), choose, checkable=True))
        for name, title in OWN.items():
            self.add(inner, f"own_{name}", tr(title), partial(self._window.kernel_panel.begin_typing, name))
        text = tr("&Work out γ and the scaling from the points")
        self.add(menu, "derive", text, lambda: workspace.edit(workspace.document.derive(), tr("Work out γ")), "Ctrl+G")
        self.add(menu, "tune_for_me", tr("&Tune for me"), partial(self._tune, True), "Ctrl+T")
        self.add(menu, "map", tr("&Map this kernel's parameters"), partial(self._tune, False))

    def _tune(self, automatic: bool) -> None:
        self._window.drawer.open("tune")
        self._window.tuning_panel.tuner.start(automatic)

    def _view(self, menu: QMenu) -> None:
        workspace, stage, drawer = self._workspace, self._window.stage, self._window.drawer
        self.add(
            menu,
            "fit",
            tr("&Fit to data"),
            stage.canvas.fit,
            "F",
            "Ctrl+0",
            iconText=tr("Fit"),
            toolTip=tr("Fit to data (F)"),
        )
        self.add(menu, "zoom_in", tr("Zoom &in"), partial(stage.canvas.zoom, 1.4), _Key.ZoomIn, "Ctrl+=")
        self.add(menu, "zoom_out", tr("Zoom &out"), partial(stage.canvas.zoom, 1 / 1.4), _Key.ZoomOut)
        menu.addSeparator()
        for name, text, key, meaning in _PANELS:
            toggle = partial(drawer.toggle, name)
            self.add(menu, name, tr(text), toggle, key, checkable=True, toolTip=f"{tr(meaning)} ({key})")
        drawer.changed.connect(self._follow)
        inside = menu.addMenu(tr("Look inside at"))
        for name, (title, _) in TABS.items():
            self.add(inside, f"inside_{name}", tr(title), partial(self._look_inside, name))
        lift = self.add(
            menu, "lift", tr("3-D &lift"), lambda: workspace.look(lifted=not workspace.view.lifted), "L", checkable=True
        )
        lift.setToolTip(tr("The same model in three dimensions, where it is a plane (L)"))
        projected = tr("Show feature space in the lift")
        self.add(
            menu,
            "projected",
            projected,
            lambda: workspace.look(lifted=True, projected=not workspace.view.projected),
            checkable=True,
        )
        self.add(menu, "play", tr("&Play the lift"), stage.lift.play, "Shift+L")
        self.add(menu, "reset_camera", tr("&Reset the 3-D view"), lambda: workspace.look(camera=Camera()))
        menu.addSeparator()
        menu.addActions(list(stage.legend.switches.values()))

    def _look_inside(self, name: str) -> None:
        self._window.inside_panel.open(name)
        self._window.drawer.open("inside")

    def _help(self, menu: QMenu) -> None:
        stage = self._window.stage
        tour = self.add(menu, "xor", stage.invitation.text(), XorTour(self._workspace, stage).start)
        stage.invitation.clicked.connect(tour.trigger)
        stage.invitation.setToolTip(tr("See a line fail on XOR, and a plane succeed. Undo brings your points back."))
        self.add(
            menu,
            "keys",
            tr("&Mouse and keys"),
            partial(self._tell, tr("Mouse and keys"), _help_table()),
            _Key.HelpContents,
        )
        about = "<h3>svmstudio {}</h3><p>" + tr("See kernels and decision boundaries.") + "</p>"
        self.add(menu, "about", tr("&About"), lambda: self._tell(tr("About"), about.format(version("svmstudio"))))

    def _tell(self, title: str, text: str) -> None:
        box = QMessageBox(QMessageBox.Icon.NoIcon, title, text, parent=self._window)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.open()

    def _toolbar(self, bar: QToolBar) -> None:
        bar.setMovable(False)
        bar.setIconSize(QSize(20, 20))
        bar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.classes, gap = ClassChoice(self._workspace), QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

        def place(*names: str, words: bool = True) -> None:
            for name in names:
                self.actions[name].setIcon(icon(name))
                bar.addAction(self.actions[name])
                button = bar.widgetForAction(self.actions[name])
                if not words and isinstance(button, QToolButton):
                    button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)

        place("undo", "redo", words=False)
        bar.addSeparator()
        place(*TOOLS)
        self._class_actions = [bar.addSeparator(), bar.addWidget(self.classes)]
        place("add", words=False)
        bar.addWidget(gap)
        place("fit", "lift", *(name for name, *_ in _PANELS))

    def _follow(self) -> None:
        actions, document = self.actions, self._workspace.document
        editable, selected = document.is_editable, bool(len(self._workspace.selection))
        classifies = document.task == "classify" and editable
        actions["delete"].setEnabled(selected and editable)
        actions["relabel_selection"].setEnabled(selected and classifies)
        actions["projected"].setChecked(self._workspace.view.projected)
        actions["lift"].setChecked(self._workspace.view.lifted)
        drawer = self._window.drawer
        if drawer.current and not drawer.suits(drawer.current, document):
            drawer.open(None)
        for name, *_ in _PANELS:
            actions[name].setChecked(drawer.current == name)
            actions[name].setVisible(drawer.suits(name, document))
        if self._workspace.in_gesture:
            return
        for action in (*self._class_actions, actions["add"], actions["edit_class"]):
            action.setVisible(classifies)
        for name in ("clear", *TASKS):
            actions[name].setVisible(editable)
        actions["add"].setEnabled(len(document.classes) < MAX_CLASSES)
        for name, tool in TOOLS.items():
            actions[name].setVisible(tool.suits(document))
        if not TOOLS[self._window.canvas.tool].suits(document) or editable != self._was_editable:
            self._was_editable = editable
            actions["draw" if editable else "select"].trigger()
        for label in range(MAX_CLASSES):
            actions[f"class_{label}"].setVisible(classifies and label < len(document.classes))
        for label, value in enumerate(document.classes[:MAX_CLASSES]):
            actions[f"class_{label}"].setText(str(value).replace("&", "&&"))
        actions[document.task].setChecked(True)
        for key, form in KERNELS.items():
            actions[f"kernel_{key}"].setChecked(form is document.settings.kernel.form)
            actions[f"kernel_{key}"].setEnabled(document.has_plane or not form.lift)
