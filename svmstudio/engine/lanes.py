"""A short vector of float64 as one numba value, so that hot loops use vector instructions for certain.

LLVM splits it into whatever registers the processor has. Arithmetic operators work on it, and a
plain number stands for a vector of copies. Loads and stores check no bounds: arrays that they
touch are padded with `padded`.
"""

import math
import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import config, types
from numba.core import cgutils
from numba.core.codegen import get_host_cpu_features
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import lower_builtin, models, register_model
from numpy.polynomial import Chebyshev, Polynomial

LANES = 32
TAG_BITS = 11
# Whether four vectors fit in the registers with room to spare.
MANY_REGISTERS = "+avx512f" in (get_host_cpu_features() if config.CPU_FEATURES is None else config.CPU_FEATURES)
_FLOATS = ir.VectorType(ir.DoubleType(), LANES)
_INTEGERS = ir.VectorType(ir.IntType(64), LANES)
_TAG_MASK = (1 << TAG_BITS) - 1


def padded(count: int) -> int:
    """Round up to whole vectors."""
    return (count + LANES - 1) // LANES * LANES


class _LanesType(types.Type):
    def __init__(self) -> None:
        super().__init__("Lanes")


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _FLOATS)


_lanes = _LanesType()


def spread(builder: Any, scalar: Any, lanes: int = LANES) -> Any:
    empty = ir.Constant(ir.VectorType(scalar.type, lanes), None)
    first = builder.insert_element(empty, scalar, ir.IntType(32)(0))
    return builder.shuffle_vector(first, empty, ir.Constant(ir.VectorType(ir.IntType(32), lanes), None))


def _declare(key: Any, emit: Callable[..., Any], result: Any, *kinds: Any) -> None:
    """Teach numba to call `key`. `emit` gets arrays as pointers, and numbers as vectors where `kinds` says so."""

    class Typing(AbstractTemplate):
        def generic(self, args: Any, _: Any) -> Any:
            return result(*args) if _lanes in args or key is emit else None

    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        values = []
        for kind, given, value in zip(kinds, signature.args, args, strict=True):
            if kind is types.Array:
                value = context.make_array(given)(context, builder, value).data
            elif kind is not _lanes:
                value = context.cast(builder, value, given, kind)
            elif given != _lanes:
                value = spread(builder, context.cast(builder, value, given, types.float64))
            values.append(value)
        return emit(builder, *values)

    Typing.key = key
    infer_global(key, types.Function(Typing))
    if key is emit:
        lower_builtin(key, types.VarArg(types.Any))(lower)
    else:
        for pair in ((_lanes, _lanes), (_lanes, types.Number), (types.Number, _lanes)):
            lower_builtin(key, *pair)(lower)


def primitive(result: Any, *kinds: Any) -> Callable[[Callable[..., Any]], Any]:
    """Make a function that emits instructions callable from compiled code, less its `builder`."""

    def register(emit: Callable[..., Any]) -> Any:
        _declare(emit, emit, result, *kinds)
        return emit

    return register


for _key, _emit in (
    (operator.add, ir.IRBuilder.fadd),
    (operator.sub, ir.IRBuilder.fsub),
    (operator.mul, ir.IRBuilder.fmul),
    (operator.truediv, ir.IRBuilder.fdiv),
):
    _declare(_key, _emit, _lanes, _lanes, _lanes)


def _intrinsic(builder: Any, name: str, result: Any, *args: Any, **options: Any) -> Any:
    kind = ir.FunctionType(result, [arg.type for arg in args])
    suffix = f"v{args[0].type.count}{args[0].type.element.intrinsic_name}"
    function = cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}.{suffix}")
    return builder.call(function, args, **options)


def _address(builder: Any, array: Any, at: Any) -> Any:
    return builder.bitcast(builder.gep(array, [at]), ir.VectorType(array.type.pointee, LANES).as_pointer())


@primitive(_lanes, types.Array, types.int64)
def load(builder: Any, array: Any, at: Any) -> Any:
    """Read a vector from a contiguous array of float64 or float32, at a flat position."""
    value = builder.load(_address(builder, array, at), align=4)
    return value if value.type == _FLOATS else builder.fpext(value, _FLOATS)


@primitive(types.none, types.Array, types.int64, _lanes)
def store(builder: Any, array: Any, at: Any, value: Any) -> None:
    address = _address(builder, array, at)
    kind = address.type.pointee
    builder.store(value if kind == _FLOATS else builder.fptrunc(value, kind), address, align=4)


@primitive(types.none, types.Array, types.int64)
def prefetch(builder: Any, array: Any, at: Any) -> None:
    """Ask for a flat position to be brought near. A position out of bounds does no harm."""
    address, word = builder.bitcast(builder.gep(array, [at]), cgutils.voidptr_t), ir.IntType(32)
    kind = ir.FunctionType(ir.VoidType(), [address.type, word, word, word])
    function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
    builder.call(function, [address, word(0), word(3), word(1)])


