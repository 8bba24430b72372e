"""Many classes from two-class machines: which machines there are, and the one rule by which they vote."""

from functools import lru_cache
from itertools import combinations

import numpy as np

from svmstudio.engine.arrays import Floats, Indices
from svmstudio.engine.jit import jit
from svmstudio.engine.lanes import LANES, is_positive, load, maximum, splat, store

REST = -1
_STRIDE = np.uint64(LANES)


@lru_cache(maxsize=16)
def contests(classes: int, scheme: str) -> tuple[tuple[int, int], ...]:
    """Return each machine's (negative, positive) class, in the order of the model's outputs."""
    if scheme == "ovr" and classes > 2:
        return tuple((REST, k) for k in range(classes))
    return tuple(combinations(range(classes), 2))


def class_scores(values: Floats, classes: int, scheme: str) -> Floats:
    """Turn the machines' values into one score a class; the prediction is the first highest.

    One-vs-one scores a class's votes, plus its summed values squeezed into (−⅓, ⅓) to settle ties.
    """
    return values if scheme == "ovr" and classes > 2 else _votes(values, classes)


def winners(values: Floats, classes: int, scheme: str) -> Indices:
    if classes == 2:
        return (values[:, 0] > 0).astype(np.int64)
    return class_scores(values, classes, scheme).argmax(axis=1)


@jit
def _votes(values: Floats, classes: int) -> Floats:
    """Rows go a vector at a time: a class has too few rivals to fill one."""
    count, machines = values.shape
    scores, turned = np.empty((count, classes)), np.zeros(machines * LANES)
    votes, summed = np.empty(classes * LANES), np.empty(classes * LANES)
    for first in range(0, count, LANES):
        rows = np.uint64(min(LANES, count - first))
        for row in range(rows):
            for m in range(np.uint64(machines)):
                turned[m * _STRIDE + row] = values[np.uint64(first) + row, m]
        votes[:], summed[:], at = 0.0, 0.0, 0
        for low in range(0, classes * LANES, LANES):
            won = lost = splat(0.0)
            for high in range(low + LANES, classes * LANES, LANES):
                value = load(turned, at)
                store(votes, high, load(votes, high) + is_positive(value))
                store(summed, high, load(summed, high) + value)
                won, lost, at = won + (1.0 - is_positive(value)), lost + value, at + LANES
            margin = load(summed, low) - lost
            won = won + margin / (3 * (maximum(margin, 0.0 - margin) + 1))
            store(votes, low, load(votes, low) + won)
        for row in range(rows):
            for k in range(np.uint64(classes)):
                scores[np.uint64(first) + row, k] = votes[k * _STRIDE + row]
    return scores
