"""Weighted sums of kernel values, on all cores, in parts short enough for Ctrl-C to be felt."""

import numpy as np

from svmstudio.engine.arrays import Floats, Indices, plain
from svmstudio.engine.gram import Weights, accumulate, new_tile, value_cost
from svmstudio.engine.jit import jit
from svmstudio.engine.lanes import padded
from svmstudio.engine.rows import Rows
from svmstudio.engine.threads import CORES, WORTH_SHARING, share

_LONGEST_PART = 1e7  # nanoseconds


def expand(
    code: Floats, rows: Rows, sources: Indices, weights: Weights, outputs: int, others: Rows, targets: Indices
) -> Floats:
    """Return Σₛ weight[s, m] k(rows[s], others[t]), as targets × outputs."""
    out = np.zeros((len(targets), outputs))
    if not (len(targets) and len(sources)):
        return out
    sources, targets = plain(sources, np.int64), plain(targets, np.int64)
    work = len(targets) * (len(sources) * value_cost(code, rows) + 0.1 * len(weights.values))
    parts = max(min(4 * CORES, int(work / WORTH_SHARING)), int(work / _LONGEST_PART) + 1)
    step = padded(-(-len(targets) // parts))

    def task(part: int) -> None:
        chosen = slice(part * step, (part + 1) * step)
        _expand(code, rows, sources, weights, others, targets[chosen], out[chosen])

    share(task, -(-len(targets) // step))
    return out


def pairwise(code: Floats, rows: Rows, sources: Indices, others: Rows, targets: Indices) -> Floats:
    """Return k(rows[s], others[t]), as targets × sources."""
    count = len(sources)
    return expand(
        code, rows, sources, Weights(np.arange(count + 1), np.arange(count), np.ones(count)), count, others, targets
    )


@jit
def _expand(
    code: Floats, rows: Rows, sources: Indices, weights: Weights, others: Rows, targets: Indices, out: Floats
) -> None:
    accumulate(code, new_tile(others, out.shape[1]), rows, sources, weights, others, targets, out.reshape(-1))