@primitive(_lanes, _lanes)
def splat(builder: Any, value: Any) -> Any:
    return value


@primitive(_lanes, _lanes, _lanes, _lanes)
def fma(builder: Any, a: Any, b: Any, c: Any) -> Any:
    """Return a·b + c."""
    return _intrinsic(builder, "fmuladd", a.type, a, b, c)


@primitive(_lanes, _lanes, _lanes)
def maximum(builder: Any, a: Any, b: Any) -> Any:
    return builder.select(builder.fcmp_ordered("<", a, b), b, a)


@primitive(_lanes, _lanes, _lanes)
def minimum(builder: Any, a: Any, b: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", a, b), b, a)


@primitive(_lanes, _lanes)
def is_positive(builder: Any, value: Any) -> Any:
    """Return 1 or 0 in each lane."""
    return builder.select(builder.fcmp_ordered(">", value, _FLOATS(None)), _FLOATS([1.0] * LANES), _FLOATS(None))


@primitive(_lanes, _lanes)
def sqrt(builder: Any, value: Any) -> Any:
    return _intrinsic(builder, "sqrt", _FLOATS, value)


# 2^r on [−½, ½] to rounding: the Taylor series, shortened in the Chebyshev basis.
_TAYLOR = Polynomial([math.log(2) ** k / math.factorial(k) for k in range(18)])
_EXP2 = [1.0, *_TAYLOR.convert(kind=Chebyshev, domain=(-0.5, 0.5)).truncate(11).convert(kind=Polynomial).coef[1:]]


@primitive(_lanes, _lanes)
def exp2(builder: Any, x: Any) -> Any:
    """Return 2^x."""

    def constant(value: float) -> Any:
        return spread(builder, ir.DoubleType()(float(value)))

    x = minimum(builder, maximum(builder, x, constant(-1023)), constant(1024))
    # Adding 1.5·2⁵² rounds to a whole number, and leaves it, with the exponent's bias, in the low bits.
    magic = constant(1.5 * 2**52 + 1023)
    shifted = builder.fadd(x, magic)
    rest = builder.fsub(x, builder.fsub(shifted, magic))
    total = constant(_EXP2[-1])
    for coefficient in _EXP2[-2::-1]:
        total = fma(builder, total, rest, constant(coefficient))
    power = builder.shl(builder.bitcast(shifted, _INTEGERS), _INTEGERS([52] * LANES))
    return builder.fmul(total, builder.bitcast(power, _FLOATS))


@primitive(_lanes, _lanes, types.int64)
def tag(builder: Any, value: Any, at: Any) -> Any:
    """Write each lane's position in its last bits, which turns an arg-max into a max."""
    kept = builder.and_(builder.bitcast(value, _INTEGERS), _INTEGERS([~_TAG_MASK] * LANES))
    positions = builder.or_(spread(builder, at), _INTEGERS(list(range(LANES))))
    return builder.bitcast(builder.or_(kept, positions), _FLOATS)


@primitive(types.float64, _lanes)
def greatest(builder: Any, value: Any) -> Any:
    return _intrinsic(builder, "vector.reduce.fmax", ir.DoubleType(), value, fastmath=("nnan", "nsz"))


@primitive(types.int64, _lanes, _lanes)
def lanes_above(builder: Any, value: Any, threshold: Any) -> Any:
    """Return a set bit for each lane that is above the threshold."""
    bits = builder.bitcast(builder.fcmp_ordered(">", value, threshold), ir.IntType(LANES))
    return builder.zext(bits, ir.IntType(64))


@primitive(types.int64, types.int64)
def lowest_bit(builder: Any, bits: Any) -> Any:
    return builder.cttz(bits, ir.IntType(1)(0))


@primitive(types.int64, types.int64)
def bit_count(builder: Any, bits: Any) -> Any:
    return builder.ctpop(bits)


@primitive(types.int64, _lanes)
def best_tag(builder: Any, value: Any) -> Any:
    """Return the position written in the largest lane."""
    return builder.and_(builder.bitcast(greatest(builder, value), ir.IntType(64)), ir.IntType(64)(_TAG_MASK))


@primitive(types.float64, _lanes)
def total(builder: Any, value: Any) -> Any:
    """Return the sum of the lanes."""
    width = LANES
    while width > 1:
        width //= 2
        order = ir.VectorType(ir.IntType(32), LANES)([(k + width) % LANES for k in range(LANES)])
        value = builder.fadd(value, builder.shuffle_vector(value, value, order))
    return builder.extract_element(value, ir.IntType(32)(0))
