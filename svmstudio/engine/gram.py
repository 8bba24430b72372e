"""Kernel values in bulk: the loops in which fitting, predicting and drawing spend their time.

A vector's worth of *target* rows is laid out feature by feature in a tile. Each *source* row then
meets all of them at once, at a cost of one multiply-add for each of its own non-zero entries.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from svmstudio.engine import program as op
from svmstudio.engine.arrays import Floats, Indices
from svmstudio.engine.jit import inline, inner, jit
from svmstudio.engine.lanes import LANES, exp2, fma, load, maximum, splat, sqrt, store
from svmstudio.engine.rows import Rows

# Sources in one pass of the program: their values stay in the first-level cache.
_BATCH = 32
_LEVEL = _BATCH * LANES


class Tile(NamedTuple):
    """One thread's working memory."""

    place: NDArray[np.uint32]  # Each column's line in `entries`. Line 0 is all zeros.
    used: NDArray[np.uint32]  # The columns that have a line.
    entries: Floats
    totals: Floats  # The targets' squares, then their sums.
    values: Floats  # The program's levels.
    sums: Floats  # One vector an output.


class Weights(NamedTuple):
    """For each source, the outputs that it feeds and its coefficient in each."""

    starts: Indices
    outputs: Indices
    values: Floats

    @classmethod
    def single(cls, values: Floats) -> "Weights":
        return cls(np.arange(len(values) + 1), np.zeros(len(values), np.int64), values)


@jit
def aligned(count: int) -> Floats:
    """Return memory that starts on a cache line, where vectors load at full speed."""
    memory = np.empty(count + 8)
    skip = (-np.int64(memory.ctypes.data) & 63) // 8
    return memory[skip : skip + count]


@jit
def new_tile(targets: Rows, outputs: int) -> Tile:
    lines = min(targets.width, LANES * targets.longest) + 1
    entries = aligned(lines * LANES)
    store(entries, 0, 0.0)
    place, used = np.zeros(targets.width, np.uint32), np.empty(lines, np.uint32)
    return Tile(place, used, entries, np.zeros(2 * LANES), aligned(op.LEVELS * _LEVEL), aligned(outputs * LANES))


def value_cost(code: Floats, rows: Rows) -> float:
    """Estimate the nanoseconds that one kernel value takes, for dividing work into slices and parts."""
    return 0.12 * len(code) + 0.025 * len(rows.columns) / max(1, len(rows.squares))


@inner
def _lay_out(tile: Tile, rows: Rows, targets: Indices) -> int:
    """Put up to a vector of targets in the tile, and return how many lines they take."""
    lines = 0
    for lane in range(len(targets)):
        row = targets[lane]
        tile.totals[lane] = rows.squares[row]
        tile.totals[LANES + lane] = rows.sums[row]
        if rows.width == 0:
            continue
        for at in range(np.uint64(rows.starts[row]), np.uint64(rows.starts[row + 1])):
            column = rows.columns[at]
            if tile.place[column] == 0:
                tile.used[lines] = column
                lines += 1
                tile.place[column] = lines * LANES
                store(tile.entries, lines * LANES, 0.0)
            tile.entries[np.uint64(tile.place[column] + lane)] = rows.values[at]
    return lines


@inline
def _clear(tile: Tile, lines: int) -> None:
    for line in range(lines):
        tile.place[tile.used[line]] = 0


@inline
def _dot(tile: Tile, rows: Rows, row: int) -> Floats:
    result = splat(0.0)
    for at in range(np.uint64(rows.starts[row]), np.uint64(rows.starts[row + 1])):
        result = fma(rows.values[at], load(tile.entries, tile.place[rows.columns[at]]), result)
    return result


@inline
def _squared_distance(tile: Tile, rows: Rows, row: int) -> Floats:
    first, last = rows.starts[row], rows.starts[row + 1]
    if last - first < rows.width:
        return maximum(fma(_dot(tile, rows, row), -2.0, load(tile.totals, 0) + rows.squares[row]), 0.0)
    result = splat(0.0)
    for at in range(np.uint64(first), np.uint64(last)):
        step = load(tile.entries, tile.place[rows.columns[at]]) - rows.values[at]
        result = fma(step, step, result)
    return result


@inline
def _chi2(tile: Tile, rows: Rows, row: int) -> Floats:
    # Where s is 0 the term (s − t)² / (s + t) is t: start from Σt, and correct for the other entries.
    result, unmatched = splat(0.0), load(tile.totals, LANES)
    for at in range(np.uint64(rows.starts[row]), np.uint64(rows.starts[row + 1])):
        s = rows.values[at]
        if s > 0:
            t = load(tile.entries, tile.place[rows.columns[at]])
            result = fma(t - s, (t - s) / (t + s), result)
            unmatched = unmatched - t
    return result + maximum(unmatched, 0.0)


