"""A user who acts at random. Each move is a method, and a row of `MOVES` says how often it is made."""

import threading
from functools import cache

import numpy as np
import shiboken6
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QLineEdit,
    QMessageBox,
    QProgressDialog,
    QTabBar,
)

import svmstudio
from svmstudio.language import tr
from svmstudio.study.learners.table import first_learner
from svmstudio.ui.chart_view import ChartView
from svmstudio.ui.controls import Choice, Slider
from svmstudio.ui.importing.dialog import ImportDialog
from svmstudio.ui.plots.lift_view import LiftView
from svmstudio.ui.plots.tools import TOOLS
from svmstudio.ui.window import Window
from tests import corpus, tables
from tests.studio import LEFT, PATIENCE, PLAIN, RIGHT, SHIFT, Studio

# Commands by how their names begin. All that no row names are "other", so that a new command is tried too.
COMMANDS = {
    "history": ("undo", "redo"),
    "task": ("classify", "regress", "detect"),
    "learner": ("learner_",),
    "kernel": ("kernel_", "own_"),
    "sample": ("sample_",),
    "panel": ("table", "scores", "inside", "tune", "active", "words", "gallery"),
    "active": ("active_",),
    "compare": ("compare",),
    "tuning": ("tune_for_me", "map"),
    "theme": ("theme_",),
    "language": ("language_",),
    "present": ("present",),
    "lesson": ("lesson:",),
    "lesson_step": ("lesson_",),
    "save": ("save",),
    "new": ("new",),
    # These end the run, write other kinds of file, or make fits of many seconds.
    "spared": ("quit", "export", "copy", "paste", "open", "sample_digits", "sample_diabetes"),
}
MOVES = {
    **{"stroke": 200, "tool": 80, "key": 80, "slide": 70, "choose": 25, "push": 40, "point": 40, "type": 20},
    **{"history": 150, "other": 150, "learner": 25, "kernel": 25, "sample": 15, "panel": 25, "active": 6},
    **{"task": 8, "compare": 6, "lesson_step": 8, "save": 2, "reopen": 3, "table": 1, "new": 1, "tuning": 1},
    **{"theme": 1, "present": 1, "lesson": 1, "language": 0.5, "window": 0.5},
}
_QUICK = ("stroke", "tool", "key", "slide", "history", "other", "kernel", "point", "type")
_KEYS = ("Left", "Right", "Up", "Down", "Space", "Return", "Escape", "Delete")
_TYPED = ("1", "0.5", "3", "0,2", "-1", "0", "", "abc", "nan", "rbf + linear", "exp(")
_Button = QMessageBox.StandardButton


@cache
def kind_of(command):
    """The longest beginning decides."""
    fits = [(len(start), kind) for kind, starts in COMMANDS.items() for start in starts if command.startswith(start)]
    return max(fits, default=(0, "other"))[1]


def breathe():
    """One turn of the event loop, with the deletions that `processEvents` leaves out."""
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def open_windows():
    return [widget for widget in QApplication.topLevelWidgets() if isinstance(widget, Window) and widget.isVisible()]


