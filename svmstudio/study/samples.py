"""Generated data to start from. A new sample is one function and one row of `SAMPLES`."""

import string
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from svmstudio.engine.arrays import Floats, Indices
from svmstudio.engine.problems import Task
from svmstudio.study.document import Document, Recipe
from svmstudio.study.learners.table import first_learner

Points = tuple[Floats, Indices]


@dataclass(frozen=True)
class Sample:
    title: str
    task: Task
    make: Callable[[Generator, int, float], Points]
    size: int = 100
    noise: float = 0.2
    # What the sample needs in order to make its point: a C, and a γ as a multiple of the default.
    C: float = 1.0
    sharpness: float = 1.0
    fixed: bool = False  # It has no size, noise or seed.


def _circle(angles: Floats) -> Floats:
    return np.column_stack([np.cos(angles), np.sin(angles)])


def _blur(rng: Generator, points: Floats, noise: float) -> Floats:
    return points + noise * rng.normal(size=points.shape)


def _separable(rng: Generator, size: int, noise: float) -> Points:
    labels = np.arange(size) % 2
    across, along = _blur(rng, np.zeros((size, 2)), noise).T
    # Folding at a fixed distance keeps a gap at any noise.
    across = (2 * labels - 1) * (0.25 + np.abs(0.75 + across))
    return np.column_stack([across, 1.5 * along]) @ np.array([[0.8, 0.6], [-0.6, 0.8]]), labels


def _blobs(classes: int) -> Callable[[Generator, int, float], Points]:
    def make(rng: Generator, size: int, noise: float) -> Points:
        labels = np.arange(size) % classes
        centres = max(1.0, classes / 3.5) * _circle(3.7 + 2 * np.pi * labels / classes)
        return _blur(rng, centres, noise), labels

    return make


def _xor_points(*_: object) -> Points:
    return np.array([[0.0, 0.0], [1.0, 1.0], [0.0, 1.0], [1.0, 0.0]]), np.array([0, 0, 1, 1])


def _noisy_xor(rng: Generator, size: int, noise: float) -> Points:
    corners, labels = _xor_points()
    which = np.arange(size) % 4
    return _blur(rng, 2 * corners[which] - 1, noise), labels[which]


def _circles(rng: Generator, size: int, noise: float) -> Points:
    labels = np.arange(size) % 2
    return _blur(rng, (1.5 - 0.9 * labels)[:, None] * _circle(rng.uniform(0, 2 * np.pi, size)), noise), labels


def _moons(rng: Generator, size: int, noise: float) -> Points:
    labels = np.arange(size) % 2
    arc = _circle(np.linspace(0, np.pi, size))
    return _blur(rng, np.where(labels[:, None] == 0, arc, (1.0, 0.5) - arc), noise), labels


def _spirals(arms: int, turns: float) -> Callable[[Generator, int, float], Points]:
    def make(rng: Generator, size: int, noise: float) -> Points:
        labels, reach = np.arange(size) % arms, np.sqrt(np.linspace(0.02, 1, size))
        return _blur(rng, 2 * reach[:, None] * _circle(2 * np.pi * (turns * reach + labels / arms)), noise), labels

    return make


def _checkerboard(rng: Generator, size: int, noise: float) -> Points:
    points = rng.uniform(-2, 2, (size, 2))
    return _blur(rng, points, noise), np.floor(points).sum(axis=1).astype(np.int64) % 2


def _curve(shape: Callable[[Floats], Floats]) -> Callable[[Generator, int, float], Points]:
    def make(rng: Generator, size: int, noise: float) -> Points:
        x = np.sort(rng.uniform(-3, 3, size))
        return np.column_stack([x, _blur(rng, shape(x), noise)]), np.zeros(size, np.int64)

    return make


