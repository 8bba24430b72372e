"""Linear learners: least squares in one go and by gradient descent, and the perceptron."""

import numpy as np
from sklearn.linear_model import LinearRegression, Perceptron

from svmstudio.engine.arrays import Floats, is_sparse
from svmstudio.errors import InputError
from svmstudio.language import noted, phrase
from svmstudio.study.learners.cost import Cost, Descent
from svmstudio.study.learners.learnt import Examples, Learnt, Steps
from svmstudio.study.notation import number

_RUNAWAY = 1e12  # A descent is given up once its cost is this many times the first.
_STEPS_BETWEEN_LOOKS = 25


def solve(examples: Examples) -> Steps:
    """Solve XᵀX θ = Xᵀy, without forming XᵀX, which would lose half the digits."""
    # In a common unit, no column is mistaken for rounding.
    scale = 1 / examples.deviations
    X = examples.centred.multiply(scale).tocsr() if is_sparse(examples.X) else examples.centred * scale
    line = LinearRegression(tol=1e-12).fit(X, examples.y, examples.weights)
    normal = line.coef_ * scale
    yield Learnt(examples, examples.planes(normal[None], np.array([line.intercept_ - normal @ examples.centre])))


def descend(examples: Examples) -> Steps:
    settings, cost = examples.settings, Cost(examples)
    with np.errstate(over="ignore", invalid="ignore"):
        theta = np.zeros(len(cost.pull))
        first, gradient, slope = cost.at(theta), -cost.pull, float(cost.pull @ cost.pull)
        if not np.isfinite([first, slope, 0 if cost.hessian is None else cost.hessian.sum()]).all():
            raise InputError("These numbers are too large for gradient descent. Scale the data.")
    costs, path = [first], [theta] if len(theta) * settings.steps <= 2 * 10**6 else None
    # A small gradient alone would pass the floor of a long, narrow valley for its lowest point.
    lowest = cost.at(_theta(next(solve(examples))))

    def learnt(finished: bool, failure: str | None = None) -> Learnt:
        trace = Descent(cost, np.array(costs), path and np.array(path)) if finished else None  # type: ignore[arg-type]
        return Learnt(examples, examples.planes(theta[None, :-1], theta[-1:]), finished, failure, trace=trace)

    close = max(settings.tolerance / 1000 * float(np.cov(examples.y, aweights=examples.weights, ddof=0)), 1e-14 * first)
    while costs[-1] - lowest > close:
        if costs[-1] > _RUNAWAY * first or len(costs) > settings.steps or settings.rate * slope**0.5 > 1e100:
            yield learnt(True, _why_not(cost, settings.rate, len(costs) - 1))
            return
        theta = theta - settings.rate * gradient
        gradient = cost.curved(theta) - cost.pull
        costs.append(max(lowest, first + float(theta @ (gradient - cost.pull)) / 2))
        if path:
            path.append(theta)
        if len(costs) % (_STEPS_BETWEEN_LOOKS * (1 if cost.hessian is None else 40)) == 0:
            yield learnt(False)
    yield learnt(True)


def _theta(line: Learnt) -> Floats:
    return np.append(line.model.normals[0], line.model.intercepts)  # type: ignore[union-attr]


def _why_not(cost: Cost, rate: float, steps: int) -> str:
    if rate >= cost.safe_rate:
        return noted(
            "The descent diverges: with η = {rate}, each step overshoots the valley and lands higher on its other "
            "side. On this data η must be below {limit}.",
            rate=lambda: number(rate),
            limit=lambda: number(cost.safe_rate),
        )
    one = phrase(
        "After {count:,} step the descent is still short of the lowest cost. Allow more steps, "
        "or bring η nearer to its limit of {limit}."
    )
    many = phrase(
        "After {count:,} steps the descent is still short of the lowest cost. Allow more steps, "
        "or bring η nearer to its limit of {limit}."
    )
    return noted(one if steps == 1 else many, count=steps, limit=lambda: number(cost.safe_rate))


def perceptron(examples: Examples) -> Steps:
    X, left = examples.centred, examples.settings.passes
    size = (X.nnz if is_sparse(X) else X.size) * len(examples.classes)
    machine = Perceptron(tol=None, random_state=0, warm_start=True)
    while left:
        passes = min(left, 10**7 // max(size, 1) + 1)
        machine.set_params(max_iter=passes).fit(X, examples.y, sample_weight=examples.weights)
        model = examples.planes(machine.coef_.copy(), machine.intercept_ - machine.coef_ @ examples.centre)
        sides = examples.y[:, None] == np.arange(len(examples.classes))[-len(machine.coef_) :]
        separates = bool(np.all(model.values(examples.X) * (2 * sides - 1) > 0))
        left = 0 if separates else left - passes
        warning = noted(
            "The perceptron is still making mistakes, and this is only its last line. "
            "Where no line separates the classes, it never settles."
        )
        yield Learnt(examples, model, not left, warning=None if separates else warning)
