"""The two costly parts of a round, which idle cores may share: the block's kernel values, and bringing f up to date.

A helper thread spins in `assist` for the length of a slice, so that even a short task is worth
sharing. Parts are claimed one by one: if no helper comes, the solver does them all.
"""

import numpy as np

from svmstudio.engine.arrays import Floats
from svmstudio.engine.block import MOST, padded
from svmstudio.engine.gram import Tile, Weights, accumulate, fill, new_tile
from svmstudio.engine.jit import inline, inner, jit
from svmstudio.engine.lanes import LANES, fma, load, store
from svmstudio.engine.rows import Rows, add_row, entries, row_dot
from svmstudio.engine.state import Cache, State, is_free, rounding
from svmstudio.engine.threads import atomic_add, atomic_claim, atomic_read, give_way

_FETCH, _BLOCK, _UPDATE = np.arange(3)  # numba would compile a function again for each plain int that it is given.
# The board's counters.
_CLAIMED, _POSTED, _DONE, _FROM_BACK, SLICE = 0, 1, 8, 2, 16
# The lists of a task.
_DIRECT, _FRESH, _FRESH_AT, _CACHED_AT, _TARGETS, _POSITIONS = range(6)
# Nanoseconds: the least part worth handing over, the most work between two looks at the budget, and
# the costs of writing a kernel value to fresh memory and of reading it back.
_PART, _BATCH, _STORING, _READING = 6_000, 2e7, 1.5, 0.6
# A value that costs less than this is computed sooner than it is fetched from elsewhere in memory.
_FETCHING = 1.2


@inner
def _fetch_rows(state: State, cache: Cache, gram: Floats, first: int, last: int) -> None:
    status, positions = state.status[0], state.lists[_POSITIONS]
    for k in range(first, last):
        if state.slot[positions[k]] >= 0:
            line, out = cache[state.slot[positions[k]] * status.active :], gram[k * padded(status.size) :]
            for other in range(status.size):
                out[other] = line[np.uint64(positions[other])]


@inner
def _compute_columns(code: Floats, rows: Rows, state: State, gram: Floats, tile: Tile, first: int, last: int) -> None:
    status, lists, above = state.status[0], state.lists, 0
    fresh, fresh_at = lists[_FRESH, : status.fresh], lists[_FRESH_AT]
    for at in range(first, last, LANES):
        while status.cost > _FETCHING and above < status.fresh and fresh_at[above] < at * padded(status.size):
            above += 1
        targets = lists[_TARGETS, at : min(last, at + LANES)]
        fill(code, tile, rows, fresh[above:], targets, gram, state.rough_cache[:0], fresh_at[above:], at)


@inner
def _update_f(code: Floats, rows: Rows, state: State, tile: Tile, first: int, last: int) -> None:
    status, lists = state.status[0], state.lists
    targets, f = state.ids[first:last], state.f[first:last]
    if status.linear:
        for k in range(len(targets)):
            f[k] += row_dot(rows, targets[k], state.w)
        return
    if status.direct:
        direct = lists[_DIRECT, : status.direct]
        accumulate(code, tile, rows, direct, Weights(direct, direct, state.amounts[0]), rows, targets, f)
    if status.fresh:
        fresh = lists[_FRESH, : status.fresh]
        fill(code, tile, rows, fresh, targets, state.cache, state.rough_cache, lists[_FRESH_AT], first)
    if len(state.rough_cache):
        _add_cached(state, state.rough_cache, first, last)
    else:
        _add_cached(state, state.cache, first, last)


@inline
def _add_cached(state: State, cache: Cache, first: int, last: int) -> None:
    status, lists = state.status[0], state.lists
    for group in range(0, status.cached, 8):  # As many streams as the processor prefetches.
        for at in range(first, last, LANES):
            summed = load(state.f, at)
            for k in range(group, min(group + 8, status.cached)):
                summed = fma(state.amounts[1, k], load(cache, lists[_CACHED_AT, k] + at), summed)
            store(state.f, at, summed)


