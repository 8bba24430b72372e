"""A model to take away: the machine, with the preparation and the names that raw rows need."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from svmstudio.engine.arrays import Floats, Matrix, is_sparse
from svmstudio.engine.model import Model
from svmstudio.engine.multiclass import class_scores
from svmstudio.engine.problems import Settings, Task
from svmstudio.errors import InputError
from svmstudio.study.dataset import Dataset, Feature, Label, numbers_of
from svmstudio.study.learners.machines import Machine
from svmstudio.study.learners.softmax import probabilities
from svmstudio.study.learners.table import learner_of
from svmstudio.study.learning import matching
from svmstudio.study.learning.preparation import Preparation


@dataclass(frozen=True, eq=False)
class Predictor:
    model: Machine
    settings: Settings
    converged: bool
    features: tuple[Feature, ...] | None  # None if the columns had no names.
    target: str | None
    classes: tuple[Label, ...]  # Those that training saw.
    preparation: Preparation | None = None
    index_base: int | None = None  # The first column's number, if training read a LIBSVM file.
    trouble: str | None = None  # Why the fit has not converged.
    warning: str | None = None  # What else its maker should know. A model file does not keep it.
    class_weights: tuple[float, ...] | None = None  # What each class weighed in training, if that is known.

    @property
    def task(self) -> Task:
        return self.model.task

    @property
    def width(self) -> int:
        """The number of raw features."""
        if self.features:
            return len(self.features)
        return self.model.vectors.shape[1] if isinstance(self.model, Model) else self.model.width

    @property
    def named_features(self) -> tuple[Feature, ...]:
        """The raw features, named as a file's columns without a header are if they had no names."""
        return self.features or tuple(Feature(f"column {k + 1}") for k in range(self.width))

    @property
    def support_vectors(self) -> int:
        """How many training rows the model is a sum of kernels over."""
        return len(self.model.support) if isinstance(self.model, Model) and learner_of(self.settings).has_kernel else 0

    @property
    def classes_(self) -> Any:
        return np.array(self.classes)

    def predict(self, X: Any) -> Any:
        """Return each raw row's label, its target, or 1 for a usual row and −1 for an outlier."""
        decided = self.model.decide(self.values(self.coded(X)))
        return self.classes_[decided] if self.task == "classify" else decided

    def decision_function(self, X: Any) -> Floats:
        """Return f(x), positive for the second of two classes; for more classes, one score each."""
        return self.scores(self.values(self.coded(X)))

    def predict_proba(self, X: Any) -> Floats:
        """Return rows × classes of probabilities, which only a logistic model or a network has."""
        if not learner_of(self.settings).gives_probabilities:
            raise InputError("This model gives no probabilities. Kernel logistic regression does.")
        return probabilities(self.values(self.coded(X)))

    def scores(self, values: Floats) -> Floats:
        model = self.model
        return class_scores(values, model.classes, model.scheme) if model.classes > 2 else values[:, 0]

    def predict_dataset(self, dataset: Dataset) -> Any:
        """Like `predict`, but a class comes as its position in `classes`, to compare with `truth`."""
        return self.model.decide(self.values(self.coded(dataset)))

    def truth(self, dataset: Dataset) -> Any:
        """Return the dataset's targets, or its labels as positions in `classes`."""
        if dataset.y is None:
            raise InputError('{file} has no column "{name}" to score against.', file=dataset.name, name=self.target)
        return matching.class_positions(dataset, self.classes) if self.task == "classify" else dataset.y

    def values(self, X: Matrix) -> Floats:
        """Return rows × machines of f(x), in the target's units, for rows coded as in the training dataset."""
        if not X.shape[0]:
            return np.empty((0, len(self.model.intercepts) if isinstance(self.model, Model) else self.model.outputs))
        preparation = self.preparation
        cells = X.data if is_sparse(X) else numbers_of(X, self.features or ())
        fills = preparation and preparation.fill is not None and not is_sparse(X)
        if (bad := np.isinf(cells) if fills else ~np.isfinite(cells)).any():
            column = X.indices[bad.argmax()] if is_sparse(X) else bad.any(axis=0).argmax()
            raise InputError(
                'Column "{name}" holds infinity. Correct it, or leave the cell empty.'
                if fills
                else 'Column "{name}" holds a gap, NaN or infinity, which this model cannot fill in. Give a number.',
                name=self.features[column].name if self.features else column + 1,
            )
        values = self.model.values(preparation.apply(X) if preparation else X)
        if preparation and preparation.target_scaling:
            with np.errstate(over="ignore"):
                values = preparation.target_scaling.undo(values)
            if not np.isfinite(values).all():
                raise InputError("A prediction is too large to be a number. Check these rows, and the model.")
        return values

    def coded(self, X: Any) -> Matrix:
        """Return a dataset, or numbers, as rows coded like the training dataset's. A loaded model reads cells too."""
        if isinstance(X, Dataset):
            return self.checked(matching.from_dataset(X, self.features, self.preparation) if self.features else X.X)
        return self.checked(X.tocsr() if hasattr(X, "tocsr") else np.asarray(X, np.float64))

    def checked(self, X: Matrix) -> Matrix:
        if X.ndim != 2 or X.shape[1] != self.width:
            raise InputError(
                "The model takes rows of {count} features, and X has shape {shape}.", count=self.width, shape=X.shape
            )
        return X


@dataclass(frozen=True, eq=False)
class Preparing:
    """The function of the first step of the window's pipeline, with what a saved model keeps of that step."""

    apply: Callable[[Any], Matrix]
    features: tuple[Feature, ...]
    target: str | None
    preparation: Preparation | None
    index_base: int | None

    def __call__(self, X: Any) -> Matrix:
        return self.apply(X)


def as_predictor(estimator: Any) -> Predictor:
    """Return a fitted svmstudio estimator, or the window's pipeline, as a model to take away; such a model as it is."""
    if isinstance(estimator, Predictor):
        return estimator
    steps = [step for _, step in getattr(estimator, "steps", ())]
    if len(steps) == 2 and isinstance(first := getattr(steps[0], "func", None), Preparing):
        last = as_predictor(getattr(steps[1], "regressor_", steps[1]))
        return replace(
            last,
            features=first.features,
            target=first.target,
            preparation=first.preparation,
            index_base=first.index_base,
        )
    if not isinstance(getattr(estimator, "model_", None), Machine):
        raise InputError(
            "Only a fitted svmstudio estimator can be saved, not this {name}.", name=type(estimator).__name__
        )
    if estimator.settings_.kernel.name == "precomputed":
        raise InputError(
            "A callable or precomputed kernel cannot be saved: a model file holds no code, "
            "so it could not work the kernel out on new rows. Use a named kernel."
        )
    classes = tuple(estimator.classes_.tolist()) if estimator.model_.task == "classify" else ()
    if not all(isinstance(name, bool | int | float | str) for name in classes):
        raise InputError("Only labels that are text, numbers or booleans can be saved.")
    names = getattr(estimator, "feature_names_in_", None)
    features = None if names is None else tuple(Feature(str(name)) for name in names)
    weights = tuple(estimator.class_weight_.tolist()) if hasattr(estimator, "class_weight_") and classes else None
    fitted = estimator.model_, estimator.settings_, estimator.converged_
    return Predictor(*fitted, features, None, classes, class_weights=weights)
