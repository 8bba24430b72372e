"""Edits of the comparison grid."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from svmstudio.engine.kernels import Kernel, default_gamma
from svmstudio.study.document import MAX_COMPARED, Document
from svmstudio.study.learners.table import LEARNERS, Setup, parameters_of, with_learner, with_parameters

_KERNELS = ("linear", "poly", "rbf", "laplacian", "rational", "sigmoid")


def _around(factor: float, usual: float) -> Callable[[float], Sequence[float]]:
    return lambda value: [(value or usual) * factor**power for power in range(-2, 4)]


# Six values of each parameter, given the one in use.
SWEEPS: dict[str, Callable[[float], Sequence[float]]] = {
    "C": _around(10, 1),
    "gamma": _around(4, 1),
    "penalty": _around(0.1, 0.1),
    "epsilon": _around(2, 0.1),
    "rate": _around(2, 0.1),
    "nu": lambda _: (0.02, 0.05, 0.1, 0.2, 0.4, 0.7),
    "degree": lambda _: (1, 2, 3, 4, 6, 9),
    "coef0": lambda _: (-1, 0, 0.5, 1, 2, 5),
    "depth": lambda _: (1, 2, 3, 4, 6, 12),
    "neurons": lambda _: (1, 2, 3, 5, 16, 50),
    "passes": lambda _: (1, 2, 3, 5, 20, 100),
    "steps": lambda _: (1, 3, 10, 30, 100, 1000),
}


def with_plots(document: Document, plots: Sequence[Setup], chosen: int | None = None) -> Document:
    """Fill the grid. By default, the model in use stays the chosen one if it is among them."""
    if chosen is None:
        chosen = plots.index(document.settings) if document.settings in plots else 0
    return replace(document, compared=tuple(plots), chosen=chosen, settings=plots[chosen])


def choose(document: Document, place: int) -> Document:
    return document if place == document.chosen else with_plots(document, document.plots, place)


def choose_next(document: Document) -> Document:
    return choose(document, (document.chosen + 1) % len(document.plots))


def add_plot(document: Document) -> Document:
    plots = document.plots
    return with_plots(document, (*plots, document.settings), len(plots)) if len(plots) < MAX_COMPARED else document


def remove_plot(document: Document) -> Document:
    rest = document.plots[: document.chosen] + document.plots[document.chosen + 1 :]
    return with_plots(document, rest, min(document.chosen, len(rest) - 1)) if rest else document


def sweep(document: Document, parameter: str) -> Document:
    values = SWEEPS[parameter](parameters_of(document.settings)[parameter])
    return with_plots(document, [with_parameters(document.settings, {parameter: value}) for value in values])


def kernels(document: Document) -> Document:
    rows = document.X[~document.held_out]
    own = (Kernel(name, default_gamma(name, rows), coef0=float(name == "poly")) for name in _KERNELS)
    return with_plots(document, [replace(document.settings, kernel=kernel) for kernel in own])


def learners(document: Document) -> Document:
    """One of each family that suits the data, beginning with the learner in use."""
    names = {document.settings.form.family: document.settings.formulation}
    for name, learner in LEARNERS.items():
        unsuited = name == "gradient_descent" or (learner.build == "spline" and document.X.shape[1] > 1)
        if learner.task == document.task and not unsuited:
            names.setdefault(learner.family, name)
    return with_plots(document, [with_learner(document.settings, name, document.width) for name in names.values()])


def opened(document: Document) -> Document:
    """Return the document with something to compare."""
    if document.compared:
        return document
    return learners(document) if document.task != "detect" else sweep(document, "nu")
