"""The choices that both a menu and a control in the window offer."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from svmstudio.engine.problems import Task
from svmstudio.errors import InputError
from svmstudio.language import phrase, tr
from svmstudio.study import comparison
from svmstudio.study.bundled import BUNDLED, load_bundled
from svmstudio.study.document import Document
from svmstudio.study.intake import from_dataset
from svmstudio.study.learners.table import parameters_of
from svmstudio.study.notation import SYMBOLS
from svmstudio.study.samples import open_sample, with_task
from svmstudio.ui.jobs import run_job
from svmstudio.ui.workspace import Workspace

OWN = {"formula": phrase("Your formula…"), "map": phrase("Your map, z = g(x, y)…")}
TASKS: dict[Task, tuple[str, str]] = {
    "classify": (phrase("Classify"), phrase("Classification: tell classes apart.")),
    "regress": (phrase("Regress"), phrase("Regression: fit a curve through the points.")),
    "detect": (phrase("Detect"), phrase("Anomaly detection: draw an envelope round the usual points.")),
}


def choose_task(workspace: Workspace, task: Task) -> None:
    if task != workspace.document.task and workspace.document.is_editable:
        workspace.edit(with_task(workspace.document, task), tr("Change task"))


def choose_sample(workspace: Workspace, window: QWidget, name: str) -> None:
    if name in BUNDLED:
        done = partial(workspace.edit, text=tr("Open sample"))
        run_job(window, tr("Opening the sample"), lambda: from_dataset(load_bundled(name)), done)
    else:
        workspace.edit(open_sample(name, workspace.document), tr("Open sample"))


def choose_kernel(workspace: Workspace, name: str) -> None:
    if name != workspace.document.settings.kernel.name:
        try:
            workspace.edit(workspace.document.with_kernel(name), tr("Change kernel"))
        except InputError as error:  # A table cannot be prepared for it.
            workspace.refused.emit(str(error))
            workspace.document_changed.emit()


def choose_learner(workspace: Workspace, name: str) -> None:
    workspace.edit(workspace.document.with_formulation(name), tr("Change learner"))


def lift_step_limit(workspace: Workspace) -> None:
    workspace.edit(workspace.document.with_parameters(max_pairs=-1), tr("Remove the step limit"))


def change_grid(workspace: Workspace, change: Callable[[Document], Document]) -> None:
    workspace.edit(change(workspace.document), tr("Change the grid"))
    workspace.look(comparing=True)


def toggle_grid(workspace: Workspace) -> None:
    if workspace.view.comparing:
        workspace.look(comparing=False)
    else:
        change_grid(workspace, comparison.opened)


def list_sweeps(workspace: Workspace, menu: QMenu) -> None:
    menu.clear()
    document = workspace.document
    offered = [(tr("Learners"), comparison.learners)] * (document.task != "detect")
    offered += [(tr("Kernels"), comparison.kernels)] * document.settings.form.has_kernel
    for name in parameters_of(document.settings):
        offered.append((tr("Six values: {name}", name=tr(SYMBOLS[name])), partial(comparison.sweep, parameter=name)))
    for text, change in offered:
        menu.addAction(text, partial(change_grid, workspace, change))
