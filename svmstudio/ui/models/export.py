"""The window's side of exporting its model and its tables."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu

from svmstudio.language import tr
from svmstudio.study.progress import Report
from svmstudio.ui.jobs import after_import
from svmstudio.ui.models.outlet import ModelOutlet, Proceed
from svmstudio.ui.waiting import when_settled

if TYPE_CHECKING:
    from svmstudio.study.learning.predictor import Predictor
    from svmstudio.study.live.analysis import Analysis
    from svmstudio.ui.commands import Commands
    from svmstudio.ui.window import Window

_NEEDED = [f"svmstudio.files.{name}" for name in ("exports.tables", "exports.exporting", "models.opening")]


class ModelExport(ModelOutlet):
    def __init__(self, window: Window) -> None:
        super().__init__(window, window.filing, lambda text: window.stage.say(text))
        self._window, self._workspace = window, window.workspace

    def fill(self, commands: Commands, menu: QMenu) -> None:
        def add(menu: QMenu, name: str, text: str, run: Callable[[], None], *keys: str) -> None:
            commands.add(menu, name, text, partial(after_import, self._window, tr("Loading"), _NEEDED, run), *keys)

        add(menu, "export_model", tr("Export the &model…"), self.ask, "Ctrl+Shift+E")
        tables = menu.addMenu(tr("Export a &table"))
        add(tables, "export_points", tr("&Points as CSV…"), self._points)
        add(tables, "export_points_libsvm", tr("Points in &LIBSVM format…"), self._points_libsvm)
        add(tables, "export_predictions", tr("P&redictions as CSV…"), self._predictions)
        add(tables, "export_multipliers", tr("The α &table as CSV…"), self._multipliers)
        add(menu, "predict_file", tr("&Predict another file…"), self.predict_file)

    def _with_model(self, title: str, proceed: Proceed) -> None:
        """Go on with the converged model of the newest edit, or say why there is none."""

        def settled(analysis: Analysis) -> None:
            from svmstudio.files.exports.exporting import require_converged

            require_converged(predictor := analysis.document.predictor(analysis.fit))
            proceed(analysis, predictor)

        self._workspace.look(step=None)  # The model, not a step on the way to it.
        when_settled(self._window, self._workspace, title, settled)

    def _points(self) -> None:
        from svmstudio.files.exports.tables import points_csv

        self._ask_csv(
            tr("Export the points"), lambda path: self._write(path, partial(points_csv, self._workspace.document))
        )

    def _points_libsvm(self) -> None:
        from svmstudio.files.exports.tables import class_numbers, points_libsvm

        def chosen(path: Path) -> None:
            document, said = self._workspace.document, ""
            numbers = class_numbers(document) if document.task == "classify" else {}
            if pairs := [
                f"{n} = {document.classes[k]}" for k, n in numbers.items() if str(n) != str(document.classes[k])
            ]:
                said = tr("The labels are {labels}.", labels=", ".join(pairs))
            self._write(path, partial(points_libsvm, document), said)

        self._ask_where(tr("Export the points"), tr("LIBSVM data"), ".libsvm", chosen)

    def _ask_of_model(self, title: str, make: Callable[[Analysis, Predictor, Report], bytes]) -> None:
        def chosen(path: Path) -> None:
            self._with_model(title, lambda *model: self._write(path, partial(make, *model)))

        self._with_model(title, lambda *_: self._ask_csv(title, chosen))

    def _predictions(self) -> None:
        from svmstudio.files.exports.tables import predictions_csv

        title = tr("Export the predictions")
        self._ask_of_model(title, lambda analysis, model, report: predictions_csv(analysis.document, model, report))

    def _multipliers(self) -> None:
        from svmstudio.files.exports.tables import multipliers_csv

        self._ask_of_model(tr("Export the α table"), lambda analysis, _, report: multipliers_csv(analysis, report))
