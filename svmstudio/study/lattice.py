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
_SHIFT = 0.12
# The error that the field's colours may have, relative to 1 + |f|.
_TINT = 0.02
_COARSEST = 64
_COARSEST_LABELS = 32

Function = Callable[[Floats], Any]  # Of pixels, as rows of (x, y).


@dataclass(frozen=True, eq=False)
class Lattice:
    """Node [i, j] is at the pixel (j, i) · step."""

    values: Any
    step: int
    doubts: Mask


@dataclass(frozen=True, eq=False)
class Bumps:
    """Features that may hide between nodes: where they are, and how much they add to the error at a step."""

    pixels: Floats
    error: Callable[[int], Floats | None]


def _coarse(function: Function, width: float, height: float, step: int) -> Lattice:
    rows, columns = (max(4, math.ceil(length / step) + 1) for length in (height, width))
    pixels = np.indices((rows, columns))[::-1].reshape(2, -1).T * float(step)
    return Lattice(function(pixels).reshape(rows, columns), step, np.ones((rows, columns), bool))


def sample_values(
    function: Function, width: float, height: float, finest: int, levels: Floats, smooth: bool, bumps: Bumps
) -> Lattice:
    """Sample a function well enough for its colours, and for its contours at those levels."""
    lattice = _coarse(function, width, height, _COARSEST)
    values, step, doubts = lattice.values, lattice.step, lattice.doubts
    while step > finest:
        values, step = _interpolate(values), step // 2
        nodes, pixels = _nodes_near(doubts, step)
        errors = np.zeros(values.shape)
        if len(nodes):
            exact, flat = function(pixels), values.reshape(-1)
            # Halving the step cuts a cubic's error sixteenfold; at a cusp, only by half.
            errors.reshape(-1)[nodes] = np.abs(exact - flat[nodes]) * (0.125 if smooth else 0.4)
            flat[nodes] = exact
        if (hidden := bumps.error(step)) is not None:
            _add_at(errors, bumps.pixels / step, hidden)
        doubts = _doubts(values, errors, step, levels)
    return Lattice(values, step, doubts)


def sample_labels(
    function: Function, width: float, height: float, finest: int, pixels: Floats, known: Indices
) -> Lattice:
    """Sample a function with whole values well enough to find its borders. It is `known` at some pixels."""
    lattice = _coarse(function, width, height, _COARSEST_LABELS)
    labels, step, doubts = lattice.values, lattice.step, lattice.doubts
    while step > finest:
        labels, step = labels.repeat(2, axis=0)[:-1].repeat(2, axis=1)[:, :-1].copy(), step // 2
        nodes, at = _nodes_near(doubts, step)
        if len(nodes):
            labels.reshape(-1)[nodes] = function(at)
        doubts = _borders(labels, pixels / step, known)
    return Lattice(labels, step, doubts)


@inline
def _middle(line: Floats, k: int) -> float:
    """Return the value halfway from line[k] to line[k + 1], on the cubic through the four nearest."""
    if k == 0:
        return (5 * line[0] + 15 * line[1] - 5 * line[2] + line[3]) / 16
    if k == len(line) - 2:
        return (5 * line[k + 1] + 15 * line[k] - 5 * line[k - 1] + line[k - 2]) / 16
    return (9 * (line[k] + line[k + 1]) - line[k - 1] - line[k + 2]) / 16


@jit
def _interpolate(coarse: Floats) -> Floats:
    rows, columns = coarse.shape
    fine = np.empty((2 * rows - 1, 2 * columns - 1))
    for i in range(rows):
        for j in range(columns):
            fine[2 * i, 2 * j] = coarse[i, j]
        for j in range(columns - 1):
            fine[2 * i, 2 * j + 1] = _middle(coarse[i], j)
    for i in range(rows - 1):
        for j in range(2 * columns - 1):
            fine[2 * i + 1, j] = _middle(fine[::2, j], i)
    return fine


@jit
def _nodes_near(doubts: Mask, step: int) -> tuple[Indices, Floats]:
    """Return the new nodes next to a doubtful one of the coarser lattice, as flat positions and as pixels."""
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
    nodes, pixels, k = np.empty(count, np.int64), np.empty((count, 2)), 0
    for i in range(rows if count else 0):
        for j in range(columns):
            if wanted[i, j]:
                nodes[k], pixels[k, 0], pixels[k, 1] = i * columns + j, j * step, i * step
                k += 1
    return nodes, pixels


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