@inner
def _measure(kind: int, tile: Tile, rows: Rows, sources: Indices, base: int) -> None:
    out = tile.values
    if kind == op.SQUARED_DISTANCE:
        for k in range(len(sources)):
            store(out, base + k * LANES, _squared_distance(tile, rows, sources[k]))
    elif kind == op.CHI2:
        for k in range(len(sources)):
            store(out, base + k * LANES, _chi2(tile, rows, sources[k]))
    else:
        for k in range(len(sources)):
            store(out, base + k * LANES, _dot(tile, rows, sources[k]))
    if kind == op.COSINE:
        # A zero vector has a zero dot product, so any finite factor gives it a cosine of 0.
        inverse = 1.0 / sqrt(maximum(load(tile.totals, 0), 1e-300))
        for k in range(len(sources)):
            length = np.sqrt(max(rows.squares[sources[k]], 1e-300))
            store(out, base + k * LANES, load(out, base + k * LANES) * inverse * (1 / length))


@inner
def _transform(kind: int, a: float, b: float, out: Floats, first: int, last: int) -> None:
    if kind == op.EXP2:
        for at in range(first, last, LANES):
            store(out, at, exp2(fma(load(out, at), a, b)))
        return
    for at in range(first, last, LANES):
        x = load(out, at)
        if kind == op.POWER:
            result, exponent = splat(1.0), int(a)
            while exponent:
                if exponent & 1:
                    result = result * x
                x = x * x
                exponent >>= 1
        elif kind == op.ADD:
            result = x + load(out, at + _LEVEL)
        elif kind == op.MULTIPLY:
            result = x * load(out, at + _LEVEL)
        else:
            result = fma(x, a, b)
            if kind == op.SQRT:
                result = sqrt(result)
            elif kind == op.INVERSE:
                result = 1.0 / result
            elif kind == op.POSITIVE:
                result = maximum(result, 0.0)
        store(out, at, result)


@inner
def _run(code: Floats, tile: Tile, rows: Rows, sources: Indices, others: Rows, targets: Indices) -> None:
    """Leave k(source, target) at the start of `tile.values`, one vector a source."""
    for step in range(len(code)):
        kind, base = int(code[step, 0]), int(code[step, 1]) * _LEVEL
        if kind == op.GIVEN:
            for lane in range(len(targets)):
                start = others.starts[targets[lane]]
                for k in range(len(sources)):
                    tile.values[base + k * LANES + lane] = others.values[start + sources[k]]
        elif kind < op.GIVEN:
            _measure(kind, tile, rows, sources, base)
        else:
            _transform(kind, code[step, 2], code[step, 3], tile.values, base, base + len(sources) * LANES)


@inner
def fill(
    code: Floats, tile: Tile, rows: Rows, sources: Indices, targets: Indices, out: Floats, starts: Indices, skip: int
) -> None:
    """Set out[starts[s] + skip + t] = k(source s, target t). Whole vectors are written."""
    for first in range(0, len(targets), LANES):
        group = targets[first : first + LANES]
        lines = _lay_out(tile, rows, group)
        for batch in range(0, len(sources), _BATCH):
            chosen = sources[batch : batch + _BATCH]
            _run(code, tile, rows, chosen, rows, group)
            for k in range(len(chosen)):
                store(out, starts[batch + k] + skip + first, load(tile.values, k * LANES))
        _clear(tile, lines)


@inner
def accumulate(
    code: Floats,
    tile: Tile,
    rows: Rows,
    sources: Indices,
    weights: Weights,
    others: Rows,
    targets: Indices,
    out: Floats,
) -> None:
    """Add Σₛ weight[s, m] k(source s, target t) to out[t·outputs + m].

    With one output only `weights.values` is read.
    """
    sums = tile.sums
    outputs = len(sums) // LANES
    for first in range(0, len(targets), LANES):
        group = targets[first : first + LANES]
        lines = _lay_out(tile, others, group)
        for m in range(outputs):
            store(sums, m * LANES, 0.0)
        for batch in range(0, len(sources), _BATCH):
            chosen = sources[batch : batch + _BATCH]
            _run(code, tile, rows, chosen, others, group)
            if outputs == 1:
                summed = load(sums, 0)
                for k in range(len(chosen)):
                    summed = fma(weights.values[np.uint64(batch + k)], load(tile.values, k * LANES), summed)
                store(sums, 0, summed)
                continue
            for k in range(len(chosen)):
                value = load(tile.values, k * LANES)
                for at in range(np.uint64(weights.starts[batch + k]), np.uint64(weights.starts[batch + k + 1])):
                    place = weights.outputs[at] * LANES
                    store(sums, place, fma(weights.values[at], value, load(sums, place)))
        for lane in range(len(group)):
            for m in range(outputs):
                out[np.uint64((first + lane) * outputs + m)] += sums[np.uint64(m * LANES + lane)]
        _clear(tile, lines)


@inline
def row_dot(rows: Rows, row: int, w: Floats) -> float:
    """Return w·x for one row."""
    at, last = np.uint64(rows.starts[row]), np.uint64(rows.starts[row + 1])
    one, even, odd = np.uint64(1), 0.0, 0.0  # Two sums hide the latency of an addition.
    while at + one < last:
        even += rows.values[at] * w[rows.columns[at]]
        odd += rows.values[at + one] * w[rows.columns[at + one]]
        at += one + one
    if at < last:
        even += rows.values[at] * w[rows.columns[at]]
    return even + odd


@inline
def add_row(rows: Rows, row: int, factor: float, w: Floats) -> None:
    """Add factor·x to w."""
    for at in range(np.uint64(rows.starts[row]), np.uint64(rows.starts[row + 1])):
        w[rows.columns[at]] += factor * rows.values[at]
