"""The learners that are not SVMs, as scikit-learn estimators, for the window to hand over."""

from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin
from sklearn.utils.metaestimators import available_if
from sklearn.utils.validation import check_is_fitted, validate_data

from svmstudio.engine.arrays import Floats
from svmstudio.study.learners.softmax import probabilities
from svmstudio.study.learners.table import Setup
from svmstudio.study.learners.training import AnyFit, start


class _Learner(BaseEstimator):
    def __init__(self, settings: Setup) -> None:
        self.settings = settings

    def adopt(self, fit: AnyFit, features: int) -> Self:
        self.fit_, self.converged_, self.n_features_in_ = fit, fit.converged, features
        self.model_, self.settings_ = fit.model, fit.settings
        return self

    def _train(self, X: Any, y: Any, weights: Any) -> Self:
        weights = None if weights is None else np.asarray(weights, np.float64)
        return self.adopt(start(self.settings, X, y, weights).run(), X.shape[1])

    def _values(self, X: Any) -> Floats:
        check_is_fitted(self)
        return self.fit_.model.values(validate_data(self, X, reset=False, accept_sparse="csr", dtype=np.float64))


class Classifier(ClassifierMixin, _Learner):
    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        X, y = validate_data(self, X, y, accept_sparse="csr", dtype=np.float64)
        self.classes_, labels = np.unique(y, return_inverse=True)
        self._train(X, labels, sample_weight)
        self.classes_ = self.classes_[self.fit_.classes]
        return self

    def decision_function(self, X: Any) -> Floats:
        values = self._values(X)
        return values[:, 0] if values.shape[1] == 1 else values

    def predict(self, X: Any) -> Any:
        values = self._values(X)
        return self.classes_[self.fit_.model.decide(values)]

    @available_if(lambda self: self.settings.form.gives_probabilities)
    def predict_proba(self, X: Any) -> Floats:
        return probabilities(self._values(X))


class Regressor(RegressorMixin, _Learner):
    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        X, y = validate_data(self, X, y, accept_sparse="csr", dtype=np.float64, y_numeric=True)
        return self._train(X, y.astype(np.float64), sample_weight)

    def predict(self, X: Any) -> Floats:
        return self._values(X)[:, 0]
