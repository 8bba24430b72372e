"""Every SVM as one quadratic program.

With signed coefficients β = yα, each formulation is

    maximise  p·β − ½ βᵀKβ   with each βᵢ between 0 and its signed bound, and Σβ fixed.

Its gradient is g = p − Kβ. A regression has two variables a row, one for each edge of the tube.
The ν forms fix the sums of the positive and of the negative variables apart, as two *groups*.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import numpy as np

from svmstudio.engine.arrays import Floats, Indices
from svmstudio.engine.kernels import Kernel
from svmstudio.errors import InputError

Task = Literal["classify", "regress", "detect"]
# The solver squares its gradients.
_LARGEST = 1e150


class Problem(NamedTuple):
    linear: Floats  # p: variables of a row × rows
    bound: Floats
    totals: tuple[float, ...]  # Σβ of each group
    # The dual's scale is arbitrary, and f is divided by the margin that it finds.
    rescaled: bool = False
    # Taken off a regression's targets, and given back by its intercept, so that the gradient keeps its digits.
    offset: float = 0.0


@dataclass(frozen=True)
class Settings:
    """Everything that decides a fit, but the data. What the formulation does not use is ignored."""

    formulation: str = "c_svc"
    kernel: Kernel = field(default_factory=Kernel)
    C: float = 1.0
    nu: float = 0.5
    epsilon: float = 0.1
    multiclass: str = "ovo"
    tolerance: float = 1e-3
    # A solve that rounding stops within this multiple of the tolerance counts as converged.
    leeway: float = 1.0
    cache_megabytes: float = 200.0
    max_pairs: int = -1
    shrinking: bool = True

    def __post_init__(self) -> None:
        if self.formulation not in FORMULATIONS:
            raise InputError('There is no kind of SVM called "{name}".', name=self.formulation)
        used = self.form.parameters
        if "C" in used and not 0 < self.C < math.inf:
            raise InputError("C must be a finite number above 0, not {value}.", value=self.C)
        if "nu" in used and not 0 < self.nu <= 1:
            raise InputError("nu must be above 0 and at most 1, not {value}.", value=self.nu)
        if "epsilon" in used and not 0 <= self.epsilon < math.inf:
            raise InputError("epsilon must be a finite number, 0 or more, not {value}.", value=self.epsilon)
        if self.multiclass not in ("ovo", "ovr"):
            raise InputError('multiclass must be "ovo" or "ovr", not {value!r}.', value=self.multiclass)
        if not 0 < self.cache_megabytes < math.inf:
            raise InputError("cache_size must be a finite number above 0, not {value}.", value=self.cache_megabytes)
        if not 0 < self.tolerance < math.inf:
            raise InputError("tol must be a finite number above 0, not {value}.", value=self.tolerance)

    @property
    def form(self) -> Formulation:
        return FORMULATIONS[self.formulation]


def _c_svc(settings: Settings, signs: Floats, weights: Floats) -> Problem:
    return Problem(signs[None], (settings.C * weights * signs)[None], (0.0,))


def nu_limit(sizes: Floats | Indices, scheme: str) -> float:
    """Return the largest ν that classes of these weights allow: twice the smaller side's share of a machine."""
    return 2 * float(sizes.min() / (sizes.sum() if scheme == "ovr" else sizes.min() + sizes.max()))


def _nu_svc(settings: Settings, signs: Floats, weights: Floats) -> Problem:
    half = settings.nu * float(weights.sum()) / 2
    return Problem(np.zeros((1, len(signs))), (weights * signs)[None], (half, -half), rescaled=True)


def _tube(y: Floats, epsilon: float, bound: Floats, totals: tuple[float, ...]) -> Problem:
    sample = np.sort(y[:: len(y) // 32 + 1])
    offset = float(sample[len(sample) // 2])
    linear = y - offset + np.array([[-epsilon], [epsilon]])
    if not np.abs(linear).max() < _LARGEST:
        raise InputError("The targets, or epsilon, are too large to compute with. Scale the targets.")
    return Problem(linear, np.array([bound, -bound]), totals, offset=offset)


def _epsilon_svr(settings: Settings, y: Floats, weights: Floats) -> Problem:
    return _tube(y, settings.epsilon, settings.C * weights, (0.0,))


def _nu_svr(settings: Settings, y: Floats, weights: Floats) -> Problem:
    half = settings.C * settings.nu * float(weights.sum()) / 2
    return _tube(y, 0.0, settings.C * weights, (half, -half))


def _one_class(settings: Settings, _: Floats, weights: Floats) -> Problem:
    return Problem(np.zeros((1, len(weights))), weights[None], (settings.nu * float(weights.sum()),))


@dataclass(frozen=True)
class Formulation:
    title: str
    task: Task
    parameters: tuple[str, ...]
    pose: Callable[[Settings, Floats, Floats], Problem]


FORMULATIONS: dict[str, Formulation] = {
    "c_svc": Formulation("C-SVC", "classify", ("C",), _c_svc),
    "nu_svc": Formulation("ν-SVC", "classify", ("nu",), _nu_svc),
    "epsilon_svr": Formulation("ε-SVR", "regress", ("C", "epsilon"), _epsilon_svr),
    "nu_svr": Formulation("ν-SVR", "regress", ("C", "nu"), _nu_svr),
    "one_class": Formulation("One-class SVM", "detect", ("nu",), _one_class),
}


def make_feasible(problem: Problem, beta: Floats, preference: Floats, spread: bool = False) -> Floats:
    """Clip β to its bounds and restore each group's sum, moving few variables.

    Free variables move first, all a little with `spread`. Then those with the highest `preference`
    rise, or the lowest fall.
    """
    lower, upper = np.minimum(problem.bound, 0).ravel(), np.maximum(problem.bound, 0).ravel()
    flat = np.minimum(np.maximum(beta.ravel(), lower), upper)
    groups: list[Any] = [upper > 0, lower < 0] if len(problem.totals) == 2 else [np.True_]
    for total, inside in zip(problem.totals, groups, strict=True):
        missing = total - float(flat.sum(where=inside))
        rounding = 1e-14 * (abs(total) + float(np.abs(flat).sum()))
        if abs(missing) <= rounding:
            continue
        sign = math.copysign(1, missing)
        limit = upper if missing > 0 else lower
        movable = np.flatnonzero(inside & (flat != limit))
        urgency = np.where((flat > lower) & (flat < upper), np.inf, sign * preference.ravel())
        if spread and (room := (limit - flat)[urgency == np.inf].sum()) / missing > 1:
            flat += np.where(urgency == np.inf, (limit - flat) * (missing / room), 0.0)
            continue
        order = movable[np.argsort(-urgency[movable], kind="stable")]
        reached = np.cumsum(np.abs(limit[order] - flat[order]))
        whole = int(np.searchsorted(reached, abs(missing) + rounding, side="right"))
        flat[order[:whole]] = limit[order[:whole]]
        rest = total - float(flat.sum(where=inside))
        if whole < len(order) and sign * rest > rounding:
            last = order[whole]
            flat[last] = np.clip(flat[last] + rest, lower[last], upper[last])
    return flat.reshape(beta.shape)
