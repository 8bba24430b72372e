"""One task of a search: a few folds, one kernel, and every C or λ, each fit starting from its neighbour's solution."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from svmstudio.engine.arrays import Floats, Indices, Matrix
from svmstudio.engine.problems import Settings
from svmstudio.study.dataset import Dataset
from svmstudio.study.learners.table import has_one_optimum, with_parameters
from svmstudio.study.learners.training import AnyFit, start
from svmstudio.study.learning.evaluation import metrics
from svmstudio.study.learning.method import Method, never, solve
from svmstudio.study.progress import Cancelled


@dataclass(frozen=True, eq=False)
class Fold:
    """Prepared once, for all cells. The test rows went through the preparation that the training rows taught."""

    number: int
    settings: Settings
    X: Matrix
    y: Any
    weights: Floats | None
    test_X: Matrix
    test_y: Any

    @classmethod
    def of(
        cls, number: int, method: Method, dataset: Dataset, rows: tuple[Indices, Indices], weights: Floats | None
    ) -> Fold:
        train, test = rows
        ready = method.prepare(dataset.take(train), None if weights is None else weights[train])
        # R² is the same in any unit.
        test_X, test_y = ready.preparation.apply(dataset.X[test]), ready.preparation.targets(dataset.y[test])
        return cls(number, ready.settings, ready.X, ready.y, ready.weights, test_X, test_y)

    def score(self, fit: AnyFit, metric: str) -> float:
        model = fit.model
        predicted = model.decide(model.values(self.test_X))
        return metrics(model.task, self.test_y, fit.classes[predicted] if len(fit.classes) else predicted)[metric]


class Step(NamedTuple):
    cell: int
    parameters: dict[str, float]
    after: int | None  # The cell to start from.


class Outcome(NamedTuple):
    cell: int
    fold: int
    score: float
    converged: bool


class Sweep(NamedTuple):
    steps: tuple[Step, ...]
    metric: str

    def outcomes(self, folds: tuple[Fold, ...], stopped: Callable[[], bool]) -> Iterator[Outcome]:
        """The folds keep in step, so that cells finish one by one."""
        fits: dict[tuple[int | None, int], AnyFit] = {}
        for position, step in enumerate(self.steps):
            for fold in folds:
                settings = with_parameters(fold.settings, step.parameters)
                # Where there are several optima, the score must be that of the one a plain fit finds.
                previous = fits.get((step.after, fold.number)) if has_one_optimum(settings) else None
                training = start(settings, fold.X, fold.y, fold.weights, previous, crowded=True, rough=True)
                fit = fits[step.cell, fold.number] = solve(training, cancelled=stopped)
                yield Outcome(step.cell, fold.number, fold.score(fit, self.metric), fit.converged)
            needed = {later.after for later in self.steps[position + 1 :]}
            fits = {key: fit for key, fit in fits.items() if key[0] in needed}


def run_sweep(
    sweep: Sweep,
    *folds: Fold,
    deadline: float,
    cancelled: Callable[[], bool] = never,
    report: Callable[[Outcome], None] = lambda _: None,
) -> list[Outcome]:
    """Return the outcomes that were reached by that `time.time()`, and report each at once."""
    reached = []
    try:
        for outcome in sweep.outcomes(folds, lambda: cancelled() or time.time() >= deadline):
            reached.append(outcome)
            report(outcome)
    except Cancelled:
        pass
    return reached
