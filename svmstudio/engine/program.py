"""Turn a kernel's tree into instructions for the vector machine of `gram`.

One compiled interpreter then serves every kernel, so that choosing a kernel compiles nothing.
An instruction is a row (operation, level, a, b), and works on the values held at its level.
"""

import math
from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from svmstudio.engine.arrays import Floats
from svmstudio.engine.expression import Expression, R
from svmstudio.engine.kernels import Kernel
from svmstudio.errors import InputError

# Measures fill a level. Those that subtract from a total take a times that total.
# HEIGHTS multiplies the two rows' values of a (Σx)² + b ‖x‖².
DOT, SQUARED_DISTANCE, COSINE, CHI2, HEIGHTS, GIVEN = range(6)
# These replace x by a function of a·x + b; POWER by x^a, for a whole a.
AFFINE, EXP2, SQRT, INVERSE, POSITIVE, POWER = range(6, 12)
# These take in the next level.
ADD, MULTIPLY = range(12, 14)
# These are rare, and go one value at a time. REAL_POWER takes its exponent from the next level.
LOG, ABS, SIN, COS, REAL_POWER = range(14, 19)
# The deeper side of each operation goes first, so that this many levels serve 128 measures.
LEVELS = 8

_FUNCTIONS = {"sqrt": SQRT, "positive": POSITIVE, "log": LOG, "abs": ABS, "sin": SIN, "cos": COS}
_MEASURES = {"dot": DOT, "cosine": COSINE, "given": GIVEN}
# A total short by its rounding error leaves exactly 0 between equal rows. The root of that error would be 1e-8.
_SHORT = 1 - 2.0**-48
_LOG2_E = math.log2(math.e)


@lru_cache(maxsize=64)
def assemble(kernel: Kernel, features: int) -> Floats:
    """Return the instructions that leave k(s, t) at level 0."""
    assembler = _Assembler(kernel.values(features))
    assembler.finish(kernel.form.formula, 0)
    return np.array(assembler.code, dtype=np.float64)


class _Assembler:
    def __init__(self, constants: Mapping[str, float]) -> None:
        self.constants = constants
        self.code: list[tuple[int, int, float, float]] = []

    def finish(self, node: Expression, level: int) -> None:
        a, b = self._emit(node, level)
        if (a, b) != (1, 0):
            self._add(AFFINE, level, a, b)

    def _add(self, operation: int, level: int, a: float = 1.0, b: float = 0.0) -> tuple[float, float]:
        if level >= LEVELS:
            raise InputError("The formula nests too many terms. Simplify it.")
        self.code.append((operation, level, a, b))
        return 1.0, 0.0

    def _emit(self, node: Expression, level: int) -> tuple[float, float]:
        """Emit code for some x, and return (a, b) such that the node is a·x + b: the next step absorbs them."""
        if (value := node.constant(self.constants)) is not None:
            return self._add(HEIGHTS, level, 0.0, 0.0)[0], value
        if node.head in ("saddle", "bowl"):
            return self._add(HEIGHTS, level, *((0.5, -0.5) if node.head == "saddle" else (0.0, 1.0)))
        if node == R**2:
            return self._add(SQUARED_DISTANCE, level)
        if node == R:
            self._add(SQUARED_DISTANCE, level, _SHORT)
            return self._add(SQRT, level)
        if node.head == "chi2":
            return self._add(CHI2, level, _SHORT)
        if not node.args:
            return self._add(_MEASURES[node.head], level)
        if len(node.args) == 2:
            return self._binary(node.head, node.args[0], node.args[1], level)
        a, b = self._emit(node.args[0], level)
        match node.head:
            case "neg":
                return -a, -b
            case "exp":
                return self._add(EXP2, level, a * _LOG2_E, b * _LOG2_E)
            case "tanh":  # 1 − 2 / (exp(2x) + 1)
                self._add(EXP2, level, 2 * a * _LOG2_E, 2 * b * _LOG2_E)
                self._add(INVERSE, level, 1.0, 1.0)
                return -2.0, 1.0
        return self._add(_FUNCTIONS[node.head], level, a, b)

    def _binary(self, head: str, left: Expression, right: Expression, level: int) -> tuple[float, float]:
        first, second = left.constant(self.constants), right.constant(self.constants)
        if head == "pow":
            if second == -1:
                return self._add(INVERSE, level, *self._emit(left, level))
            self.finish(left, level)
            if second is not None and second % 1 == 0 and abs(second) < 1e9:
                self._add(POWER, level, abs(second))
                return self._add(INVERSE, level) if second < 0 else (1.0, 0.0)
            self.finish(right, level + 1)
            return self._add(REAL_POWER, level)
        if head == "sub":
            return self._binary("add", left, -right, level)
        if head == "div" and second:
            a, b = self._emit(left, level)
            return a / second, b / second
        if head == "div":
            return self._binary("mul", left, right**-1, level)
        for value, moving in ((first, right), (second, left)):
            if value is not None:
                a, b = self._emit(moving, level)
                return (a, b + value) if head == "add" else (a * value, b * value)
        for offset, side in enumerate(sorted((left, right), key=_levels, reverse=True)):
            self.finish(side, level + offset)
        return self._add(ADD if head == "add" else MULTIPLY, level)


def _levels(node: Expression) -> int:
    needs = sorted(map(_levels, node.args), reverse=True)
    return max((need + offset for offset, need in enumerate(needs)), default=1)
