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

# Measures fill a level. Those that subtract from a total take a times that total.
DOT, SQUARED_DISTANCE, CHI2, COSINE, GIVEN = range(5)
# These replace x by a function of a·x + b; POWER by x^a.
AFFINE, EXP2, SQRT, INVERSE, POSITIVE, POWER = range(5, 11)
# These take in the next level.
ADD, MULTIPLY = range(11, 13)
LEVELS = 4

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
        self.code.append((operation, level, a, b))
        return 1.0, 0.0

    def _constant(self, node: Expression) -> float | None:
        return float(node.evaluate(self.constants)) if node.symbols() <= self.constants.keys() else None

    def _emit(self, node: Expression, level: int) -> tuple[float, float]:
        """Emit code for some x, and return (a, b) such that the node is a·x + b: the next step absorbs them."""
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
        return self._add({"sqrt": SQRT, "positive": POSITIVE}[node.head], level, a, b)

    def _binary(self, head: str, left: Expression, right: Expression, level: int) -> tuple[float, float]:
        if head == "pow":
            self.finish(left, level)
            return self._add(POWER, level, right.evaluate(self.constants))
        if head == "sub":
            return self._binary("add", left, -right, level)
        if head == "div":
            if (divisor := self._constant(right)) is not None:
                a, b = self._emit(left, level)
                return a / divisor, b / divisor
            self._add(INVERSE, level, *self._emit(right, level))
            return left.evaluate(self.constants), 0.0
        for fixed, moving in ((left, right), (right, left)):
            if (value := self._constant(fixed)) is not None:
                a, b = self._emit(moving, level)
                return (a, b + value) if head == "add" else (a * value, b * value)
        self.finish(left, level)
        self.finish(right, level + 1)
        return self._add(ADD if head == "add" else MULTIPLY, level)
