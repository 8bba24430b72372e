"""The options that the commands which fit have in common, and the document that they describe."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from svmstudio.errors import InputError

if TYPE_CHECKING:
    from svmstudio.files.opening import Opened
    from svmstudio.study.document import Document


def _choice(*names: str) -> click.Choice:
    return click.Choice(names, case_sensitive=False)


_OPTIONS = [
    click.option("--target", metavar="NAME_OR_NUMBER", help="The column to predict; numbers count from 1."),
    click.option("--ignore", multiple=True, metavar="NAME_OR_NUMBER", help="A column to leave out. Repeat for more."),
    click.option("--task", type=_choice("classify", "regress", "detect"), help="Guessed from the target by default."),
    click.option("--kernel", metavar="NAME", help="rbf by default; linear, poly, laplacian, lift_xy and others."),
    click.option("-C", "C", type=float, help="The price of slack; 1 by default."),
    click.option("--gamma", type=float, help="By default, 1 / the sum of the columns' variances."),
    click.option("--degree", type=float, metavar="INTEGER", help="Of poly; 3 by default."),
    click.option("--coef0", type=float, help="The kernel's constant; 1 for poly by default, else 0."),
    click.option("--nu", type=float, help="Use the nu form of the task; 0.05 by default for detection."),
    click.option("--epsilon", type=float, help="Half the width of a regression's tube; 0.1 by default."),
    click.option("--multiclass", type=_choice("ovo", "ovr"), help="One-vs-one (default) or one-vs-rest."),
    click.option("--class-weight", type=_choice("balanced", "none"), help="Whether rare classes weigh more."),
    click.option("--scale", type=_choice("auto", "standard", "none"), default="auto", help="auto standardises tables."),
]


def fitting_options(command: Callable[..., Any]) -> Callable[..., Any]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def open_source(path: Path, *, target: str | None, ignore: tuple[str, ...], task: Any, **settings: Any) -> "Opened":
    """Open a project or a table, and apply the options that were given."""
    from svmstudio.files.opening import is_project, open_file
    from svmstudio.study.samples import first_formulation

    if is_project(path) and (target or ignore):
        raise InputError("--target and --ignore are for tables, and {file} is a project.", file=path.name)
    opened = open_file(path, target, ignore, task)
    document = opened.document
    if task and task != document.task:
        document = document.with_formulation(first_formulation(task))
    return opened._replace(document=_configured(document, **settings))


def _configured(
    document: "Document", kernel: str | None, scale: str, class_weight: str | None, **numbers: Any
) -> "Document":
    given = {name: value for name, value in numbers.items() if value is not None}
    if "nu" in given and document.task != "detect":
        document = document.with_formulation("nu_svc" if document.task == "classify" else "nu_svr")
    if scale != "auto" and document.standardise != (scale == "standard"):
        document = replace(document, standardise=scale == "standard").derive()
    if kernel and kernel.lower() != document.settings.kernel.name:
        document = document.with_kernel(kernel.lower())
    if class_weight:
        document = replace(document, balanced=class_weight == "balanced")
    used = document.settings.form.parameters + document.settings.kernel.form.parameters + ("multiclass",)
    return document.tune(**{name: value for name, value in given.items() if name in used})
