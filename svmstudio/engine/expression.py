"""A kernel's mathematics as a small tree, stated once and translated by whoever needs it."""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np


@dataclass(frozen=True)
class Expression:
    """A number, a named symbol, or an operation of `OPERATIONS` on its arguments."""

    head: str
    args: tuple[Expression, ...] = ()
    value: float = 0.0

    def __add__(self, other: Term) -> Expression:
        return call("add", self, other)

    def __radd__(self, other: float) -> Expression:
        return call("add", other, self)

    def __sub__(self, other: Term) -> Expression:
        return call("sub", self, other)

    def __rsub__(self, other: float) -> Expression:
        return call("sub", other, self)

    def __mul__(self, other: Term) -> Expression:
        return call("mul", self, other)

    def __rmul__(self, other: float) -> Expression:
        return call("mul", other, self)

    def __truediv__(self, other: Term) -> Expression:
        return call("div", self, other)

    def __rtruediv__(self, other: float) -> Expression:
        return call("div", other, self)

    def __pow__(self, other: Term) -> Expression:
        return call("pow", self, other)

    def __neg__(self) -> Expression:
        return call("neg", self)

    def symbols(self) -> frozenset[str]:
        if self.args:
            return frozenset().union(*(arg.symbols() for arg in self.args))
        return frozenset() if self.head == "number" else frozenset([self.head])

    def substitute(self, values: Mapping[str, float]) -> Expression:
        if self.args:
            return Expression(self.head, tuple(arg.substitute(values) for arg in self.args))
        return Expression("number", value=values[self.head]) if self.head in values else self

    def constant(self, values: Mapping[str, float]) -> float | None:
        """Return its value if these are all its symbols."""
        with np.errstate(all="ignore"):
            return float(self.evaluate(values)) if self.symbols() <= values.keys() else None

    def evaluate(self, values: Mapping[str, Any]) -> Any:
        """Compute it with NumPy, given a number or an array for each symbol."""
        if self.args:
            return OPERATIONS[self.head](*(arg.evaluate(values) for arg in self.args))
        return self.value if self.head == "number" else values[self.head]


Term = Expression | float

OPERATIONS: dict[str, Callable[..., Any]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "div": np.divide,
    "pow": np.power,
    "neg": operator.neg,
    "exp": np.exp,
    "tanh": np.tanh,
    "sqrt": np.sqrt,
    "log": np.log,
    "abs": np.abs,
    "sin": np.sin,
    "cos": np.cos,
    "positive": lambda x: np.maximum(x, 0.0),
}


def call(head: str, *args: Term) -> Expression:
    nodes = (arg if isinstance(arg, Expression) else Expression("number", value=arg) for arg in args)
    return Expression(head, tuple(nodes))


# What can be measured on a pair of rows s and t. `given` is an entry of a precomputed matrix.
DOT, R, CHI2, COSINE, GIVEN = map(Expression, ("dot", "r", "chi2", "cosine", "given"))
# The products of two points' heights, x₁x₂ and ‖x‖², through which a lift can be a term of a formula.
SADDLE, BOWL = map(Expression, ("saddle", "bowl"))
# The parameters, and d, the number of features.
GAMMA, COEF0, DEGREE, D = map(Expression, ("gamma", "coef0", "degree", "d"))
# The coordinates of a point of the plane, for the maps into three dimensions.
X1, X2 = map(Expression, ("x1", "x2"))
