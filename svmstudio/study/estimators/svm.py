"""The five SVMs as scikit-learn estimators. docs/python.md lists where they differ from scikit-learn's."""

from typing import Any

import numpy as np
from sklearn.base import ClassifierMixin, OutlierMixin, RegressorMixin
from sklearn.utils import assert_all_finite, check_array, column_or_1d
from sklearn.utils.class_weight import compute_class_weight
from sklearn.utils.multiclass import check_classification_targets

from svmstudio.engine.arrays import Floats, Indices, Matrix
from svmstudio.engine.multiclass import class_scores, contests
from svmstudio.engine.training import Fit
from svmstudio.errors import InputError
from svmstudio.study.estimators.base import HEAVIEST, BaseSVM, check_length


def _named_weights(weights: dict[Any, float], labels: list[Any]) -> Floats:
    """scikit-learn would look a label up as an integer, and so confuse "01" with "1", and 0.2 with 0.7."""
    strangers = [name for name in weights if name not in labels]
    if strangers and any(label not in weights for label in labels):
        raise InputError("class_weight names {names}, and the classes are {labels}.", names=strangers, labels=labels)
    return np.array([weights.get(label, 1.0) for label in labels], np.float64)


class _Classifier(ClassifierMixin, BaseSVM):
    class_weight: Any
    decision_function_shape: str

    def _targets(self, count: int, y: Any, weights: Floats | None) -> tuple[Indices, Floats | None]:
        if self.decision_function_shape not in ("ovr", "ovo"):
            raise InputError(
                'decision_function_shape must be "ovr" or "ovo", not {value!r}.', value=self.decision_function_shape
            )
        if not (type(y) is np.ndarray and y.ndim == 1):
            y = column_or_1d(y, warn=True)
        check_length(count, y)
        try:
            if y.dtype.kind not in "iubUS":
                assert_all_finite(y, input_name="y")
            labels = np.unique(y)
        except TypeError:
            raise InputError("y has a missing label, or mixes labels of different types.") from None
        # Fractions are labels when they repeat, or are few; otherwise they are a regression's targets.
        if y.dtype.kind == "O" or (y.dtype.kind == "f" and len(labels) > max(12, count // 2)):
            check_classification_targets(y)
        codes = labels.searchsorted(y)
        by_class = np.ones(len(labels))
        if self.class_weight is not None:
            by_class = self._class_weights(labels, y)
            weights = by_class[codes] * (1.0 if weights is None else weights)
        self.classes_, self.class_weight_ = labels, by_class
        return codes, weights

    def _class_weights(self, labels: Any, y: Any) -> Floats:
        if isinstance(self.class_weight, dict):
            by_class = _named_weights(self.class_weight, labels.tolist())
        else:
            by_class = compute_class_weight(self.class_weight, classes=labels, y=y)
        if not 0 <= by_class.min() <= by_class.max() <= HEAVIEST:
            raise InputError(
                "class_weight must hold numbers from 0 to {most:g}, not {value}.",
                most=HEAVIEST,
                value=self.class_weight,
            )
        return by_class

    def adopt(self, fit: Fit) -> None:
        super().adopt(fit)
        # A class with no weight is one that the model has never seen.
        self.classes_, self.class_weight_ = self.classes_[fit.classes], self.class_weight_[fit.classes]
        self._vector_classes = fit.classes.searchsorted(fit.y[fit.model.support])

    def predict(self, X: Any) -> Any:
        """Return each row's class: the one with the most votes, a tie going to the larger summed score."""
        chosen: Any = self._model.decide(self._values(X))
        return self.classes_[chosen]

    def decision_function(self, X: Any) -> Floats:
        """Return f(x) for two classes, positive for `classes_[1]`; for more, one score a class."""
        values, model = self._values(X), self._model
        if model.classes == 2:
            return values[:, 0]
        if self.decision_function_shape == "ovo":
            return self._signs() * values
        return class_scores(values, model.classes, model.scheme)

    def score(self, X: Any, y: Any, sample_weight: Any = None) -> float:
        """Return the share of rows that are classified correctly."""
        if self._model.classes and self.classes_.dtype.kind == "f":  # scikit-learn takes no fractions for labels.
            return float(np.average(self.predict(X) == column_or_1d(y), weights=sample_weight))
        return super().score(X, y, sample_weight)

    def _vector_order(self) -> Indices:
        return super()._vector_order()[np.argsort(self._vector_classes, kind="stable")]

    def _signs(self) -> float:
        # With many classes, scikit-learn's machine is positive for the first of its pair.
        return -1.0 if self._model.classes > 2 and self._model.scheme == "ovo" else 1.0

    @property
    def n_support_(self) -> Any:
        classes = self._model.classes
        return np.bincount(self._vector_classes, minlength=classes).astype(np.int32)

    @property
    def dual_coef_(self) -> Matrix:
        """yα of each vector: one row a machine or, for one-vs-one, a row for each of the vector's opponents."""
        if self._signs() > 0:
            return super().dual_coef_
        model = self._model
        starts, machines, values = model.weights
        vectors = np.repeat(np.arange(len(model.support)), np.diff(starts))
        own = self._vector_classes[vectors]
        other = np.array(contests(model.classes, "ovo")).sum(axis=1)[machines] - own
        table = np.zeros((model.classes - 1, len(model.support)))
        table[other - (other > own), vectors] = -values
        return self._as_stored(table[:, self._vector_order()])


class _Regressor(RegressorMixin, BaseSVM):
    def _targets(self, count: int, y: Any, weights: Floats | None) -> tuple[Floats, Floats | None]:
        y = column_or_1d(check_array(y, ensure_2d=False, dtype=np.float64, input_name="y"), warn=True)
        check_length(count, y)
        return y, weights

    def predict(self, X: Any) -> Floats:
        return self._values(X)[:, 0]


def _store(estimator: BaseSVM, arguments: dict[str, Any]) -> None:
    estimator.__dict__.update((name, value) for name, value in arguments.items() if name != "self")


class SVC(_Classifier):
    """Soft-margin classification. C is the price of each unit by which a point falls short of its margin."""

    formulation = "c_svc"

    def __init__(
        self,
        *,
        C: float = 1.0,
        kernel: Any = "rbf",
        degree: int = 3,
        gamma: float | str = "variance",
        coef0: float = 0.0,
        shrinking: bool = True,
        tol: float = 1e-3,
        cache_size: float = 200,
        class_weight: Any = None,
        verbose: bool = False,
        max_iter: int = -1,
        decision_function_shape: str = "ovr",
        break_ties: bool = True,
        random_state: Any = None,
        multiclass: str = "ovo",
        warm_start: bool = False,
    ) -> None:
        _store(self, locals())


class NuSVC(_Classifier):
    """Classification in which nu caps the share of margin errors, and is a floor on that of support vectors."""

    formulation = "nu_svc"

    def __init__(
        self,
        *,
        nu: float = 0.5,
        kernel: Any = "rbf",
        degree: int = 3,
        gamma: float | str = "variance",
        coef0: float = 0.0,
        shrinking: bool = True,
        tol: float = 1e-3,
        cache_size: float = 200,
        class_weight: Any = None,
        verbose: bool = False,
        max_iter: int = -1,
        decision_function_shape: str = "ovr",
        break_ties: bool = True,
        random_state: Any = None,
        multiclass: str = "ovo",
        warm_start: bool = False,
    ) -> None:
        _store(self, locals())


class SVR(_Regressor):
    """Regression in which errors up to epsilon are free, and each unit beyond costs C."""

    formulation = "epsilon_svr"

    def __init__(
        self,
        *,
        kernel: Any = "rbf",
        degree: int = 3,
        gamma: float | str = "variance",
        coef0: float = 0.0,
        tol: float = 1e-3,
        C: float = 1.0,
        epsilon: float = 0.1,
        shrinking: bool = True,
        cache_size: float = 200,
        verbose: bool = False,
        max_iter: int = -1,
        warm_start: bool = False,
    ) -> None:
        _store(self, locals())


class NuSVR(_Regressor):
    """Regression that finds its own tube, wide enough to leave at most a share nu of the rows outside."""

    formulation = "nu_svr"

    def __init__(
        self,
        *,
        nu: float = 0.5,
        C: float = 1.0,
        kernel: Any = "rbf",
        degree: int = 3,
        gamma: float | str = "variance",
        coef0: float = 0.0,
        shrinking: bool = True,
        tol: float = 1e-3,
        cache_size: float = 200,
        verbose: bool = False,
        max_iter: int = -1,
        warm_start: bool = False,
    ) -> None:
        _store(self, locals())


class OneClassSVM(OutlierMixin, BaseSVM):
    """Anomaly detection: an envelope that leaves out a share of about nu of the rows."""

    formulation = "one_class"

    def __init__(
        self,
        *,
        kernel: Any = "rbf",
        degree: int = 3,
        gamma: float | str = "variance",
        coef0: float = 0.0,
        tol: float = 1e-3,
        nu: float = 0.5,
        shrinking: bool = True,
        cache_size: float = 200,
        verbose: bool = False,
        max_iter: int = -1,
        warm_start: bool = False,
    ) -> None:
        _store(self, locals())

    def predict(self, X: Any) -> Any:
        """Return 1 for rows inside the envelope, and −1 for outliers."""
        return self._model.decide(self._values(X))

    def decision_function(self, X: Any) -> Floats:
        return self._values(X)[:, 0]

    def score_samples(self, X: Any) -> Floats:
        return self.decision_function(X) + self.offset_

    @property
    def offset_(self) -> Floats:
        return -self.intercept_


ESTIMATORS: dict[str, type[BaseSVM]] = {kind.formulation: kind for kind in (SVC, NuSVC, SVR, NuSVR, OneClassSVM)}
