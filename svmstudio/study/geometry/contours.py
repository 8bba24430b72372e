"""Lines through a lattice, moved onto the true border wherever the lattice cannot be trusted.

A line is an array of pixels, with a row of NaN between its pieces.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from svmstudio.engine.arrays import Floats, Indices, Mask
from svmstudio.engine.jit import jit
from svmstudio.study.geometry.lattice import Field, Function, Lattice, refine
from svmstudio.study.geometry.marching import BREAK, crossed_edges

# Given pixels, and for each the level or label in question, says which are above it or have it.
Inside = Callable[[Floats, Floats], Mask]

_MOST_CHECKS = 12
_PRECISION = 0.5  # The width, in pixels, at which a bisection stops.


class _Edges(NamedTuple):
    """The edges that some borders cross, each from its inner node to its outer one."""

    inner: Indices
    outer: Indices
    keys: Floats  # The level or label of each.
    real: Mask  # Which rows of the whole line they are; the other rows are breaks.
    all_keys: Floats

    @classmethod
    def of(cls, borders: list[Indices], names: Floats | Indices) -> _Edges:
        rows, keys = np.vstack(borders), np.repeat(names.astype(np.float64), [len(border) for border in borders])
        real = rows[:, 0] != BREAK
        rows = rows[real]
        return cls(rows[:, :2], rows[:, 2:], keys[real], real, keys)

    def line(self, pixels: Floats, inside: Inside, step: int) -> tuple[Floats, Floats]:
        line = np.full((len(self.real), 2), np.nan)
        line[self.real] = pixels
        return _follow_bends(line, self.all_keys, inside, step)


def level_lines(field: Field, lattice: Lattice, finest: int) -> list[Floats]:
    """Return the field's contour at each of its levels. If any part is in doubt, the lattice first gets that fine."""
    edges, doubtful = _trace(lattice, field.levels)
    if lattice.step > finest and lattice.doubts.any():
        lattice = refine(field, lattice, finest)
        values, known = lattice.values, np.zeros(lattice.values.shape, bool)
        # Beside a cliff, interpolation overshoots and can invent an island: compute the nodes that the lines rest
        # on. A sample is enough until one of them turns out wrong.
        for turn in range(_MOST_CHECKS):
            edges, doubtful = _trace(lattice, field.levels)
            checked = doubtful | (np.arange(len(doubtful)) % 4 == 0) | bool(turn)
            ends = np.vstack([edges.inner[checked], edges.outer[checked]])
            x, y = ends[~known[ends[:, 1], ends[:, 0]]].T
            earlier, known[y, x] = np.searchsorted(field.levels, values[y, x]), True
            values[y, x] = field.function(np.column_stack([x, y]) * float(lattice.step)) if len(x) else 0.0
            if np.array_equal(earlier, np.searchsorted(field.levels, values[y, x])):
                break
    pixels = _find_level(edges, doubtful, lattice, field.function)
    line, keys = edges.line(pixels, lambda at, level: field.function(at) > level, lattice.step)
    return [line[keys == level] for level in field.levels]


def _trace(lattice: Lattice, levels: Floats) -> tuple[_Edges, Mask]:
    edges = _Edges.of([crossed_edges(lattice.values > level) for level in levels], levels)
    return edges, _in_doubt(np.ascontiguousarray(edges.inner), lattice.values, lattice.doubts, 2.0 / lattice.step)


def _at(lattice: Lattice, nodes: Indices) -> Floats:
    return lattice.values[nodes[:, 1], nodes[:, 0]]


def _find_level(edges: _Edges, doubtful: Mask, lattice: Lattice, function: Function) -> Floats:
    """Return the pixel at which each edge meets its level. A doubtful one is first narrowed by false position."""
    start, way = edges.inner * float(lattice.step), (edges.outer - edges.inner) * float(lattice.step)
    over, under = _at(lattice, edges.inner) - edges.keys, _at(lattice, edges.outer) - edges.keys
    (k,) = doubtful.nonzero()

    def crossing(over: Floats, under: Floats) -> Floats:
        return (over / np.maximum(over - under, 1e-300))[:, None]

    for _ in range(2 if len(k) else 0):
        # Kept from the ends, where it would stall at a cliff.
        part = way[k] * np.clip(crossing(over[k], under[k]), 0.25, 0.75)
        value = function(start[k] + part) - edges.keys[k]
        beyond = value > 0
        start[k] += part * beyond[:, None]
        way[k] = np.where(beyond[:, None], way[k] - part, part)
        over[k], under[k] = np.where(beyond, value, over[k]), np.where(beyond, under[k], value)
    return start + way * np.clip(crossing(over, under), 0, 1)