class Monkey:
    """It keeps one window throughout, in which whatever leaks can add up."""

    def __init__(self, studio: Studio, folder):
        self.studio, self.window, self.folder = studio, studio.window, folder
        self.rng = np.random.default_rng(0)
        self._others = set(open_windows())
        tables.customers(60)[1].assign(status=["left", "stayed", "away"] * 20).to_csv(folder / "a.csv", index=False)
        self._tables = (
            folder / "a.csv",
            corpus.write_messages(folder / "messages.txt", 40),
            corpus.write_stripes(folder / "stripes", 10),
        )

    def make(self, move, seed):
        """Each move has a seed of its own, so that one which went otherwise does not change all the later ones."""
        self.rng = np.random.default_rng(seed)
        detail = getattr(self, f"_{move}", lambda: self._command(move))()
        # Input comes in bursts, with no painting in between, but nothing gets past a dialog.
        if move not in _QUICK or self.rng.random() < 0.1 or QApplication.activeModalWidget():
            breathe()
            self.answer_dialogs()
        return f"{move} {detail or ''}"

    def answer_dialogs(self):
        while dialogs := [each for each in self._visible(QDialog) if not isinstance(each, QProgressDialog)]:
            self._answer(dialogs[-1])
            breathe()

    def finish_jobs(self):
        def is_idle():
            breathe()
            self.answer_dialogs()
            return not (self.window.findChildren(QProgressDialog) or self.window.stepper.is_busy)

        self.studio.qtbot.waitUntil(is_idle, timeout=PATIENCE)

    def close_others(self):
        """Lessons open windows too."""
        for window in set(open_windows()) - self._others:
            self._close(window)
            self.window.activateWindow()

    def _answer(self, dialog):
        if isinstance(dialog, QMessageBox) and dialog.button(_Button.Discard):
            dialog.button(self._one_of([_Button.Discard] * 6 + [_Button.Save, _Button.Cancel])).click()
        elif isinstance(dialog, QFileDialog) and dialog.defaultSuffix() == "svmstudio":
            path = self.folder / f"{self.rng.integers(8)}.svmstudio"
            dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
            dialog.accept()
        elif isinstance(dialog, ImportDialog):
            self.studio.qtbot.waitUntil(lambda: not self._threads("svmstudio-preview"), timeout=PATIENCE)
            buttons = dialog.findChild(QDialogButtonBox)
            (accept,) = (
                each for each in buttons.buttons() if buttons.buttonRole(each) == buttons.ButtonRole.AcceptRole
            )
            self.studio.qtbot.waitUntil(accept.isEnabled, timeout=PATIENCE)
            accept.click()
        else:
            dialog.reject()

    def _close(self, window):
        window.close()
        while shiboken6.isValid(window) and window.isVisible():
            for box in window.findChildren(QMessageBox):
                (box.button(_Button.Discard) or box.buttons()[0]).click()
            breathe()
        breathe()

    def _threads(self, name):
        return [thread for thread in threading.enumerate() if thread.name == name]

    def _one_of(self, items):
        return items[self.rng.integers(len(items))] if items else None

    def _visible(self, *kinds):
        found = (widget for kind in kinds for widget in self.window.findChildren(kind))
        return [widget for widget in found if widget.isVisible() and widget.isEnabled()]

    def _somewhere(self, widget):
        return QPoint(*(int(self.rng.integers(max(1, side))) for side in (widget.width(), widget.height())))

    def _drag(self, widget, start, button=LEFT, modifier=PLAIN, meanwhile=lambda: None):
        QTest.mousePress(widget, button, modifier, at := start)
        for _ in range(self.rng.integers(3)):
            QTest.mouseMove(widget, at := self._somewhere(widget))
            meanwhile()
        QTest.mouseRelease(widget, button, modifier, at)

    def _trigger(self, names):
        actions = self.window.commands.actions
        if name := self._one_of([name for name in names if actions[name].isVisible() and actions[name].isEnabled()]):
            actions[name].trigger()
        return name

    def _command(self, kind):
        return self._trigger([name for name in self.window.commands.actions if kind_of(name) == kind])

    # The moves that are no single command.

    def _tool(self):
        return self._trigger(TOOLS)

    def _learner(self):
        """More often than not the task's first SVM, since some of its rivals are slow."""
        first = [f"learner_{first_learner(self.window.workspace.document.task)}"]
        return self._trigger(first) if self.rng.random() < 0.6 else self._command("learner")

    def _stroke(self):
        """In the plot or in the grid, from a point or from anywhere, and at times with a command half-way."""
        workspace, plot = self.window.workspace, self.window.stage.plot
        surface = plot.viewport() if plot is self.window.canvas else plot
        start, points = self._somewhere(surface), workspace.drawn.points
        if len(points) and self.rng.random() < 0.5:
            point = points[self.rng.integers(len(points))]
            if plot is self.window.canvas and surface.rect().contains(pixel := self.studio.pixel(point)):
                start = pixel
        interruption = self._one_of([None] * 12 + ["history", "other", "kernel"])
        button, modifier = self._one_of([LEFT, LEFT, RIGHT]), self._one_of([PLAIN, PLAIN, SHIFT])
        self._drag(surface, start, button, modifier, lambda: interruption and self._command(interruption))
        return f"{workspace.tool} {interruption or ''}"

    def _key(self):
        name = self._one_of(_KEYS)
        QTest.keyClick(self.window.stage.plot, getattr(Qt.Key, f"Key_{name}"), self._one_of([PLAIN, SHIFT]))
        return name

    def _slide(self):
        """Parameters, and the players' positions."""
        if slider := self._one_of([each for each in self._visible(Slider) if each.accessibleName() != tr("Size")]):
            self._drag(slider, self._somewhere(slider))
            return slider.accessibleName()

    def _choose(self):
        boxes = [box for box in self._visible(Choice) if box.count() and box.accessibleName() != tr("Sample")]
        if box := self._one_of(boxes):
            name, index = box.accessibleName(), int(self.rng.integers(box.count()))
            box.activated.emit(index)
            return f"{name} {index}"

    def _push(self):
        """The buttons of the panels, the players and the legend. Those of the toolbar are commands."""
        parts = self.window.centralWidget(), self.window.drawer
        buttons = [button for part in parts for button in part.findChildren(QAbstractButton) if button.isVisible()]
        if button := self._one_of([each for each in buttons if not (hasattr(each, "menu") and each.menu())]):
            name = button.text() or button.accessibleName()
            button.click()
            return name

    def _point(self):
        if widget := self._one_of(self._visible(ChartView, LiftView, QTabBar, QAbstractItemView)):
            surface = widget.viewport() if isinstance(widget, QAbstractItemView) else widget
            self._drag(surface, self._somewhere(surface))
            return type(widget).__name__

    def _type(self):
        if entry := self._one_of(self._visible(QLineEdit)):
            name, text = entry.accessibleName(), self._one_of(_TYPED)
            entry.selectAll()
            QTest.keyClicks(entry, text)
            QTest.keyClick(entry, Qt.Key.Key_Return)
            return f"{name} {text}"

    def _reopen(self):
        if path := self._one_of(sorted(self.folder.glob("*.svmstudio"))):
            self.window.filing.open(path)
            self.finish_jobs()

    def _table(self):
        self.window.filing.open(path := self._one_of(self._tables))
        self.finish_jobs()
        return path.name

    def _window(self):
        """Open a window on noise, which is slow to fit, and close it before or during the fit."""
        X, y = self.rng.normal(size=(1500, 2)), self.rng.integers(2, size=1500)
        window = svmstudio.show(X, y, svmstudio.SVC(C=1e5), block=False)
        QTest.qWait(int(self.rng.integers(80)))
        self._close(window)
        window.deleteLater()  # What `show` returns is the caller's.
        self.window.activateWindow()
