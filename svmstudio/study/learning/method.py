"""Everything that turns raw rows into a model: the preparation, the learner's settings and the weights of classes."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

import numpy as np

from svmstudio.engine.arrays import Floats, Matrix
from svmstudio.engine.kernels import default_gamma
from svmstudio.engine.problems import Settings
from svmstudio.errors import InputError
from svmstudio.language import tr
from svmstudio.study.dataset import Dataset
from svmstudio.study.learners.table import usual_kernel, with_parameters
from svmstudio.study.learning.preparation import Plan, Preparation
from svmstudio.study.progress import Cancelled

if TYPE_CHECKING:
    from svmstudio.engine.training import Training
    from svmstudio.study.learners.training import AnyFit, Learning
    from svmstudio.study.learning.predictor import Predictor

_SLICE_SECONDS = 0.05
_EXCESS_ALARMS = 0.1  # The share of rows, over ν, past which an envelope is said to be too tight.


def never() -> bool:
    return False


def solve(training: Training | Learning, seconds: float = math.inf, cancelled: Callable[[], bool] = never) -> AnyFit:
    """Train to the end, or for so long."""
    deadline = time.perf_counter() + seconds
    while not cancelled():
        if training.advance(min(_SLICE_SECONDS, seconds)) or time.perf_counter() >= deadline:
            return training.result()
    raise Cancelled


@dataclass(frozen=True, eq=False)
class Prepared:
    """Training rows as the engine takes them: `start(settings, X, y, weights)`."""

    dataset: Dataset
    preparation: Preparation
    settings: Settings  # With γ as a number.
    X: Matrix
    y: Any
    weights: Floats | None
    class_weights: Floats | None  # The part of `weights` that goes by class.

    def predictor(self, fit: AnyFit) -> Predictor:
        from svmstudio.study.learning.predictor import Predictor

        data = self.dataset
        classes = tuple(data.classes[k] for k in fit.classes)
        named = data.features, data.target, classes
        by_class = None if self.class_weights is None else tuple(self.class_weights[fit.classes].tolist())
        remarks = fit.trouble, fit.warning or self._false_alarms(fit), by_class
        return Predictor(fit.model, fit.settings, fit.converged, *named, self.preparation, data.index_base, *remarks)

    def _false_alarms(self, fit: AnyFit) -> str | None:
        """Only a support vector can fall outside an envelope fitted without it, so their share bounds the alarms."""
        if fit.model.task != "detect":
            return None
        share = len(getattr(fit.model, "support", ())) / len(self.dataset)
        if share < fit.settings.nu + _EXCESS_ALARMS:
            return None
        return tr(
            "The envelope rests on {share:.0%} of the rows, so up to that share of new usual rows may be called "
            "outliers, far more than ν. Give it more rows, fewer features or a wider kernel.",
            share=share,
        )


@dataclass(frozen=True)
class Method:
    settings: Settings
    plan: Plan = field(default_factory=Plan)
    balanced: bool = False  # Whether each class also weighs the inverse of its size.
    class_weights: tuple[float, ...] | None = None  # One for each of the dataset's classes.
    auto_gamma: bool = False  # Whether each fit takes the default γ of its own prepared rows.

    def with_parameters(self, values: dict[str, Any]) -> Method:
        settings = with_parameters(self.settings, values)
        return replace(self, settings=settings, auto_gamma=self.auto_gamma and "gamma" not in values)

    def with_kernel(self, name: str) -> Method:
        """Change to that kernel, with its default parameters."""
        if name == "precomputed":
            raise InputError("A precomputed kernel is for the Python estimators only. Choose a named kernel.")
        kernel = usual_kernel(name)
        return replace(self, settings=replace(self.settings, kernel=kernel), auto_gamma=True)

    def weights_by_class(self, dataset: Dataset) -> Floats | None:
        if self.settings.form.task != "classify":
            return None
        sizes = np.bincount(dataset.y, minlength=len(dataset.classes))
        by_class = np.array(self.class_weights or np.ones(len(sizes)), np.float64)
        if self.balanced:
            by_class *= len(dataset) / np.count_nonzero(sizes) / np.maximum(sizes, 1)
        return by_class

    def row_weights(self, dataset: Dataset, weights: Floats | None = None) -> Floats | None:
        if not (self.balanced or self.class_weights) or (by_class := self.weights_by_class(dataset)) is None:
            return weights
        return by_class[dataset.y] * (1.0 if weights is None else weights)

    def check_task(self, dataset: Dataset) -> None:
        form = self.settings.form
        if form.task != "detect" and (form.task != dataset.task or dataset.y is None):
            raise InputError(
                "{form} needs a target to classify, and {name} has none."
                if form.task == "classify"
                else "{form} needs a target to regress, and {name} has none.",
                form=tr(form.title),
                name=dataset.name,
            )

    def prepare(self, dataset: Dataset, weights: Floats | None = None) -> Prepared:
        self.check_task(dataset)
        settings, task = self.settings, self.settings.form.task
        preparation = Preparation.fit(self.plan, dataset, settings)
        X = preparation.apply(dataset.X)
        if self.auto_gamma:
            settings = with_parameters(settings, {"gamma": default_gamma(settings.kernel.name, X, weights)})
        y = None if task == "detect" else preparation.targets(dataset.y)
        weighing = self.row_weights(dataset, weights), self.weights_by_class(dataset)
        return Prepared(dataset, preparation, settings, X, y, *weighing)

    def fit(
        self,
        dataset: Dataset,
        weights: Floats | None = None,
        seconds: float = math.inf,
        cancelled: Callable[[], bool] = never,
    ) -> Predictor:
        from svmstudio.study.learners.training import start

        ready = self.prepare(dataset, weights)
        training = start(ready.settings, ready.X, ready.y, ready.weights, rough=True)
        return ready.predictor(solve(training, seconds, cancelled))