def region_outlines(lattice: Lattice, function: Function) -> dict[int, Floats]:
    """Return closed outlines for each label. Where they meet the lattice's rim, they run outside it."""
    labels, step = np.flatnonzero(np.bincount(lattice.values.ravel())), lattice.step
    framed = np.full(np.add(lattice.values.shape, 2), -1, np.int8)
    framed[1:-1, 1:-1] = lattice.values
    edges = _Edges.of([crossed_edges(framed == label) for label in labels], labels)
    inner, outer = (edges.inner - 1.0) * step, (edges.outer - 1.0) * step
    pixels = (inner + outer) / 2

    def has(pixels: Floats, label: Floats) -> Mask:
        return function(pixels) == label

    # Two regions cross the edges between them alike, and one search serves both.
    (within,) = (framed[edges.outer[:, 1], edges.outer[:, 0]] >= 0).nonzero()
    middles = (edges.inner + edges.outer)[within]
    _, firsts, twins = np.unique(middles[:, 0] << 32 | middles[:, 1], return_index=True, return_inverse=True)
    own = within[firsts]
    pixels[within] = _bisect(inner[own], outer[own], np.True_, edges.keys[own], has, step)[twins]
    line, keys = edges.line(pixels, has, step)
    return {int(label): line[keys == label] for label in labels}


def _follow_bends(line: Floats, keys: Floats, inside: Inside, step: int) -> tuple[Floats, Floats]:
    """Give one more vertex to each segment that cuts a corner."""
    start, end = np.empty((2, *line.shape))
    bent = _across_bends(line, start, end)
    if not len(bent):
        return line, keys
    start, end = start[: len(bent)], end[: len(bent)]
    first, second = inside(np.vstack([start, end]), np.tile(keys[bent], 2)).reshape(2, -1)
    crossed = first != second
    bent = bent[crossed]
    added = _bisect(start[crossed], end[crossed], first[crossed], keys[bent], inside, step)
    return np.insert(line, bent + 1, added, axis=0), np.insert(keys, bent + 1, keys[bent])


def _bisect(
    start: Floats, end: Floats, starts_inside: Mask | np.bool_, keys: Floats, inside: Inside, length: float
) -> Floats:
    middle, half = (start + end) / 2, (end - start) / 2
    while length > _PRECISION and len(middle):
        half, length = half / 2, length / 2
        middle = middle + half * np.where(inside(middle, keys) == starts_inside, 1.0, -1.0)[:, None]
    return middle


@jit
def _in_doubt(nodes: Indices, values: Floats, doubts: Mask, bend: float) -> Mask:
    """Say which nodes are in doubt, or lie where the function bends too much for a straight guess; mark them so."""
    rows, columns = values.shape
    doubtful = np.zeros(len(nodes), np.bool_)
    for k in range(len(nodes)):
        i, j = min(max(nodes[k, 1], 1), rows - 2), min(max(nodes[k, 0], 1), columns - 2)
        left, right, above, below = values[i, j - 1], values[i, j + 1], values[i - 1, j], values[i + 1, j]
        curvature = abs(left + right - 2 * values[i, j]) + abs(above + below - 2 * values[i, j])
        curvature += abs(values[i - 1, j - 1] + values[i + 1, j + 1] - values[i - 1, j + 1] - values[i + 1, j - 1]) / 2
        doubtful[k] = doubts[i, j] or curvature > bend * np.hypot(right - left, below - above) / 2
        doubts[i, j] = doubtful[k]
    return doubtful


@jit
def _across_bends(line: Floats, start: Floats, end: Floats) -> Indices:
    """Return the segments that may cut a corner, and fill in the ends of a probe across the middle of each."""
    bent, count = np.empty(len(line), np.int64), 0
    for k in range(len(line) - 1):
        dx, dy = line[k + 1, 0] - line[k, 0], line[k + 1, 1] - line[k, 1]
        length = np.hypot(dx, dy)
        if not length > 1.5:
            continue
        turn = 0.0
        for other in (max(k - 1, 0), min(k + 1, len(line) - 2)):
            ex, ey = line[other + 1, 0] - line[other, 0], line[other + 1, 1] - line[other, 1]
            if np.hypot(ex, ey) > 0.8:  # A shorter one has no direction to speak of.
                turn += abs(np.arctan2(dx * ey - dy * ex, dx * ex + dy * ey))
        if turn * length > 2.5:
            x, y = line[k, 0] + dx / 2, line[k, 1] + dy / 2
            bent[count] = k
            start[count, 0], start[count, 1], end[count, 0], end[count, 1] = x - dy, y + dx, x + dy, y - dx
            count += 1
    return bent[:count]


@jit
def simplify(line: Floats, tolerance: float) -> Floats:
    """Drop the vertices that lie within the tolerance of a chord, since a wide pen is slow at each."""
    kept, count, anchor = np.empty((len(line), 2)), 0, 0
    for k in range(len(line)):
        needed = k == 0 or k == len(line) - 1 or k - anchor > 40
        if not needed:
            dx, dy = line[k + 1, 0] - line[anchor, 0], line[k + 1, 1] - line[anchor, 1]
            length = np.hypot(dx, dy)
            for other in range(anchor + 1, k + 1):
                ex, ey = line[other, 0] - line[anchor, 0], line[other, 1] - line[anchor, 1]
                # A break, being NaN, fails these tests, and is kept with its neighbours.
                needed |= not (abs(dx * ey - dy * ex) < tolerance * length and 0 <= dx * ex + dy * ey <= length**2)
        if needed:
            kept[count, 0], kept[count, 1] = line[k, 0], line[k, 1]
            count, anchor = count + 1, k
    return kept[:count]
