"""From data and settings to a model: pose each machine's problem, solve them in slices, gather the result."""

import math
import time
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from svmstudio.engine import state as states
from svmstudio.engine.arrays import Floats, Indices, Matrix, is_sparse, plain
from svmstudio.engine.expansion import pairwise
from svmstudio.engine.gram import Weights
from svmstudio.engine.model import Model
from svmstudio.engine.multiclass import REST, contests
from svmstudio.engine.problems import Settings, nu_limit
from svmstudio.engine.solver import Data, Solution, Solver
from svmstudio.engine.starts import Change, cold_start, warm_start
from svmstudio.engine.threads import CORES, share
from svmstudio.errors import InputError

_CAUSES = {
    states.RUNNING: "The solver was stopped before it had finished.",
    states.OUT_OF_STEPS: "The solver reached its limit of steps. Scale the data, or lower C.",
    states.OUT_OF_PRECISION: "Floating-point precision ran out. Scale the data, or lower C, gamma or the degree.",
}
_NO_MARGIN = "The classes overlap too much to leave any margin at this nu. Raise nu."
NOT_POSITIVE = (
    "The kernel is not positive on this data, so there is no margin and the optimum may be only a local one. "
    "Try a smaller gamma, or another kernel."
)
FLAT = {
    "classify": "No boundary of this kernel does better than none: w = 0, and f is the same everywhere.",
    "detect": "The points surround the origin, so this kernel has no envelope for them: w = 0. Try the Gaussian one.",
}


