"""Which variables to work on next, and which rows to set aside."""

import numpy as np

from svmstudio.engine.arrays import Floats, Indices
from svmstudio.engine.block import BARRED, MOST
from svmstudio.engine.jit import inline, inner
from svmstudio.engine.lanes import LANES, bit_count, greatest, lanes_above, load, lowest_bit, maximum, splat, store
from svmstudio.engine.state import Cache, State, group_of, is_free

# The working set's size, and the least room in it for new variables. _LARGEST + _NEW must fit in a block.
_SMALLEST, _LARGEST, _NEW = 128, 768, 96
# With more free variables than this, no block holds enough of them to be worth keeping from round to round.
_CROWD = 1000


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


@inner
def _keep_best(scores: Floats, items: Indices, count: int, wanted: int) -> float:
    """Move the `wanted` best of `count` items to the front, finding the cut by bisection; return the least kept."""
    low, high, above = np.inf, -np.inf, 0
    for k in range(count):
        low, high = min(low, scores[k]), max(high, scores[k])
    store(scores, count, -np.inf)
    for _ in range(50):
        middle, passed = (low + high) / 2, 0
        if above == wanted or not low < middle < high:
            break
        for at in range(0, count, LANES):
            passed += bit_count(lanes_above(load(scores, at), middle))
        if passed > wanted:
            low = middle
        else:
            high, above = middle, passed
    kept, ties, least = np.uint64(0), wanted - above, np.inf
    for k in range(count):
        score = scores[k]
        tied = (score <= high) & (score >= low) & (ties > 0)
        scores[kept], items[kept] = score, items[k]
        kept += np.uint64(tied | (score > high))
        ties -= tied
    for k in range(wanted):
        least = min(least, scores[k])
    return least


@inline
def _set_bars(state: State, variable: int, value: float) -> None:
    v, position = divmod(variable, len(state.f))
    for group in range(len(state.extremes)):
        state.barred[group, 0, v, position] = state.barred[group, 1, v, position] = value


@inner
def _take_most_urgent(state: State, group: int, side: int, wanted: int) -> None:
    status = state.status[0]
    scores, items, width = state.amounts[0], state.lists[0], len(state.f)
    sign, count = 1.0 - 2 * side, 0
    # A variable that would gain less than the other side would lose is in no violating pair.
    floor = max(-BARRED / 2, sign * state.extremes[group, 1 - side])
    for v in range(len(state.beta)):
        for at in range(0, status.active, LANES):
            hits = lanes_above(_urge(state, group, side, v, at), floor)
            while hits:
                position = np.uint64(at + lowest_bit(hits))
                hits &= hits - 1
                scores[count] = sign * (state.linear[v, position] - state.f[position])
                items[count] = v * width + np.int64(position)
                count += 1
            if count > min(4 * wanted, MOST - 2 * LANES):
                floor, count = _keep_best(scores, items, count, wanted), wanted
    if count > wanted:
        _keep_best(scores, items, count, wanted)
    for k in range(min(count, wanted)):
        _take(state, items[k])


@inner
def _take_scattered(state: State, wanted: int) -> None:
    """Take violators, and near ones, from all over the data.

    The worst violators crowd together, and a few steps satisfy them all. While many variables have
    yet to reach their bound, a scattered choice moves several times as many in a round.
    """
    status, width = state.status[0], len(state.f)
    last = status.size + wanted
    for _ in range(8 * wanted):
        status.cursor = (status.cursor + 2654435769) & 0xFFFFFFFF  # The golden ratio's step never clusters.
        position = status.cursor * status.active >> 32
        for v in range(len(state.beta)):
            group = group_of(state, state.bound[v, position])
            gradient = state.linear[v, position] - state.f[position]
            high, low = state.extremes[group, 0], state.extremes[group, 1]
            middle, reach = (high + low) / 2, 0.1 * (high - low)
            would_rise = gradient - state.barred[group, 0, v, position] > middle - reach
            if would_rise or gradient + state.barred[group, 1, v, position] < middle + reach:
                _take(state, v * width + position)
                break
        if status.size == last:
            return


@inline
def _take(state: State, variable: int) -> None:
    """Add a variable to the working set. Barring it, until its block is written back, keeps it from a second pick."""
    status = state.status[0]
    state.working[status.size] = variable
    status.size += 1
    _set_bars(state, variable, BARRED)


@inline
def _count_free(state: State) -> int:
    count = 0
    for v in range(len(state.beta)):
        for position in range(state.status[0].active):
            count += is_free(state, v, position)
    return count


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
    filling = status.landed > 3 + kept / 5
    new = max(_NEW, int(4 * np.sqrt(status.active))) if filling else _NEW
    size = min(_LARGEST, max(_SMALLEST, (3 * kept // 2 + new) // LANES * LANES))
    if each * status.active <= size + _NEW and status.cost < 2:
        for v in range(each):
            for position in range(status.active):
                if state.bound[v, position] != 0:
                    _take(state, v * width + position)
        return True
    # The newest come last, so that the oldest are the ones to leave.
    staying = 2 * size // 3
    if kept > staying and _count_free(state) > _CROWD:
        staying, size = 0, _LARGEST // 2
    for k in range(max(0, kept - staying), kept):
        _take(state, earlier[k])
    if filling:
        _take_scattered(state, 9 * (size - status.size) // 10)
    sides = 2 * len(state.extremes)
    for side in range(sides):
        _take_most_urgent(state, side // 2, side % 2, (size - status.size) // (sides - side))
    return False


@inner
def shrink(state: State, order: Indices, spare: Floats) -> None:
    """Set aside the rows whose variables sit at a bound and could be in no violating pair, if they are many."""
    status = state.status[0]
    active, count = status.active, 0
    for at in range(0, active, LANES):
        stays = 0
        for group in range(len(state.extremes)):
            high, low = state.extremes[group, 0], state.extremes[group, 1]
            margin = status.tolerance + max(low - high, 0.0)
            for v in range(len(state.beta)):
                stays |= lanes_above(_urge(state, group, 0, v, at), low - margin)
                stays |= lanes_above(_urge(state, group, 1, v, at), -high - margin)
        while stays:
            order[count] = at + lowest_bit(stays)
            stays &= stays - 1
            count += 1
        if count > 0.6 * active:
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
            if len(state.rough_cache):
                _gather(state.rough_cache, slot * active, order[:count], slots * count)
            else:
                _gather(state.cache, slot * active, order[:count], slots * count)
            state.slot[owner], state.owner[slots] = slots, moved[owner]
            slots += 1
    _permute(state.table, order[:active], spare)
    _permute(state.ledger, order[:active], moved)
    status.slots, status.hand, status.active, status.size = slots, 0, count, 0


@inline
def _gather(cache: Cache, start: int, order: Indices, to: int) -> None:
    for k in range(len(order)):
        cache[np.uint64(to + k)] = cache[np.uint64(start + order[k])]


@inner
def _permute(table: Floats | Indices, order: Indices, spare: Floats | Indices) -> None:
    for line in range(len(table)):
        for k in range(len(order)):
            spare[k] = table[line, np.uint64(order[k])]
        for k in range(len(order)):
            table[line, k] = spare[k]
