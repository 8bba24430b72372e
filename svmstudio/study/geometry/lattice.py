"""A function of the plane on a lattice of pixels, computed only where it is needed.

The lattice starts coarse and halves its step. New nodes are interpolated; near nodes that are in
doubt they are also computed, and the difference says which of them are in doubt in their turn.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from svmstudio.engine.arrays import Floats, Indices, Mask
from svmstudio.engine.jit import inline, jit

# How far, in pixels, interpolation may move a contour.
_SHIFT = 0.2
# The error that the field's colours may have, relative to 1 + |f|.
_TINT = 0.02
_COARSEST = 64

Function = Callable[[Floats], Any]  # Of pixels, as rows of (x, y).


@dataclass(frozen=True, eq=False)
class Lattice:
    """Node [i, j] is at the pixel (j, i) · step."""

    values: Any
    step: int
    doubts: Mask


@dataclass(frozen=True, eq=False)
class Field:
    """A function that must be sampled well enough for its colours, and for its contours at some levels."""

    function: Function
    levels: Floats
    smooth: bool
    # Pixels at which a bump may hide between nodes, and how much each adds to the error at a step.
    bumps: Floats
    hidden: Callable[[int], Floats | None]


def _nodes_along(length: float, step: int) -> int:
    return max(4, math.ceil(length / step) + 1)


def extent(width: float, height: float) -> tuple[int, int]:
    """Return the pixel of the last node that `sample_values` has."""
    return (_nodes_along(width, _COARSEST) - 1) * _COARSEST, (_nodes_along(height, _COARSEST) - 1) * _COARSEST


def _coarse(function: Function, width: float, height: float, step: int) -> Lattice:
    rows, columns = _nodes_along(height, step), _nodes_along(width, step)
    pixels = np.indices((rows, columns), np.float64)[::-1].reshape(2, -1).T * step
    return Lattice(function(pixels).reshape(rows, columns), step, np.ones((rows, columns), bool))


def sample_values(field: Field, width: float, height: float, finest: int) -> Lattice:
    return refine(field, _coarse(field.function, width, height, _COARSEST), finest)


def refine(field: Field, lattice: Lattice, finest: int) -> Lattice:
    values, step, doubts = lattice.values, lattice.step, lattice.doubts
    while step > finest:
        values, step = _interpolate(values), step // 2
        nodes = _nodes_near(doubts)
        errors = np.zeros(values.shape)
        if len(nodes):
            exact, flat = field.function(_pixels(nodes, values.shape[1], step)), values.reshape(-1)
            # Halving the step cuts a cubic's error sixteenfold; at a cusp, only by half.
            errors.reshape(-1)[nodes] = np.abs(exact - flat[nodes]) * (0.125 if field.smooth else 0.4)
            flat[nodes] = exact
        if (hidden := field.hidden(step)) is not None:
            _add_at(errors, field.bumps / step, hidden)
        doubts = _doubts(values, errors, step, field.levels)
    return Lattice(values, step, doubts)


def sample_labels(
    function: Function, width: float, height: float, steps: tuple[int, int], pixels: Floats, known: Indices
) -> Lattice:
    """Sample a function with whole values, from one step down to another, well enough to find its borders.

    It is `known` at some pixels, so that no region round one of them is missed.
    """
    lattice = _coarse(function, width, height, steps[0])
    labels, step, doubts = lattice.values, lattice.step, lattice.doubts
    computed = doubts
    while step > steps[1]:
        step //= 2
        labels = labels.repeat(2, axis=0)[:-1].repeat(2, axis=1)[:, :-1].copy()
        earlier, computed = computed, np.zeros(labels.shape, bool)
        computed[::2, ::2] = earlier
        # Each pass follows the borders one cell further, which carries them to the end of a thin wedge.
        for _ in range(3 if steps[1] > 2 else 40):
            doubts = _borders(labels, pixels / step, known)
            (nodes,) = (doubts & ~computed).ravel().nonzero()
            if not len(nodes):
                break
            labels.reshape(-1)[nodes] = function(_pixels(nodes, labels.shape[1], step))
            computed.reshape(-1)[nodes] = True
    return Lattice(labels, step, doubts)


@inline
def _stencil(k: int, count: int) -> tuple[int, float, float, float, float]:
    """Return the first of four nodes, and their weights in the cubic's value halfway from node k to the next."""
    if k == 0:
        return k, 5 / 16, 15 / 16, -5 / 16, 1 / 16
    if k == count - 2:
        return k - 2, 1 / 16, -5 / 16, 15 / 16, 5 / 16
    return k - 1, -1 / 16, 9 / 16, 9 / 16, -1 / 16


