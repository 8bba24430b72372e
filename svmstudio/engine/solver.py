"""One dual problem, solved in slices during which the GIL is released."""

import time
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from svmstudio.engine import state as states
from svmstudio.engine.arrays import Floats, Indices, Matrix
from svmstudio.engine.block import thread_block
from svmstudio.engine.descent import Descent
from svmstudio.engine.gram import value_cost
from svmstudio.engine.jit import is_compiled
from svmstudio.engine.problems import Problem, Settings
from svmstudio.engine.program import assemble
from svmstudio.engine.rough import AIM, SHARE, Rough
from svmstudio.engine.rounds import advance
from svmstudio.engine.rows import Rows, choose_centre, out_of_range, pack, self_similarity
from svmstudio.engine.threads import CORES, WORTH_SHARING, enlist
from svmstudio.engine.updates import SLICE, assist

_SLICE_SECONDS = 0.02


class Data(NamedTuple):
    """Training rows as the solver reads them. The machines of one fit share it."""

    rows: Rows
    code: Floats
    diagonal: Floats
    centre: Floats
    rough: Rough | None

    @classmethod
    def of(cls, settings: Settings, X: Matrix, centre: Floats | None = None, rough: bool = False) -> Data:
        kernel, features = settings.kernel, X.shape[1]
        if centre is None:
            centre = choose_centre(kernel, X, balanced=settings.form.task != "detect")
        rows, code = pack(kernel, X, centre), assemble(kernel, features)
        return cls(rows, code, self_similarity(kernel, rows, features), centre, Rough.of(code, rows) if rough else None)


class Start(NamedTuple):
    """A feasible β, with any pair such that f = K·basis: the nearer the basis is to β, the less is recomputed."""

    beta: Floats
    basis: Floats
    f: Floats
    drift: float = 0.0  # The square of the rounding error that f may hold.


@dataclass(frozen=True, eq=False)
class Solution:
    members: Indices  # The rows of the data that the problem is on.
    problem: Problem
    point: Start
    levels: Floats  # Each group's gradient at its free variables.
    outcome: int
    pairs: int
    gap: float  # The slope of the best pair, when the solver last looked.

    @property
    def converged(self) -> bool:
        return self.outcome == states.CONVERGED

    @property
    def half_width(self) -> float:
        """For a ν form, the margin or the tube's half-width that it found, in the units of the dual."""
        return float(self.levels[-1] - self.levels[0]) / (2 if self.problem.rescaled else -2)

    @property
    def scale(self) -> float:
        """What turns β into the model's coefficients."""
        return 1 / self.half_width if self.problem.rescaled and self.has_margin else 1.0

    @property
    def has_margin(self) -> bool:
        return not self.problem.rescaled or self.half_width > 100 * self.point.drift**0.5 + 1e-150

    @property
    def coefficients(self) -> Floats:
        beta = self.point.beta
        return (beta[0] if len(beta) == 1 else beta[0] + beta[1]) * self.scale

    # A machine that an edit leaves alone keeps its solution, so what is gathered from each is worked out once.

    @cached_property
    def support(self) -> tuple[Indices, Floats]:
        """The support vectors' rows of the data, and their coefficients."""
        coefficients = self.coefficients
        (used,) = coefficients.nonzero()
        return self.members[used], coefficients[used]

    @cached_property
    def bounded(self) -> Indices:
        """The rows of the data that have a variable at its far bound."""
        return self.members[(self.point.beta == self.problem.bound).any(axis=0)]

    @cached_property
    def intercept(self) -> float:
        return float(self.levels[0] + self.levels[-1]) / 2 * self.scale + self.problem.offset


