"""A sum of Gaussians over a rectangle, from its values on a small Chebyshev grid.

Its cost at a point does not grow with the number of support vectors. It gives a warm start its f after γ has changed,
and a drag its picture.
"""

import math
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.polynomial import chebyshev

from svmstudio.engine.arrays import Floats, plain
from svmstudio.engine.jit import jit
from svmstudio.engine.lanes import LANES, exp2, fma, load, maximum, padded, splat, store
from svmstudio.engine.matrices import one_core

_MOST_NODES = 128


class GaussianSum(NamedTuple):
    series: Floats
    middle: Floats
    half: Floats
    error: float  # Anywhere in the rectangle.

    @classmethod
    def of(
        cls, gamma: float, centres: Floats, weights: Floats, corners: Floats, digits: int = 15
    ) -> GaussianSum | None:
        """Expand Σₛ weightₛ exp(−γ‖centreₛ − x‖²) between two opposite corners, unless that would gain nothing."""
        middle, half = (corners[0] + corners[1]) / 2, np.abs(corners[1] - corners[0]) / 2
        # A Gaussian's coefficients fall like exp(−k² / 4γa²) on an interval of half-width a.
        counts = digits - 1 + 3.1 * math.sqrt(digits * gamma) * half
        if not (half.min() > 0 and counts.max() <= _MOST_NODES and counts.prod() < 5 * len(weights)):
            return None
        (xs, first), (ys, second) = map(_grid, counts.astype(int).tolist())
        across = _bumps(gamma, half[0] * xs, centres[:, 0] - middle[0], weights)
        down = _bumps(gamma, half[1] * ys, centres[:, 1] - middle[1], np.ones(len(weights)))
        with one_core():
            series = first @ (across @ down.T) @ second.T
        # The last terms bound those that are left out, and hold the rounding too.
        error = np.abs(series[-2:]).sum() + np.abs(series[:, -2:]).sum() + 1e-15 * np.abs(weights).sum()
        return cls(series, middle, half, float(error))

    def at(self, points: Floats) -> Floats:
        places = np.zeros((2, padded(len(points))))
        for axis in (0, 1):
            places[axis, : len(points)] = (points[:, axis] - self.middle[axis]) / self.half[axis]
        return _evaluate(self.series, places[0], places[1])[: len(points)]


@cache
def _grid(count: int) -> tuple[Floats, Floats]:
    """Return the nodes, and the matrix that turns values at them into a series."""
    nodes = chebyshev.chebpts1(count)
    analysis = plain(chebyshev.chebvander(nodes, count - 1).T * (2 / count))
    analysis[0] /= 2
    return nodes, analysis


def _bumps(gamma: float, nodes: Floats, centres: Floats, heights: Floats) -> Floats:
    """Return height · exp(−γ(node − centre)²), as nodes × centres with zeros for padding."""
    table = np.zeros((2, padded(len(centres))))
    table[:, : len(centres)] = centres, heights
    return _tabulate(-gamma / math.log(2), nodes, table[0], table[1])


@jit
def _tabulate(rate: float, nodes: Floats, centres: Floats, heights: Floats) -> Floats:
    out = np.empty((len(nodes), len(centres)))
    for i in range(len(nodes)):
        for at in range(0, len(centres), LANES):
            gap = load(centres, at) - nodes[i]
            # Far enough above the denormal numbers, which are slow, for a product of two to be clear of them.
            store(out, i * len(centres) + at, exp2(maximum(gap * gap * rate, -400.0)) * load(heights, at))
    return out


@jit
def _evaluate(series: Floats, xs: Floats, ys: Floats) -> Floats:
    """Return Σ series[i, j] Tᵢ(x) Tⱼ(y)."""
    out, terms = np.empty(len(xs)), np.empty(series.shape[1] * LANES)
    for at in range(0, len(xs), LANES):
        x, y = load(xs, at), load(ys, at)
        term, before = splat(1.0), y
        for j in range(series.shape[1]):
            store(terms, j * LANES, term)
            term, before = fma(y + y, term, 0.0 - before), term
        term, before, summed = splat(1.0), x, splat(0.0)
        for i in range(series.shape[0]):
            line = splat(0.0)
            for j in range(series.shape[1]):
                line = fma(series[i, j], load(terms, j * LANES), line)
            summed = fma(term, line, summed)
            term, before = fma(x + x, term, 0.0 - before), term
        store(out, at, summed)
    return out
