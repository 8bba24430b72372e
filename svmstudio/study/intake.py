"""From a user's arrays, and perhaps an estimator, to a document."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from svmstudio.engine.problems import FORMULATIONS, Task
from svmstudio.errors import InputError
from svmstudio.study.document import LIVE_SETTINGS, MAX_CLASSES, Document, Label
from svmstudio.study.samples import first_formulation, first_sample, open_sample


def from_table(
    X: Any, y: Any, task: Task, names: Sequence[str] = (), target: str | None = None, standardise: bool = False
) -> Document:
    """Lay rows out on the plane, with default settings."""
    count, features = X.shape
    most = 1 if task == "regress" else 2
    if not 1 <= features <= most:
        raise InputError(
            "The window draws {limit}, and the data has {count}{names}. Leave the other columns out.",
            limit="a regression on one feature" if task == "regress" else "one or two features",
            count=features,
            names=": " + ", ".join(names[:8]) + ("…" if features > 8 else "") if names else "",
        )
    if task != "detect" and (y is None or np.shape(y) != (count,)):
        raise InputError("y must hold one value for each of the {count} rows of X.", count=count)
    names = list(names) or (["x"] if features == 1 else list(Document.columns))
    fields: dict[str, Any] = {"standardise": standardise, "settings": LIVE_SETTINGS}
    labels = None
    if task == "regress":
        points, names = np.column_stack([X, numbers(y, "y")]), [*names, target or "y"]
    else:
        points, names = np.column_stack([X, np.zeros((count, 2 - features))]), [*names, ""][:2]
        fields["flat"] = features == 1
    if task == "classify" and count:
        fields["classes"], labels = _classes(np.asarray(y))
        fields["target"] = target or Document.target
    document = Document.of(points, labels, columns=tuple(names), **fields)
    document = document.add_class() if len(document.classes) == 1 else document
    return replace(document.with_formulation(first_formulation(task)), columns=document.columns).derive()


def numbers(values: Any, name: str) -> Any:
    try:
        return np.asarray(values.toarray() if hasattr(values, "toarray") else values, np.float64)
    except (TypeError, ValueError) as error:
        raise InputError("{name} must hold numbers: {cause}.", name=name, cause=error) from error


def _classes(y: Any) -> tuple[tuple[Label, ...], Any]:
    if y.dtype.kind not in "biufU":
        values = y.tolist()
        if any(value is None or str(value) in ("nan", "<NA>") for value in values):
            raise InputError("y has a missing label.")
        y = np.array(values if all(isinstance(value, Label) for value in values) else list(map(str, values)))
    if y.dtype.kind == "f" and not np.isfinite(y).all():
        raise InputError("y has a label that is NaN or infinite.")
    classes, labels = np.unique(y, return_inverse=True)
    return tuple(classes.tolist()), labels


def from_file_labels(document: Document) -> Document:
    """Order labels that are numbers by value, so that +1 is the positive class; plain whole ones become numbers."""
    names = [str(name) for name in document.classes]
    try:
        order = np.argsort([float(name) for name in names], kind="stable")
    except ValueError:
        return document
    whole = all(name.removeprefix("-").isdecimal() and len(name) < 16 and str(int(name)) == name for name in names)
    classes = tuple(int(names[k]) if whole else names[k] for k in order)
    return replace(document, classes=classes, labels=np.argsort(order)[document.labels])


def from_python(X: Any, y: Any, estimator: Any) -> Document:
    """Return the document for `show`: the data as the estimator would see it, under its settings."""
    estimator = None if estimator is None else _own_estimator(estimator)
    names = [str(name) for name in getattr(X, "columns", ())]
    target = str(y.name) if getattr(y, "name", None) is not None else None
    X = numbers(X, "X")
    if X.ndim != 2:
        raise InputError("X must be a table of rows and columns, not of shape {shape}.", shape=X.shape)
    if y is not None:
        y = np.asarray(y)
        y = y[:, 0] if y.shape[1:] == (1,) else y
    if estimator is not None:
        return with_estimator(from_table(X, y, FORMULATIONS[estimator.formulation].task, names, target), estimator)
    measured = y is not None and y.dtype.kind in "iuf" and len(np.unique(y)) > MAX_CLASSES and X.shape[1] == 1
    fractions = y is not None and y.dtype.kind == "f" and X.shape[1] == 1 and 2 < len(np.unique(y)) > len(y) / 2
    return from_table(
        X, y, "detect" if y is None else "regress" if measured or fractions else "classify", names, target
    )


def with_estimator(document: Document | None, estimator: Any) -> Document:
    """Give a document, or else a sample for the estimator's task, that estimator's settings."""
    estimator = _own_estimator(estimator)
    if document is None:
        document = open_sample(first_sample(FORMULATIONS[estimator.formulation].task))
    document = document.with_formulation(estimator.formulation)
    settings = estimator.settings(document.X if len(document) else np.eye(document.features + 1)[:, 1:])
    tolerance = min(settings.tolerance, LIVE_SETTINGS.tolerance)
    settings = replace(settings, tolerance=tolerance, leeway=settings.tolerance / tolerance)
    weights = getattr(estimator, "class_weight", None)
    by_class = [float(weights.get(name, 1.0)) if isinstance(weights, dict) else 1.0 for name in document.classes]
    return replace(document, settings=settings, balanced=weights == "balanced", class_weights=tuple(by_class))


def _own_estimator(estimator: Any) -> Any:
    """Return one of ours, given one of ours or its namesake from scikit-learn."""
    from svmstudio.study.estimators import ESTIMATORS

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
