"""The window's model as a scikit-learn estimator."""

from typing import Any

import numpy as np
from sklearn.base import BaseEstimator
from sklearn.compose import TransformedTargetRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer

from svmstudio.engine.arrays import is_sparse
from svmstudio.engine.training import Fit
from svmstudio.study.document import Document
from svmstudio.study.estimators.others import Classifier, Regressor
from svmstudio.study.estimators.svm import ESTIMATORS
from svmstudio.study.learners.training import AnyFit
from svmstudio.study.learning.predictor import Preparing
from svmstudio.study.learning.preparation import Plan, Preparation
from svmstudio.study.learning.scaling import Scaling
from svmstudio.study.table_document import TableDocument


def _svm(document: Document, fit: Fit) -> Any:
    settings, kind = fit.settings, ESTIMATORS[fit.settings.formulation]
    used = (*settings.form.parameters, *settings.kernel.form.parameters)
    parameters: dict[str, Any] = {name: document.value(name) for name in used}
    if "degree" in parameters:
        parameters["degree"] = int(parameters["degree"])
    estimator: Any = kind(kernel=settings.kernel.name, tol=settings.tolerance, **parameters)
    if document.task == "classify":
        weights = document.weights_by_class()
        named = {document.classes[k]: float(weights[k]) for k in np.unique(document.labels)}
        estimator.set_params(multiclass=settings.multiclass, class_weight=named if np.any(weights != 1) else None)
        estimator.classes_, estimator.class_weight_ = np.array(document.classes), weights
    estimator.adopt(fit)
    return estimator


def _other(document: Document, fit: AnyFit) -> Any:
    if document.task == "regress":
        return Regressor(document.settings).adopt(fit, document.X.shape[1])
    estimator = Classifier(document.settings)
    estimator.classes_ = np.array(document.classes)[fit.classes]
    return estimator.adopt(fit, document.X.shape[1])


def to_estimator(document: Document, fit: AnyFit) -> BaseEstimator:
    """Return a fitted estimator for raw rows. Its parameters are numbers, so a clone refits to the same model."""
    estimator = _svm(document, fit) if isinstance(fit, Fit) else _other(document, fit)
    table = document.ready.preparation if isinstance(document, TableDocument) else None
    if document.preparation_plan == Plan("none") and not (table and _changes_rows(document, table)):
        return estimator
    if document.task == "regress":
        scaler = _transformer(document.target_scaling)
        wrapped = TransformedTargetRegressor(estimator, transformer=scaler)
        # As its `fit` would leave it; that would train a second model.
        wrapped.regressor_, wrapped.transformer_, wrapped._training_dim = estimator, scaler, 1
        estimator = wrapped
    data, scaling = document.as_dataset(), document.scaling.columns(0, document.dimensions)
    kept = data.features, data.target, document.preparation(), data.index_base
    first = FunctionTransformer() if table else _transformer(scaling)
    return make_pipeline(first.set_params(func=Preparing(table.apply if table else scaling.apply, *kept)), estimator)


def _transformer(scaling: Scaling) -> FunctionTransformer:
    return FunctionTransformer(scaling.apply, scaling.undo, validate=True, check_inverse=False)


def _changes_rows(document: Document, preparation: Preparation) -> bool:
    raw = document.as_dataset().X
    return bool(
        preparation.vocabularies or (preparation.levels >= 0).any() or (not is_sparse(raw) and np.isnan(raw).any())
    )
