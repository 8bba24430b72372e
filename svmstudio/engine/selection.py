"""Which variables to work on next, and which rows to set aside."""

import numpy as np

from svmstudio.engine.arrays import Floats, Indices
from svmstudio.engine.block import BARRED, MOST
from svmstudio.engine.jit import inline, inner
from svmstudio.engine.lanes import LANES, greatest, lanes_above, load, lowest_bit, maximum, splat
from svmstudio.engine.state import State, is_free


@inline
def _urge(state: State, group: int, side: int, v: int, at: int) -> Floats:
    """Return how much a vector of variables would gain by rising (side 0) or by falling (side 1)."""
    gradient = load(state.linear[v], at) - load(state.f, at)
    return gradient * (1.0 - 2 * side) - load(state.barred[group, side, v], at)


@inner
def survey(state: State) -> float:
    """Find each group's extreme gradients among the active rows; return the slope of the best feasible pair."""
    gap = -np.inf
    for group in range(len(state.extremes)):
        rise = fall = splat(-np.inf)
        for v in range(len(state.beta)):
            for at in range(0, state.status[0].active, LANES):
                rise = maximum(rise, _urge(state, group, 0, v, at))
                fall = maximum(fall, _urge(state, group, 1, v, at))
        state.extremes[group, 0], state.extremes[group, 1] = greatest(rise), -greatest(fall)
        gap = max(gap, greatest(rise) + greatest(fall))
    return gap


@inline
def _replace_least(scores: Floats, items: Indices, count: int, score: float, item: int) -> None:
    """Put an item in a heap in place of the least one."""
    parent = 0
    while 2 * parent + 1 < count:
        child = 2 * parent + 1
        child += (child + 1 < count) & (scores[np.uint64(child + 1)] < scores[np.uint64(child)])
        if scores[np.uint64(child)] >= score:
            break
        scores[np.uint64(parent)], items[np.uint64(parent)] = scores[np.uint64(child)], items[np.uint64(child)]
        parent = child
    scores[np.uint64(parent)], items[np.uint64(parent)] = score, item


@inline
def _set_bars(state: State, variable: int, value: float) -> None:
    v, position = divmod(variable, len(state.f))
    for group in range(len(state.extremes)):
        state.barred[group, 0, v, position] = state.barred[group, 1, v, position] = value


@inner
def _take_most_urgent(state: State, group: int, side: int, count: int) -> None:
    scores, items, width = state.amounts[0], state.lists[0], len(state.f)
    for k in range(count):
        scores[k], items[k] = -BARRED / 2, -1
    sign = 1.0 - 2 * side
    for v in range(len(state.beta)):
        for at in range(0, state.status[0].active, LANES):
            hits = lanes_above(_urge(state, group, side, v, at), scores[0])
            while hits:
                position = at + lowest_bit(hits)
                hits &= hits - 1
                score = sign * (state.linear[v, position] - state.f[position])
                if score > scores[0]:
                    _replace_least(scores, items, count, score, v * width + position)
    for k in range(count):
        if items[k] >= 0:
            _take(state, items[k])


@inline
def _take(state: State, variable: int) -> None:
    """Add a variable to the working set. Barring it, until its block is written back, keeps it from a second pick."""
    status = state.status[0]
    state.working[status.size] = variable
    status.size += 1
    _set_bars(state, variable, BARRED)


@inner
def select(state: State) -> bool:
    """Choose the working set: the last one's free variables, and the worst violators. Return whether it is all."""
    status, width, each = state.status[0], len(state.f), len(state.beta)
    earlier, kept = state.lists[1], 0
    if status.size:
        for k in range(status.size):
            if is_free(state, state.working[k] // width, state.working[k] % width):
                earlier[kept] = state.working[k]
                kept += 1
    else:
        for v in range(each):
            for position in range(status.active):
                if kept < MOST and is_free(state, v, position):
                    earlier[kept] = v * width + position
                    kept += 1
    status.size = 0
    size = min(MOST_USED, max(LEAST, (int(GROW * kept) + NEW) // LANES * LANES))
    if each * status.active <= size + SLACK:
        for v in range(each):
            for position in range(status.active):
                if state.bound[v, position] != 0:
                    _take(state, v * width + position)
        return True
    # The newest come last, so that the oldest are the ones to leave.
    for k in range(max(0, kept - int(size * KEEP)), kept):
        _take(state, earlier[k])
    sides = 2 * len(state.extremes)
    for side in range(sides):
        _take_most_urgent(state, side // 2, side % 2, (size - status.size) // (sides - side))
    return False


import os
LEAST = int(os.environ.get("LEAST", 128))
MOST_USED = int(os.environ.get("MOST_USED", 768))
NEW = int(os.environ.get("NEW", 96))
GROW = float(os.environ.get("GROW", 1.5))
KEEP = float(os.environ.get("KEEP", 0.6))
SLACK = int(os.environ.get("SLACK", 96))
SHRINK = float(os.environ.get("SHRINK", 0.6))
MARGIN = float(os.environ.get("MARGIN", 0.0))


@inner
def shrink(state: State, order: Indices, spare: Floats) -> None:
    """Set aside the rows whose variables sit at a bound and could be in no violating pair, if they are many."""
    status = state.status[0]
    active, count = status.active, 0
    for at in range(0, active, LANES):
        stays = 0
        for group in range(len(state.extremes)):
            high, low = state.extremes[group, 0], state.extremes[group, 1]
            margin = status.tolerance + max(low - high, MARGIN * status.gap)
            for v in range(len(state.beta)):
                stays |= lanes_above(_urge(state, group, 0, v, at), low - margin)
                stays |= lanes_above(_urge(state, group, 1, v, at), -high - margin)
        while stays:
            order[count] = at + lowest_bit(stays)
            stays &= stays - 1
            count += 1
        if count > SHRINK * active:
            return
    _reorder(state, order, count, spare)


@inner
def _reorder(state: State, order: Indices, count: int, spare: Floats) -> None:
    """Make the positions that start `order` the active ones, with a few more to fill the last vector."""
    status, moved = state.status[0], state.queue
    active, extra = status.active, -count % LANES + (LANES if count == 0 else 0)
    for position in range(active):
        moved[position] = -1
    for k in range(count):
        moved[order[k]] = 0
    count += extra
    front, back = 0, count
    for position in range(active):
        if moved[position] == 0 or extra:
            extra += moved[position]
            moved[position], front = front, front + 1
        else:
            moved[position], back = back, back + 1
        order[moved[position]] = position
    slots = 0
    for slot in range(status.slots):
        owner = state.owner[slot]
        state.slot[owner] = -1
        if moved[owner] < count:
            for k in range(count):
                state.cache[np.uint64(slots * count + k)] = state.cache[np.uint64(slot * active + order[k])]
            state.slot[owner], state.owner[slots] = slots, moved[owner]
            slots += 1
    _permute(state.table, order[:active], spare)
    _permute(state.index, order[:active], moved)
    status.slots, status.hand, status.active, status.size = slots, 0, count, 0


@inner
def _permute(table: Floats | Indices, order: Indices, spare: Floats | Indices) -> None:
    for line in range(len(table)):
        for k in range(len(order)):
            spare[k] = table[line, np.uint64(order[k])]
        for k in range(len(order)):
            table[line, k] = spare[k]
