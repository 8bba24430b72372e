"""The task and the data."""

from dataclasses import replace

from PySide6.QtWidgets import QButtonGroup, QCheckBox, QPushButton, QWidget

from svmstudio.engine.problems import Task
from svmstudio.study.parameters import SAMPLE_PARAMETERS
from svmstudio.study.samples import SAMPLES, open_sample, with_task
from svmstudio.ui.building import column, configured, plain_label, row, tip
from svmstudio.ui.controls import Choice, ParameterRow
from svmstudio.ui.workspace import Workspace

TASKS: dict[Task, tuple[str, str]] = {
    "classify": ("Classify", "Classification: tell classes apart."),
    "regress": ("Regress", "Regression: fit a curve through the points."),
    "detect": ("Detect", "Anomaly detection: draw an envelope round the usual points."),
}


def choose_task(workspace: Workspace, task: Task) -> None:
    if task != workspace.document.task:
        workspace.edit(with_task(workspace.document, task), "Change task")


def choose_sample(workspace: Workspace, name: str) -> None:
    workspace.edit(open_sample(name, workspace.document), "Open sample")


class DataPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.tasks = {
            task: configured(QPushButton(title), checkable=True, objectName="segment")
            for task, (title, _) in TASKS.items()
        }
        self.samples = Choice("Sample", lambda name: choose_sample(workspace, name))
        self.rows = {name: ParameterRow(workspace, parameter, self) for name, parameter in SAMPLE_PARAMETERS.items()}
        self.standardise = QCheckBox("Standardise columns")
        self.standardise.setToolTip(
            tip("Give each column a mean of 0 and a deviation of 1, so that units do not matter.")
        )
        group = QButtonGroup(self)
        for task, button in self.tasks.items():
            button.setToolTip(TASKS[task][1])
            button.clicked.connect(lambda _, task=task: choose_task(workspace, task))
            group.addButton(button)
        buttons = row(*self.tasks.values(), spacing=4, margins=(0, 0, 0, 8))
        self.setLayout(
            column(buttons, plain_label("Data", "heading"), self.samples, *self.rows.values(), self.standardise)
        )
        self.standardise.clicked.connect(
            lambda on: workspace.edit(replace(workspace.document, standardise=on).derive(), "Change scaling")
        )
        workspace.document_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        document = self._workspace.document
        self.tasks[document.task].setChecked(True)
        self.samples.setPlaceholderText(f"{len(document):,} point{'s' * (len(document) != 1)} of your own")
        offered = [(name, sample.title) for name, sample in SAMPLES.items() if sample.task == document.task]
        self.samples.offer(offered, document.recipe and document.recipe.name)
        self.standardise.setChecked(document.standardise)
        # Drawn points are already on one scale.
        self.standardise.setVisible(document.standardise or document.columns[0] not in ("x₁", "x"))
