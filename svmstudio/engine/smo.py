"""Sequential minimal optimisation on a block, with the second-order choice of pair of Fan, Chen and Lin."""

import numpy as np

from svmstudio.engine.block import BARRED, Block, mark, move, padded
from svmstudio.engine.jit import inline, inner
from svmstudio.engine.lanes import LANES, best_tag, fma, load, maximum, splat, store, tag
from svmstudio.engine.newton import newton_cost, newton_step

# The exact step also ends a solve when it is this cheap, in nanoseconds, so that small problems are exact.
_POLISH = 40_000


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
def _prepare(block: Block, size: int, groups: int) -> tuple[int, float]:
    """Fill in what follows from the block's data; return the count of free variables and the least curvature."""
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
    return free, max(1e-18 * largest, 1e-100)


@inner
def solve_block(block: Block, size: int, groups: int, tolerance: float, pairs: int) -> tuple[int, float]:
    """Take steps until no pair is steeper than the tolerance, or for so many pairs.

    Return the pairs taken and an estimate of the nanoseconds spent.
    """
    stride = padded(size)
    free, flat = _prepare(block, size, groups)
    pair_cost = 50 + 0.3 * stride
    taken, work, credit, polished = 0, 0.0, 0.0, False
    while taken < pairs and work < 2e7:
        i, slope = 0, -np.inf
        for group in range(groups):
            candidate, steepness = _steepest(block, stride, group)
            if steepness > slope:
                i, slope = candidate, steepness
        if slope > tolerance:
            j = _partner(block, stride, i, flat)
            if not (block.gradient[i] - block.gradient[j] > 0 and block.no_fall[block.group[i], j] == 0):
                break  # Only rounding is left.
            free += _pair_step(block, stride, i, j, flat)
            taken += 1
            work += pair_cost
            credit += pair_cost
            # Exact steps get as much time as pair steps, so that neither can waste more than half.
            if credit < newton_cost(free):
                continue
        elif polished or newton_cost(free) > _POLISH:
            break
        else:
            polished = True
        work += newton_step(block, size, groups)
        credit, free = 0.0, 0
        for k in range(size):
            free += block.lower[k] < block.beta[k] < block.upper[k]
    return taken, work
