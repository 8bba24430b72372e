"""The map of a search, the comparison of kernels, and the buttons that start and stop them."""

from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QProgressBar, QPushButton, QWidget

from svmstudio.language import tr
from svmstudio.study.document import for_scoring
from svmstudio.study.pictures.charts import Chart, notice
from svmstudio.ui.building import column, configured, plain_label, row, tip
from svmstudio.ui.chart_view import ChartView
from svmstudio.ui.controls import Choice, ElidedLabel
from svmstudio.ui.tuner import Tuner
from svmstudio.ui.workspace import Workspace

if TYPE_CHECKING:
    from svmstudio.study.pictures.tuning import TuningMap


class TuningPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self.tuner = workspace, Tuner.of(workspace)
        self._kernel = ""
        self.automatic = configured(QPushButton(tr("Tune for me")), objectName="invitation")
        self.automatic.setToolTip(
            tip(tr("Compare kernels and parameters by cross-validation, and load the best model."))
        )
        self.current = QPushButton(tr("Map this model"))
        self.current.setToolTip(
            tip(tr("Cross-validate every C, λ or depth with every value of the kernel's own parameter."))
        )
        self.cancel = QPushButton(tr("Cancel"))
        self.progress = configured(QProgressBar(), textVisible=False, maximumHeight=4)
        self.kernels = Choice(tr("Map to show"), self._show_kernel)
        self.view = configured(ChartView(self._chart), mouseTracking=True, accessibleName=tr("Map of the search"))
        self.reading, self.summary = configured(ElidedLabel(), objectName="quiet"), plain_label(wrap=True)
        buttons = row(self.automatic, self.current, self.cancel, margins=(10, 8, 12, 6))
        footer = column(self.reading, self.summary, margins=(10, 4, 12, 8))
        picker = row(self.kernels, margins=(10, 2, 12, 6))
        self.setLayout(column(buttons, picker, self.progress, self.view, footer, grow=self.view, spacing=0))
        self.automatic.clicked.connect(lambda: self.tuner.start(automatic=True))
        self.current.clicked.connect(lambda: self.tuner.start(automatic=False))
        self.cancel.clicked.connect(self.tuner.cancel)
        self.view.picked.connect(self._load)
        self.view.hovered.connect(self._read)
        self.tuner.changed.connect(self._follow)
        workspace.document_changed.connect(self.view.refresh)
        self._follow()

    @property
    def _map(self) -> TuningMap | None:
        return self.tuner.maps.get(self._kernel)

    def _show_kernel(self, name: str) -> None:
        self._kernel = name
        self._follow()

    def _follow(self) -> None:
        tuner = self.tuner
        if tuner.running:
            self._kernel = tuner.running.search.method.settings.kernel.name
        elif tuner.choice and self.cancel.isEnabled():
            self._kernel = tuner.choice.method.settings.kernel.name
        elif self._kernel not in tuner.maps or self.cancel.isEnabled():  # A quick search is never seen running.
            self._kernel = self._workspace.document.settings.kernel.name
        self.cancel.setEnabled(tuner.is_busy)
        self.progress.setVisible(tuner.is_busy)
        self.progress.setMaximum(len(tuner.running.search) if tuner.running else 0)
        self.progress.setValue(len(tuner.running.cells) if tuner.running else 0)
        self.kernels.setVisible(len(tuner.maps) > 1)
        self.kernels.offer(
            [
                (name, tr("Map of: {kernel}", kernel=tr(each.search.method.settings.kernel.form.title)))
                for name, each in tuner.maps.items()
            ],
            self._kernel,
        )
        self.summary.setText("\n".join(line for line in (*self._findings(), tuner.message) if line))
        self.view.refresh()

    def _findings(self) -> list[str]:
        shown, choice = self._map, self.tuner.choice
        if not shown:
            return []
        from svmstudio.study.pictures.tuning import describe_cell, subject_of

        lines = [each.finding for each in self.tuner.maps.values() if each.cells] + [shown.baseline]
        if choice:
            model, cell = subject_of(choice.method.settings), describe_cell(choice.cell, choice.metric)
            lines.append(tr("Loaded: {model}, {cell}.", model=model, cell=cell))
        if not self.tuner.is_busy:
            tested = self._workspace.document.held_out.any()
            lines.append(
                tr("The best of many scores flatters: the test score, below, is the fair one.")
                if tested
                else tr("The best of many scores flatters: hold out test rows, then tune again.")
            )
        return lines

    def _chart(self, width: float, height: float) -> Chart:
        if not self._map:
            return notice((0, 0, width, height), tr("Cross-validated scores will appear here."))
        from svmstudio.study.pictures.tuning import tuning_chart

        return tuning_chart(self._map, for_scoring(self._workspace.document.settings), (0, 0, width, height))

    def _read(self, cell: Any) -> None:
        if cell and self._map:
            from svmstudio.study.pictures.tuning import describe_cell

            self.reading.setText(describe_cell(cell, self._map.search.metric))
        else:
            self.reading.clear()

    def _load(self, cell: Any) -> None:
        if cell and self._map:
            self.tuner.load(self._map.search.method_of(cell))
