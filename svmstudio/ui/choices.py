"""The choices that both a menu and a control in the window offer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import cast

from PySide6.QtWidgets import QMenu, QWidget

from svmstudio.engine.kernels import Kernel
from svmstudio.engine.problems import Task
from svmstudio.errors import InputError
from svmstudio.language import phrase, tr
from svmstudio.study import comparison
from svmstudio.study.bundled import BUNDLED, load_bundled
from svmstudio.study.document import Document
from svmstudio.study.intake import from_dataset
from svmstudio.study.learners.table import parameters_of
from svmstudio.study.learning.scaling import may_shift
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


def prepare_again(workspace: Workspace, change: Callable[[Document], Document], text: str) -> None:
    """Make an edit for which a table's rows are prepared anew, which can take long, or fail."""
    before = workspace.document

    def done(after: Document) -> None:
        if workspace.document is before:
            workspace.edit(after, text)

    workspace.document_changed.emit()  # Until it is done, and if it fails, the controls say what is in force.
    run_job(cast(QWidget, workspace.parent()), tr("Preparing the rows"), lambda: change(before), done)


def choose_kernel(workspace: Workspace, name: str) -> None:
    document = workspace.document
    if name == document.settings.kernel.name:
        return
    if document.is_editable or may_shift(document.settings) == may_shift(
        replace(document.settings, kernel=Kernel(name))
    ):
        try:
            workspace.edit(document.with_kernel(name), tr("Change kernel"))
        except InputError as error:
            workspace.refused.emit(str(error))
            workspace.document_changed.emit()
    else:
        prepare_again(workspace, lambda each: each.with_kernel(name), tr("Change kernel"))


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
