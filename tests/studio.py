"""Drives a window as a user does: with the mouse and the keyboard."""

import numpy as np
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QImage, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit, QMessageBox

from svmstudio.ui.drawer import PANELS

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN, SHIFT, CTRL = (getattr(Qt.KeyboardModifier, name) for name in ("NoModifier", "ShiftModifier", "ControlModifier"))
PATIENCE = 180_000  # The first window may have to compile.


class Studio:
    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.workspace, self.canvas = qtbot, window, window.workspace, window.canvas
        window.resize(1280, 720)
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
        self.settle()

    def settle(self):
        QApplication.processEvents()
        if self.window.stepper.is_busy:
            self.qtbot.waitUntil(lambda: not self.window.stepper.is_busy, timeout=PATIENCE)
        if not self.workspace.is_settled:
            self.qtbot.waitSignal(self.window.settled, timeout=PATIENCE).wait()

    def discard(self):
        self.window.filing.saver.finish()
        for dialog in self.window.findChildren(QDialog):
            dialog.reject()
        self.workspace.cancel()
        self.workspace.history.setClean()
        self.window.close()
        self.window.deleteLater()

    def pixel(self, point):
        return self.canvas.mapFromScene(self.canvas.getPlotItem().getViewBox().mapViewToScene(QPointF(*point)))

    @property
    def pixel_size(self):
        return max(self.canvas.getPlotItem().getViewBox().viewPixelSize())

    def click(self, point, button=LEFT, modifier=PLAIN):
        QTest.mouseClick(self.canvas.viewport(), button, modifier, self.pixel(point))
        self.settle()

    def drag(self, start, end, button=LEFT, modifier=PLAIN, release=True):
        self.drag_on(self.canvas.viewport(), self.pixel(start), self.pixel(end), button, modifier, release)

    def drag_on(self, widget, start, end, button=LEFT, modifier=PLAIN, release=True):
        QTest.mousePress(widget, button, modifier, start)
        for share in np.linspace(0, 1, 6)[1:]:
            QTest.mouseMove(widget, start + (end - start) * share)
            QApplication.processEvents()
        if release:
            QTest.mouseRelease(widget, button, modifier, end)
        self.settle()

    def wheel(self, widget, at, notches):
        turn = QPoint(0, 120 * notches)
        event = QWheelEvent(
            at,
            widget.mapToGlobal(at),
            QPoint(),
            turn,
            Qt.MouseButton.NoButton,
            PLAIN,
            Qt.ScrollPhase.NoScrollPhase,
            False,
        )
        QApplication.sendEvent(widget, event)
        self.settle()

    def press(self, key, modifier=PLAIN):
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)
        self.canvas.setFocus()
        QTest.keyClick(self.canvas, getattr(Qt.Key, f"Key_{key}"), modifier)
        self.settle()

    def push(self, button):
        QTest.mouseClick(button, LEFT)
        self.settle()

    def panel(self, name):
        return self.window.drawer.panel(PANELS[name].kind)

    def menu(self, *names):
        for name in names:
            self.window.commands.actions[name].trigger()
            self.settle()

    def choose(self, box, text):
        QTest.mouseClick(box, LEFT)
        view, index = box.view(), box.model().index(box.findText(text), 0)
        assert index.isValid(), text
        view.setCurrentIndex(index)
        QTest.keyClick(view, Qt.Key.Key_Return)
        self.window.activateWindow()
        self.settle()

    def type(self, entry, text):
        entry.setFocus()
        entry.selectAll()
        QTest.keyClicks(entry, text)
        QTest.keyClick(entry, Qt.Key.Key_Return)
        self.settle()

    def dialog(self, kind):
        def showing():
            return [dialog for dialog in self.window.findChildren(kind) if dialog.isVisible()]

        self.qtbot.waitUntil(lambda: bool(showing()), timeout=PATIENCE)
        return showing()[-1]

    def answer(self, button="Ok"):
        box = self.dialog(QMessageBox)
        text = box.text()
        QTest.mouseClick(box.button(getattr(QMessageBox.StandardButton, button)), LEFT)
        self.window.activateWindow()
        QApplication.processEvents()
        return text

    def name_file(self, path):
        dialog = self.dialog(QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.window.activateWindow()
        QApplication.processEvents()

    def open(self, path):
        before = self.workspace.document
        self.menu("open")
        self.name_file(path)
        self.qtbot.waitUntil(lambda: self.workspace.document is not before, timeout=PATIENCE)
        self.settle()

    def screenshot(self, widget=None):
        QTest.qWait(30)
        image = (widget or self.canvas).grab().toImage().convertToFormat(QImage.Format.Format_RGBA8888)
        return np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., :3].astype(int)

    def f(self, points):
        return self.window.estimator().decision_function(np.asarray(points, float))
