"""The window's side of exporting figures."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu

from svmstudio.ui.jobs import run_job
from svmstudio.ui.waiting import when_settled

if TYPE_CHECKING:
    from svmstudio.study.live.analysis import Analysis
    from svmstudio.ui.commands import Commands
    from svmstudio.ui.window import Window

_FIGURES = {"PNG image (*.png)": ".png", "SVG drawing (*.svg)": ".svg", "PDF document (*.pdf)": ".pdf"}


class FigureExport:
    def __init__(self, window: "Window") -> None:
        self._window, self._workspace = window, window.workspace

    def fill(self, commands: "Commands", menu: QMenu) -> None:
        commands.add(menu, "export_plane", "Export the &plot…", partial(self.ask, "boundary"), "Ctrl+E")
        commands.add(menu, "export_lift", "Export the &3-D view…", partial(self.ask, "lift"))

    def ask(self, name: str) -> None:
        self._window.filing.ask_where("Export the figure", _FIGURES, lambda path: self.export_to(path, name))

    def export_to(self, path: Path, name: str) -> None:
        title, stage = "Exporting the figure", self._window.stage

        def write(analysis: "Analysis") -> None:
            from svmstudio.ui.figures import export_figure

            view, viewport, lift = self._workspace.view, stage.canvas.geometry_now(), stage.lift.canvas
            if name == "lift" and lift.isVisible():
                viewport = replace(viewport, width=lift.width(), height=lift.height())
            job = partial(export_figure, path, name, analysis, view, viewport)
            run_job(self._window, title, job, lambda _: stage.say(f"Exported {path.name}."))

        when_settled(self._window, self._workspace, title, write)
