"""The window's side of exporting models and tables, and of predicting another file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog, QMenu

from svmstudio.errors import InputError
from svmstudio.files.exports.formats import FORMATS
from svmstudio.files.writing import write_atomically
from svmstudio.language import counted, tr
from svmstudio.study.progress import Report
from svmstudio.ui.jobs import complain, run_job, run_steps
from svmstudio.ui.model_export_dialog import ModelExportDialog
from svmstudio.ui.waiting import when_settled

if TYPE_CHECKING:
    from svmstudio.study.dataset import Dataset
    from svmstudio.study.learning.predictor import Predictor
    from svmstudio.study.live.analysis import Analysis
    from svmstudio.ui.commands import Commands
    from svmstudio.ui.window import Window

_Proceed = Callable[["Analysis", "Predictor"], None]


class ModelExport:
    def __init__(self, window: "Window") -> None:
        self._window, self._workspace = window, window.workspace
        self._format = "json"

    def fill(self, commands: "Commands", menu: QMenu) -> None:
        commands.add(menu, "export_model", tr("Export the &model…"), self.ask, "Ctrl+Shift+E")
        tables = menu.addMenu(tr("Export a &table"))
        commands.add(tables, "export_points", tr("&Points as CSV…"), self._points)
        commands.add(tables, "export_points_libsvm", tr("Points in &LIBSVM format…"), self._points_libsvm)
        commands.add(tables, "export_predictions", tr("P&redictions as CSV…"), self._predictions)
        commands.add(tables, "export_multipliers", tr("The α &table as CSV…"), self._multipliers)
        commands.add(menu, "predict_file", tr("&Predict another file…"), self._predict_file)

    def _with_model(self, title: str, proceed: _Proceed) -> None:
        """Go on with the converged model of the newest edit, or say why there is none."""

        def settled(analysis: "Analysis") -> None:
            from svmstudio.files.exports.exporting import require_converged

            require_converged(predictor := analysis.document.predictor(analysis.fit))
            proceed(analysis, predictor)

        self._workspace.look(step=None)  # The model, not a step on the way to it.
        when_settled(self._window, self._workspace, title, settled)

    def _ask_where(self, title: str, kind: str, suffix: str, chosen: Callable[[Path], None], *read: Path) -> None:
        def named(path: Path) -> None:
            inputs = [each for each in (self._window.filing.source, *read) if each and each.exists()]
            if path.exists() and any(map(path.samefile, inputs)):
                text = tr("{file} holds the rows that were read. Choose another name.", file=path.name)
                complain(self._window, title, text)
            else:
                chosen(path)

        self._window.filing.ask_where(title, {f"{kind} (*{suffix})": suffix}, named)

    # Models.

    def ask(self) -> None:
        def offer(_: "Analysis", predictor: "Predictor") -> None:
            from svmstudio.files.exports.exporting import obstacles

            run_job(self._window, title, partial(obstacles, predictor), show)

        def show(obstacles: dict[str, str | None]) -> None:
            dialog = ModelExportDialog(self._window, obstacles, self._format)
            dialog.chosen.connect(partial(choose, dialog))
            dialog.open()

        def choose(dialog: ModelExportDialog, name: str) -> None:
            self._format, chosen = name, FORMATS[name]
            self._ask_where(title, tr(chosen.title), chosen.suffix, partial(self._export, dialog, name))

        title = tr("Export the model")
        self._with_model(title, offer)

    def _export(self, dialog: ModelExportDialog, name: str, path: Path) -> None:
        from svmstudio.files.exports.exporting import Exported, export_model

        def start(analysis: "Analysis", predictor: "Predictor") -> None:
            document = analysis.document

            def job(report: Report) -> Exported | InputError:
                try:
                    rows, weights = document.as_dataset(), document.row_weights()
                    return export_model(predictor, path, name, rows, weights=weights, report=report)
                except InputError as error:  # The dialog shows it beside the formats that may do.
                    return error

            run_steps(dialog, title, job, done)

        def done(result: Exported | InputError) -> None:
            if isinstance(result, InputError):
                dialog.tell(str(result), refused=True)
                return
            written = tr("Exported {file}.", file=", ".join(each.name for each in result.files))
            dialog.tell(written + "\n" + " ".join(result.check.sentences()))
            self._window.stage.say(written)

        title = tr("Exporting the model")
        dialog.tell("")
        self._with_model(title, start)  # Again, since a search may have changed it meanwhile.

    # Tables.

    def _write(self, path: Path, make: Callable[[Report], bytes], said: str = "") -> None:
        def job(report: Report) -> None:
            content = make(report)
            report(1, 1)
            write_atomically(path, content)

        written = f"{tr('Exported {file}.', file=path.name)} {said}".strip()
        run_steps(self._window, tr("Writing the table"), job, lambda _: self._window.stage.say(written))

    def _ask_csv(self, title: str, chosen: Callable[[Path], None], *read: Path) -> None:
        self._ask_where(title, tr("CSV table"), ".csv", chosen, *read)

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

    def _ask_of_model(self, title: str, make: "Callable[[Analysis, Predictor, Report], bytes]") -> None:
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

    def _predict_file(self) -> None:
        from svmstudio.files.any_model import read_rows
        from svmstudio.files.exports.tables import encoded
        from svmstudio.files.predictions import to_csv

        def choose(*_: object) -> None:
            dialog = self._window.filing.dialog(title, tr("All files (*)"))
            dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
            dialog.fileSelected.connect(lambda name: self._with_model(title, partial(read, Path(name))))
            dialog.open()

        def read(source: Path, _: "Analysis", predictor: "Predictor") -> None:
            def ask(found: "tuple[Predictor, Dataset]") -> None:
                self._ask_csv(tr("Save the predictions"), partial(write, found[1]), source)

            run_job(self._window, tr("Reading the table"), partial(read_rows, predictor, source), ask)

        def write(data: "Dataset", path: Path) -> None:
            def start(_: "Analysis", predictor: "Predictor") -> None:
                self._write(path, lambda report: encoded([to_csv(predictor, data, True, report)]), said)

            count = counted(len(data), "It has {count} prediction.", "It has {count:,} predictions.")
            said = " ".join([count, *data.notes])
            self._with_model(title, start)

        title = tr("Predict another file")
        self._with_model(title, choose)
