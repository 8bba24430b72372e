"""The innermost loops on dense rows: laying out a tile, and meeting it with several sources at once.

Both take the tile in strips. The sums of a whole vector for each source would not fit in the 16 registers of most
processors, and a processor follows only so many streams of memory.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils

from svmstudio.engine.lanes import LANES, MANY_REGISTERS, fma, primitive, spread

_CACHE_LINE = 8  # numbers
# The sources that share each load of the tile, and the lanes that they meet at a time.
TOGETHER, _STRIP = (4, LANES) if MANY_REGISTERS else (6, _CACHE_LINE)
_number = ir.IntType(64)


def _rows(builder: Any, values: Any, chosen: Any, count: int, width: Any) -> list[Any]:
    numbers = (builder.load(builder.gep(chosen, [_number(k)])) for k in range(count))
    return [builder.gep(values, [builder.mul(number, width)]) for number in numbers]


def _strip_at(builder: Any, array: Any, line: Any, first: Any, vector: Any) -> Any:
    at = builder.add(builder.mul(line, _number(LANES)), first)
    return builder.bitcast(builder.gep(array, [at]), vector.as_pointer())


@primitive(types.none, types.Array, types.Array, types.int64, types.Array)
def transpose(builder: Any, values: Any, targets: Any, width: Any, lines: Any) -> None:
    """Store one vector for each feature of a vector of targets."""
    vector = ir.VectorType(ir.DoubleType(), _CACHE_LINE)
    with cgutils.for_range(builder, _number(LANES // _CACHE_LINE)) as strip:
        first = builder.mul(strip.index, _number(_CACHE_LINE))
        rows = _rows(builder, values, builder.gep(targets, [first]), _CACHE_LINE, width)
        with cgutils.for_range(builder, width) as feature:
            line = vector(None)
            for lane, row in enumerate(rows):
                line = builder.insert_element(line, builder.load(builder.gep(row, [feature.index])), _number(lane))
            builder.store(line, _strip_at(builder, lines, feature.index, first, vector), align=8)


def _summing(exact: bool) -> Any:
    @primitive(types.none, types.Array, types.Array, types.Array, types.int64, types.Array)
    def sums(builder: Any, lines: Any, values: Any, sources: Any, width: Any, out: Any) -> None:
        """For each of TOGETHER sources, store a vector of Σ (s − t)² if `exact`, else of Σ s·t."""
        vector, rows = ir.VectorType(ir.DoubleType(), _STRIP), _rows(builder, values, sources, TOGETHER, width)
        with cgutils.for_range(builder, _number(LANES // _STRIP)) as strip:
            first = builder.mul(strip.index, _number(_STRIP))
            totals = [cgutils.alloca_once_value(builder, vector(None)) for _ in rows]
            with cgutils.for_range(builder, width) as feature:
                t = builder.load(_strip_at(builder, lines, feature.index, first, vector), align=8)
                for row, total in zip(rows, totals, strict=True):
                    s = spread(builder, builder.load(builder.gep(row, [feature.index])), _STRIP)
                    factors = [builder.fsub(t, s)] * 2 if exact else [t, s]
                    builder.store(fma(builder, *factors, builder.load(total)), total)
            for k, total in enumerate(totals):
                builder.store(builder.load(total), _strip_at(builder, out, _number(k), first, vector), align=8)

    return sums


dot_products, squared_distances = _summing(exact=False), _summing(exact=True)
