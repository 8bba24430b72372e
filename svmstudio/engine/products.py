"""The innermost loops: laying out a tile, and meeting it with sources, in float64 or in float32.

Those on dense rows take the tile in strips. The sums of a whole vector for each source would not fit in the 16
registers of most processors, and a processor follows only so many streams of memory.
"""

from functools import reduce
from itertools import starmap
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils

from svmstudio.engine.lanes import LANES, MANY_REGISTERS, fma, primitive, spread

_CACHE_LINE = 8  # numbers
# The sources that share each load of the tile, and the lanes that they meet at a time.
TOGETHER, _STRIP = (4, LANES) if MANY_REGISTERS else (6, _CACHE_LINE)
_number, _DOUBLE, _SINGLE = ir.IntType(64), ir.DoubleType(), ir.FloatType()


def _rows(builder: Any, values: Any, chosen: Any, count: int, width: Any) -> list[Any]:
    numbers = (builder.load(builder.gep(chosen, [_number(k)])) for k in range(count))
    return [builder.gep(values, [builder.mul(number, width)]) for number in numbers]


def _strip_at(builder: Any, array: Any, line: Any, first: Any, vector: Any) -> Any:
    at = builder.add(builder.mul(line, _number(LANES)), first)
    return builder.bitcast(builder.gep(array, [at]), vector.as_pointer())


def _add_term(builder: Any, exact: bool, s: Any, t: Any, total: Any) -> None:
    factors = [builder.fsub(t, s)] * 2 if exact else [t, s]
    builder.store(fma(builder, *factors, builder.load(total)), total)


def _store_wide(builder: Any, sums: Any, out: Any, line: Any, first: Any) -> None:
    wide = ir.VectorType(_DOUBLE, sums.type.count)
    sums = sums if sums.type == wide else builder.fpext(sums, wide)
    builder.store(sums, _strip_at(builder, out, line, first, wide), align=8)


def _transposing(kind: Any) -> Any:
    @primitive(types.none, types.Array, types.Array, types.int64, types.Array)
    def transpose(builder: Any, values: Any, targets: Any, width: Any, lines: Any) -> None:
        """Store one vector for each feature of a vector of targets."""
        vector = ir.VectorType(kind, _CACHE_LINE)
        with cgutils.for_range(builder, _number(LANES // _CACHE_LINE)) as strip:
            first = builder.mul(strip.index, _number(_CACHE_LINE))
            rows = _rows(builder, values, builder.gep(targets, [first]), _CACHE_LINE, width)
            with cgutils.for_range(builder, width) as feature:
                line = vector(None)
                for lane, row in enumerate(rows):
                    line = builder.insert_element(line, builder.load(builder.gep(row, [feature.index])), _number(lane))
                builder.store(line, _strip_at(builder, lines, feature.index, first, vector), align=4)

    return transpose


def _summing(kind: Any, exact: bool) -> Any:
    lanes = _STRIP if kind is _DOUBLE else min(LANES, 2 * _STRIP)

    @primitive(types.none, types.Array, types.Array, types.Array, types.int64, types.Array)
    def sums(builder: Any, lines: Any, values: Any, sources: Any, width: Any, out: Any) -> None:
        """For each of TOGETHER sources, store a vector of Σ (s − t)² if `exact`, else of Σ s·t."""
        vector, rows = ir.VectorType(kind, lanes), _rows(builder, values, sources, TOGETHER, width)
        with cgutils.for_range(builder, _number(LANES // lanes)) as strip:
            first = builder.mul(strip.index, _number(lanes))
            totals = [cgutils.alloca_once_value(builder, vector(None)) for _ in rows]
            with cgutils.for_range(builder, width) as feature:
                t = builder.load(_strip_at(builder, lines, feature.index, first, vector), align=4)
                for row, total in zip(rows, totals, strict=True):
                    s = spread(builder, builder.load(builder.gep(row, [feature.index])), lanes)
                    _add_term(builder, exact, s, t, total)
            for k, total in enumerate(totals):
                _store_wide(builder, builder.load(total), out, _number(k), first)

    return sums


def _summing_one(kind: Any, exact: bool) -> Any:
    # Two sums hide the latency of an addition, if there are registers for them.
    chains = 2 if MANY_REGISTERS or kind is _SINGLE else 1

    @primitive(types.none, types.Array, types.Array, types.Array, types.Array, types.int64, types.Array)
    def sums(builder: Any, lines: Any, place: Any, columns: Any, values: Any, count: Any, out: Any) -> None:
        """The same for one source with `count` entries, whose columns' lines start at `place`."""
        vector = ir.VectorType(kind, LANES)
        totals = [cgutils.alloca_once_value(builder, vector(None)) for _ in range(chains)]

        def add(total: Any, k: Any) -> None:
            column = builder.zext(builder.load(builder.gep(columns, [k])), _number)
            start = builder.zext(builder.load(builder.gep(place, [column])), _number)
            t = builder.load(_strip_at(builder, lines, _number(0), start, vector), align=4)
            _add_term(builder, exact, spread(builder, builder.load(builder.gep(values, [k]))), t, total)

        with cgutils.for_range(builder, builder.udiv(count, _number(chains))) as turn:
            for k, total in enumerate(totals):
                add(total, builder.add(builder.mul(turn.index, _number(chains)), _number(k)))
        if chains == 2:
            with builder.if_then(builder.trunc(count, ir.IntType(1))):
                add(totals[0], builder.sub(count, _number(1)))
        _store_wide(builder, reduce(builder.fadd, map(builder.load, totals)), out, _number(0), _number(0))

    return sums


transpose, rough_transpose = _transposing(_DOUBLE), _transposing(_SINGLE)
_KINDS = (_DOUBLE, True), (_DOUBLE, False), (_SINGLE, False)
squared_distances, dot_products, rough_products = starmap(_summing, _KINDS)
squared_distance, dot_product, rough_product = starmap(_summing_one, _KINDS)
