"""From a file and the command line's options to the document that the window or a figure shows."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from svmstudio.cli.fitting import Between, Fitting, to_method
from svmstudio.errors import InputError
from svmstudio.study.learners.table import parameters_of
from svmstudio.study.lessons.library import PREFIX, Place, find

if TYPE_CHECKING:
    from svmstudio.files.datasets import ReadOptions
    from svmstudio.files.opening import Opened
    from svmstudio.study.document import Document

holdout_option = click.option(
    "--holdout",
    type=Between(0, 1, max_open=True),
    metavar="SHARE",
    help="Of the rows, to keep as a test set; 0.2 by default for a table of many columns.",
)


def lesson_at(source: Path, key_step: bool = False) -> Place | None:
    """Return the step that lesson:NAME or lesson:NAME:STEP stands for. Any other source is a file."""
    return find(str(source), key_step) if str(source).startswith(PREFIX) else None


def open_source(path: Path | Place, reading: ReadOptions, fitting: Fitting, holdout: float | None) -> Opened:
    """Open a project, a table or a lesson. An option that was not given leaves a project's own setting alone."""
    from svmstudio.files.datasets import ReadOptions
    from svmstudio.files.opening import Opened, open_file
    from svmstudio.study.lessons.scenes import scene_at

    if isinstance(path, Place):
        if reading != ReadOptions():
            raise InputError("The options that say how to read a table do not apply to a lesson.")
        scene = scene_at(path)
        opened = Opened(scene.document, scene.view, None)
    else:
        opened = open_file(path, reading)
    if opened.project and reading != ReadOptions():
        raise InputError("The options that say how to read a table do not apply to {file}, a project.", file=path.name)
    document = opened.document
    if holdout is None and fitting.seed and document.held_out.any() and not opened.project:
        holdout = 0.2
    if holdout is not None:
        document = document.hold_out(holdout, fitting.seed)
    return opened._replace(document=_configured(_prepared(document, fitting), fitting))


def _prepared(document: Document, fitting: Fitting) -> Document:
    from svmstudio.study.learning.preparation import Plan
    from svmstudio.study.table_document import TableDocument

    plan = Plan(fitting.scale, fitting.pca, fitting.whiten)
    if plan == Plan():
        return document
    if isinstance(document, TableDocument):
        return document.with_plan(plan)
    if plan.scale in ("standard", "none") and plan.pca is None:
        return replace(document, standardise=plan.scale == "standard").derive()
    table = TableDocument.on(document.as_dataset(), plan, document.held_out)
    kept = {name: getattr(document, name) for name in ("settings", "weights", "balanced", "class_weights")}
    return replace(table, **kept).derive()


def _configured(document: Document, fitting: Fitting) -> Document:
    method = to_method(fitting, document.as_dataset())
    if fitting.learner or (fitting.nu is not None and document.settings.form.is_svm):
        document = document.with_formulation(method.settings.formulation)
    if (
        fitting.kernel
        and document.settings.form.has_kernel
        and method.settings.kernel.name != document.settings.kernel.name
    ):
        document = document.with_kernel(method.settings.kernel.name)
    if fitting.class_weight:
        weights = method.class_weights or (1.0,) * len(document.classes)
        document = replace(document, balanced=method.balanced, class_weights=weights)
    used = parameters_of(document.settings)
    numbers = {name: value for name, value in fitting.numbers.items() if name in used}
    return document.with_parameters(multiclass=fitting.multiclass or document.settings.multiclass, **numbers)
