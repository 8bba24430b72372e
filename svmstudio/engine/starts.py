"""Where a solve begins: from nothing, or from the solution of a neighbouring problem."""

from typing import NamedTuple

import numpy as np

from svmstudio.engine.arrays import Floats, Indices, Mask, Matrix
from svmstudio.engine.expansion import expand
from svmstudio.engine.gram import Weights
from svmstudio.engine.interpolation import GaussianSum
from svmstudio.engine.problems import Problem, Settings, make_feasible
from svmstudio.engine.rows import Rows, pack
from svmstudio.engine.solver import Data, Solution, Start

# After a larger rise of C, the old solution is further from the new one than 0 is.
_LARGEST_RISE = 16.0
# More free variables than this are too many for an exact step to put back in place.
_MANY_FREE = 256
_MANY_POINTS = 5000


class Change(NamedTuple):
    """How a fit differs from the one before it."""

    settings: Settings  # The earlier ones.
    X: Matrix
    origin: Indices  # For each row, the earlier row that it continues, or −1.
    unmoved: Mask  # Whether it has that row's very features.


def cold_start(problem: Problem, data: Data, members: Indices) -> Start:
    beta, zeros = np.zeros(problem.bound.shape), np.zeros(len(members))
    if any(problem.totals):
        # Far targets are the likely support vectors of a regression, and far points of an envelope.
        outlying = data.rows.squares[members] if len(problem.totals) == 1 else 0.0
        beta = make_feasible(problem, beta, problem.linear + outlying)
    return Start(beta, zeros, zeros)


def warm_start(
    settings: Settings, problem: Problem, data: Data, members: Indices, old: Solution, change: Change
) -> Start:
    """Carry β over, and correct f for the rows that came, went or moved."""
    ratio = settings.C / change.settings.C if "C" in settings.form.parameters else 1.0
    point = _rescaled(old, ratio)
    if point is None:
        return cold_start(problem, data, members)
    place = np.full(change.X.shape[0] + 1, -1)  # The last entry answers for new rows.
    place[old.members] = np.arange(len(old.members))
    before = place[change.origin[members]]
    beta = np.where(before >= 0, point.beta[:, before], 0.0)
    if ratio != 1:  # Rounding must not free the variables that were at their bound.
        beta = np.where(np.abs(beta - problem.bound) < 1e-14 * np.abs(beta), problem.bound, beta)
    same = (before >= 0) & change.unmoved[members]
    f, basis = point.f[before], np.where(same, point.basis[before], 0.0)
    beta = make_feasible(problem, beta, problem.linear - f)
    strangers = np.flatnonzero(~same)
    changed = settings.kernel != change.settings.kernel or 3 * len(strangers) > len(f)
    # Rounding piles up from edit to edit, and outlasts the large coefficients that caused it.
    worn = point.drift**0.5 * old.scale > settings.tolerance / 10
    if changed or worn or settings.kernel.form.is_linear:
        return _afresh(settings, data, members, beta)
    if ratio != 1:
        coefficients = beta.sum(axis=0)
        basis = np.where(np.abs(basis - coefficients) < 1e-14 * np.abs(basis), coefficients, basis)
    gone = point.basis != 0
    gone[before[same]] = False
    if gone.any():
        rows = pack(settings.kernel, change.X[old.members[gone]], data.centre)
        f -= _sum(rows, np.arange(len(rows.squares)), point.basis[gone], data, members)
    if len(strangers):
        held = np.flatnonzero(basis)
        f[strangers] = _sum(data.rows, members[held], basis[held], data, members[strangers])
    return Start(beta, basis, f, point.drift)


def _afresh(settings: Settings, data: Data, members: Indices, beta: Floats) -> Start:
    """Leave f for the solver to sum, unless it can be interpolated to far within the tolerance."""
    rows, coefficients = data.rows, beta.sum(axis=0)
    is_plane = rows.whole and rows.width == 2 and len(members) >= _MANY_POINTS
    # A ν form may be judged in units of its margin, which can be tiny.
    if is_plane and settings.kernel.name == "rbf" and "nu" not in settings.form.parameters:
        points, (held,) = rows.values.reshape(-1, 2)[members], coefficients.nonzero()
        corners = np.array([(axis.min(), axis.max()) for axis in points.T]).T
        found = GaussianSum.of(settings.kernel.gamma, points[held], coefficients[held], corners)
        if found and found.error < settings.tolerance / 1000:
            return Start(beta, coefficients, found.at(points), found.error**2)
    return Start(beta, np.zeros(len(members)), np.zeros(len(members)))


def _sum(rows: Rows, sources: Indices, weights: Floats, data: Data, targets: Indices) -> Floats:
    return expand(data.code, rows, sources, Weights.single(weights), 1, data.rows, targets)[:, 0]


def _rescaled(old: Solution, ratio: float) -> Start | None:
    """Follow a change of C. Scaling keeps the bounded variables bounded, and f is known at no cost."""
    point = old.point
    if ratio == 1:
        return point
    used = float(np.max(point.beta / old.problem.bound))
    if used < min(1, ratio) and not any(old.problem.totals):
        return point  # No bound was reached, so C plays no part.
    if ratio >= 2 and not any(old.problem.totals):
        bounded = np.count_nonzero(point.beta == old.problem.bound)
        if np.count_nonzero(point.beta) - bounded > max(_MANY_FREE, bounded / 2):
            return point  # The free variables hardly follow C, and it is cheaper to move the bounded ones.
    if ratio > _LARGEST_RISE:
        return None
    return Start(point.beta * ratio, point.basis * ratio, point.f * ratio, point.drift * ratio**2)
