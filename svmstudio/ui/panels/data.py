"""The task and the data."""

from PySide6.QtWidgets import QButtonGroup, QPushButton, QWidget

from svmstudio.language import counted, tr
from svmstudio.study.bundled import BUNDLED
from svmstudio.study.lessons.scenes import is_of_a_lesson
from svmstudio.study.parameters import SAMPLE_PARAMETERS
from svmstudio.study.samples import SAMPLES
from svmstudio.study.table_document import TableDocument
from svmstudio.ui.building import column, configured, plain_label, row
from svmstudio.ui.choices import TASKS, choose_sample, choose_task
from svmstudio.ui.controls import Choice, ParameterRow
from svmstudio.ui.workspace import Workspace


class DataPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.tasks = {
            task: configured(QPushButton(tr(title)), checkable=True, objectName="segment")
            for task, (title, _) in TASKS.items()
        }
        self.samples = Choice(tr("Sample"), lambda name: choose_sample(workspace, self.window(), name))
        self.rows = {name: ParameterRow(workspace, parameter, self) for name, parameter in SAMPLE_PARAMETERS.items()}
        group = QButtonGroup(self)
        for task, button in self.tasks.items():
            button.setToolTip(tr(TASKS[task][1]))
            button.clicked.connect(lambda _, task=task: choose_task(workspace, task))
            group.addButton(button)
        buttons = row(*self.tasks.values(), spacing=4, margins=(0, 0, 0, 8))
        self.setLayout(column(buttons, plain_label(tr("Data"), "heading"), self.samples, *self.rows.values()))
        workspace.document_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        document = self._workspace.document
        self.tasks[document.task].setChecked(True)
        for task, button in self.tasks.items():
            button.setEnabled(document.is_editable or task == document.task)  # A table's task goes with its target.
        own = counted(len(document), "{count:,} point of your own", "{count:,} points of your own")
        if is_of_a_lesson(document):
            own = counted(len(document), "{count:,} point from a lesson", "{count:,} points from a lesson")
        if isinstance(document, TableDocument):
            own = tr("A table of {rows:,} × {columns:,}", rows=len(document), columns=len(document.dataset.features))
        self.samples.setPlaceholderText(own)
        offered = [(name, sample.title) for name, sample in SAMPLES.items() if sample.task == document.task]
        self.samples.offer(
            [(name, tr(title)) for name, title in (*offered, *BUNDLED.items())],
            document.recipe and document.recipe.name,
        )
