"""Kernel machines that keep every point: kernel ridge regression and kernel logistic regression."""

from collections.abc import Generator, Iterator

import numpy as np
from scipy.linalg import solve_triangular

from svmstudio.engine.arrays import Floats
from svmstudio.engine.matrices import kernel_matrix, one_core
from svmstudio.engine.model import Model
from svmstudio.engine.rows import choose_centre
from svmstudio.errors import InputError
from svmstudio.language import noted
from svmstudio.study.learners.learnt import Examples, Learnt, Steps
from svmstudio.study.learners.low_rank import LEFT_OUT, gram_factor
from svmstudio.study.learners.softmax import log_probabilities, probabilities

MOST_ROWS = 12_000  # Their Gram matrix takes 1.2 GB.
_BLOCK = 512
_NEWTON_STEPS, _INNER_STEPS = 200, 400


def _model(examples: Examples, alpha: Floats, intercepts: Floats) -> Model:
    centre = choose_centre(examples.settings.kernel, examples.X, balanced=False)
    return examples.sum_over(examples.X, alpha, intercepts, centre)


def _unstarted(examples: Examples) -> Learnt:
    count, outputs = len(examples.y), len(examples.classes) if len(examples.classes) > 2 else 1
    if count > MOST_ROWS:
        raise InputError(
            "This learner holds the kernel's value for every pair of rows, so it takes up to {most:,} rows, "
            "not {count:,}. An SVM has no such limit.",
            most=MOST_ROWS,
            count=count,
        )
    return Learnt(examples, _model(examples, np.zeros((count, outputs)), np.zeros(outputs)), finished=False)


def ridge(examples: Examples) -> Steps:
    """Minimise Σ wᵢ (f(xᵢ) − yᵢ)² + λ‖f‖², whose α solves (K + λ / w) α = y."""
    waiting, y, root = _unstarted(examples), examples.y, np.sqrt(examples.weights)
    alpha = _by_low_rank(examples, root)
    if alpha is None:
        alpha = yield from _by_whole_matrix(examples, root, waiting)
    model = _model(examples, (root * alpha)[:, None], np.zeros(1))
    missed = model.values(examples.X)[:, 0] + examples.settings.penalty * alpha / root - y
    warning = noted(
        "K + λI is singular to rounding, so this is only the nearest curve that the kernel can make. "
        "Raise λ, or take a narrower kernel."
    )
    yield Learnt(examples, model, warning=warning if np.abs(missed).max() > 1e-4 * np.abs(y).max() else None)


def _by_low_rank(examples: Examples, root: Floats) -> Floats | None:
    """Solve by Woodbury's identity, if λ is large enough to hide all that the factor leaves out."""
    factor, penalty, target = gram_factor(examples), examples.settings.penalty, root * examples.y
    if factor is None:
        return None
    factor *= root
    with one_core():
        small = factor @ factor.T
        if penalty <= 1e5 * LEFT_OUT * small.trace():
            return None
        return (target - np.linalg.solve(small + penalty * np.eye(len(small)), factor @ target) @ factor) / penalty


def _by_whole_matrix(examples: Examples, root: Floats, waiting: Learnt) -> Generator[Learnt, None, Floats]:
    y = examples.y

    def system() -> Floats:
        matrix = kernel_matrix(examples.settings.kernel, examples.X)
        matrix *= root
        matrix *= root[:, None]
        matrix.flat[:: len(y) + 1] += examples.settings.penalty
        return matrix

    matrix = system()
    try:
        for _ in _factorise(matrix):
            yield waiting
        half = solve_triangular(matrix, root * y, lower=True, check_finite=False)
        return solve_triangular(matrix, half, lower=True, trans=1, check_finite=False)
    except np.linalg.LinAlgError:  # Singular to rounding, or not positive.
        values, vectors = np.linalg.eigh(system())
        kept = np.abs(values) > 1e-12 * np.abs(values).max()
        return vectors[:, kept] @ ((root * y) @ vectors[:, kept] / values[kept])


def _factorise(matrix: Floats) -> Iterator[None]:
    """Leave Cholesky's factor in the lower triangle, a block of columns at a time so that it can be given up."""
    least = 1e-13 * matrix.diagonal().max()
    for first in range(0, len(matrix), _BLOCK):
        if first:
            yield
        own = slice(first, first + _BLOCK)
        columns = matrix[first:, own] - matrix[first:, :first] @ matrix[own, :first].T
        factor = matrix[own, own] = np.linalg.cholesky(columns[:_BLOCK])
        if factor.diagonal().min() ** 2 <= least:
            raise np.linalg.LinAlgError
        matrix[own.stop :, own] = np.linalg.solve(factor, columns[_BLOCK:].T).T