@inner
def _do_part(code: Floats, rows: Rows, state: State, gram: Floats, tile: Tile, part: int) -> None:
    status = state.status[0]
    vectors = padded(status.last - status.first) // LANES
    first = status.first + part * vectors // status.parts * LANES
    last = min(status.last, status.first + (part + 1) * vectors // status.parts * LANES)
    if status.task == _BLOCK:
        _compute_columns(code, rows, state, gram, tile, first, last)
    elif status.task == _UPDATE:
        _update_f(code, rows, state, tile, first, last)
    elif len(state.rough_cache):
        _fetch_rows(state, state.rough_cache, gram, first, last)
    else:
        _fetch_rows(state, state.cache, gram, first, last)


@inner
def _take_parts(code: Floats, rows: Rows, state: State, gram: Floats, tile: Tile, turn: int | np.int64) -> None:
    """The solver takes parts from the front and helpers from the back, so each core keeps its own rows near.

    `turn` is the slice that a helper was called for, or −1 for the solver.
    """
    board, taken, helping = state.board, 0, turn >= 0
    while True:
        ticket, posted = atomic_read(board, _CLAIMED), atomic_read(board, _POSTED)
        # A later slice may run on another thread, and so on another `gram`: look after reading the ticket.
        if ticket >= posted or (helping and atomic_read(board, SLICE) != turn):
            return
        if atomic_claim(board, _CLAIMED, ticket):
            part = state.status[0].parts - 1 - atomic_add(board, _FROM_BACK, 1) if helping else taken
            _do_part(code, rows, state, gram, tile, part)
            taken += 1
            atomic_add(board, _DONE, 1)


@jit
def assist(code: Floats, rows: Rows, state: State, gram: Floats, slice_number: int) -> None:
    """Take parts of the solver's tasks until that slice ends. Any thread may call this."""
    tile = new_tile(rows, 1)
    while atomic_read(state.board, SLICE) == slice_number:
        if atomic_read(state.board, _CLAIMED) < atomic_read(state.board, _POSTED):
            _take_parts(code, rows, state, gram, tile, slice_number)
        else:
            give_way()


@inner
def _run_task(code: Floats, rows: Rows, state: State, gram: Floats, tile: Tile, task: np.integer, work: float) -> None:
    status = state.status[0]
    targets = status.last - status.first
    parts = min(int(work / _PART), padded(targets) // LANES, 32) if status.helped else 1
    status.task, status.parts = task, max(1, parts)
    status.work += work
    state.board[_FROM_BACK] = 0
    posted = atomic_add(state.board, _POSTED, status.parts) + status.parts
    _take_parts(code, rows, state, gram, tile, np.int64(-1))
    while atomic_read(state.board, _DONE) < posted:
        give_way()


@inner
def fill_block(code: Floats, rows: Rows, state: State, gram: Floats, tile: Tile) -> None:
    """Put the kernel values between the working set's rows in `gram`."""
    status, lists = state.status[0], state.lists
    size, stride, costly = status.size, padded(status.size), status.cost > _FETCHING
    status.fresh = leading = 0
    for k in range(size):
        position = lists[_POSITIONS, k] = state.working[k] % len(state.f)
        lists[_TARGETS, k] = state.ids[position]
        if costly and state.slot[position] >= 0:
            leading += leading == k
        else:
            lists[_FRESH, status.fresh], lists[_FRESH_AT, status.fresh] = state.ids[position], k * stride
            status.fresh += 1
    status.first, status.last = 0, size
    if status.fresh < size:
        _run_task(code, rows, state, gram, tile, _FETCH, (size - status.fresh) * size * _FETCHING)
    # By symmetry, the leading rows from the cache are the leading columns too, and half of the rest is enough.
    status.first = leading // LANES * LANES
    _run_task(code, rows, state, gram, tile, _BLOCK, status.fresh * (size - status.first) * status.cost)
    for start in lists[_FRESH_AT, : status.fresh if costly else 0]:
        k = start // stride
        for first, last in ((0, status.first), (padded(k + 1), size)):
            for other in range(first, last):
                gram[np.uint64(start + other)] = gram[np.uint64(other * stride + k)]


@inline
def _row_is_free(state: State, position: int) -> bool:
    return is_free(state, 0, position) or is_free(state, len(state.beta) - 1, position)


@inner
def _find_slot(state: State, position: int) -> int:
    """Return a line of the cache for a row that is worth one, or −1.

    A row earns a line once computing it has cost as much as storing it would. Only rows that have
    reached a bound give theirs up: the free ones come round in turn, which defeats eviction by age.
    """
    status = state.status[0]
    state.visits[position] += 1
    if state.visits[position] * (status.cost - _READING) < _STORING * (1 if _row_is_free(state, position) else 3):
        return -1
    if status.slots < min(max(len(state.cache), len(state.rough_cache)) // status.active, len(state.owner)):
        status.slots += 1
        return status.slots - 1
    for _ in range(min(8, status.slots)):
        status.hand = (status.hand + 1) % status.slots
        owner = state.owner[status.hand]
        if state.owed[owner] == 0 and not _row_is_free(state, owner):
            state.slot[owner] = -1
            return status.hand
    return -1


@inner
def pay_queue(code: Floats, rows: Rows, state: State, gram: Floats, tile: Tile) -> None:
    """Bring f up to date with the next batch of changes."""
    status, lists = state.status[0], state.lists
    targets = status.last - status.first
    most = status.queued if status.linear else max(32, min(MOST, int(_BATCH / (targets * status.cost))))
    batch = state.queue[status.sent : min(status.queued, status.sent + most)]
    status.sent += len(batch)
    status.direct = status.fresh = status.cached = 0
    for position in batch:
        row, amount = state.ids[position], state.owed[position]
        status.drift += rounding(state, position, amount)
        if status.linear:
            add_row(rows, row, amount, state.w)
            continue
        if status.first == 0 and state.slot[position] < 0:
            state.slot[position] = _find_slot(state, position)
            if state.slot[position] >= 0:
                state.owner[state.slot[position]] = position
                lists[_FRESH, status.fresh], lists[_FRESH_AT, status.fresh] = row, state.slot[position] * targets
                status.fresh += 1
        if state.slot[position] >= 0:
            lists[_CACHED_AT, status.cached], state.amounts[1, status.cached] = state.slot[position] * targets, amount
            status.cached += 1
        else:
            lists[_DIRECT, status.direct], state.amounts[0, status.direct] = row, amount
            status.direct += 1
    each = 30 * status.cost if status.linear else (status.direct + status.fresh) * status.cost + 0.2 * status.cached
    _run_task(code, rows, state, gram, tile, _UPDATE, targets * each)
    for position in batch:
        state.owed[position] = 0.0
        if status.linear:
            first, _, count = entries(rows, state.ids[position])
            for column in rows.columns[first : first + count]:
                state.w[column] = 0.0
