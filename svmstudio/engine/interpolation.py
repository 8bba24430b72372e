"""A sum of Gaussians at many points of a plane, from its values on a small Chebyshev grid.

It gives a warm start its f after γ has changed, at the cost of one pass over the points rather than one for each
support vector.
"""

import math

import numpy as np
from numpy.polynomial import chebyshev

from svmstudio.engine.arrays import Floats
from svmstudio.engine.jit import jit
from svmstudio.engine.lanes import LANES, fma, load, padded, splat, store

_MOST_NODES = 128


def gaussian_sums(gamma: float, points: Floats, weights: Floats) -> tuple[Floats, float] | None:
    """Return Σₛ weightₛ exp(−γ‖xₛ − x‖²) at each of the points, and its error; or None if that would gain nothing."""
    (held,) = weights.nonzero()
    axes = np.ascontiguousarray(points.T)
    low, high = axes.min(axis=1), axes.max(axis=1)
    middle, half = (low + high) / 2, (high - low) / 2
    # A Gaussian's coefficients fall like exp(−k² / 4γa²) on an interval of half-width a, and are at rounding by here.
    counts = 14 + 12 * math.sqrt(gamma) * half
    if not (half.min() > 0 and counts.max() <= _MOST_NODES and counts.prod() < 5 * len(held)):
        return None
    factors = []
    for axis, count in enumerate(counts.astype(int).tolist()):
        nodes = chebyshev.chebpts1(count)
        analysis = chebyshev.chebvander(nodes, count - 1).T * (2 / count)
        analysis[0] /= 2
        bumps = np.exp(-gamma * (half[axis] * nodes[:, None] - (axes[axis, held] - middle[axis])) ** 2)
        factors.append((analysis, bumps))
    (first, across), (second, down) = factors
    series = first @ ((across * weights[held]) @ down.T) @ second.T
    places = np.zeros((2, padded(len(points))))
    places[:, : len(points)] = (axes - middle[:, None]) / half[:, None]
    # The last terms bound those that are left out, and hold the rounding too.
    error = float(np.abs(series[-2:]).sum() + np.abs(series[:, -2:]).sum() + 1e-15 * np.abs(weights).sum())
    return _evaluate(series, places[0], places[1])[: len(points)], error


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
