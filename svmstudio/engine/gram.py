"""Kernel values in bulk: the loops in which fitting, predicting and drawing spend their time.

A vector's worth of *target* rows is laid out feature by feature in a tile. Each *source* row then
meets all of them at once, at a cost of one multiply-add for each of its own non-zero entries.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from svmstudio.engine import products
from svmstudio.engine import program as op
from svmstudio.engine.arrays import Floats, Indices
from svmstudio.engine.jit import inline, inner, jit
from svmstudio.engine.lanes import LANES, exp2, fma, load, maximum, splat, sqrt, store
from svmstudio.engine.products import TOGETHER
from svmstudio.engine.rows import Rows, entries

# Sources in one pass of the program: their values stay in the first-level cache.
_BATCH = 32 // TOGETHER * TOGETHER
_LEVEL = _BATCH * LANES


class Tile(NamedTuple):
    """One thread's working memory."""

    place: NDArray[np.uint32]  # Where each column's line starts; line 0 is all zeros.
    used: NDArray[np.uint32]  # Wide, sparse data has too few lines for all: the columns that hold one.
    lines: Floats
    rough: NDArray[np.float32]  # The same memory, for rows in float32.
    squares: Floats
    values: Floats  # The program's levels.
    sums: Floats  # One vector an output.


class Weights(NamedTuple):
    """For each source, the outputs that it feeds and its coefficient in each."""

    starts: Indices
    outputs: Indices
    values: Floats

    @classmethod
    def single(cls, values: Floats) -> Weights:
        return cls(np.arange(len(values) + 1), np.zeros(len(values), np.int64), values)


@jit
def aligned(count: int) -> Floats:
    """Return memory that starts on a cache line, where vectors load at full speed."""
    memory = np.empty(count + 8)
    skip = (-np.int64(memory.ctypes.data) & 63) // 8
    return memory[skip : skip + count]


@jit  # For compiled code only, which `inner` would not let allocate.
def new_tile(targets: Rows, outputs: int) -> Tile:
    count = min(targets.width, LANES * targets.longest)
    place = np.zeros(targets.width, np.uint32)
    if count == targets.width:
        for column in range(count):
            place[column] = (column + 1) * LANES
    lines, used = aligned((count + 1) * LANES), np.empty(count + 1, np.uint32)
    store(lines, 0, 0.0)
    values, sums = aligned(op.LEVELS * _LEVEL), aligned(outputs * LANES)
    return Tile(place, used, lines, lines.view(np.float32), np.zeros(LANES), values, sums)


def products_cost(rows: Rows) -> float:
    """Estimate the nanoseconds that one dot product takes in float64."""
    each = len(rows.values) / max(1, len(rows.squares)) if rows.width else 30
    return (0.02 if rows.whole else 0.045) * each


def value_cost(code: Floats, rows: Rows) -> float:
    """Estimate the nanoseconds that one kernel value takes, for dividing work into slices and parts."""
    return 0.13 * len(code) + products_cost(rows)


@inline
def _has_every_line(tile: Tile) -> bool:
    return len(tile.used) > len(tile.place)


@inner
def _lay_out(tile: Tile, rows: Rows, targets: Indices) -> int:
    """Put up to a vector of targets in the tile; return how many lines have been lent to their columns."""
    for lane in range(np.uint64(len(targets))):
        tile.squares[lane] = rows.squares[np.uint64(targets[lane])]
    is_rough = len(rows.rough) > 0
    if not (rows.whole and len(targets) == LANES):
        if is_rough:
            return _scatter(tile, rows, targets, rows.rough, tile.rough)
        return _scatter(tile, rows, targets, rows.values, tile.lines)
    if is_rough:
        products.rough_transpose(rows.rough, targets, rows.width, tile.rough[LANES:])
    else:
        products.transpose(rows.values, targets, rows.width, tile.lines[LANES:])
    return 0


@inline
def _scatter[N: np.floating](tile: Tile, rows: Rows, targets: Indices, values: NDArray[N], lines: NDArray[N]) -> int:
    lent = 0
    if _has_every_line(tile):
        for at in range(np.uint64(len(tile.lines))):
            lines[at] = 0
    for lane in range(np.uint64(len(targets))):
        first_column, first, count = entries(rows, np.uint64(targets[lane]))
        for k in range(count if rows.width else np.uint64(0)):
            column = rows.columns[first_column + k]
            if tile.place[column] == 0:
                tile.used[lent] = column
                lent += 1
                tile.place[column] = lent * LANES
                for at in range(np.uint64(LANES)):
                    lines[np.uint64(lent * LANES) + at] = 0
            lines[tile.place[column] + lane] = values[first + k]
    return lent


@inline
def _clear(tile: Tile, lent: int) -> None:
    for line in range(lent):
        tile.place[tile.used[line]] = 0


@inline
def _sum_all(exact: bool, tile: Tile, rows: Rows, sources: Indices, base: int) -> None:
    """Store Σ (s − t)² if `exact`, else Σ s·t, for each source."""
    out, done, is_rough = tile.values, 0, len(rows.rough) > 0
    while rows.whole and _has_every_line(tile) and done + TOGETHER <= len(sources):
        lines, sums = tile.lines[LANES:], out[base + done * LANES :]
        if exact:
            products.squared_distances(lines, rows.values, sources[done:], rows.width, sums)
        elif is_rough:
            products.rough_products(tile.rough[LANES:], rows.rough, sources[done:], rows.width, sums)
        else:
            products.dot_products(lines, rows.values, sources[done:], rows.width, sums)
        done += TOGETHER
    for k in range(done, len(sources)):
        first_column, first, count = entries(rows, sources[k])
        columns, sums = rows.columns[first_column:], out[base + k * LANES :]
        if exact:
            products.squared_distance(tile.lines, tile.place, columns, rows.values[first:], count, sums)
        elif is_rough:
            products.rough_product(tile.rough, tile.place, columns, rows.rough[first:], count, sums)
        else:
            products.dot_product(tile.lines, tile.place, columns, rows.values[first:], count, sums)


