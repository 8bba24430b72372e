"""A head start for large linear problems, by coordinate descent on the dual with an explicit w.

A step costs one row's entries, where a round of the block solver costs every row's. The constraint
on Σβ is met by the method of multipliers. The block solver always has the last word: it checks the
result, and finishes it if need be.
"""

from typing import NamedTuple

import numpy as np

from svmstudio.engine.arrays import Floats, Indices
from svmstudio.engine.jit import jit
from svmstudio.engine.lanes import prefetch
from svmstudio.engine.problems import Problem, make_feasible
from svmstudio.engine.rows import Rows, add_row, row_dot

_MOST_PASSES = 1000
# With this few free variables, exact steps on one block are faster than more passes.
_FEW = 500
# The penalty on the error in Σβ, relative to the mean ‖x‖².
_STIFFNESS = 0.1
# A bounded variable is dropped when its gradient is this share of the last pass's extreme, the safe way.
_DROP = 0.3
_LINEAR, _BOUND, _BETA, _GRADIENT = range(4)


class _Progress(NamedTuple):
    active: int  # Variables still visited; the others are at a bound, and far from leaving it.
    total: float  # Σβ less its target.
    intercept: float
    high: float  # The largest gradient that can rise, and the least that can fall.
    low: float
    free: int


class Descent:
    """Call `step` until it returns true."""

    def __init__(self, rows: Rows, members: Indices, problem: Problem, beta: Floats, tolerance: float) -> None:
        self._rows, self._problem, self._tolerance = rows, problem, tolerance
        self._ids = np.tile(members, len(beta))
        self._table = np.column_stack([part.ravel() for part in (problem.linear, problem.bound, beta, problem.linear)])
        self._order = np.arange(beta.size)
        self._w = _combine(rows, self._ids, beta.ravel())
        self._stiffness = _STIFFNESS * float(rows.squares[members].mean()) + 1e-100
        self._progress = _Progress(beta.size, 0.0, 0.0, np.inf, -np.inf, 0)
        self._visits = 0

    def step(self) -> bool:
        """Visit each active variable once, in random order; return whether the block solver should take over."""
        before, count = self._progress, len(self._order)
        _shuffle(self._order[: before.active], self._visits)
        now = _Progress(*_sweep(self._rows, self._ids, self._table, self._order, self._w, self._stiffness, *before[:5]))
        self._visits += before.active + 500
        gap = now.high - now.low
        if gap < self._tolerance / 2 and before.active < count:
            now = now._replace(active=count, high=np.inf, low=-np.inf)
        self._progress = now
        few_free = now.free < _FEW and gap < 0.5
        return few_free or now.high - now.low < self._tolerance / 2 or self._visits > _MOST_PASSES * count

    @property
    def intercept(self) -> float:
        return self._progress.intercept

    def beta(self) -> Floats:
        beta, gradient = (self._table[:, column].reshape(self._problem.bound.shape) for column in (_BETA, _GRADIENT))
        return make_feasible(self._problem, beta, gradient, spread=True)


@jit
def _combine(rows: Rows, ids: Indices, beta: Floats) -> Floats:
    w = np.zeros(rows.width)
    for k in range(len(ids)):
        if beta[k]:
            add_row(rows, ids[k], beta[k], w)
    return w


@jit
def _shuffle(order: Indices, seed: int) -> None:
    bits = np.uint64(seed)
    for k in range(len(order) - 1, 0, -1):
        bits = bits * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
        other = (bits >> np.uint64(32)) * np.uint64(k + 1) >> np.uint64(32)
        order[k], order[other] = order[other], order[k]


@jit
def _sweep(
    rows: Rows,
    ids: Indices,
    table: Floats,
    order: Indices,
    w: Floats,
    stiffness: float,
    active: int,
    total: float,
    intercept: float,
    last_high: float,
    last_low: float,
) -> tuple[int, float, float, float, float, int]:
    high, low, kept, free = 0.0, 0.0, 0, 0
    for k in range(active):
        if k + 12 < active:  # Each visit lands somewhere new in memory: ask for it in three stages.
            prefetch(ids, order[k + 12])
            prefetch(table, 4 * order[k + 12])
            prefetch(rows.starts, ids[order[k + 8]])
            prefetch(rows.squares, ids[order[k + 8]])
            row = ids[order[k + 4]]
            for at in range(rows.starts[row], min(rows.starts[row + 1], rows.starts[row] + 128), 8):
                prefetch(rows.values, at)
                prefetch(rows.columns, at)
        variable = order[k]
        row, bound, beta = ids[variable], table[variable, _BOUND], table[variable, _BETA]
        gradient = table[variable, _LINEAR] - row_dot(rows, row, w) - intercept - stiffness * total
        table[variable, _GRADIENT] = gradient
        rises, falls = beta < max(bound, 0.0), beta > min(bound, 0.0)
        if (not falls and gradient < _DROP * last_low) or (not rises and gradient > _DROP * last_high):
            continue
        order[k], order[kept] = order[kept], variable
        kept += 1
        free += rises and falls
        high, low = max(high, gradient if rises else 0.0), min(low, gradient if falls else 0.0)
        value = min(max(beta + gradient / (rows.squares[row] + stiffness), min(bound, 0.0)), max(bound, 0.0))
        if value != beta:
            add_row(rows, row, value - beta, w)
            total += value - beta
            table[variable, _BETA] = value
    return kept, total, intercept + stiffness * total, high, low, free
