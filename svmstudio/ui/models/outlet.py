"""What can be done with a finished model, be it the window's or one from a file: export it, or predict a table."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QFileDialog, QWidget

from svmstudio.errors import InputError
from svmstudio.files.exports.formats import FORMATS
from svmstudio.files.writing import write_atomically
from svmstudio.language import counted, tr
from svmstudio.study.progress import Report
from svmstudio.ui.jobs import complain, run_job, run_steps
from svmstudio.ui.models.export_dialog import ModelExportDialog

if TYPE_CHECKING:
    from svmstudio.study.dataset import Dataset
    from svmstudio.study.learning.predictor import Predictor
    from svmstudio.study.live.analysis import Analysis
    from svmstudio.ui.filing import Filing

# Given the analysis that the model comes from, if it is the window's.
Proceed = Callable[[Any, "Predictor"], None]


class ModelOutlet:
    def __init__(self, parent: QWidget, filing: Filing, say: Callable[[str], None]) -> None:
        self._parent, self._filing, self._say = parent, filing, say
        self._format = "json"

    def _with_model(self, title: str, proceed: Proceed) -> None:
        raise NotImplementedError

    def _source(self) -> Path | None:
        """The file that no export may replace."""
        return self._filing.source

    def _ask_where(self, title: str, kind: str, suffix: str, chosen: Callable[[Path], None], *read: Path) -> None:
        def named(path: Path) -> None:
            inputs = [each for each in (self._source(), *read) if each and each.exists()]
            if path.exists() and any(map(path.samefile, inputs)):
                text = tr("{file} is one of the files that were read. Choose another name.", file=path.name)
                complain(self._parent, title, text)
            else:
                chosen(path)

        self._filing.ask_where(title, {f"{kind} (*{suffix})": suffix}, named, self._parent)

    def ask(self) -> None:
        def offer(_: Analysis | None, predictor: Predictor) -> None:
            from svmstudio.files.exports.exporting import obstacles

            run_job(self._parent, title, partial(obstacles, predictor), show)

        def show(obstacles: dict[str, str | None]) -> None:
            dialog = ModelExportDialog(self._parent, obstacles, self._format)
            dialog.chosen.connect(partial(choose, dialog))
            dialog.open()

        def choose(dialog: ModelExportDialog, name: str) -> None:
            self._format, chosen = name, FORMATS[name]
            self._ask_where(title, tr(chosen.title), chosen.suffix, partial(self._export, dialog, name))

        title = tr("Export the model")
        self._with_model(title, offer)

    def _export(self, dialog: ModelExportDialog, name: str, path: Path) -> None:
        from svmstudio.files.exports.exporting import Exported, export_model

        def start(analysis: Analysis | None, predictor: Predictor) -> None:
            def job(report: Report) -> Exported | InputError:
                try:
                    rows = analysis.document.as_dataset() if analysis else None
                    weights = analysis.document.row_weights() if analysis else None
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
            self._say(written)

        title = tr("Exporting the model")
        dialog.tell("")
        self._with_model(title, start)  # Again, since a search may have changed it meanwhile.

    def _write(self, path: Path, make: Callable[[Report], bytes], said: str = "") -> None:
        def job(report: Report) -> None:
            write_atomically(path, make(report), report)

        written = f"{tr('Exported {file}.', file=path.name)} {said}".strip()
        run_steps(self._parent, tr("Writing the table"), job, lambda _: self._say(written))

    def _ask_csv(self, title: str, chosen: Callable[[Path], None], *read: Path) -> None:
        self._ask_where(title, tr("CSV table"), ".csv", chosen, *read)

    def predict_file(self) -> None:
        from svmstudio.files.exports.tables import encoded
        from svmstudio.files.models.opening import read_rows
        from svmstudio.files.models.predictions import to_csv

        def choose(*_: object) -> None:
            dialog = self._filing.dialog(title, tr("All files (*)"), self._parent)
            dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
            dialog.fileSelected.connect(lambda name: self._with_model(title, partial(read, Path(name))))
            dialog.open()

        def read(source: Path, _: Analysis | None, predictor: Predictor) -> None:
            def ask(found: tuple[Predictor, Dataset]) -> None:
                self._ask_csv(tr("Save the predictions"), partial(write, *found), source)

            run_job(self._parent, tr("Reading the table"), partial(read_rows, predictor, source), ask)

        def write(widened: Predictor, data: Dataset, path: Path) -> None:
            def start(analysis: Analysis | None, newest: Predictor) -> None:
                predictor = newest if analysis else widened
                self._write(path, lambda report: encoded([to_csv(predictor, data, True, report)]), said)

            count = counted(len(data), "It has {count} prediction.", "It has {count:,} predictions.")
            said = " ".join([count, *data.notes])
            self._with_model(title, start)

        title = tr("Predict another file")
        self._with_model(title, choose)