def _with_strays(usual: Callable[[Generator, int], Floats]) -> Callable[[Generator, int, float], Points]:
    def make(rng: Generator, size: int, noise: float) -> Points:
        strays = max(1, size // 30)
        points = np.vstack([_blur(rng, usual(rng, size - strays), noise), rng.uniform(-2.5, 2.5, (strays, 2))])
        return points, np.zeros(size, np.int64)

    return make


_clouds = _with_strays(lambda _, size: _circle(0.5 + np.pi * (np.arange(size) % 2)))
_ring = _with_strays(lambda rng, size: 1.4 * _circle(rng.uniform(0, 2 * np.pi, size)))

SAMPLES: dict[str, Sample] = {
    "moons": Sample("Moons", "classify", _moons, 60, 0.18, C=10),
    "separable": Sample("Separable blobs", "classify", _separable, 40, 0.35, C=10),
    "overlapping": Sample("Overlapping blobs", "classify", _blobs(2), 100, 0.8),
    # C = 1 does not separate these four under lift_xy: their multipliers reach 8.
    "xor": Sample("The four XOR points", "classify", _xor_points, 4, 0.0, C=10_000, fixed=True),
    "noisy_xor": Sample("Noisy XOR", "classify", _noisy_xor, 100, 0.45),
    "circles": Sample("Circles", "classify", _circles, 100, 0.15, C=10),
    "spirals": Sample("Spirals", "classify", _spirals(2, 1.5), 200, 0.07, C=10, sharpness=6),
    "checkerboard": Sample("Checkerboard", "classify", _checkerboard, 400, 0.0, C=100, sharpness=5),
    "pinwheel": Sample("Pinwheel, 3 classes", "classify", _spirals(3, 0.6), 120, 0.15, C=10, sharpness=2),
    "five_blobs": Sample("Blobs, 5 classes", "classify", _blobs(5), 100, 0.4),
    "twelve_blobs": Sample("Blobs, 12 classes", "classify", _blobs(12), 180, 0.35, sharpness=3),
    "wave": Sample("Wave", "regress", _curve(lambda x: np.sin(1.5 * x)), 60, 0.12, C=10),
    "slope": Sample("Slope", "regress", _curve(lambda x: 0.4 * x + 0.5), 60, 0.2),
    "sinc": Sample("Ripple", "regress", _curve(lambda x: 2 * np.sinc(x)), 100, 0.1, C=10, sharpness=4),
    "step": Sample("Step", "regress", _curve(np.sign), 80, 0.1, C=10, sharpness=4),
    "clouds": Sample("Two clouds and strays", "detect", _clouds, 200, 0.35),
    "ring": Sample("Ring and strays", "detect", _ring, 200, 0.12, sharpness=3),
}


def default_recipe(name: str) -> Recipe:
    return Recipe(name, SAMPLES[name].size, SAMPLES[name].noise)


def first_sample(task: Task) -> str:
    return next(name for name, sample in SAMPLES.items() if sample.task == task)


def remake(document: Document, recipe: Recipe) -> Document:
    """Replace the document's data, and keep its settings."""
    sample = SAMPLES[recipe.name]
    points, labels = sample.make(np.random.default_rng(recipe.seed), recipe.size, recipe.noise)
    classes = tuple(string.ascii_uppercase[: max(2, int(labels.max()) + 1)])
    columns = ("x", "y") if sample.task == "regress" else Document.columns
    kept = {"settings": document.settings, "compared": document.compared, "chosen": document.chosen}
    return Document.of(points, labels, classes=classes, columns=columns, recipe=recipe, **kept)


def open_sample(name: str, document: Document | None = None) -> Document:
    """Return a sample with parameters that suit it, under the document's kernel."""
    sample, document = SAMPLES[name], Document.of() if document is None else document
    if not document.is_editable:
        document = Document.of()
    if document.task != sample.task:
        document = document.with_formulation(first_learner(sample.task))
    document = remake(document, default_recipe(name)).derive()
    kernel = document.settings.kernel
    sharpness = sample.sharpness ** (kernel.form.gamma_power / 2) if kernel.form.is_radial else 1.0
    return document.with_parameters(C=sample.C, gamma=kernel.gamma * sharpness)


def with_task(document: Document, task: Task) -> Document:
    """Change the task. The user's own points stay; an untouched sample gives way to one for that task."""
    if document.recipe and document.task != task:
        return open_sample(first_sample(task), document)
    return replace(document.with_formulation(first_learner(task)), recipe=None)