@jit
def _interpolate(coarse: Floats) -> Floats:
    rows, columns = coarse.shape
    fine = np.empty((2 * rows - 1, 2 * columns - 1))
    for i in range(rows):
        for j in range(columns):
            fine[2 * i, 2 * j] = coarse[i, j]
        for j in range(columns - 1):
            first, a, b, c, d = _stencil(j, columns)
            near = coarse[i, first:]
            fine[2 * i, 2 * j + 1] = a * near[0] + b * near[1] + c * near[2] + d * near[3]
    for i in range(rows - 1):
        first, a, b, c, d = _stencil(i, rows)
        p, q, r, s, out = (
            fine[2 * first],
            fine[2 * first + 2],
            fine[2 * first + 4],
            fine[2 * first + 6],
            fine[2 * i + 1],
        )
        for j in range(2 * columns - 1):
            out[j] = a * p[j] + b * q[j] + c * r[j] + d * s[j]
    return fine


@jit
def _nodes_near(doubts: Mask) -> Indices:
    """Return the new nodes next to a doubtful one of the coarser lattice, as flat positions."""
    rows, columns = 2 * doubts.shape[0] - 1, 2 * doubts.shape[1] - 1
    wanted, count = np.zeros((rows, columns), np.bool_), 0
    for i in range(0, rows, 2):
        for j in range(0, columns, 2):
            if doubts[i // 2, j // 2]:
                for a in range(max(0, i - 1), min(rows, i + 2)):
                    for b in range(max(0, j - 1), min(columns, j + 2)):
                        if (a != i or b != j) and not wanted[a, b]:
                            wanted[a, b] = True
                            count += 1
    nodes, k = np.empty(count, np.int64), 0
    for i in range(rows if count else 0):
        for j in range(columns):
            if wanted[i, j]:
                nodes[k] = i * columns + j
                k += 1
    return nodes


def _pixels(nodes: Indices, columns: int, step: int) -> Floats:
    return np.column_stack(np.divmod(nodes, columns)[::-1]) * float(step)


@inline
def _nearest(places: Floats, k: int, shape: tuple[int, int]) -> tuple[int, int]:
    """Return the node nearest to a place given in steps, or (−1, −1) if that is off the lattice."""
    x, y = places[k, 0], places[k, 1]
    if -2 < x < shape[1] + 1 and -2 < y < shape[0] + 1:
        return min(max(int(y + 0.5), 0), shape[0] - 1), min(max(int(x + 0.5), 0), shape[1] - 1)
    return -1, -1


@jit
def _add_at(errors: Floats, places: Floats, amounts: Floats) -> None:
    for k in range(len(places)):
        i, j = _nearest(places, k, errors.shape)
        if i >= 0:
            errors[i, j] += amounts[k]


@inline
def _doubt_around(doubts: Mask, i: int, j: int) -> None:
    for a in range(max(0, i - 1), min(doubts.shape[0], i + 2)):
        for b in range(max(0, j - 1), min(doubts.shape[1], j + 2)):
            doubts[a, b] = True


@jit
def _doubts(values: Floats, errors: Floats, step: int, levels: Floats) -> Mask:
    """Return the nodes near which the error could be seen."""
    rows, columns = values.shape
    doubts = np.zeros((rows, columns), np.bool_)
    for i in range(rows):
        for j in range(columns):
            error, value = errors[i, j], values[i, j]
            if error == 0:
                continue
            left, right = values[i, max(j - 1, 0)], values[i, min(j + 1, columns - 1)]
            above, below = values[max(i - 1, 0), j], values[min(i + 1, rows - 1), j]
            slope = np.hypot(right - left, below - above) / (2 * step)
            reach = max(abs(left - value), abs(right - value)) + max(abs(above - value), abs(below - value))
            seen = step > 4 and error > _TINT * (1 + abs(value))
            for level in levels:
                seen |= abs(value - level) <= reach + 4 * error and error > _SHIFT * slope + 1e-13 * abs(value)
            if seen:
                _doubt_around(doubts, i, j)
    return doubts


@jit
def _borders(labels: Indices, places: Floats, known: Indices) -> Mask:
    """Return the corners of the cells that a border crosses, and the nodes that a known place contradicts."""
    rows, columns = labels.shape
    doubts = np.zeros((rows, columns), np.bool_)
    for i in range(rows - 1):
        for j in range(columns - 1):
            label = labels[i, j]
            if label != labels[i, j + 1] or label != labels[i + 1, j] or label != labels[i + 1, j + 1]:
                doubts[i, j] = doubts[i, j + 1] = doubts[i + 1, j] = doubts[i + 1, j + 1] = True
    for k in range(len(places)):
        i, j = _nearest(places, k, labels.shape)
        if i >= 0 and labels[i, j] != known[k] and not doubts[i, j]:
            _doubt_around(doubts, i, j)
    return doubts
