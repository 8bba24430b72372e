"""Lines through a lattice, moved onto the true border wherever the lattice cannot be trusted.

A line is an array of pixels, with a row of NaN between its pieces.
"""

from collections.abc import Callable

import contourpy
import numpy as np

from svmstudio.engine.arrays import Floats, Mask
from svmstudio.engine.jit import jit
from svmstudio.study.lattice import Function, Lattice

# Given pixels, and for each the level or label in question, says which are above it or have it.
Inside = Callable[[Floats, Floats], Mask]

_BREAK = np.full((1, 2), np.nan)
_PRECISION = 0.3  # The width, in pixels, at which a bisection stops.


def level_lines(lattice: Lattice, levels: Floats, function: Function) -> list[Floats]:
    """Return the contour of the function at each level."""
    tracer = contourpy.contour_generator(z=lattice.values, line_type="ChunkCombinedNan", corner_mask=False)
    line, keys = _joined([tracer.lines(level)[0][0] for level in levels], levels)
    doubtful = _in_doubt(line, lattice.values, lattice.doubts, 2.0 / lattice.step)
    line, keys = _sharpen(line, keys, doubtful, lattice, lambda pixels, level: function(pixels) > level)
    return [line[keys == level] for level in levels]


def region_outlines(lattice: Lattice, function: Function) -> dict[int, Floats]:
    """Return closed outlines for each label. Where they meet the lattice's edge, they run outside it."""
    labels = np.flatnonzero(np.bincount(lattice.values.ravel()))
    outlines = []
    for label in labels:
        region = lattice.values == label
        (rows,), (columns,) = region.any(axis=1).nonzero(), region.any(axis=0).nonzero()
        framed = np.zeros((rows[-1] - rows[0] + 3, columns[-1] - columns[0] + 3))
        framed[1:-1, 1:-1] = region[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        tracer = contourpy.contour_generator(z=framed, line_type="ChunkCombinedNan", corner_mask=False)
        outlines.append(tracer.lines(0.5)[0][0] + (columns[0] - 1, rows[0] - 1))
    line, keys = _joined(outlines, labels)
    height, width = lattice.values.shape
    within = (line[:, 0] >= 0) & (line[:, 0] <= width - 1) & (line[:, 1] >= 0) & (line[:, 1] <= height - 1)
    line, keys = _sharpen(line, keys, within, lattice, lambda pixels, label: function(pixels) == label)
    return {int(label): line[keys == label] for label in labels}


def _joined(lines: list, keys: Floats) -> tuple[Floats, Floats]:
    lines = [_BREAK if line is None else np.vstack([line, _BREAK]) for line in lines]
    return np.vstack(lines), np.repeat(keys, [len(line) for line in lines])


def _sharpen(line: Floats, keys: Floats, doubtful: Mask, lattice: Lattice, inside: Inside) -> tuple[Floats, Floats]:
    """Turn a line in steps into pixels. Doubtful vertices find the border along their edge, and sharp bends get more."""
    step, pixels = lattice.step, line * lattice.step
    (chosen,) = doubtful.nonzero()
    if not len(chosen) or step <= _PRECISION:
        return pixels, keys
    # Rounding can leave the coordinate that should be whole a hair off.
    snapped = np.where(np.abs(line[chosen] - np.rint(line[chosen])) < 1e-9, np.rint(line[chosen]), line[chosen])
    start, end = np.floor(snapped), np.ceil(snapped)
    at_start = lattice.values[start[:, 1].astype(int), start[:, 0].astype(int)]
    starts_inside = at_start > keys[chosen] if lattice.values.dtype.kind == "f" else at_start == keys[chosen]
    pixels[chosen] = _bisect(start * step, end * step, starts_inside, keys[chosen], inside, step)
    for _ in range(2):
        bent, start, end = _across_bends(pixels, doubtful)
        if not len(bent):
            break
        first, second = np.split(inside(np.vstack([start, end]), np.tile(keys[bent], 2)), 2)
        crossed = first != second
        bent = bent[crossed]
        added = _bisect(start[crossed], end[crossed], first[crossed], keys[bent], inside, 2 * step)
        pixels, keys = np.insert(pixels, bent + 1, added, axis=0), np.insert(keys, bent + 1, keys[bent])
        doubtful = np.insert(np.zeros(len(doubtful), bool), bent + 1, True)
    return pixels, keys


def _bisect(start: Floats, end: Floats, starts_inside: Mask, keys: Floats, inside: Inside, length: float) -> Floats:
    middle, half = (start + end) / 2, (end - start) / 2
    while length > _PRECISION and len(middle):
        half, length = half / 2, length / 2
        middle = middle + half * np.where(inside(middle, keys) == starts_inside, 1.0, -1.0)[:, None]
    return middle


@jit
def _in_doubt(line: Floats, values: Floats, doubts: Mask, bend: float) -> Mask:
    """Say which vertices lie by a doubtful node, or where the function bends too much for a straight guess."""
    rows, columns = values.shape
    doubtful = np.zeros(len(line), np.bool_)
    for k in range(len(line)):
        if np.isnan(line[k, 0]):
            continue
        i, j = min(max(int(line[k, 1] + 0.5), 1), rows - 2), min(max(int(line[k, 0] + 0.5), 1), columns - 2)
        left, right, above, below = values[i, j - 1], values[i, j + 1], values[i - 1, j], values[i + 1, j]
        curvature = abs(left + right - 2 * values[i, j]) + abs(above + below - 2 * values[i, j])
        doubtful[k] = doubts[i, j] or curvature > bend * np.hypot(right - left, below - above) / 2
    return doubtful


@jit
def _across_bends(line: Floats, doubtful: Mask) -> tuple[Floats, Floats, Floats]:
    """Return the segments that may cut a corner, and the ends of a probe across the middle of each."""
    count = 0
    bent, start, end = np.empty(len(line), np.int64), np.empty((len(line), 2)), np.empty((len(line), 2))
    for k in range(len(line) - 1):
        dx, dy = line[k + 1, 0] - line[k, 0], line[k + 1, 1] - line[k, 1]
        length = np.hypot(dx, dy)
        if not ((doubtful[k] or doubtful[k + 1]) and length > 1.2):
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
    return bent[:count], start[:count], end[:count]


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
