"""From a dataset, or from a user's arrays and estimator, to a document."""

from dataclasses import replace
from typing import Any

import numpy as np

from svmstudio.engine.arrays import Indices, Matrix, is_sparse
from svmstudio.engine.problems import FORMULATIONS, Task
from svmstudio.errors import InputError
from svmstudio.language import tr
from svmstudio.study.dataset import Dataset, Feature, Label, table_of
from svmstudio.study.document import ENOUGH_TO_HOLD_OUT, LIVE_SETTINGS, MAX_CLASSES, Document
from svmstudio.study.learners.table import Setup, first_learner
from svmstudio.study.learning.evaluation import held_out_rows
from svmstudio.study.learning.images import with_image_shape
from svmstudio.study.learning.preparation import Plan
from svmstudio.study.learning.words import passages
from svmstudio.study.samples import first_sample, open_sample
from svmstudio.study.table_document import TableDocument


def fits_the_plane(data: Dataset) -> bool:
    """Whether the rows can be points to edit: one or two complete columns of numbers, and few classes."""
    narrow = len(data.features) <= (1 if data.task == "regress" else 2) and len(data.classes) <= MAX_CLASSES
    numeric = all(feature.kind == "number" for feature in data.features[:2])
    return narrow and numeric and not np.isnan(_dense(data.X)).any()


def from_dataset(data: Dataset) -> Document:
    """Return a table's document, with the defaults that suit measured data."""
    if fits_the_plane(data):
        return _on_plane(data, standardise=True)
    held_out = held_out_rows(data, 0.2 if len(data) >= ENOUGH_TO_HOLD_OUT else 0.0)
    return TableDocument.on(data, Plan(), held_out)


def unscaled(data: Dataset) -> Document:
    """Return a document whose model sees the rows as they are."""
    if fits_the_plane(data):
        return _on_plane(data, standardise=False)
    return TableDocument.on(replace(data, target=data.target or "y"), Plan("none"))


def _dense(X: Matrix) -> Any:
    return X.toarray() if is_sparse(X) else X


def _on_plane(data: Dataset, standardise: bool) -> Document:
    X, names, regresses = _dense(data.X), [feature.name for feature in data.features], data.task == "regress"
    second = data.y if regresses else np.zeros((len(X), 2 - len(names)))
    fields: dict[str, Any] = {"standardise": standardise, "flat": len(names) == 1 and not regresses}
    if data.classes:
        fields |= {"classes": data.classes, "target": data.target or Document.target}
    fields["wholes"] = (*(feature.whole for feature in data.features), None)[:2]
    columns = (*names, (data.target or "y") if regresses else "")[:2]
    document = Document.of(np.column_stack([X, second]), data.y if data.classes else None, **fields)
    document = document.add_class() if len(document.classes) == 1 else document
    return replace(document.with_formulation(first_learner(data.task)), columns=columns).derive()  # type: ignore[arg-type]


def from_python(X: Any, y: Any, estimator: Any) -> Document:
    """Return the document for `show`: the data as the estimator would see it, under its settings."""
    estimator = None if estimator is None else _own_estimator(estimator)
    names = [str(name) for name in getattr(X, "columns", ())]
    target = str(y.name) if getattr(y, "name", None) is not None else None
    texts = _texts(X)
    X = _numbers(X, "X") if texts is None else texts
    if X.ndim != 2 or not X.shape[1]:
        raise InputError("X must be a table of rows and columns, not of shape {shape}.", shape=X.shape)
    count, width = X.shape
    if y is not None:
        y = np.asarray(y)
        y = y[:, 0] if y.shape[1:] == (1,) else y
    task = _guess_task(y, width) if estimator is None else FORMULATIONS[estimator.formulation].task
    if task != "detect" and (y is None or y.shape != (count,)):
        raise InputError("y must hold one value for each of the {count} rows of X.", count=count)
    classes: tuple[Label, ...] = ()
    if task == "classify":
        classes, y = _classes(y)
    else:
        y = _numbers(y, "y") if task == "regress" else None
    names = names or {1: ["x"], 2: list(Document.columns)}.get(width) or [f"x{k + 1}" for k in range(width)]
    features = tuple(map(Feature, names)) if texts is None else (Feature(names[0], "text"),)
    data = with_image_shape(Dataset(X, features, task, y, classes, target, tr("your data")))
    document = unscaled(data)
    return document if estimator is None else with_estimator(document, estimator)


