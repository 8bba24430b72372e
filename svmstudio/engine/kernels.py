"""The table of kernels. A new kernel is one row of `KERNELS`."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from svmstudio.engine.arrays import Floats, Matrix, is_sparse
from svmstudio.engine.expression import (
    CHI2,
    COEF0,
    COSINE,
    DEGREE,
    DOT,
    GAMMA,
    GIVEN,
    X1,
    X2,
    D,
    Expression,
    R,
    call,
)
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


def kernel_form(name: str) -> KernelForm:
    if name == "precomputed":
        return _PRECOMPUTED
    if name not in KERNELS:
        raise InputError('There is no kernel "{name}". Choose from: {names}.', name=name, names=", ".join(KERNELS))
    return KERNELS[name]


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
    def surely_positive(self) -> bool:
        return self.name not in ("sigmoid", "precomputed") and not (self.name == "poly" and self.coef0 < 0)

    def values(self, features: int) -> dict[str, float]:
        """Return the value of each constant symbol of the formula."""
        return {"d": float(features)} | {name: float(getattr(self, name)) for name in self.form.parameters}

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
        with np.errstate(over="ignore"):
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
