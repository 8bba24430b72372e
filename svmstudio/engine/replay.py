"""A solve from the cold start, one step at a time, by the solver's own steps on one block.

The steps are deterministic, so any of them is reached by running again: nothing is stored for each.
"""

from dataclasses import dataclass, replace

import numpy as np

from svmstudio.engine import smo
from svmstudio.engine.arrays import Floats, Indices
from svmstudio.engine.block import MOST, Block, thread_block
from svmstudio.engine.expansion import pairwise
from svmstudio.engine.jit import jit
from svmstudio.engine.lanes import padded
from svmstudio.engine.problems import Problem, Settings
from svmstudio.engine.solver import Data, Solution, Solver, Start
from svmstudio.engine.starts import cold_start

MOST_VARIABLES = MOST
MOST_STEPS = 100_000


@dataclass(frozen=True, eq=False)
class Step:
    """What one step did. Variables are numbered as in a flattened β."""

    solution: Solution  # After it.
    before: Floats  # β
    gradient: Floats  # Before it.
    pair: tuple[int, int] | None  # The variables that rose and fell; None for the start, or for an exact step.
    curvature: float = 0.0


class Replay:
    def __init__(self, settings: Settings, data: Data, members: Indices, problem: Problem) -> None:
        self._settings, self._data, self._members, self.problem = replace(settings, max_pairs=0), data, members, problem
        rows = np.tile(members, len(problem.bound))
        self._size = size = len(rows)
        assert size <= MOST_VARIABLES
        self._gram = np.zeros((size, padded(size)))
        self._gram[:, :size] = pairwise(data.code, data.rows, rows, data.rows, rows)
        self._start = cold_start(problem, data, members).beta.ravel()
        self._gradient = problem.linear.ravel() - np.einsum("ij,j->i", self._gram[:, :size], self._start)
        # A ν-SVC's f is divided by its margin, and its errors with it.
        self._tolerance = settings.tolerance * (1e-3 if problem.rescaled else 1.0)
        self.length = self._advance(self._begin(), MOST_STEPS)[0]

    def _begin(self) -> Block:
        block, size, bound = (
            thread_block()._replace(gram=self._gram.reshape(-1)),
            self._size,
            self.problem.bound.ravel(),
        )
        block.beta[:size], block.gradient[:size] = self._start, self._gradient
        block.lower[:size], block.upper[:size] = np.minimum(bound, 0), np.maximum(bound, 0)
        block.group[:size] = (bound < 0) * (len(self.problem.totals) - 1)
        _prepare(block, size, len(self.problem.totals))
        return block

    def _advance(self, block: Block, steps: int) -> tuple[int, int, int]:
        return _take(block, self._size, len(self.problem.totals), self._tolerance, steps)

    def _solution(self, block: Block) -> Solution:
        problem, count = self.problem, len(self._members)
        beta = block.beta[: self._size].reshape(-1, count).copy()
        start = Start(beta, beta.sum(axis=0), problem.linear[0] - block.gradient[:count])
        # Allowed no step, the solver only works out the intercept and the violation.
        solver = Solver(self._settings, self._data, self._members, problem, start, alone=False)
        solver.advance(np.inf)
        return solver.solution()

    def solutions(self, numbers: list[int]) -> list[Solution]:
        """Return the solution after each of these rising numbers of steps."""
        block, found = self._begin(), []
        for more in np.diff(numbers, prepend=0).tolist():
            self._advance(block, more)
            found.append(self._solution(block))
        return found

    def step(self, number: int) -> Step:
        block = self._begin()
        self._advance(block, max(0, number - 1))
        before, gradient = block.beta[: self._size].copy(), block.gradient[: self._size].copy()
        _, i, j = self._advance(block, min(number, 1))
        if i < 0:
            return Step(self._solution(block), before, gradient, None)
        curvature = self._gram[i, i] + self._gram[j, j] - 2 * self._gram[i, j]
        return Step(self._solution(block), before, gradient, (i, j), float(curvature))


@jit
def _prepare(block: Block, size: int, groups: int) -> None:
    smo.prepare(block, size, groups)


@jit
def _take(block: Block, size: int, groups: int, tolerance: float, steps: int) -> tuple[int, int, int]:
    """Take up to so many steps; return how many, and the pair of the last one, or −1 and −1."""
    taken, pair = 0, (-1, -1)
    while taken < steps:
        kind, i, j = smo.take_step(block, size, groups, tolerance)
        if kind == smo.DONE:
            break
        if kind != smo.IDLE:
            taken, pair = taken + 1, (i, j)
    return taken, pair[0], pair[1]
