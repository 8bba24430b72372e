"""The table of kernels. A new kernel is one row of `KERNELS`."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from svmstudio.engine.arrays import Floats, Matrix, is_sparse
from svmstudio.engine.expression import (
    BOWL,
    CHI2,
    COEF0,
    COSINE,
    DEGREE,
    DOT,
    GAMMA,
    GIVEN,
    SADDLE,
    X1,
    X2,
    D,
    Expression,
    R,
    call,
)
from svmstudio.engine.formulas import is_map, parse
from svmstudio.engine.positivity import is_positive, is_smooth
from svmstudio.errors import InputError


@dataclass(frozen=True)
class KernelForm:
    """A kernel before its parameters have values. With a `lift`, `dot` is taken between the lifted points."""

    title: str
    formula: Expression
    summary: str
    lift: tuple[Expression, ...] = ()
    # The power of length that γ is the inverse of.
    gamma_power: float = 2.0
    # Whether k has no cusp and no cliff, so that a coarse lattice can stand for a fine one.
    smooth: bool = True

    @cached_property
    def symbols(self) -> frozenset[str]:
        return self.formula.symbols()

    @cached_property
    def parameters(self) -> tuple[str, ...]:
        return tuple(name for name in ("gamma", "degree", "coef0") if name in self.symbols)

    @cached_property
    def is_linear(self) -> bool:
        """Whether the model is a plane with an explicit w, perhaps after a lift."""
        return self.formula == DOT

    @cached_property
    def is_radial(self) -> bool:
        return self.symbols - {*self.parameters, "d"} == {"r"}


_DISTANCES = np.append(0.0, np.geomspace(1e-12, 1e12, 160))
_GAUSSIAN = call("exp", -GAMMA * R**2)

KERNELS: dict[str, KernelForm] = {
    "linear": KernelForm("Linear", DOT, "A straight boundary."),
    "poly": KernelForm("Polynomial", (GAMMA * DOT + COEF0) ** DEGREE, "Curves of the chosen degree."),
    "rbf": KernelForm("Gaussian (RBF)", _GAUSSIAN, "A smooth bump round each support vector."),
    "sigmoid": KernelForm(
        "Sigmoid",
        call("tanh", GAMMA * DOT + COEF0),
        "A soft step, as in a neuron. Not always a true kernel.",
        smooth=False,
    ),
    "laplacian": KernelForm(
        "Laplacian",
        call("exp", -GAMMA * R),
        "A pointed bump round each support vector.",
        gamma_power=1.0,
        smooth=False,
    ),
    "rational": KernelForm("Rational", 1 / (1 + GAMMA * R**2), "A bump that fades slowly."),
    "local_gaussian": KernelForm(
        "Local Gaussian",
        call("positive", 1 - call("sqrt", GAMMA) * R / (3 * D)) ** D * _GAUSSIAN,
        "A bump that ends: far points have no influence at all.",
        smooth=False,
    ),
    "chi2": KernelForm(
        "Chi-squared",
        call("exp", -GAMMA * CHI2),
        "For counts and histograms: no feature may be negative.",
        smooth=False,
    ),
    "cosine": KernelForm("Cosine", COSINE, "Sees only the direction from the origin.", smooth=False),
    "correlation": KernelForm(
        "Correlation",
        call("exp", COSINE - COEF0),
        "Sees only the direction from the origin, more sharply than the cosine.",
        smooth=False,
    ),
    "lift_xy": KernelForm("Lift: saddle", DOT, "A plane after a lift onto a saddle.", (X1, X2, X1 * X2)),
    "lift_radius": KernelForm("Lift: bowl", DOT, "A plane after a lift onto a bowl.", (X1, X2, X1**2 + X2**2)),
    "lift_quadratic": KernelForm(
        "Lift: cone",
        DOT,
        "A plane after a lift onto a cone. It equals (s·t)².",
        (X1**2, call("sqrt", 2) * X1 * X2, X2**2),
    ),
}
_PRECOMPUTED = KernelForm("Precomputed", GIVEN, "The matrix of kernel values is the data.")


_TERMS = {name: form.formula for name, form in KERNELS.items()}
_TERMS |= {"lift_xy": DOT + SADDLE, "lift_radius": DOT + BOWL, "lift_quadratic": DOT**2}


@lru_cache(maxsize=64)
def kernel_form(name: str) -> KernelForm:
    """Return the kernel with that name, or that formula, or that map z = g(x, y)."""
    if name == "precomputed":
        return _PRECOMPUTED
    if known := KERNELS.get(name.strip().lower()):
        return known
    tree = parse(name, _TERMS)
    if is_map(name):
        return KernelForm("Your map", DOT, "A plane after a lift of your own.", (X1, X2, tree), smooth=is_smooth(tree))
    return KernelForm("Your formula", tree, "A kernel of your own.", smooth=is_smooth(tree))


@dataclass(frozen=True)
class Kernel:
    """A kernel with numbers. Those that its formula does not use are ignored."""

    name: str = "rbf"
    gamma: float = 1.0
    degree: int = 3
    coef0: float = 0.0

    def __post_init__(self) -> None:
        used = self.form.parameters
        if "gamma" in used and not 0 <= self.gamma < math.inf:
            raise InputError("gamma must be a finite number, 0 or more, not {value}.", value=self.gamma)
        if "degree" in used and not (0 <= self.degree <= 1000 and self.degree == int(self.degree)):
            raise InputError("degree must be a whole number from 0 to 1000, not {value}.", value=self.degree)
        if "coef0" in used and not math.isfinite(self.coef0):
            raise InputError("coef0 must be a finite number, not {value}.", value=self.coef0)

    @property
    def form(self) -> KernelForm:
        return kernel_form(self.name)

    @property
    def is_named(self) -> bool:
        return self.name in KERNELS

    @cached_property
    def surely_positive(self) -> bool:
        if self.is_named:
            return self.name != "sigmoid" and not (self.name == "poly" and self.coef0 < 0)
        return is_positive(self.form.formula, self.values(1))

    def profile(self, r: Floats, features: int) -> Floats:
        """Return how k varies with the distance, with whatever else it measures held at 1."""
        others = dict.fromkeys(self.form.symbols, 1.0)
        with np.errstate(all="ignore"):
            return np.nan_to_num(self.form.formula.evaluate(others | self.values(features) | {"r": r}))

    @cached_property
    def width(self) -> float:
        """The distance over which k changes much: infinite if it does not depend on the distance."""
        if "r" not in self.form.symbols:
            return math.inf
        if self.is_named:
            return (2 * self.gamma) ** (-1 / self.form.gamma_power) if self.gamma else math.inf
        values = self.profile(_DISTANCES, 2)
        changed = np.abs(values - values[0]) > 0.05 * abs(values[0])
        return 2 * float(_DISTANCES[changed.argmax()]) if changed.any() and values[0] else math.inf

    def values(self, features: int) -> dict[str, float]:
        """Return the value of each constant symbol of the formula."""
        return {"d": float(features)} | {name: float(getattr(self, name)) for name in self.form.parameters}

    def check_on(self, X: Matrix) -> None:
        """Refuse a formula that is undefined on a few of these rows. It is quick, and needs no compiled code."""
        rows = self.lift(X[:: X.shape[0] // 40 + 1])
        rows = rows.toarray() if is_sparse(rows) else rows
        if not len(rows):
            return
        with np.errstate(all="ignore"):
            dot = np.einsum("ik,jk->ij", rows, rows)
            r = np.sqrt(np.maximum(dot.diagonal() + dot.diagonal()[:, None] - 2 * dot, 0))
            measures = dict.fromkeys(self.form.symbols, 1.0) | self.values(X.shape[1]) | {"dot": dot, "r": r}
            if not np.isfinite(self.form.formula.evaluate(measures)).all():
                raise InputError("This formula is undefined, or infinite, for some of these points.")

    def lift(self, X: Matrix) -> Matrix:
        """Return Φ(X) for a kernel with a map into three dimensions, and X for any other."""
        if not self.form.lift:
            return X
        if X.shape[1] != 2:
            raise InputError(
                "The kernel {name} needs exactly two features, and the data has {count}.",
                name=self.name,
                count=X.shape[1],
            )
        X = X.toarray() if is_sparse(X) else X
        with np.errstate(all="ignore"):
            return np.column_stack([axis.evaluate({"x1": X[:, 0], "x2": X[:, 1]}) for axis in self.form.lift])


def column_variances(X: Matrix, weights: Floats | None = None) -> Floats:
    """Return each column's variance: exactly 0 for a constant, and untouched by an offset."""
    share = np.full(X.shape[0], 1 / X.shape[0]) if weights is None else weights / weights.sum()
    anchor = 0 if weights is None else int(weights.argmax())  # Measure from a row that counts.
    if is_sparse(X):
        return _sparse_variances(X, share, anchor)
    first = np.zeros(X.shape[1])
    second = np.zeros(X.shape[1])
    step = max(1, 65536 // X.shape[1])  # Pieces that stay in the processor's cache.
    for start in range(0, len(X), step):
        shifted = X[start : start + step] - X[anchor]
        first += share[start : start + step] @ shifted
        second += share[start : start + step] @ np.square(shifted, out=shifted)
    return np.maximum(second - first**2, 0.0)


def _sparse_variances(X: Matrix, share: Floats, anchor: int) -> Floats:
    columns, width = X.indices, X.shape[1]
    held = np.repeat(share, np.diff(X.indptr))
    filled = np.bincount(columns, held > 0, width) == np.count_nonzero(share)
    values = X.data - np.where(filled, X[anchor : anchor + 1].toarray()[0], 0.0)[columns]
    means = np.bincount(columns, held * values, width)
    zeros = np.where(filled, 0.0, np.maximum(1 - np.bincount(columns, held, width), 0.0))
    return np.bincount(columns, held * (values - means[columns]) ** 2, width) + zeros * means**2


def default_gamma(name: str, X: Matrix, weights: Floats | None = None) -> float:
    """Return 1 / the sum of the columns' variances, in the units of the kernel's γ."""
    with np.errstate(over="ignore", invalid="ignore"):
        spread = float(column_variances(X, weights).sum()) if X.shape[0] else 0.0
    return spread ** (-kernel_form(name).gamma_power / 2) if 1e-300 < spread < math.inf else 1.0
