"""Dot products and the cache in float32, for fits of the Gaussian kernel on wide data.

The solver counts their error as rounding of f. It goes on in float64 if that passes a share of the tolerance, as
counted or as measured on a sample at the end. Predictions are always in float64.
"""

import math
from typing import NamedTuple

import numpy as np

from svmstudio.engine import program as op
from svmstudio.engine.arrays import Floats, Indices
from svmstudio.engine.expansion import expand
from svmstudio.engine.gram import Weights, products_cost
from svmstudio.engine.jit import jit
from svmstudio.engine.lanes import LANES
from svmstudio.engine.problems import Problem
from svmstudio.engine.rows import Rows, row_dot

SHARE = 0.1  # Of the tolerance, the most that the error of f may be.
# The part of the tolerance that is aimed at. The rest allows for that much error, whatever was counted.
AIM = 1 - 2 * SHARE
_EPSILON = 2.0**-24
_FEWEST_ROWS, _LEAST_COST = 512, 0.4  # The cost is of one dot product, in nanoseconds.
_LEAST_REACH = 1e-3  # With a smaller γ‖x‖², most of the digits of a kernel value only say that it is near 1.
_ALIKE = 1e-5  # Rows that differ by less than this part of their length may round alike.
# Variables seldom all reach their bound, so a fit is worth trying though it would have this much too much error then.
_HOPE = 3


class Rough(NamedTuple):
    rows: Rows
    errors: Floats  # For each row, that of its kernel values.

    @classmethod
    def of(cls, code: Floats, rows: Rows) -> Rough | None:
        if len(rows.squares) < _FEWEST_ROWS or products_cost(rows) < _LEAST_COST or rows.exact:
            return None
        is_gaussian = code[:, 0].tolist() == [op.SQUARED_DISTANCE, op.EXP2] and code[1, 2] < 0 == code[1, 3]
        if not (is_gaussian and 1e-24 < rows.squares.max() < 1e24):
            return None
        # A value is far from 0 only between rows of about one length. It moves by 2γ for a unit of their product.
        reach, terms = -code[1, 2] * math.log(2) * rows.squares, np.diff(rows.starts)
        if np.median(reach) < _LEAST_REACH:
            return None
        errors = _EPSILON * (1 + np.sqrt(terms) / 8) * (2 * reach + np.sqrt(reach))
        errors += _EPSILON / 2  # The cache rounds too.
        # Errors are added as squares. Those of equal rows are one error, which must come to their plain sum. It may
        # also be four times the usual one, with no others to even it out.
        copies = _copies(rows)
        errors *= np.sqrt(copies * np.minimum(copies, 16))
        return cls(rows._replace(rough=rows.values.astype(np.float32)), errors)

    def suits(self, problem: Problem, members: Indices, tolerance: float) -> bool:
        """The ν forms and the envelope, whose coefficients have a fixed sum, are judged on finer scales."""
        if len(members) < _FEWEST_ROWS or problem.rescaled or any(problem.totals):
            return False
        most = math.sqrt(np.sum((problem.bound[0] * self.errors[members]) ** 2))
        return most < _HOPE * SHARE * tolerance

    def sampled_error(self, code: Floats, members: Indices, coefficients: Floats, f: Floats) -> float:
        """Return the largest error of f at a few rows: evenly spread ones, and outliers, whose own term can lead."""
        (held,), half = coefficients.nonzero(), LANES // 2
        risks = np.abs(coefficients) * self.errors[members]
        sample = np.append(np.arange(half) * len(members) // half, np.argpartition(risks, -half)[-half:])
        rows = self.rows._replace(rough=self.rows.rough[:0])
        exact = expand(code, rows, members[held], Weights.single(coefficients[held]), 1, rows, members[sample])
        return float(np.abs(exact[:, 0] - f[sample]).max())


def _copies(rows: Rows) -> Indices:
    """Count the rows that are all but equal to each, itself included, by their shadows on a random line."""
    shadows = _project(rows, np.random.default_rng(0).standard_normal(rows.width))
    order, near = np.sort(shadows), _ALIKE * np.sqrt(rows.squares)
    return np.searchsorted(order, shadows + near, "right") - np.searchsorted(order, shadows - near)


@jit
def _project(rows: Rows, line: Floats) -> Floats:
    shadows = np.empty(len(rows.squares))
    for row in range(len(shadows)):
        shadows[row] = row_dot(rows, row, line)
    return shadows
