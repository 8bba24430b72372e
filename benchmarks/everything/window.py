"""Every action of the window, each used for the first time in its process, so that late imports are counted too."""

import os
import threading
import time

os.environ.setdefault("QT_QPA_PLATFORM", "xcb" if os.environ.get("DISPLAY") else "offscreen")

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QDialog, QMessageBox, QProgressBar, QProgressDialog

import svmstudio
from benchmarks.everything.inputs import Timing, points
from svmstudio.ui.controls import Slider

_WORKERS = ("svmstudio-job", "svmstudio-background", "svmstudio-tuner", "svmstudio-sav")
_MOST_SECONDS = 10.0  # Longer work is cancelled, and listed with this time.
_SLOW = 0.5


class Stopwatch:
    def __init__(self, size, folder, count):
        self.size, self.folder, self.timings = size, folder, []
        self.window = window = svmstudio.show(*points(count), block=False)
        self.workspace = window.workspace
        # Choosing a name in a file dialog is the user's time.
        window.filing.ask_where = lambda _, kinds, chosen, *rest: chosen(folder / f"out{next(iter(kinds.values()))}")
        self._wait(time.perf_counter(), 300)
        self._wait(time.perf_counter(), 300, rest=2.0)

    def _is_busy(self):
        working = any(thread.name.startswith(_WORKERS) for thread in threading.enumerate())
        previews = (getattr(widget, "is_busy", False) for dialog in self.dialogs() for widget in dialog.children())
        return working or self.window.stepper.is_busy or not self.workspace.is_settled or any(previews)

    def _says_so(self):
        bars = any(bar.isVisible() for bar in self.window.findChildren(QProgressBar))
        grid = self.workspace.view.comparing and self.workspace.frame and not self.workspace.frame.final
        return bars or bool(grid) or self.window.stage.remark.isVisible()

    def _wait(self, start, most, rest=0.12):
        """Return the time until all is done, the longest silence, and whether slow work was announced."""
        loop, timer = QEventLoop(self.window), QTimer(self.window, interval=2, timerType=Qt.TimerType.PreciseTimer)
        last = done = time.perf_counter()
        held, shown = last - start, False

        def tick():
            nonlocal last, done, held, shown
            now = time.perf_counter()
            held, last = max(held, now - last), now
            if self._is_busy():
                done, shown = now, shown or (now - start > _SLOW / 2 and self._says_so())
            if now - done > rest or now - start > most:
                loop.quit()

        timer.timeout.connect(tick)
        timer.start()
        loop.exec()
        timer.stop()
        return done - start, held, shown or done - start < _SLOW + held

    def dialogs(self):
        return [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]

    def time(self, feature, action):
        start = time.perf_counter()
        action()
        self.timings.append(Timing("window", self.size, feature, *self._wait(start, _MOST_SECONDS)))
        for dialog in self.dialogs():
            if isinstance(dialog, QMessageBox | QProgressDialog):
                dialog.close()
        if self.timings[-1].seconds > _MOST_SECONDS - 1:
            self.window.tuner.cancel()
            self.window.drawer.open(None)

    def do(self, where, *names):
        for name in names:
            if (action := self.window.commands.actions[name]).isVisible() and action.isEnabled():
                self.time(f"{where}: {name}", action.trigger)

    def named(self, start):
        return [name for name in self.window.commands.actions if name.startswith(start)]

    def back_to(self, document):
        self.workspace.edit(document, "Back")
        self._wait(time.perf_counter(), 300)

    def sliders(self, where, *panels):
        document = self.workspace.document
        for slider in (each for panel in panels for each in panel.findChildren(Slider) if each.isVisible()):
            step = slider.value() + max(1, slider.maximum() // 12)
            self.time(f"{where}: slider {slider.accessibleName()}", lambda s=slider, v=step: s.setValue(v))
            self.back_to(document)

    def models(self, where):
        document, window = self.workspace.document, self.window
        self.sliders(where, window.sidebar.machine, window.sidebar.kernel)
        for name in self.named("kernel_") + self.named("learner_"):
            if window.commands.actions[name].isVisible():
                self.do(where, name)
                self.back_to(document)

    def panels(self, where):
        self.do(where, "table", "select_all", "scores", *self.named("inside_"), "words", "gallery", "active")
        self.window.drawer.open(None)
        self.workspace.select(self.workspace.selection[:0])
        self.do(where, "lift", "lift", "zoom_in", "fit")

    def exports(self, where):
        from svmstudio.files.exports.formats import FORMATS

        self.do(where, "save_as", "export_plane", "copy_plane", "export_points", "export_predictions")
        self.do(where, "export_multipliers", "export_model")
        for dialog in self.dialogs():
            for name in FORMATS:
                if dialog.choices[name].isEnabled():
                    self.time(f"{where}: export {name}", lambda d=dialog, name=name: d.chosen.emit(name))
            dialog.reject()

    def figures(self, where):
        self.do(where, "export_figure")
        from svmstudio.ui.figures.animations import ANIMATIONS
        from svmstudio.ui.figures.views import VIEWS

        for moving, names in ((False, VIEWS), (True, ANIMATIONS)):
            for name in names:
                dialog = self.window.figure_export.dialog
                dialog.open()
                self.time(f"{where}: preview {name}", lambda d=dialog, n=name, m=moving: d.form.choose(n, m))
                self.time(f"{where}: {'animation' if moving else 'figure'} {name}", dialog.accept)

    def open(self, where, path):
        self.workspace.history.setClean()
        self.time(f"{where}: read {path.suffix or 'folder'}", lambda: self.window.filing.open(path))
        for dialog in self.dialogs():
            self.time(f"{where}: open", dialog.accept)


def run(size, folder, count, files):
    watch = Stopwatch(size, folder, count)
    workspace, first = watch.workspace, watch.workspace.document
    watch.time("points: add one", lambda: workspace.edit(first.add(first.points[:1] + 0.5, 1), "Add"))
    watch.do("points", "undo", "redo", "select_all", "delete", "undo", "derive")
    watch.models("points")
    watch.panels("points")
    watch.do("points", "projected", "lift", "compare", "next_plot", "compare", "active_start", "active_ask")
    watch.window.drawer.open(None)
    watch.back_to(first)
    watch.exports("points")
    watch.figures("points")
    watch.do("points", "map")
    watch.window.tuner.cancel()
    watch.window.drawer.open(None)
    for task in ("regress", "detect"):
        watch.do("points", task)
        watch.models(task)
    watch.back_to(first)
    watch.do("points", "theme_dark", "theme_light", "language_fr", "language_en", "present", "present")
    for where, path in zip(("table", "texts", "images"), files, strict=True):
        watch.open(where, path)
        if where == "table":
            watch.models(where)
        for box in watch.window.sidebar.preparation.findChildren(type(watch.window.sidebar.machine.kinds)):
            document = workspace.document
            watch.time(f"{where}: choose {box.accessibleName()}", lambda b=box: b.activated.emit(1))
            watch.back_to(document)
        watch.panels(where)
        watch.exports(where)
        watch.open(where, folder / "out.svmstudio")
    watch.open("model", folder / "out.svm.json")
    if size == "small":
        watch.do("table", "tune_for_me")
        workspace.history.setClean()
        watch.do("window", "new", *watch.named("sample_"))
        workspace.history.setClean()
        watch.do("window", "new")
        for name in watch.named("lesson:"):
            watch.do("lessons", name)
            for step in range(4):
                watch.do(f"{name}:{step + 1}", "lesson_try", "lesson_next")
    workspace.history.setClean()
    watch.window.close()
    return watch.timings
