"""Many classes from two-class machines: which machines there are, and the one rule by which they vote."""

from functools import lru_cache
from itertools import combinations

import numpy as np

from svmstudio.engine.arrays import Floats, Indices
from svmstudio.engine.jit import jit

REST = -1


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
    scores = np.zeros((len(values), classes))
    summed = np.empty(classes)
    for row in range(len(values)):
        summed[:] = 0.0
        votes, first = scores[row], 0
        for low in range(classes):
            won = lost = 0.0
            against, higher_votes, higher_sums = values[row, first:], votes[low + 1 :], summed[low + 1 :]
            for k in range(classes - low - 1):
                higher_votes[k] += against[k] > 0
                higher_sums[k] += against[k]
                won += against[k] <= 0
                lost += against[k]
            first += classes - low - 1
            margin = summed[low] - lost
            votes[low] += won + margin / (3 * (abs(margin) + 1))
    return scores
