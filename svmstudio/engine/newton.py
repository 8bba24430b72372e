"""The exact step on the free variables of a block.

Pair steps are as short as 1 / curvature, so they crawl when C is large. With the bounded variables
held, the best point solves a linear system. Go towards it; if a bound is in the way, hold that
variable too, and go on from there.
"""

import numpy as np

from svmstudio.engine.arrays import Floats
from svmstudio.engine.block import Block, move, padded
from svmstudio.engine.jit import inline, inner
from svmstudio.engine.lanes import LANES, fma, load, splat, store, total

# Added to the diagonal, relative to it. Along a flat direction the step is then long enough to meet a bound.
_RIDGE = 1e-13


@inline
def newton_cost(free: int) -> float:
    """Estimate the nanoseconds of one exact step."""
    return 1000 + free * (150 + free * (4 + free / 100))


@inline
def _add_scaled(target: Floats, to: int, factor: float, source: Floats, at: int, first: int, last: int) -> None:
    """Add factor · source to target, from the vector that holds position `first`."""
    for k in range(first // LANES * LANES, last, LANES):
        store(target, to + k, fma(factor, load(source, at + k), load(target, to + k)))


@inner
def _factor(block: Block, size: int, count: int, ridge: float) -> bool:
    """Factor the free variables' matrix as RᵀDR, R being unit upper triangular; only its strict part is stored.

    A constant is added within each group. It changes nothing along feasible directions, whose sum
    is 0, and makes the matrix definite wherever it is so on those.
    """
    R, pivots, free = block.factor, block.pivots, block.free
    width, stride = padded(count), padded(size)
    lift = 1e-150
    for a in range(count):
        lift += abs(block.diagonal[free[a]]) / count
    for a in range(count):
        i, row = free[a], a * width
        for k in range(0, width, LANES):
            store(R, row + k, 0.0)
        for b in range(a, count):
            j = free[b]
            R[row + b] = block.gram[i * stride + j] + (lift if block.group[i] == block.group[j] else 0.0)
        R[row + a] += ridge * (lift + abs(block.diagonal[i]))
        for b in range(a):
            block.spare[b] = -R[b * width + a] * pivots[b]
        for k in range(a // LANES * LANES, width, LANES):
            summed = load(R, row + k)
            for b in range(a):
                summed = fma(block.spare[b], load(R, b * width + k), summed)
            store(R, row + k, summed)
        pivots[a] = R[row + a]
        if not pivots[a] > 0:
            return False
        for b in range(a // LANES * LANES, a + 1):
            R[row + b] = 0.0
        for k in range(a // LANES * LANES, width, LANES):
            store(R, row + k, load(R, row + k) * (1 / pivots[a]))
    return True


@inner
def _solve(block: Block, count: int, x: Floats) -> None:
    """Solve RᵀDR x = x in place."""
    R, width = block.factor, padded(count)
    for a in range(count):
        _add_scaled(x, 0, -x[a], R, a * width, a, width)
    for a in range(count - 1, -1, -1):
        summed = splat(0.0)
        for k in range(a // LANES * LANES, width, LANES):
            summed = fma(load(R, a * width + k), load(x, k), summed)
        x[a] = x[a] / block.pivots[a] - total(summed)


@inner
def _hold(block: Block, count: int, held: int) -> None:
    """Take one variable out of the factors, by a rank-one update of the rows below it."""
    R, pivots, z, width = block.factor, block.pivots, block.spare, padded(count)
    for k in range(0, width, LANES):
        store(z, k, load(R, held * width + k))
        store(R, held * width + k, 0.0)
    for a in range(held):
        R[a * width + held] = 0.0
    weight, pivots[held] = pivots[held], np.inf
    block.free[held] = -1
    for a in range(held + 1, count):
        if block.free[a] < 0:
            continue
        p, z[a] = z[a], 0.0
        pivot = pivots[a] + weight * p * p
        share = weight * p / pivot
        weight *= pivots[a] / pivot
        pivots[a] = pivot
        for k in range(a // LANES * LANES, width, LANES):
            rest = fma(-p, load(R, a * width + k), load(z, k))
            store(z, k, rest)
            store(R, a * width + k, fma(share, rest, load(R, a * width + k)))


@inline
def _group_sum(block: Block, count: int, group: int, x: Floats) -> tuple[float, int]:
    summed, members = 0.0, 0
    for a in range(count):
        if block.free[a] >= 0 and block.group[block.free[a]] == group:
            summed += x[a]
            members += 1
    return summed, members


@inner
def _level(block: Block, count: int, groups: int, x: Floats) -> None:
    """Subtract each group's mean."""
    for group in range(groups):
        summed, members = _group_sum(block, count, group, x)
        for a in range(count):
            if block.free[a] >= 0 and block.group[block.free[a]] == group:
                x[a] -= summed / members


@inner
def _direction(block: Block, count: int, groups: int) -> float:
    """Leave in `systems[0]` the step to the best point with each group's sum unchanged; return its slope."""
    step, gradient = block.systems[0], block.systems[3]
    for a in range(padded(count)):
        i = block.free[a] if a < count else -1
        gradient[a] = block.gradient[i] if i >= 0 else 0.0
        for group in range(groups):
            block.systems[1 + group, a] = 1.0 if i >= 0 and block.group[i] == group else 0.0
    _level(block, count, groups, gradient)
    for k in range(0, padded(count), LANES):
        store(step, k, load(gradient, k))
    for system in range(groups + 1):
        _solve(block, count, block.systems[system])
    # Eliminate the constraints one after the other.
    for group in range(groups):
        normal = block.systems[1 + group]
        length, members = _group_sum(block, count, group, normal)
        for system in range(groups + 1):
            if members and (system == 0 or system > 1 + group):
                x = block.systems[system]
                _add_scaled(x, 0, -_group_sum(block, count, group, x)[0] / length, normal, 0, 0, count)
    _level(block, count, groups, step)
    slope = 0.0
    for a in range(count):
        slope += step[a] * gradient[a]
    return slope


@inner
def newton_step(block: Block, size: int, groups: int) -> float:
    """Improve the free variables together, never worsening the dual; return the nanoseconds it took."""
    count, stride = 0, padded(size)
    for i in range(size):
        if block.lower[i] < block.beta[i] < block.upper[i]:
            block.free[count] = i
            count += 1
    if count < 2:
        return 0.0
    work = newton_cost(count)
    # An indefinite kernel fails twice, and is left to the pair steps.
    if not (_factor(block, size, count, _RIDGE) or _factor(block, size, count, 1e4 * _RIDGE)):
        return 2 * work
    step, change = block.systems[0], block.systems[1]
    for _ in range(count):
        slope = _direction(block, count, groups)
        work += count * (40 + count / 5 + size / 20)
        for k in range(0, stride, LANES):
            store(change, k, 0.0)
        length, blocker = np.inf, -1
        for a in range(count):
            i = block.free[a]
            if i >= 0 and step[a] != 0:
                _add_scaled(change, 0, step[a], block.gram, i * stride, 0, stride)
                room = ((block.upper[i] if step[a] > 0 else block.lower[i]) - block.beta[i]) / step[a]
                if room < length:
                    length, blocker = room, a
        curvature = 0.0
        for a in range(count):
            if block.free[a] >= 0:
                curvature += step[a] * change[block.free[a]]
        if not (0 < slope < np.inf and blocker >= 0):
            break
        # The step is trusted for its direction alone: its length comes from the true curvature.
        if curvature * length > slope:
            length, blocker = slope / curvature, -1
        _add_scaled(block.gradient, 0, -length, change, 0, 0, stride)
        for a in range(count):
            i = block.free[a]
            if i >= 0 and not move(block, i, length * step[a]):
                _hold(block, count, a)
        if blocker < 0:
            break
    return work
