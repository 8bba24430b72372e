"""The decomposition: choose a working set, solve its block, update f, and know when to stop."""

import numpy as np

from svmstudio.engine.arrays import Floats
from svmstudio.engine.block import BARRED, Block
from svmstudio.engine.gram import new_tile
from svmstudio.engine.jit import inline, inner, jit
from svmstudio.engine.lanes import LANES, greatest, load, maximum, splat, store, total
from svmstudio.engine.rows import Rows
from svmstudio.engine.selection import select, shrink, survey
from svmstudio.engine.smo import solve_block
from svmstudio.engine.state import (
    CONVERGED,
    OUT_OF_PRECISION,
    OUT_OF_RANGE,
    OUT_OF_STEPS,
    RUNNING,
    State,
    bar,
    group_of,
    owe_all,
    rounding,
)
from svmstudio.engine.updates import fill_block, pay_queue

# The least margin worth finding, in multiples of the rounding error of f.
_FAINTEST = 200


@inner
def _sync(state: State) -> bool:
    """Remember f and β while every row is up to date; return whether f is finite."""
    check = splat(0.0)
    for at in range(0, len(state.f), LANES):
        coefficients = load(state.beta, at)
        if len(state.beta) == 2:
            coefficients = coefficients + load(state.beta[1], at)
        store(state.basis, at, coefficients)
        store(state.synced, at, load(state.f, at))
        check = check + load(state.f, at)
    return abs(total(check)) < BARRED / 4


@inline
def _unit(state: State) -> float:
    """Return the gap that is 1 in the units of the final f."""
    status, extremes = state.status[0], state.extremes
    if not status.rescaled:
        return 1.0
    # At least this margin will be found. A side on which nothing can move says nothing about it.
    above = extremes[1, 1] if extremes[1, 1] < BARRED / 2 else extremes[1, 0]
    below = extremes[0, 0] if extremes[0, 0] > -BARRED / 2 else extremes[0, 1]
    return max((above - below) / 2, 0.0)


@inner
def _settle(state: State, harmless: float) -> None:
    """Put on its bound each variable that only rounding keeps off it, if that changes f by a harmless amount.

    Taken for free, it would pull the intercept from the middle of its interval to one end.
    """
    size = splat(0.0)
    for at in range(0, state.beta.size, LANES):
        size = maximum(size, maximum(load(state.beta, at), 0.0 - load(state.beta, at)))
    reach = min(1e-13 * greatest(size), harmless / state.status[0].largest)
    for v in range(len(state.beta)):
        for position in range(len(state.f)):
            beta, bound = state.beta[v, position], state.bound[v, position]
            if 0 < min(abs(beta), abs(bound - beta)) < reach:
                state.beta[v, position] = 0.0 if abs(beta) < abs(bound - beta) else bound
                bar(state, v, position)
    survey(state)


@inner
def _conclude(state: State, outcome: int, enough: float) -> None:
    """End the solve, unless rows that were set aside, or rounding that a fresh sum would remove, may change that."""
    status = state.status[0]
    if status.active < len(state.f):
        owe_all(state, status.active)
    elif outcome == OUT_OF_PRECISION and status.refreshes < 3:
        status.refreshes += 1
        status.drift = 0.0
        for at in range(0, len(state.f), LANES):
            store(state.basis, at, 0.0)
            store(state.synced, at, 0.0)
        owe_all(state, 0)
    else:
        status.outcome = outcome
        _settle(state, 1e-3 * enough)


@inner
def _solve_working_set(state: State, block: Block, tolerance: float) -> None:
    """Copy the working set to the block, solve it, and queue the changes."""
    status, width = state.status[0], len(state.f)
    for k in range(status.size):
        v, position = divmod(state.working[k], width)
        bound = state.bound[v, position]
        block.gradient[k] = state.linear[v, position] - state.f[position]
        block.beta[k], block.group[k] = state.beta[v, position], group_of(state, bound)
        block.lower[k], block.upper[k] = min(bound, 0.0), max(bound, 0.0)
    pairs, work = solve_block(block, status.size, status.groups, tolerance, status.max_pairs - status.pairs)
    status.pairs += pairs
    status.work += work
    status.queued = status.sent = status.first = status.landed = 0
    status.last = status.active
    for k in range(status.size):
        v, position = divmod(state.working[k], width)
        change = block.beta[k] - state.beta[v, position]
        state.beta[v, position] = block.beta[k]
        bar(state, v, position)
        if change != 0:
            status.landed += block.beta[k] == state.bound[v, position]
            if state.owed[position] == 0:
                state.queue[status.queued] = position
                status.queued += 1
            state.owed[position] += change
        if len(state.beta) == 2:  # What a row's two variables cancel of each other still costs digits.
            shared = min(state.beta[0, position], -state.beta[1, position])
            status.drift = max(status.drift, rounding(state, position, shared))


@jit
def advance(code: Floats, rows: Rows, state: State, block: Block, budget: float) -> None:
    """Run rounds until the solve ends, or about `budget` nanoseconds have gone."""
    status = state.status[0]
    tile = new_tile(rows, 1)
    order, spare = np.empty(len(state.f), np.int64), np.empty(len(state.f))
    status.work = 0.0
    while status.outcome == RUNNING:
        if status.sent < status.queued:
            pay_queue(code, rows, state, block.gram, tile)
            if status.sent < status.queued and status.work > budget:
                break
            continue
        status.rounds += 1
        status.gap = survey(state)
        whole = status.active == len(state.f)
        # The gap is known only as well as f is, and f holds the rounding of every update.
        unit, noise = _unit(state), 2 * np.sqrt(status.drift)
        # LIBSVM takes the unit for 1. Aim at the stricter of the two, and be judged by the true one.
        enough = max(status.tolerance * min(unit, 1.0) - noise, noise)
        if status.rescaled:  # The last digits take the longest, and are of no use when no margin shows above them.
            enough = max(enough, _FAINTEST * noise - unit)
        stopped = CONVERGED if status.gap + noise <= status.tolerance * unit * status.leeway else OUT_OF_PRECISION
        if whole and not _sync(state):
            status.outcome = OUT_OF_RANGE
        elif status.drift > status.most_drift:
            status.outcome = OUT_OF_PRECISION
        elif not status.gap > enough:
            _conclude(state, stopped, enough)
        elif status.pairs >= status.max_pairs:
            _conclude(state, OUT_OF_STEPS, enough)
        elif not whole and status.gap < 10 * enough and not status.recalled:
            # Better to learn now than after the last digits that a row was set aside wrongly.
            status.recalled = True
            owe_all(state, status.active)
        elif status.work > budget:
            break
        else:
            status.work += 5000 + status.active * len(state.beta)
            if status.shrinking and status.active > 512 and status.rounds > 2:
                shrink(state, order, spare)
            everything = select(state)
            fill_block(code, rows, state, block.gram, tile)
            # A block's optimum is not worth finding exactly while the rows outside it still disagree.
            tolerance = 0.9 * enough if everything else max(0.5 * enough, 0.1 * status.gap)
            _solve_working_set(state, block, tolerance)
            if not status.queued:  # Any step was too short to change β.
                _conclude(state, stopped, enough)
