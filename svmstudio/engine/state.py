"""What a solve holds between its slices.

Rows are kept in an order of their own, the *active* ones first: the others have been set aside as
unlikely to move, and their f is not kept up to date. Variable v of the row at a position has the
index v·width + position.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from svmstudio.engine.arrays import Floats, Indices
from svmstudio.engine.block import BARRED, MOST
from svmstudio.engine.gram import aligned
from svmstudio.engine.jit import inline, inner, jit
from svmstudio.engine.lanes import padded

RUNNING, CONVERGED, OUT_OF_STEPS, OUT_OF_PRECISION, OUT_OF_RANGE = range(5)

Cache = NDArray[Any]  # One of a state's two views.
_EPSILON = np.finfo(np.float64).eps

STATUS = np.dtype(
    [
        # Fixed for the solve.
        ("tolerance", "f8"),
        ("leeway", "f8"),
        ("max_pairs", "i8"),
        ("groups", "i8"),
        ("rescaled", "i8"),
        ("linear", "i8"),  # f is updated through an explicit w.
        ("shrinking", "i8"),
        ("helped", "i8"),  # Other cores may take parts of its tasks.
        ("cost", "f8"),  # Nanoseconds for one kernel value.
        ("largest", "f8"),  # The largest k(x, x).
        ("most_drift", "f8"),  # Past it the solve ends, to go on in a higher precision.
        # Progress.
        ("outcome", "i8"),
        ("pairs", "i8"),
        ("rounds", "i8"),
        ("work", "f8"),  # Estimated nanoseconds in this slice.
        ("gap", "f8"),
        ("drift", "f8"),  # The square of the rounding error that f may hold.
        ("refreshes", "i8"),  # Times that f has been summed afresh.
        ("recalled", "i8"),  # The rows set aside have had their one early look.
        ("active", "i8"),
        # The working set: its size, how many of the last one went to their far bound, and a random position.
        ("size", "i8"),
        ("landed", "i8"),
        ("cursor", "i8"),
        # The queue's length and how much of it is paid; the cache's lines in use and its next one to try.
        ("queued", "i8"),
        ("sent", "i8"),
        ("slots", "i8"),
        ("hand", "i8"),
        # The shared task: its kind, its parts, its positions, and the lengths of its lists.
        ("task", "i8"),
        ("parts", "i8"),
        ("first", "i8"),
        ("last", "i8"),
        ("direct", "i8"),
        ("fresh", "i8"),
        ("cached", "i8"),
    ]
)


class State(NamedTuple):
    status: NDArray[Any]  # One record of STATUS.
    # Every array of numbers with one column a position. The next ones are views of it.
    table: Floats
    linear: Floats
    bound: Floats
    beta: Floats
    barred: Floats  # group × (rise, fall) × variable × position: 0, or BARRED where it cannot move so
    f: Floats  # Kβ, less what the queue still owes
    grain: Floats  # The square of the error in a row's kernel values.
    # A pair with synced = K·basis on all rows, from which rows that were set aside catch up.
    basis: Floats
    synced: Floats
    # Likewise for whole numbers.
    ledger: Indices
    ids: Indices  # The row of the data.
    origin: Indices  # The row of the problem.
    slot: Indices  # Its line in the cache, or −1.
    visits: Indices
    # Changes of β that f has not taken in yet, on the positions from `first` to `last`.
    queue: Indices
    owed: Floats
    working: Indices
    extremes: Floats  # For each group, the highest gradient that can rise and the lowest that can fall.
    # The task that threads share: lists of rows with their weights, the change of w, and the counters.
    lists: Indices
    amounts: Floats
    w: Floats
    board: Indices
    cache: Floats
    rough_cache: NDArray[np.float32]  # The same memory if it is to hold float32, or else empty.
    owner: Indices


@inline
def bar(state: State, v: int, position: int) -> None:
    """Note which ways a variable can move."""
    bound, beta = state.bound[v, position], state.beta[v, position]
    group = group_of(state, bound)
    state.barred[group, 0, v, position] = 0.0 if beta < max(bound, 0.0) else BARRED
    state.barred[group, 1, v, position] = 0.0 if beta > min(bound, 0.0) else BARRED


@inline
def group_of(state: State, bound: float) -> int:
    return 1 if len(state.extremes) == 2 and bound < 0 else 0


@inline
def is_free(state: State, v: int, position: int) -> bool:
    return 0 < abs(state.beta[v, position]) < abs(state.bound[v, position])


@inline
def coefficient(state: State, position: int) -> float:
    return state.beta[0, position] + (state.beta[1, position] if len(state.beta) == 2 else 0.0)


@inline
def rounding(state: State, position: int, amount: float) -> float:
    """Return the square of the error that a row can leave in f, with a coefficient of this size."""
    return amount**2 * state.grain[position]


@inner
def owe_all(state: State, first: int) -> None:
    """Make every row active, bringing those from position `first` on up to date from the synced pair."""
    status = state.status[0]
    status.queued = status.sent = status.slots = status.hand = 0
    for position in range(len(state.f)):
        state.slot[position] = -1
        if position >= first:
            state.f[position] = state.synced[position]
        state.owed[position] = coefficient(state, position) - state.basis[position]
        if state.owed[position] != 0:
            state.queue[status.queued] = position
            status.queued += 1
    status.first = first
    status.last = status.active = len(state.f)


def new_state(
    status: NDArray[Any],
    ids: Indices,
    linear: Floats,
    bound: Floats,
    beta: Floats,
    diagonal: Floats,
    errors: Floats,
    basis: Floats,
    synced: Floats,
    features: int,
    cache: Floats,
) -> State:
    """Lay a problem out. Rows that cannot move pad it to whole vectors. `errors` is empty for float64."""
    each, count = beta.shape
    width, groups = padded(count), int(status["groups"][0])
    masks = 3 * each + 2 * groups * each
    memory = aligned((masks + 4) * width)
    memory[:] = 0.0
    table = memory.reshape(masks + 4, width)
    ledger = np.zeros((4, width), np.int64)
    memory[3 * each * width : masks * width] = BARRED
    state = State(
        status,
        table,
        table[:each],
        table[each : 2 * each],
        table[2 * each : 3 * each],
        memory[3 * each * width : masks * width].reshape(groups, 2, each, width),
        table[masks],
        table[masks + 1],
        table[masks + 2],
        table[masks + 3],
        ledger,
        ledger[0],
        ledger[1],
        ledger[2],
        ledger[3],
        np.empty(width, np.int64),
        np.empty(width),
        np.empty(MOST, np.int64),
        np.empty((groups, 2)),
        np.empty((6, MOST), np.int64),
        np.empty((2, MOST)),
        np.zeros(features),
        np.zeros(32, np.int64),
        cache,
        cache[: len(cache) if len(errors) else 0].view(np.float32),
        np.empty(width, np.int64),
    )
    _take_in(state, ids, linear, bound, beta, diagonal, errors, basis, synced)
    return state


@jit
def _take_in(
    state: State,
    ids: Indices,
    linear: Floats,
    bound: Floats,
    beta: Floats,
    diagonal: Floats,
    errors: Floats,
    basis: Floats,
    synced: Floats,
) -> None:
    status, (each, count) = state.status, beta.shape
    for position in range(len(state.f)):
        state.origin[position] = position
        state.ids[position] = ids[min(position, count - 1)]
    for position in range(count):
        status[0].largest = max(status[0].largest, abs(diagonal[ids[position]]))
    for position in range(count):
        state.grain[position] = _EPSILON**2 * abs(diagonal[ids[position]]) * status[0].largest
        if len(errors):
            state.grain[position] += errors[ids[position]] ** 2
        state.basis[position], state.synced[position] = basis[position], synced[position]
        for v in range(each):
            state.linear[v, position] = linear[v, position]
            state.bound[v, position] = bound[v, position]
            state.beta[v, position] = beta[v, position]
            bar(state, v, position)
    # A row that is new may have far larger kernel values than those on which the drift was reckoned.
    least = 0.0
    for position in range(count):
        least += rounding(state, position, basis[position])
    status[0].drift = max(status[0].drift, least)
    owe_all(state, 0)


def read_state(state: State, count: int) -> tuple[Floats, Floats, Floats, Floats]:
    """Return β, the basis and the synced f in the problem's order, and each group's gradient at its free variables.

    With no free variable, that is the middle of the interval that the bounded ones leave.
    """
    found = np.empty((len(state.beta), count)), np.empty(count), np.empty(count), np.zeros(len(state.extremes))
    _read(state, *found)
    return found


@jit
def _read(state: State, beta: Floats, basis: Floats, synced: Floats, levels: Floats) -> None:
    (each, count), groups = beta.shape, len(levels)
    free = np.zeros(groups)
    for position in range(len(state.f)):
        row = state.origin[position]
        if row >= count:
            continue
        basis[row], synced[row] = state.basis[position], state.synced[position]
        for v in range(each):
            beta[v, row] = state.beta[v, position]
            if is_free(state, v, position):
                group = group_of(state, state.bound[v, position])
                free[group] += 1
                levels[group] += (state.linear[v, position] - state.f[position] - levels[group]) / free[group]
    for group in range(groups):
        high, low = state.extremes[group, 0], state.extremes[group, 1]
        if not free[group] and state.status[0].rounds:
            levels[group] = low if high < -BARRED / 2 else high if low > BARRED / 2 else (high + low) / 2
