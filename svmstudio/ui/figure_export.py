"""The window's side of exporting figures. What does the work is slow to import, and waits until it is wanted."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QMenu, QWidget

from svmstudio.language import tr
from svmstudio.ui.jobs import after_import, run_steps
from svmstudio.ui.panels.tuning import TuningPanel
from svmstudio.ui.waiting import when_settled

if TYPE_CHECKING:
    from svmstudio.study.live.analysis import Analysis
    from svmstudio.ui.commands import Commands
    from svmstudio.ui.figures.dialog import FigureDialog
    from svmstudio.ui.figures.exporting import Order
    from svmstudio.ui.figures.subject import Subject
    from svmstudio.ui.window import Window


class FigureExport:
    def __init__(self, window: Window) -> None:
        self._window, self._workspace = window, window.workspace

    def fill(self, commands: Commands, menu: QMenu) -> None:
        commands.add(menu, "export_figure", tr("Export a &figure…"), partial(self.open, False), "Ctrl+E")
        commands.add(menu, "export_animation", tr("Export an an&imation…"), partial(self.open, True))
        quick = menu.addMenu(tr("Quic&k figure"))
        commands.add(
            quick, "copy_plane", tr("&Copy the plot"), partial(self._quickly, "boundary", True), "Ctrl+Shift+C"
        )
        commands.add(quick, "export_plane", tr("Export the &plot…"), partial(self._quickly, "boundary"))
        commands.add(quick, "export_lift", tr("Export the &3-D view…"), partial(self._quickly, "lift"))

    @cached_property
    def dialog(self) -> FigureDialog:
        from svmstudio.ui.figures.dialog import FigureDialog

        dialog = FigureDialog(self._window)
        dialog.accepted.connect(lambda: self._ask_where(self._shown, dialog.form.order(), dialog.form.suffix))
        dialog.copy_wanted.connect(lambda: self._copy(dialog, self._shown, dialog.form.order(), dialog.reading.setText))
        return dialog

    def close(self) -> None:
        if dialog := vars(self).pop("dialog", None):
            dialog.reject()
            dialog.deleteLater()

    @property
    def _shown(self) -> Subject:
        assert self.dialog.subject
        return self.dialog.subject

    def open(self, moving: bool) -> None:
        def show(subject: Subject) -> None:
            view, form = subject.view, self.dialog.form
            if moving != form.moving:
                form.choose(("lift" if view.lifted else "smo") if moving else "boundary", moving)
            if not moving and view.comparing:
                form.choose("compare", False)
            self.dialog.subject = subject
            QTimer.singleShot(0, self.dialog, self.dialog.open)  # Making it and showing it each take a while.

        self._with_subject(show)

    def _quickly(self, name: str, copying: bool = False) -> None:
        """Go round the dialog, with a view's own size and look."""

        def export(subject: Subject) -> None:
            from svmstudio.ui.figures.exporting import Order

            order = Order("compare" if name == "boundary" and subject.view.comparing else name)
            if copying:
                self._copy(self._window, subject, order, self._window.stage.say)
            else:
                self._ask_where(subject, order, ".png")

        self._with_subject(export)

    def _with_subject(self, proceed: Callable[[Subject], None]) -> None:
        def settled(analysis: Analysis) -> None:
            from svmstudio.ui.figures.subject import Subject

            workspace, panel = self._workspace, self._window.drawer.made(TuningPanel)
            view = replace(workspace.view, bounds=self._window.stage.plot.geometry_now().bounds)
            maps = list(self._window.tuner.maps.values())
            tuning = maps[max(0, panel.kernels.currentIndex()) if panel else 0] if maps else None
            # During a replay the window's model is an early one, and a search that is running adds to its cells.
            solved, searched = (
                analysis if view.step is None else None,
                tuning and replace(tuning, cells=[*tuning.cells]),
            )
            plots = workspace.frame.grid if workspace.frame else ()
            # The grid lays a table out in its own way, which is not the one plot's.
            proceed(Subject(workspace.document, view, None if plots else solved, searched, plots=plots))

        title = tr("Exporting the figure")
        wait = partial(when_settled, self._window, self._workspace, title, settled)
        after_import(self._window, title, ["svmstudio.ui.figures.dialog"], wait)

    def _ask_where(self, subject: Subject, order: Order, suffix: str) -> None:
        from svmstudio.ui.figures.exporting import export

        def write(path: Path) -> None:
            job, said = partial(export, path, subject, order), tr("Exported {file}.", file=path.name)
            run_steps(self._window, tr("Exporting the figure"), job, lambda _: self._window.stage.say(said))

        endings = sorted(order.formats, key=lambda ending: ending != suffix)
        kinds = {f"{tr(order.formats[ending].title)} (*{ending})": ending for ending in endings}
        self._window.filing.ask_where(tr("Export the figure"), kinds, write)

    def _copy(self, parent: QWidget, subject: Subject, order: Order, say: Callable[[str], None]) -> None:
        from svmstudio.ui.figures.clipboard import draw_copy, offer_copy

        def offer(drawn: tuple[QImage, bytes]) -> None:
            offer_copy(*drawn)
            say(tr("The figure is on the clipboard."))

        run_steps(parent, tr("Copying the figure"), partial(draw_copy, subject, order), offer)
