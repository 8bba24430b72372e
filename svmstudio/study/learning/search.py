"""A cross-validated search over the learner's main parameter, such as C, and the kernel's own parameter."""

import math
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import numpy as np

from svmstudio.engine.arrays import Floats
from svmstudio.engine.kernels import default_gamma
from svmstudio.engine.problems import nu_limit
from svmstudio.engine.threads import CORES
from svmstudio.errors import InputError
from svmstudio.study.dataset import Dataset
from svmstudio.study.learners.table import parameters_of
from svmstudio.study.learning import evaluation
from svmstudio.study.learning.method import Method, never
from svmstudio.study.learning.sweep import Fold, Outcome, Step, Sweep, run_sweep


@dataclass(frozen=True)
class Axis:
    name: str
    values: tuple[float, ...]  # Rising.


C_AXIS = Axis("C", tuple(2.0**k for k in range(-5, 16, 2)))
GAMMA_AXIS = Axis("gamma", tuple(2.0**k for k in range(-15, 4, 2)))
DEGREE_AXIS = Axis("degree", (2, 3, 4, 5))
_FIRST_AXES = (
    C_AXIS,
    Axis("penalty", tuple(2.0**k for k in range(-13, 8, 2))),
    Axis("depth", (1, 2, 3, 4, 5, 6, 8, 10, 14, 20, 30)),
)
_NU_SHARES = (0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)  # Of the largest feasible ν.


@dataclass(frozen=True)
class Cell:
    parameters: dict[str, float]
    score: float  # The mean of the folds'.
    spread: float  # Their standard deviation.
    folds: tuple[float, ...]
    converged: bool

    @property
    def merit(self) -> tuple[float, ...]:
        """What cells are ranked by: convergence, then the score, then simplicity."""
        simplicity = (value if name in ("nu", "penalty") else -value for name, value in self.parameters.items())
        return self.converged, round(self.score, 10), *simplicity


def best(cells: Iterable[Cell]) -> Cell:
    """Return the highest score, and of equal ones the simplest model. An unconverged cell wins only among its like."""
    return max(cells, key=lambda cell: cell.merit)


