"""The one door to training any learner."""

import math
import time
from dataclasses import replace
from importlib import import_module
from typing import Any

import numpy as np

from svmstudio.engine.arrays import Floats, Indices, Matrix
from svmstudio.engine.problems import Settings
from svmstudio.engine.training import Fit, Training
from svmstudio.errors import InputError
from svmstudio.study.learners.learnt import Examples, Learnt, Steps
from svmstudio.study.learners.table import Setup

AnyFit = Fit | Learnt


def load(settings: Setup) -> Any:
    """Import the learner's code, which can take a second. An SVM's is here already."""
    module, _, function = settings.form.steps.partition(":")
    return module and getattr(import_module(f"{__package__}.{module}"), function)


class Learning:
    """A fit in progress, driven like the engine's `Training`."""

    def __init__(self, examples: Examples) -> None:
        self._steps: Steps = load(examples.settings)(examples)
        self._last: Learnt | None = None

    def advance(self, seconds: float) -> bool:
        """Work for about so long; return whether the fit has ended."""
        deadline = time.perf_counter() + seconds
        for fit in self._steps:
            self._last = fit
            if fit.finished or time.perf_counter() >= deadline:
                break
        return bool(self._last and self._last.finished)

    def run(self, seconds: float = math.inf) -> Learnt:
        self.advance(seconds)
        return self.result()

    def result(self) -> Learnt:
        last = self._last = self._last or next(self._steps)
        # A chain of warm starts must not keep all its links alive.
        return replace(last, examples=replace(last.examples, earlier=None)) if last.examples.earlier else last


def start(
    settings: Settings,
    X: Matrix,
    y: Any,
    weights: Floats | None = None,
    previous: AnyFit | None = None,
    origin: Indices | None = None,
    crowded: bool = False,
    rough: bool = False,
) -> Training | Learning:
    """Begin to fit. The arguments are those of the engine's `Training`."""
    setup = Setup.of(settings)
    if setup.form.is_svm:
        earlier = previous if isinstance(previous, Fit) else None
        return Training(setup.as_svm(), X, y, weights, earlier, origin, crowded, rough)
    weights = np.ones(X.shape[0]) if weights is None else weights
    (rows,) = weights.nonzero()
    if not len(rows):
        raise InputError("There is no row to learn from: the data is empty, or every sample weight is zero.")
    classes, y = np.empty(0, np.int64), y[rows]
    if setup.form.task == "classify":
        classes, y = np.unique(y, return_inverse=True)
        if len(classes) < 2:
            raise InputError("Classification needs at least two classes, and the data has only one class with weight.")
    examples = Examples(setup.as_fitted(), X if len(rows) == X.shape[0] else X[rows], y, weights[rows], rows, classes)
    if isinstance(previous, Learnt) and _can_continue(previous.examples, examples):
        wanted, had = rows if origin is None else origin[rows], previous.examples.rows
        places = np.minimum(np.searchsorted(had, wanted), len(had) - 1)
        examples = replace(examples, earlier=(previous, np.where(had[places] == wanted, places, -1)))
    return Learning(examples)


def _can_continue(old: Examples, new: Examples) -> bool:
    same = old.settings.formulation == new.settings.formulation and old.X.shape[1] == new.X.shape[1]
    return same and np.array_equal(old.classes, new.classes)
