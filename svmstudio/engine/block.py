"""The working set: a small dense copy of the dual problem, on which the steps are taken."""

import threading
from typing import Any, NamedTuple

import numpy as np

from svmstudio.engine import lanes
from svmstudio.engine.arrays import Floats, Indices
from svmstudio.engine.gram import aligned
from svmstudio.engine.jit import inline

MOST = 1024
# Added to the gradient of a variable that cannot move that way. Infinity would not survive a tag.
BARRED = 1e200
padded = inline(lanes.padded)
_local = threading.local()


class Block(NamedTuple):
    gram: Floats  # size × padded(size)
    diagonal: Floats
    gradient: Floats
    beta: Floats
    lower: Floats
    upper: Floats
    group: Indices
    no_rise: Floats  # For each group: 0 for its variables that can rise, BARRED for all others.
    no_fall: Floats
    pace: Floats  # How the steps have gone so far: see `smo`.
    # The exact step's working memory.
    free: Indices
    factor: Floats
    pivots: Floats
    systems: Floats
    spare: Floats


def thread_block() -> Block:
    """Return this thread's block. Nothing in it outlives a round, and fresh memory is slow to touch."""
    if not hasattr(_local, "block"):
        shapes = {"gram": (MOST**2,), "factor": (MOST**2,), "systems": (4, MOST)}
        shapes |= {"no_rise": (2, MOST), "no_fall": (2, MOST)}
        arrays: dict[str, Any] = {}
        for name in Block._fields:
            shape = shapes.get(name, (MOST,))
            whole = name in ("group", "free")
            arrays[name] = np.empty(shape, np.int64) if whole else aligned(int(np.prod(shape))).reshape(shape)
        _local.block = Block(**arrays)
    return _local.block


@inline
def mark(block: Block, i: int) -> bool:
    """Note which ways variable i can move; return whether it is free."""
    rises, falls = block.beta[i] < block.upper[i], block.beta[i] > block.lower[i]
    block.no_rise[block.group[i], i] = 0.0 if rises else BARRED
    block.no_fall[block.group[i], i] = 0.0 if falls else BARRED
    return rises and falls


@inline
def move(block: Block, i: int, step: float) -> bool:
    """Move variable i, landing exactly on a bound that it reaches to rounding; return whether it is free."""
    value = block.beta[i] + step
    slack = 2e-15 * (abs(block.beta[i]) + abs(step))
    if step > 0 and value >= block.upper[i] - slack:
        value = block.upper[i]
    elif step < 0 and value <= block.lower[i] + slack:
        value = block.lower[i]
    block.beta[i] = value
    return mark(block, i)