def _texts(X: Any) -> Matrix | None:
    """Return a list, a Series or a lone column of texts as a table."""
    if hasattr(X, "tocsr") or (hasattr(X, "shape") and np.asarray(X).dtype.kind not in "OU"):
        return None
    cells = np.array(X, object)
    if cells.ndim and cells.shape[1:] in ((), (1,)) and any(isinstance(c, str) and " " in c for c in cells.flat):
        return table_of([passages(cells.flat)])
    return None


def _guess_task(y: Any, width: int) -> Task:
    if y is None:
        return "detect"
    distinct = len(np.unique(y)) if y.dtype.kind in "iuf" else 0
    # A plane can show a dozen points of a class each; one feature is more likely a curve.
    many = distinct > (2 if y.dtype.kind == "f" and width == 1 else MAX_CLASSES)
    fractions = y.dtype.kind == "f" and distinct > MAX_CLASSES and np.any(y != np.rint(y))
    return "regress" if fractions or (many and 2 * distinct > y.size) else "classify"


def _numbers(values: Any, name: str) -> Any:
    try:
        found: Any = values.tocsr().astype(np.float64) if hasattr(values, "tocsr") else np.array(values, np.float64)
    except (TypeError, ValueError) as error:
        raise InputError("{name} must hold numbers: {cause}.", name=name, cause=error) from error
    if is_sparse(found):
        found.check_format()
        found.sum_duplicates()
    if not np.isfinite(found.data if is_sparse(found) else found).all():
        raise InputError("{name} must hold finite numbers, and it contains NaN or infinity.", name=name)
    return found


def _classes(y: Any) -> tuple[tuple[Label, ...], Indices]:
    if y.dtype.kind not in "biufU":
        values = y.tolist()
        if any(value is None or str(value) in ("nan", "<NA>") for value in values):
            raise InputError("y has a missing label.")
        y = np.array(values if all(isinstance(value, Label) for value in values) else list(map(str, values)))
    if y.dtype.kind == "f" and not np.isfinite(y).all():
        raise InputError("y has a label that is NaN or infinite.")
    classes, labels = np.unique(y, return_inverse=True)
    return tuple(classes.tolist()), labels


def with_estimator(document: Document | None, estimator: Any) -> Document:
    """Give a document, or else a sample for the estimator's task, that estimator's settings."""
    estimator = _own_estimator(estimator)
    if document is None:
        document = open_sample(first_sample(FORMULATIONS[estimator.formulation].task))
    document = document.with_formulation(estimator.formulation)
    settings = estimator.settings(document.X if len(document) else np.eye(document.dimensions + 1)[:, 1:])
    tolerance = min(settings.tolerance, LIVE_SETTINGS.tolerance)
    settings = replace(Setup.of(settings), tolerance=tolerance, leeway=settings.tolerance / tolerance)
    weights = getattr(estimator, "class_weight", None)
    by_class = [float(weights.get(name, 1.0)) if isinstance(weights, dict) else 1.0 for name in document.classes]
    return replace(document, settings=settings, balanced=weights == "balanced", class_weights=tuple(by_class))


def _own_estimator(estimator: Any) -> Any:
    """Return one of ours, given one of ours or its namesake from scikit-learn."""
    from svmstudio.study.estimators.svm import ESTIMATORS

    ancestry = [kind.__name__ for kind in type(estimator).__mro__]
    kind = next((kind for kind in ESTIMATORS.values() if kind.__name__ in ancestry), None)
    if kind is None:
        raise InputError(
            "show takes an SVC, NuSVC, SVR, NuSVR or OneClassSVM, not a {name}.", name=type(estimator).__name__
        )
    if callable(estimator.kernel) or estimator.kernel == "precomputed":
        raise InputError(
            "A callable or precomputed kernel cannot be shown: the window needs the kernel's formula, "
            "to work it out anywhere in the plane and to save it. Use a named kernel."
        )
    known = kind().get_params()
    return kind(**{name: value for name, value in estimator.get_params().items() if name in known})