class Solver:
    """Call `advance` until it returns true. It may move between threads, but runs on one at a time."""

    def __init__(
        self, settings: Settings, data: Data, members: Indices, problem: Problem, start: Start, alone: bool
    ) -> None:
        """`alone` says that no other solver runs beside this one, so the cores and the cache are all its own."""
        self._settings, self._data, self._members, self._problem = settings, data, members, problem
        self._alone = alone
        self._descent: Descent | None = None
        may_be_rough = settings.max_pairs < 0 and data.rough and data.rough.suits(problem, members, settings.tolerance)
        self._rough = data.rough if may_be_rough else None
        large = len(members) >= 2000 and data.rows.width > 8
        if large and settings.kernel.form.is_linear and len(problem.totals) == 1 and settings.max_pairs < 0:
            self._descent = Descent(data.rows, members, problem, start.beta, settings.tolerance)
        else:
            self._begin(start)

    def _begin(self, start: Start, pairs: int = 0) -> None:
        settings, data, members, problem, alone = self._settings, self._data, self._members, self._problem, self._alone
        count, linear = len(members), settings.kernel.form.is_linear
        cost = value_cost(data.code, data.rows)
        room = int(settings.cache_megabytes * 2**20 / 8 / (1 if alone else CORES))
        cache = np.empty(0 if linear or count <= 256 else min(room, (count + 32) ** 2))
        values = {
            "groups": len(problem.totals),
            "rescaled": problem.rescaled,
            "linear": linear,
            # Rows that come back have to be computed again, which loses when all would have stayed in the cache.
            "shrinking": settings.shrinking and not (cost > 2 and len(cache) * (2 if self._rough else 1) >= count**2),
            "max_pairs": settings.max_pairs if settings.max_pairs >= 0 else 500_000 + 5_000 * count,
            "helped": alone and CORES > 1 and count * 300 * cost > WORTH_SHARING,
            "tolerance": settings.tolerance * (AIM if self._rough else 1),
            "cost": cost,
            "drift": start.drift,
            "most_drift": (SHARE * settings.tolerance) ** 2 if self._rough else np.inf,
            "pairs": pairs,
            "leeway": settings.leeway,
        }
        status = np.array([tuple(values.get(name, 0) for name in states.STATUS.names or ())], states.STATUS)
        self._status = status[0]
        self._state = states.new_state(
            status,
            members,
            problem.linear,
            problem.bound,
            start.beta,
            data.diagonal,
            self._rough.errors if self._rough else np.empty(0),
            start.basis,
            start.f,
            data.rows.width if linear else 0,
            cache,
        )

    def advance(self, deadline: float) -> bool:
        """Work until about that time of `time.perf_counter`; return whether the solve has ended."""
        while self._descent:
            if self._descent.step():
                self._begin_at(self._descent.beta())
                self._descent = None
            elif time.perf_counter() >= deadline:
                return False
        code, rows, state, block = self._data.code, (self._rough or self._data).rows, self._state, thread_block()
        status, turn = self._status, int(state.board[SLICE])
        try:
            if status["helped"] and is_compiled(advance):  # Nobody should spin through a compilation.
                enlist(partial(assist, code, rows, state, block.gram, turn))
            while True:
                # Python hears Ctrl-C only between compiled calls.
                advance(code, rows, state, block, 1e9 * min(_SLICE_SECONDS, max(0.001, deadline - time.perf_counter())))
                if status["outcome"] != states.RUNNING or time.perf_counter() >= deadline:
                    break
        finally:
            state.board[SLICE] = turn + 1
        if status["outcome"] == states.OUT_OF_RANGE:
            raise out_of_range()
        if self._rough and status["outcome"] != states.RUNNING:
            return self._review(self._rough)
        return status["outcome"] != states.RUNNING

    def _review(self, rough: Rough) -> bool:
        """Return whether a solve in float32 can stand. If not, begin again from its β, in float64."""
        found, self._rough = self.solution(), None
        beta, basis, f, drift = found.point
        error = rough.sampled_error(self._data.code, self._members, basis, f) if found.converged else np.inf
        if error <= SHARE * self._settings.tolerance:
            self._status["drift"] = max(drift, error**2)
            return True
        self._begin_at(beta, found.pairs)
        return False

    def _begin_at(self, beta: Floats, pairs: int = 0) -> None:
        zeros = np.zeros(len(self._members))
        self._begin(Start(beta, zeros, zeros), pairs)

    def solution(self) -> Solution:
        """Return the point reached, which is feasible at any time."""
        if self._descent:
            self._begin_at(self._descent.beta())
        beta, basis, f, levels = states.read_state(self._state, len(self._members))
        if self._descent:
            levels[:] = self._descent.intercept
        status = self._status
        point = Start(beta, basis, f, float(status["drift"]))
        return Solution(
            self._members,
            self._problem,
            point,
            levels,
            int(status["outcome"]),
            int(status["pairs"]),
            float(status["gap"]),
        )