class Search:
    """Making one is quick, and refuses what cannot be searched. `axes` replaces the default ones."""

    def __init__(
        self,
        method: Method,
        dataset: Dataset,
        folds: int = 5,
        seed: int = 0,
        weights: Floats | None = None,
        *,
        axes: Sequence[Axis] | None = None,
        metric: str | None = None,
    ) -> None:
        if method.settings.form.task == "detect":
            raise InputError(
                "Anomaly detection has no right answers, and so no score to tune. Set nu to the share of outliers "
                "that you expect."
            )
        method.check_task(dataset)
        self.method, self.dataset, self._weights = method, dataset, weights
        self.folds = evaluation.folds(dataset, folds, seed)
        self.axes = tuple(axes or self._default_axes())
        self.metric = metric or evaluation.main_metric(dataset)
        self.baseline = evaluation.baseline(dataset, self.metric)

    def __len__(self) -> int:
        return math.prod(len(axis.values) for axis in self.axes)

    def method_of(self, cell: Cell) -> Method:
        return self.method.with_parameters(cell.parameters)

    def _default_axes(self) -> list[Axis]:
        settings = self.method.settings
        own = parameters_of(settings)
        first = next((axis for axis in _FIRST_AXES if axis.name in own), None)
        if first is None and "nu" not in own:
            raise InputError("This learner has no parameter that trades fit against simplicity, so nothing to tune.")
        first = first or self._nu_axis()
        # The coef0 of the correlation kernel only multiplies it, as C does.
        return [first, DEGREE_AXIS] if "degree" in own else [first, GAMMA_AXIS] if "gamma" in own else [first]

    def _nu_axis(self) -> Axis:
        limit = 1.0
        for train, _ in self.folds:
            rows = self.dataset.take(train)
            weights = self.method.row_weights(rows, None if self._weights is None else self._weights[train])
            sizes = np.bincount(rows.y, weights)
            limit = min(limit, nu_limit(sizes[sizes > 0], self.method.settings.multiclass))
        return Axis("nu", tuple(float(f"{share * limit:.2g}") for share in _NU_SHARES))

    def _sweeps(self, fold: Fold) -> list[Sweep]:
        """One for each value of the kernel's parameter, those near its default first.

        A sweep climbs from the likeliest C, and then descends from it.
        """
        first, *others = self.axes
        guesses = {"C": 1.5, "nu": 0.3, "penalty": 0.6, "degree": 2.9}
        guesses |= {"gamma": default_gamma(fold.settings.kernel.name, fold.X)}

        def nearest_first(axis: Axis) -> list[int]:
            distances = np.log(np.maximum(axis.values, 1e-300)) - math.log(guesses.get(axis.name, 1.0))
            return np.argsort(np.abs(distances), kind="stable").tolist()

        count, start = len(first.values), nearest_first(first)[0]
        path = [(start, None), *((k, k - 1) for k in range(start + 1, count))]
        path += [(k, k + 1) for k in reversed(range(start))]
        kernels = [{axis.name: axis.values[k]} for axis in others for k in nearest_first(axis)] or [{}]
        sweeps = []
        for base, own in zip(range(0, len(self), count), kernels, strict=True):
            steps = (
                Step(base + k, {first.name: first.values[k], **own}, None if after is None else base + after)
                for k, after in path
            )
            sweeps.append(Sweep(tuple(steps), self.metric))
        return sweeps

    def run(
        self,
        on_cell: Callable[[Cell], None] = lambda _: None,
        cancelled: Callable[[], bool] = never,
        seconds: float = math.inf,
        scheduler: str | None = None,
    ) -> list[Cell]:
        """Return the cells that were finished when the search ended, was cancelled or ran out of time, in grid order.

        `on_cell` is called from worker threads, one call at a time; any thread may call `cancelled`.
        """
        from joblib import Parallel, delayed

        deadline = time.time() + seconds
        folds = []
        for number, rows in enumerate(self.folds):
            if cancelled():
                return []
            folds.append(Fold.of(number, self.method, self.dataset, rows, self._weights))
        sweeps = self._sweeps(folds[0])
        tally, ended = _Tally(sweeps, len(folds), on_cell), threading.Event()
        shared: dict[str, Any] = {"cancelled": lambda: ended.is_set() or cancelled(), "report": tally.add}
        groups = len(folds) if scheduler else min(CORES, len(folds))
        task = delayed(run_sweep)
        tasks = (
            task(sweep, *folds[k::groups], deadline=deadline, **({} if scheduler else shared))
            for sweep in sweeps
            for k in range(groups)
        )
        try:
            with _workers(scheduler, folds):
                for outcomes in Parallel(return_as="generator_unordered", batch_size=1, pre_dispatch="all")(tasks):
                    for outcome in outcomes if scheduler else ():
                        tally.add(outcome)
                    if scheduler and cancelled():
                        break
        finally:
            ended.set()  # After an error or Ctrl-C, no thread works on.
        return sorted(tally.cells, key=lambda cell: tuple(cell.parameters.values()))


class _Tally:
    """Gathers outcomes from any thread, and makes a cell once all its folds are in."""

    def __init__(self, sweeps: list[Sweep], folds: int, on_cell: Callable[[Cell], None]) -> None:
        self._parameters = {step.cell: step.parameters for sweep in sweeps for step in sweep.steps}
        self._outcomes: dict[int, list[Outcome]] = {cell: [] for cell in self._parameters}
        self._folds, self._on_cell, self._lock = folds, on_cell, threading.Lock()
        self.cells: list[Cell] = []

    def add(self, outcome: Outcome) -> None:
        with self._lock:
            outcomes = self._outcomes[outcome.cell]
            outcomes.append(outcome)
            if len(outcomes) == self._folds:
                scores = tuple(each.score for each in sorted(outcomes))
                converged = all(each.converged for each in outcomes)
                mean, spread = float(np.mean(scores)), float(np.std(scores))
                self.cells.append(Cell(self._parameters[outcome.cell], mean, spread, scores, converged))
                self._on_cell(self.cells[-1])


@contextmanager
def _workers(scheduler: str | None, folds: list[Fold]) -> Iterator[None]:
    """Point joblib at this machine's threads, or at a Dask cluster."""
    from joblib import parallel_config

    if not scheduler:
        with parallel_config("threading", n_jobs=CORES):
            yield
        return
    try:
        from distributed import Client
    except ImportError as error:
        raise InputError('A scheduler needs Dask. Install it with: pip install "svmstudio[cluster]"') from error
    try:
        client = Client(scheduler, timeout=10)
    except (OSError, ValueError) as error:
        raise InputError(
            "No Dask scheduler answers at {address}: {cause}. Check the address, such as tcp://host:8786.",
            address=scheduler,
            cause=str(error).rstrip("."),
        ) from error
    with client:
        if not client.nthreads():
            raise InputError("The Dask scheduler at {address} has no workers. Start some.", address=scheduler)
        with parallel_config("dask", n_jobs=-1, client=client, scatter=folds):
            yield
