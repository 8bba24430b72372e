"""The window's side of exporting models."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu

from svmstudio.errors import InputError
from svmstudio.ui.jobs import run_job
from svmstudio.ui.waiting import when_settled

if TYPE_CHECKING:
    from svmstudio.study.live.analysis import Analysis
    from svmstudio.ui.commands import Commands
    from svmstudio.ui.window import Window


class ModelExport:
    def __init__(self, window: "Window") -> None:
        self._window, self._workspace = window, window.workspace

    def fill(self, commands: "Commands", menu: QMenu) -> None:
        commands.add(menu, "export_model", "Export the &model…", self.ask, "Ctrl+Shift+E")

    def ask(self) -> None:
        self._window.filing.ask_where("Export the model", {"svmstudio model (*.svm.json)": ".svm.json"}, self.export_to)

    def export_to(self, path: Path) -> None:
        from svmstudio.files.models import save_model

        title, stage = "Exporting the model", self._window.stage

        def write(analysis: "Analysis") -> None:
            if analysis.fit.trouble:
                raise InputError(
                    "This model has not converged, so it was not exported. {cause}", cause=analysis.fit.trouble
                )
            job = partial(save_model, analysis.document.predictor(analysis.fit), path)
            run_job(self._window, title, job, lambda _: stage.say(f"Exported {path.name}."))

        self._workspace.look(step=None)  # The model, not a step on the way to it.
        when_settled(self._window, self._workspace, title, write)
