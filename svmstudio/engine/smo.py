"""Sequential minimal optimisation on a block, with the second-order choice of pair of Fan, Chen and Lin."""

import numpy as np

from svmstudio.engine.block import BARRED, Block, mark, move, padded
from svmstudio.engine.jit import inline, inner
from svmstudio.engine.lanes import LANES, best_tag, fma, load, maximum, splat, store, tag
from svmstudio.engine.newton import newton_cost, newton_step

# The exact step also ends a solve when it is this cheap, in nanoseconds, so that small problems are exact.
_POLISH = 40_000
# What a step was. IDLE is an exact step with fewer than two free variables, which does nothing.
DONE, PAIR, EXACT, IDLE = range(4)
# The entries of `block.pace`: the free variables; the least curvature; the nanoseconds spent in all, and on pairs
# since the last exact step; and whether the closing exact step has been taken.
_FREE, _FLAT, _WORK, _CREDIT, _POLISHED = range(5)


@inline
def _steepest(block: Block, stride: int, group: int) -> tuple[int, float]:
    """Return the group's variable that gains most by rising, and the slope of the best pair."""
    highest = lowest = splat(-np.inf)
    no_rise, no_fall = block.no_rise[group], block.no_fall[group]
    for k in range(0, stride, LANES):
        gradient = load(block.gradient, k)
        highest = maximum(highest, tag(gradient - load(no_rise, k), k))
        lowest = maximum(lowest, tag(fma(gradient, -1.0, 0.0 - load(no_fall, k)), k))
    i, j = best_tag(highest), best_tag(lowest)
    return i, (block.gradient[i] - no_rise[i]) - (block.gradient[j] + no_fall[j])


@inline
def _partner(block: Block, stride: int, i: int, flat: float) -> int:
    """Return the variable whose fall, with the rise of i, gains most: slope² / curvature."""
    best = splat(-np.inf)
    no_fall = block.no_fall[block.group[i]]
    for k in range(0, stride, LANES):
        slope = maximum(block.gradient[i] - load(block.gradient, k) - load(no_fall, k), 0.0)
        curvature = fma(load(block.gram, i * stride + k), -2.0, load(block.diagonal, k) + block.diagonal[i])
        best = maximum(best, tag(slope * slope / maximum(curvature, flat), k))
    return best_tag(best)


@inline
def _pair_step(block: Block, stride: int, i: int, j: int, flat: float) -> int:
    """Raise i and lower j by the best amount that their bounds allow; return the change in free variables."""
    curvature = block.diagonal[i] + block.diagonal[j] - 2 * block.gram[i * stride + j]
    step = min(block.upper[i] - block.beta[i], block.beta[j] - block.lower[j])
    step = min(step, (block.gradient[i] - block.gradient[j]) / max(curvature, flat))
    before = int(block.beta[i] > block.lower[i]) + int(block.beta[j] < block.upper[j])
    after = int(move(block, i, step)) + int(move(block, j, -step))
    for k in range(0, stride, LANES):
        change = load(block.gram, j * stride + k) - load(block.gram, i * stride + k)
        store(block.gradient, k, fma(step, change, load(block.gradient, k)))
    return after - before


@inner
def prepare(block: Block, size: int, groups: int) -> None:
    """Fill in what follows from the block's data."""
    stride = padded(size)
    for i in range(stride):
        for group in range(groups):
            block.no_rise[group, i] = block.no_fall[group, i] = BARRED
        if i >= size:
            block.gradient[i] = block.diagonal[i] = 0.0
    free, largest = 0, 0.0
    for i in range(size):
        for k in range(size, stride):
            block.gram[i * stride + k] = 0.0
        block.diagonal[i] = block.gram[i * stride + i]
        largest = max(largest, abs(block.diagonal[i]))
        free += mark(block, i)
    pace = block.pace
    pace[_FREE], pace[_FLAT] = free, max(1e-18 * largest, 1e-100)
    pace[_WORK] = pace[_CREDIT] = pace[_POLISHED] = 0.0


@inline
def take_step(block: Block, size: int, groups: int, tolerance: float) -> tuple[int, int, int]:
    """Take the next step, and return its kind; for a pair, also the variables that rose and fell."""
    stride, pace = padded(size), block.pace
    cost = newton_cost(int(pace[_FREE]))
    # Exact steps get as much time as pair steps, so that neither can waste more than half.
    if pace[_CREDIT] < cost:
        i, slope = 0, -np.inf
        for group in range(groups):
            candidate, steepness = _steepest(block, stride, group)
            if steepness > slope:
                i, slope = candidate, steepness
        if slope > tolerance:
            j = _partner(block, stride, i, pace[_FLAT])
            if not (block.gradient[i] - block.gradient[j] > 0 and block.no_fall[block.group[i], j] == 0):
                return DONE, -1, -1  # Only rounding is left.
            pace[_FREE] += _pair_step(block, stride, i, j, pace[_FLAT])
            pace[_WORK] += 50 + 0.3 * stride
            pace[_CREDIT] += 50 + 0.3 * stride
            return PAIR, i, j
        if pace[_POLISHED] or cost > _POLISH:
            return DONE, -1, -1
        pace[_POLISHED] = 1.0
    spent = newton_step(block, size, groups)
    pace[_WORK] += spent
    pace[_CREDIT] = pace[_FREE] = 0.0
    for k in range(size):
        pace[_FREE] += block.lower[k] < block.beta[k] < block.upper[k]
    return EXACT if spent else IDLE, -1, -1


@inner
def solve_block(block: Block, size: int, groups: int, tolerance: float, pairs: int) -> tuple[int, float]:
    """Take steps until no pair is steeper than the tolerance, or for so many pairs.

    Return the pairs taken and an estimate of the nanoseconds spent.
    """
    prepare(block, size, groups)
    taken = 0
    while taken < pairs and block.pace[_WORK] < 2e7:
        kind, _, _ = take_step(block, size, groups, tolerance)
        if kind == DONE:
            break
        taken += kind == PAIR
    return taken, block.pace[_WORK]