@inline
def _chi2(tile: Tile, rows: Rows, row: int, unmatched: Floats) -> Floats:
    # Where s is 0 the term (s − t)² / (s + t) is t: start from Σt, and correct for the other entries.
    first_column, first, count = entries(rows, row)
    summed = splat(0.0)
    for k in range(count):
        s = rows.values[first + k]
        if s > 0:
            t = load(tile.lines, tile.place[rows.columns[first_column + k]])
            summed = fma(t - s, (t - s) / (t + s), summed)
            unmatched = unmatched - t
    return summed + maximum(unmatched, 0.0)


@inner
def _measure(kind: int, a: float, tile: Tile, rows: Rows, sources: Indices, base: int) -> None:
    out = tile.values
    if kind == op.SQUARED_DISTANCE and rows.exact:
        _sum_all(True, tile, rows, sources, base)
        return
    _sum_all(False, tile, rows, sources, base)
    squares = load(tile.squares, 0)
    if kind == op.SQUARED_DISTANCE:
        squares = squares * a
        for k in range(len(sources)):
            at, square = base + k * LANES, a * rows.squares[np.uint64(sources[k])]
            store(out, at, maximum(fma(load(out, at), -2.0, squares + square), 0.0))
    elif kind == op.COSINE:
        # A zero vector has a zero dot product, so any finite factor gives it a cosine of 0.
        inverse = 1.0 / sqrt(maximum(squares, 1e-300))
        for k in range(len(sources)):
            at, length = base + k * LANES, np.sqrt(max(rows.squares[sources[k]], 1e-300))
            store(out, at, load(out, at) * inverse * (1 / length))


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
def _transform_singly(kind: int, a: float, b: float, out: Floats, first: int, last: int) -> None:
    for at in range(first, last):
        x = a * out[at] + b
        if kind == op.REAL_POWER:
            out[at] = x ** out[at + _LEVEL]
        else:
            out[at] = (
                np.log(x)
                if kind == op.LOG
                else abs(x)
                if kind == op.ABS
                else np.sin(x)
                if kind == op.SIN
                else np.cos(x)
            )


@inline  # Too long for LLVM to inline unasked; a call costs a third of the time on narrow data.
def _run(code: Floats, tile: Tile, rows: Rows, sources: Indices, others: Rows, targets: Indices) -> None:
    """Leave k(source, target) at the start of `tile.values`, one vector a source."""
    for step in range(len(code)):
        kind, base = int(code[step, 0]), int(code[step, 1]) * _LEVEL
        if kind == op.GIVEN:
            for lane in range(len(targets)):
                start = others.starts[targets[lane]]
                for k in range(len(sources)):
                    tile.values[base + k * LANES + lane] = others.values[start + sources[k]]
        elif kind == op.CHI2:
            for lane in range(len(targets)):
                tile.values[base + lane] = others.sums[targets[lane]]
            sums = load(tile.values, base) * code[step, 2]
            for k in range(len(sources)):
                store(tile.values, base + k * LANES, _chi2(tile, rows, sources[k], sums))
        elif kind == op.HEIGHTS:
            a, b = code[step, 2], code[step, 3]
            for lane in range(len(targets)):
                tile.values[base + lane] = a * others.sums[targets[lane]] ** 2 + b * others.squares[targets[lane]]
            heights = load(tile.values, base)
            for k, row in enumerate(sources):
                store(tile.values, base + k * LANES, heights * (a * rows.sums[row] ** 2 + b * rows.squares[row]))
        elif kind >= op.LOG:
            _transform_singly(kind, code[step, 2], code[step, 3], tile.values, base, base + len(sources) * LANES)
        elif kind < op.GIVEN:
            _measure(kind, code[step, 2], tile, rows, sources, base)
        else:
            _transform(kind, code[step, 2], code[step, 3], tile.values, base, base + len(sources) * LANES)


@inner
def fill(
    code: Floats,
    tile: Tile,
    rows: Rows,
    sources: Indices,
    targets: Indices,
    out: Floats,
    rough: NDArray[np.float32],
    starts: Indices,
    skip: int,
) -> None:
    """Set out[starts[s] + skip + t] = k(source s, target t), or `rough` if not empty. It writes whole vectors."""
    for first in range(0, len(targets), LANES):
        group = targets[first : first + LANES]
        lent = _lay_out(tile, rows, group)
        for batch in range(0, len(sources), _BATCH):
            chosen = sources[batch : batch + _BATCH]
            _run(code, tile, rows, chosen, rows, group)
            for k in range(len(chosen)):
                at, value = starts[batch + k] + skip + first, load(tile.values, k * LANES)
                if len(rough):
                    store(rough, at, value)
                else:
                    store(out, at, value)
        _clear(tile, lent)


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
        lent = _lay_out(tile, others, group)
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
        _clear(tile, lent)