@dataclass(frozen=True, eq=False)
class Fit:
    """A model with what is known of its training, from which a later fit can start."""

    settings: Settings
    X: Matrix
    y: Floats | Indices
    weights: Floats
    data: Data
    classes: Indices  # The values of y that have weight, which the model numbers from 0.
    solutions: tuple[Solution, ...]

    @cached_property
    def model(self) -> Model:
        rows, values = zip(*(solution.support for solution in self.solutions), strict=True)
        if len(rows) == 1:
            support, weights = rows[0], Weights.single(values[0])
        else:
            machines = np.repeat(np.arange(len(rows)), [len(used) for used in rows])
            every = np.concatenate(rows)
            order = np.argsort(every, kind="stable")
            support, firsts = np.unique(every[order], return_index=True)
            weights = Weights(np.append(firsts, len(every)), machines[order], np.concatenate(values)[order])
        settings = self.settings
        vectors = np.empty((0, 0)) if settings.kernel.name == "precomputed" else self.X[support]
        intercepts = np.array([solution.intercept for solution in self.solutions])
        if settings.form.task == "detect":  # A point on the envelope is inside it, whichever way f rounds.
            intercepts += min(1e-10 * abs(intercepts[0]), settings.tolerance / 1000)
            if self.is_flat(0):  # Then every point is on it.
                intercepts += self._rounding(0) * 4
        return Model(
            settings.form.task,
            settings.kernel,
            vectors,
            support,
            weights,
            intercepts,
            self.data.centre,
            len(self.classes),
            settings.multiclass,
        )

    @property
    def sides(self) -> list[tuple[int, int]]:
        """Each machine's negative and positive value of y."""
        return _sides(self.classes, self.settings)

    @property
    def finished(self) -> bool:
        return all(solution.outcome != states.RUNNING for solution in self.solutions)

    @property
    def converged(self) -> bool:
        return self.trouble is None

    @cached_property
    def trouble(self) -> str | None:
        """Why the fit has not converged."""
        for solution in self.solutions:
            if solution.outcome != states.RUNNING and not solution.has_margin:
                return _NO_MARGIN
            if not solution.converged:
                return _CAUSES[solution.outcome]
        return None

    def is_flat(self, machine: int) -> bool:
        """Whether that machine's w is 0 to rounding, so that its f is the same everywhere."""
        point, task = self.solutions[machine].point, self.settings.form.task
        if task == "regress":
            return not len(self.model.support)
        # Every point may lie on an envelope, so there it takes w·Φ(x) = 0, and not only the same f at each.
        reach = np.abs(point.f).max() if task == "detect" else np.ptp(point.f)
        return self.finished and bool(reach <= self._rounding(machine))

    def _rounding(self, machine: int) -> float:
        point = self.solutions[machine].point
        size = float(np.abs(point.beta).max()) * float(np.abs(self.data.diagonal).max())
        return max(1e-13 * size, 20 * float(point.drift) ** 0.5)

    @property
    def warning(self) -> str | None:
        """What makes a converged fit of little use, if anything does."""
        if self.indefinite:
            return NOT_POSITIVE
        return FLAT.get(self.settings.form.task) if len(self.solutions) == 1 and self.is_flat(0) else None

    @cached_property
    def indefinite(self) -> bool:
        """Whether a sample of the support vectors shows that the kernel is not positive semi-definite."""
        if self.settings.kernel.surely_positive:
            return False
        sample = self.model.support[:: len(self.model.support) // 48 + 1].copy()
        count = len(sample)
        if count < 2:
            return False
        gram = pairwise(self.data.code, self.data.rows, sample, self.data.rows, sample)
        # Only directions with Σβ = 0 are open to the solver.
        centred = gram - gram.mean(axis=0) - gram.mean(axis=1)[:, None] + gram.mean()
        return bool(np.linalg.eigvalsh(centred)[0] < -1e-7 * count * np.abs(gram).max())


class Training:
    """A fit in progress. X must be finite float64, and a sparse X canonical CSR.

    For classification y holds whole numbers. `origin` gives, for each row, the row of `previous`
    that it continues, or −1; no two continue the same one, and by default rows match by position.
    A fit keeps X and y, so an edit must be made on a copy. `crowded` says that other fits keep
    the other cores busy, so that this one should not wait for their help. `rough` allows float32
    where the tolerance does: it is for those who use the model, and do not show the solver's own f.
    """

    def __init__(
        self,
        settings: Settings,
        X: Matrix,
        y: Floats | Indices | None = None,
        weights: Floats | None = None,
        previous: Fit | None = None,
        origin: Indices | None = None,
        crowded: bool = False,
        rough: bool = False,
    ) -> None:
        count = X.shape[0]
        self._settings, self._X = settings, X
        self._y = np.zeros(count) if y is None else y
        self._weights = np.ones(count) if weights is None else weights
        self._used = np.arange(count) if weights is None else np.flatnonzero(weights > 0)
        if not len(self._used):
            raise InputError("There is no row to learn from: the data is empty, or every sample weight is zero.")
        self._classes = np.empty(0, np.int64)
        self._sides: list[tuple[int, int]] = [(REST, REST)]
        if settings.form.task == "classify":
            self._plan_contests()
        if previous and not _can_continue(previous, settings, X):
            previous = None
        self._data = Data.of(settings, X, rough=rough)
        self._earlier: dict[tuple[int, int], Solution] = {}
        if previous:
            self._change = _change(previous, X, origin)
            self._earlier = dict(zip(_sides(previous.classes, previous.settings), previous.solutions, strict=True))
        self._side_by_side = crowded or len(self._sides) >= 2 * CORES
        self._solvers: dict[int, Solver] = {}
        self._solutions: list[Solution | None] = [None] * len(self._sides)
        if previous and len(self._sides) > 1 and settings.multiclass == "ovo":
            self._keep_untouched(previous)

    def _keep_untouched(self, previous: Fit) -> None:
        """Where points have only moved, the machines between the other classes stay as they are."""
        same = (
            previous.settings == self._settings
            and previous.converged
            and np.array_equal(self._change.origin, np.arange(len(previous.y)))
            and np.array_equal(previous.y, self._y)
            and np.array_equal(previous.weights, self._weights)
        )
        if same:
            touched = set(self._y[~self._change.unmoved].tolist())
            self._solutions = [self._earlier[sides] if touched.isdisjoint(sides) else None for sides in self._sides]
            if self._settings.kernel.form.is_linear:  # Their intercepts are measured from the earlier centre.
                self._data = Data.of(self._settings, self._X, previous.data.centre)

    def _plan_contests(self) -> None:
        labels = plain(self._y[self._used], np.int64)
        self._classes = np.flatnonzero(np.bincount(labels))
        if len(self._classes) < 2:
            raise InputError("Classification needs at least two classes, and the data has only one class with weight.")
        self._sides = _sides(self._classes, self._settings)
        if self._settings.multiclass == "ovo" and len(self._classes) > 2:
            self._by_class = {label: self._used[labels == label] for label in self._classes.tolist()}
        if self._settings.formulation == "nu_svc":
            limit = nu_limit(np.bincount(labels, self._weights[self._used])[self._classes], self._settings.multiclass)
            if self._settings.nu > limit * (1 + 1e-12):
                raise InputError(
                    "nu = {nu:g} is infeasible: with classes of these sizes it can be at most {limit:.6g}.",
                    nu=self._settings.nu,
                    limit=limit,
                )

    def _solver(self, machine: int) -> Solver:
        if machine in self._solvers:
            return self._solvers[machine]
        negative, positive = self._sides[machine]
        members = self._used
        if negative != REST and len(self._classes) > 2:
            members = np.concatenate((self._by_class[negative], self._by_class[positive]))
        y = self._y[members]
        targets = plain(y) if positive == REST else (y == positive) * 2.0 - 1.0
        settings, data = self._settings, self._data
        problem = settings.form.pose(settings, targets, self._weights[members])
        if old := self._earlier.get(self._sides[machine]):
            start = warm_start(settings, problem, data, members, old, self._change)
        else:
            start = cold_start(problem, data, members)
        self._solvers[machine] = Solver(settings, data, members, problem, start, not self._side_by_side)
        return self._solvers[machine]

    def advance(self, seconds: float) -> bool:
        """Work for about so long; return whether every machine has ended."""
        deadline = time.perf_counter() + seconds
        waiting = [machine for machine, solution in enumerate(self._solutions) if solution is None]

        def task(index: int) -> None:
            machine = waiting[index]
            if (index == 0 or time.perf_counter() < deadline) and self._solver(machine).advance(deadline):
                self._solutions[machine] = self._solvers.pop(machine).solution()

        # Small warm starts are mostly Python, over which two threads would only fight.
        slight = bool(self._earlier) and self._X.shape[0] < 400 * len(self._classes) and self._X.shape[1] <= 3
        share(task, len(waiting), self._side_by_side and not slight)
        return None not in self._solutions

    def run(self, seconds: float = math.inf) -> Fit:
        """Solve to the end, or for so long. Ctrl-C is felt between slices."""
        deadline = time.perf_counter() + seconds
        while not self.advance(min(0.1, seconds)) and time.perf_counter() < deadline:
            pass
        return self.result()

    def result(self) -> Fit:
        """Return the fit as it stands, finished or not."""
        solutions = (solution or self._solver(k).solution() for k, solution in enumerate(self._solutions))
        return Fit(self._settings, self._X, self._y, self._weights, self._data, self._classes, tuple(solutions))


def _sides(classes: Indices, settings: Settings) -> list[tuple[int, int]]:
    """Return each machine's (negative, positive) value of y."""
    labels = [*classes.tolist(), REST]
    return [(labels[a], labels[b]) for a, b in contests(len(classes), settings.multiclass)] or [(REST, REST)]


def _can_continue(previous: Fit, settings: Settings, X: Matrix) -> bool:
    old = previous.settings
    return (
        (old.formulation, old.kernel.name) == (settings.formulation, settings.kernel.name)
        and previous.X.shape[1] == X.shape[1]
        and all(solution.outcome != states.OUT_OF_PRECISION for solution in previous.solutions)
    )


def _change(previous: Fit, X: Matrix, origin: Indices | None) -> Change:
    count = X.shape[0]
    if origin is None:
        origin = np.arange(count)
        origin[previous.X.shape[0] :] = -1
    unmoved = np.zeros(count, bool)
    if not (is_sparse(X) or is_sparse(previous.X) or previous.settings.kernel.name == "precomputed"):
        unmoved = (origin >= 0) & ~((previous.X.take(origin, axis=0) != X) @ np.ones(X.shape[1], bool))
    return Change(previous.settings, previous.X, origin, unmoved)