class _Likelihood:
    """−Σ wᵢ log P(yᵢ | xᵢ) + ½ λ αᵀKα, of θ: the rows of α, and b as one row more.

    Lengths are those of feature space, θᵀMθ with M = diag(K, unit), in which the problem is well conditioned.
    """

    def __init__(self, examples: Examples, outputs: int) -> None:
        factor = self._factor = gram_factor(examples)
        if factor is None:
            self._gram = kernel_matrix(examples.settings.kernel, examples.X)
        diagonal = self._gram.diagonal() if factor is None else np.einsum("ij,ij->j", factor, factor)
        self._y, self._weights, self._penalty = examples.y, examples.weights[:, None], examples.settings.penalty
        self._truth = examples.y[:, None] == np.arange(len(examples.classes))[-outputs:]
        self._unit = 1 / (float(np.abs(diagonal).mean()) or 1.0)

    def image(self, theta: Floats) -> Floats:
        """Return Mθ."""
        if self._factor is None:
            return np.vstack([self._gram @ theta[:-1], self._unit * theta[-1:]])
        with one_core():
            return np.vstack([self._factor.T @ (self._factor @ theta[:-1]), self._unit * theta[-1:]])

    def _values(self, image: Floats) -> Floats:
        return image[:-1] + image[-1] / self._unit

    def _with_penalty(self, pushes: Floats, theta: Floats) -> Floats:
        return np.vstack([pushes + self._penalty * theta[:-1], pushes.sum(axis=0) / self._unit])

    def loss(self, theta: Floats, image: Floats) -> float:
        own = log_probabilities(self._values(image))[np.arange(len(self._y)), self._y]
        return self._penalty / 2 * float(np.sum(theta[:-1] * image[:-1])) - float(self._weights[:, 0] @ own)

    def gradient(self, theta: Floats, image: Floats) -> Floats:
        self._chances = probabilities(self._values(image))[:, -theta.shape[1] :]
        return self._with_penalty(self._weights * (self._chances - self._truth), theta)

    def curved(self, way: Floats, image: Floats) -> Floats:
        """Return the Hessian, at the last gradient's point, times a direction."""
        moved = self._chances * self._values(image)
        return self._with_penalty(self._weights * (moved - self._chances * moved.sum(axis=1, keepdims=True)), way)


def logistic(examples: Examples) -> Steps:
    """Newton's method, each step solved by conjugate gradients, so that K is only ever multiplied by."""
    fit = _unstarted(examples)
    if not examples.settings.kernel.surely_positive:
        _check_positive(examples)
    outputs = len(fit.model.intercepts)  # type: ignore[union-attr]
    problem, theta = _Likelihood(examples, outputs), np.zeros((len(examples.y) + 1, outputs))
    image = theta.copy()
    loss = problem.loss(theta, image)
    if examples.earlier and (warm := examples.earlier[0].trace) is not None:
        places = examples.earlier[1]
        warm = np.vstack([warm[places] * (places >= 0)[:, None], warm[-1:]])
        if (lower := problem.loss(warm, warm_image := problem.image(warm))) < loss:
            theta, image, loss = warm, warm_image, lower
    failure: str | None = noted("Floating-point precision ran out. Scale the data, or raise λ.")
    for _ in range(_NEWTON_STEPS):
        step, step_image, gain = yield from _newton_step(problem, problem.gradient(theta, image), fit)
        share = 1.0
        while (lower := problem.loss(theta + share * step, image + share * step_image)) > loss and share > 1e-9:
            share /= 2
        if lower <= loss:
            theta, image, loss = theta + share * step, image + share * step_image, lower
        fit = Learnt(examples, _model(examples, theta[:-1], theta[-1]), False, trace=theta)
        if gain <= examples.settings.tolerance * 1e-6 * loss:
            failure = None
        if failure is None or share <= 1e-9:
            break
        yield fit
    yield Learnt(examples, fit.model, True, failure, trace=theta)


def _newton_step(
    problem: _Likelihood, gradient: Floats, meanwhile: Learnt
) -> Generator[Learnt, None, tuple[Floats, Floats, float]]:
    """Return the step, its image and the loss that it should save."""
    residual = way = -gradient
    residual_image = way_image = problem.image(residual)
    step, step_image, gain = np.zeros(way.shape), np.zeros(way.shape), 0.0
    size = first = float(np.sum(residual * residual_image))
    for _ in range(_INNER_STEPS):
        curved = problem.curved(way, way_image)
        curvature = float(np.sum(curved * way_image))
        if size <= 1e-4 * first or curvature <= 0:
            break
        length = size / curvature
        step, step_image, gain = step + length * way, step_image + length * way_image, gain + length * size / 2
        residual = residual - length * curved
        residual_image, earlier = problem.image(residual), size
        size = float(np.sum(residual * residual_image))
        way, way_image = residual + size / earlier * way, residual_image + size / earlier * way_image
        yield meanwhile
    return step, step_image, gain


def _check_positive(examples: Examples) -> None:
    values = np.linalg.eigvalsh(kernel_matrix(examples.settings.kernel, examples.X[:: len(examples.y) // 300 + 1]))
    if values[0] < -1e-10 * np.abs(values).max():
        raise InputError("This kernel is not positive on this data, so the likelihood has no optimum. Choose another.")
