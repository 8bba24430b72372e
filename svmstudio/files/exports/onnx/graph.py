"""Building an ONNX graph from ordinary float64 operators, and spelling a kernel's tree in them."""

import itertools
import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from svmstudio.engine.expression import Expression
from svmstudio.files.exports.machine import whole_exponent

PREFIX = "svm/"
_OPERATORS = {name: name.capitalize() for name in ("add", "sub", "mul", "div", "pow", "neg", "exp", "sqrt", "log")}
_OPERATORS |= {"abs": "Abs", "sin": "Sin"}


class Graph:
    """Values are known by their names. A part shares its whole's constants."""

    def __init__(self, whole: Graph | None = None) -> None:
        self.nodes: list[Any] = []
        self.constants: list[Any] = whole.constants if whole else []
        self._count: Any = whole._count if whole else itertools.count()

    def fresh(self, stem: str) -> str:
        return f"{PREFIX}{stem}{next(self._count)}"

    def constant(self, value: Any) -> str:
        from onnx import numpy_helper

        # onnxruntime folds a scalar into a neighbouring MatMul as a float32. It leaves a 1 × 1 matrix alone.
        array = np.full((1, 1), value) if isinstance(value, float) else np.asarray(value)
        array = array.astype({"i": np.int64, "U": object}.get(array.dtype.kind, array.dtype), copy=False)
        self.constants.append(numpy_helper.from_array(array, self.fresh("constant")))
        return self.constants[-1].name

    def __call__(self, operator: str, *inputs: Any, output: str = "", **attributes: Any) -> str:
        """Add a node. Any input that is not a name becomes a constant."""
        from onnx import helper

        names = [each if isinstance(each, str) else self.constant(each) for each in inputs]
        output = output or self.fresh(operator)
        attributes.setdefault("name", output)
        self.nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def tree(self, tree: Expression, symbols: Mapping[str, str]) -> str:
        """Spell a lowered tree, whose symbols are values of two dimensions."""
        if not tree.args:
            return self.constant(float(tree.value)) if tree.head == "number" else symbols[tree.head]
        if exponent := whole_exponent(tree):
            return self._power(self.tree(tree.args[0], symbols), exponent)
        args = [self.tree(arg, symbols) for arg in tree.args]
        match tree.head:
            case "positive":
                return self("Max", args[0], 0.0)
            case "cos":  # Older runtimes have only a float32 cosine.
                return self("Sin", self("Add", args[0], math.pi / 2))
            case "tanh":  # The exponential is vectorised, and the float64 tanh is not.
                return self("Sub", 1.0, self("Div", 2.0, self("Add", self("Exp", self("Add", *args, *args)), 1.0)))
        return self(_OPERATORS[tree.head], *args)

    def _power(self, x: str, n: int) -> str:
        if n == 1:
            return x
        half = self._power(self("Mul", x, x), n // 2)
        return self("Mul", half, x) if n % 2 else half

    def demand(self, value: str, finite: list[str], fault: str) -> str:
        """Return `value`, but make the run fail, naming the fault, unless all of `finite` are numbers."""
        total = self("Sum", *(self("ReduceSum", self("Sub", each, each), keepdims=0) for each in finite))
        return self("Add", value, self("Gather", np.zeros(1), self("Cast", self("IsNaN", total), to=7), name=fault))
