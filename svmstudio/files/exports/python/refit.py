"""A script that fits the same pipeline again with scikit-learn."""

from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np

from svmstudio.engine.arrays import Floats, is_sparse
from svmstudio.engine.kernels import KERNELS
from svmstudio.engine.multiclass import REST, contests
from svmstudio.errors import InputError
from svmstudio.files.exports.checking import Check, Replay, Rows
from svmstudio.files.exports.known import kernel_model, preparation_of, target_units, untranslatable
from svmstudio.files.exports.machine import KernelSum, shifted
from svmstudio.files.exports.python.kernel import SQUARES, add_kernel, add_placing
from svmstudio.files.exports.python.preparation import add_preparation, may_stay_sparse
from svmstudio.files.exports.python.source import Source, literal
from svmstudio.files.exports.running import TookTooLong, run_script
from svmstudio.files.libsvm.predictor import LibsvmModel
from svmstudio.language import tr
from svmstudio.study.dataset import numbers_of, text_columns
from svmstudio.study.learning.predictor import Predictor
from svmstudio.study.progress import Report

_ESTIMATORS = {"c_svc": "SVC", "nu_svc": "NuSVC", "epsilon_svr": "SVR", "nu_svr": "NuSVR", "one_class": "OneClassSVM"}
_NATIVE = ("linear", "poly", "rbf", "sigmoid")
_MOST_GRAM_ROWS = 15_000  # A kernel function makes scikit-learn hold every pair of rows.
_PATIENCE = 120.0  # Seconds that the check gives the fit.
_TWO_SOLVERS = 0.05  # Each stops within its tolerance of the optimum, and f can be many times that apart.

_HEADING = """Fit with scikit-learn the pipeline that svmstudio fitted.

    python THIS_FILE [DATA.csv]   fits on that file, or on the training rows if they are kept below
    fit(rows, targets, weights)   returns the fitted pipeline, which takes raw rows
    build()                       returns it unfitted

The preparation keeps the numbers that the model has; only the SVM is fitted again.
"""
_MAIN = """
def main():
    if len(sys.argv) > 1:
        rows = read_csv(*sys.argv[1:3], also_numbers=[] if CLASSES else [TARGET])
        missing = [name for name in [*COLUMNS, TARGET] if name is not None and name not in rows]
        if missing:
            sys.exit(f"{sys.argv[1]} lacks the columns {missing[:8]}.")
        cells = np.array([rows[name] for name in COLUMNS], object).T
        pipeline = fit(cells, None if TARGET is None else targets_of(rows[TARGET]))
    elif ROWS is not None:
        pipeline = fit()
    else:
        print("The training rows are not kept here. To fit this pipeline, give a CSV file of them.")
        pipeline = build()
    print(pipeline)


if __name__ == "__main__":
    main()
"""
_REFIT = """
pipeline = script["fit"]()
predictions = pipeline.predict(rows)
scores = getattr(pipeline, "decision_function", pipeline.predict)(rows)
if len(script["CLASSES"]) > 1:
    own = np.argsort(np.argsort(script["CLASSES"]))  # scikit-learn sorts the labels.
    scores = scores[:, own] if scores.ndim == 2 else scores * (own[1] - own[0])
"""
_UNFITTED = """
from scipy.sparse import load_npz
from sklearn.metrics.pairwise import pairwise_kernels
script["build"]()
svm, X = script["svm"](), script["inputs"](rows)
weights, intercepts, V = load_npz("weights.npz"), np.load("intercepts.npy"), load_npz("vectors.npz")
V = V if hasattr(X, "tocsr") else V.toarray()
numbers = {name: getattr(svm, name) for name in ("gamma", "degree", "coef0")}
def gram(X):
    if callable(svm.kernel):
        return svm.kernel(X, V)
    return pairwise_kernels(X, V, svm.kernel, filter_params=True, **numbers)
parts = [gram(X[at : at + 256]) @ weights for at in range(0, X.shape[0], 256)]
predictions = scores = np.concatenate(parts) + intercepts
"""


def _native(predictor: Predictor) -> str | None:
    return next(
        (name for name in _NATIVE if KERNELS[name].formula == kernel_model(predictor).kernel.form.formula), None
    )


def obstacle(predictor: Predictor) -> str | None:
    if reason := untranslatable(predictor, reads_text=True):
        return reason
    if predictor.settings.formulation not in _ESTIMATORS:
        return tr("The script refits only support vector machines.")
    if isinstance(predictor.model, LibsvmModel):
        return tr("A LIBSVM model does not say with which C or ν it was fitted.")
    count, width = kernel_model(predictor).support.max(initial=0), kernel_model(predictor).vectors.shape[1]
    if not _native(predictor) and (count >= _MOST_GRAM_ROWS or count * width > _MOST_GRAM_ROWS**2):
        return tr("With this kernel scikit-learn would hold every pair of rows, and every zero: too much.")
    return None


def _training(predictor: Predictor, rows: Rows) -> tuple[Any, Floats] | None:
    """Return the rows' targets and weights, if they are the ones that the model was trained on."""
    model, data = kernel_model(predictor), rows.dataset
    lacks_targets = predictor.task != "detect" and (data is None or data.y is None)
    if not rows.own or lacks_targets or model.support.max(initial=0) >= len(rows):
        return None
    if len(model.support):
        apart = abs(preparation_of(predictor).apply(rows.X[model.support]) - model.vectors)
        if not apart.max() <= 1e-9 * abs(model.vectors).max():
            return None
    try:
        y = predictor.truth(data) if data and predictor.task != "detect" else None
    except InputError:
        if rows.weights is None or data is None:
            return None
        # Rows that took no part may have a class that the model lacks.
        y = np.zeros(len(rows), np.int64)
        y[rows.weights > 0] = predictor.truth(data.take(np.flatnonzero(rows.weights > 0)))
    if rows.weights is not None:
        return y, rows.weights
    return y, _class_weights(predictor, y)[y] if predictor.classes else np.ones(len(rows))


def _class_weights(predictor: Predictor, y: Any = None) -> Floats:
    """Where a model does not keep them, a vector inside the margin has its class's bound as its multiplier."""
    if predictor.class_weights:
        return np.array(predictor.class_weights)
    model, count = kernel_model(predictor), len(predictor.classes)
    if predictor.settings.formulation != "c_svc":
        return np.ones(count)
    starts, outputs, values = model.weights
    vectors = np.repeat(np.arange(len(model.support)), np.diff(starts))
    margins, step = np.empty(len(values)), max(1, 2**22 // len(model.intercepts))
    for first in range(0, len(model.support), step):
        own = slice(starts[first], starts[min(first + step, len(model.support))])
        margins[own] = model.values(model.vectors[first : first + step])[vectors[own] - first, outputs[own]]
    sides = np.array(contests(count, model.scheme))[outputs, (values > 0).astype(np.int64)]
    labels, highest = sides if y is None else y[model.support][vectors], np.zeros(count)
    known, is_inside = labels != REST, margins * np.sign(values) < 1 - 10 * predictor.settings.tolerance
    np.maximum.at(highest, labels[known], np.abs(values[known]) / predictor.settings.C)
    is_reached = np.bincount(labels[known], is_inside[known], count) > 0
    weights = np.where(is_reached, highest, np.maximum(highest, 1.0))
    return np.where(np.abs(weights - 1) < 1e-12, 1.0, weights)


def _is_sparse(predictor: Predictor) -> bool:
    plain = _native(predictor) and not kernel_model(predictor).kernel.form.lift
    return bool(plain and is_sparse(kernel_model(predictor).vectors) and may_stay_sparse(preparation_of(predictor)))


def write(predictor: Predictor, rows: Rows) -> dict[str, bytes]:
    source, machine, sparse = Source(), KernelSum(kernel_model(predictor)), _is_sparse(predictor)
    source.standard.add("sys")
    add_preparation(source, predictor, sparse)
    add_placing(source, machine, centred=not sparse)
    lines = ["X = place(prepare(table(rows)))"]
    if sparse:
        source.imports.add("from scipy.sparse import csr_matrix")
        source.imports.add("from scipy.sparse import vstack")
        lines = ["X = table(rows)", "pieces = (prepare(X[at : at + 200]) for at in range(0, X.shape[0], 200))"]
        lines += [
            'X = vstack([csr_matrix(piece) for piece in pieces], "csr")',
            "X.indices, X.indptr = X.indices.astype(np.int32), X.indptr.astype(np.int32)",
        ]
    source.function("inputs(rows)", "Return raw rows as the SVM takes them.", [*lines, "return X"])
    if not _native(predictor):
        source.block(SQUARES)
        add_kernel(source, machine)
    _add_pipeline(source, predictor)
    _add_rows(source, predictor, rows)
    source.block(_MAIN)
    return {"": source.text(_HEADING)}


def _add_pipeline(source: Source, predictor: Predictor) -> None:
    settings, kernel, native = predictor.settings, kernel_model(predictor).kernel, _native(predictor)
    numbers: dict[str, Any] = {name: float(getattr(settings, name)) for name in settings.form.parameters}
    if native:
        numbers |= {key: (int if key == "degree" else float)(getattr(kernel, key)) for key in kernel.form.parameters}
    is_ovr = len(predictor.classes) > 2 and kernel_model(predictor).scheme == "ovr"
    numbers |= {"tol": settings.tolerance} | ({"break_ties": True} if KernelSum(kernel_model(predictor)).votes else {})
    name, given = _ESTIMATORS[settings.formulation], ", ".join(f"{key}={literal(n)}" for key, n in numbers.items())
    source.imports |= {f"from sklearn.svm import {name}", "from sklearn.pipeline import Pipeline"}
    source.imports.add("from sklearn.preprocessing import FunctionTransformer")
    source.function(
        "svm()", "Return the SVM.", [f"return {name}(kernel={repr(native) if native else 'kernel'}, {given})"]
    )
    last, (offset, scale) = "svm()", target_units(predictor)
    if is_ovr:
        source.imports |= {"from sklearn.multiclass import OneVsRestClassifier"}
        last = "OneVsRestClassifier(svm())"
    if (offset, scale) != (0, 1):
        source.imports.add("from sklearn.compose import TransformedTargetRegressor")
        source.function(
            "to_model(y)", "Return targets as the SVM takes them.", [f"return (y - {offset!r}) / {scale!r}"]
        )
        source.function("to_target(f)", "Return f in the target's units.", [f"return f * {scale!r} + {offset!r}"])
        last = "TransformedTargetRegressor(svm(), func=to_model, inverse_func=to_target, check_inverse=False)"
    steps = f'[("prepare", FunctionTransformer(inputs)), ("svm", {last})]'
    source.function("build()", "Return the pipeline, unfitted.", [f"return Pipeline({steps})"])
    lines = ["if rows is None:", "    rows, targets, weights = training_rows()", "pipeline = build()"]
    if predictor.classes:
        lines += ["if weights is None and CLASS_WEIGHTS:"]
        lines += ["    weights = np.array([CLASS_WEIGHTS[label] for label in np.asarray(targets).tolist()])"]
    if is_ovr:
        source.imports.add("import sklearn")
        lines += ["with sklearn.config_context(enable_metadata_routing=True):"]
        lines += ["    pipeline[-1].estimator.set_fit_request(sample_weight=True)"]
        lines += ["    return pipeline.fit(rows, targets, sample_weight=weights)"]
    else:
        lines += ["return pipeline.fit(rows, targets, svm__sample_weight=weights)"]
    source.function("fit(rows=None, targets=None, weights=None)", "Fit on raw rows, by default those kept here.", lines)


def _add_rows(source: Source, predictor: Predictor, rows: Rows) -> None:
    source.constant("TARGET", None if predictor.task == "detect" else predictor.target or "target")
    targets, training = "np.array(cells, float)", _training(predictor, rows)
    source.constant("CLASSES", _labels(predictor))
    if predictor.classes:
        by_class = _class_weights(predictor)
        if training:  # Each class's usual weight, which those of single rows leave alone.
            own = (training[1][(training[0] == k) & (training[1] > 0)] for k in range(len(by_class)))
            by_class = np.array([np.median(each) if len(each) else 1.0 for each in own])
        is_even = np.all(by_class == 1)
        source.constant("CLASS_WEIGHTS", None if is_even else dict(zip(_labels(predictor), by_class, strict=True)))
        lines = ["known = {meaning(str(label)): label for label in CLASSES} | {str(label): label for label in CLASSES}"]
        targets = "np.array([known[cell if cell in known else meaning(cell)] for cell in cells])"
    source.function(
        "targets_of(cells)", "Return a file's targets.", [*(lines if predictor.classes else ()), f"return {targets}"]
    )
    summary, kept = "Return the rows, targets and weights that the model was trained on.", ["rows = ROWS"]
    if training is None:
        source.constant("ROWS", None)
        lines = ['raise ValueError("The training rows are not kept here: pass rows and targets.")']
        source.function("training_rows()", summary, lines)
        return
    y, weights = training
    (used,) = np.nonzero(weights > 0)
    X, texts = numbers_of(rows.X[used], predictor.features or ()), text_columns(predictor.features or ())
    if is_sparse(X):
        source.imports.add("from scipy.sparse import csr_matrix")
        for name, part in (("ENTRIES", X.data), ("INDICES", X.indices), ("STARTS", X.indptr)):
            source.constant(name, part)
        source.derived("ROWS", f"csr_matrix((ENTRIES, INDICES, STARTS), shape={tuple(map(int, X.shape))})")
    else:
        source.constant("ROWS", X, "The training rows: a gap is NaN, a date its days since 1970, a category its code.")
        kept = [
            "rows = ROWS.astype(object) if CATEGORIES or TEXTS else ROWS",
            "for k, codes in CATEGORIES.items():",
            "    levels = {code: level for level, code in codes.items()}",
            "    rows[:, k] = [levels.get(code) for code in ROWS[:, k]]",
        ]
    for k in texts:
        source.constant(f"TEXTS_{k}", rows.X[used, k].tolist())
        kept.append(f"rows[:, {k}] = np.array(TEXTS_{k}, object)")
    source.constant("TARGETS", None if y is None else y[used])
    source.constant("WEIGHTS", None if np.all(weights[used] == 1) else weights[used])
    kept.append(f"return rows, {'np.array(CLASSES)[TARGETS]' if predictor.classes else 'TARGETS'}, WEIGHTS")
    source.function("training_rows()", summary, kept)


def _labels(predictor: Predictor) -> list[Any]:
    """scikit-learn takes labels with a fraction for a regression's targets."""
    has_fractions = any(isinstance(label, float) and label % 1 for label in predictor.classes)
    return [str(label) if has_fractions else label for label in predictor.classes]


def replay(path: Path, predictor: Predictor, rows: Rows, report: Report) -> Replay | Check:
    runtime = f"scikit-learn {version('scikit-learn')}"
    if _training(predictor, rows) is None:
        note = tr("It was not fitted again, for want of the training rows: only its preparation and kernel were run.")
        return _replay_unfitted(path, predictor, rows, report, runtime, note)
    try:
        found = run_script(path, _REFIT, predictor, rows, report, _PATIENCE)
    except TookTooLong:
        return Check(notes=(tr("Not checked: scikit-learn had not finished after {n:.0f} seconds.", n=_PATIENCE),))
    predictions = found["predictions"]
    if predictor.classes:
        own = dict(zip(np.array(_labels(predictor)).tolist(), predictor.classes, strict=True))
        predictions = np.array([own[label] for label in predictions.tolist()])
    note = tr("The script holds the training rows, and its solver stops at a slightly different point.")
    tolerance = max(_TWO_SOLVERS, 10 * predictor.settings.tolerance)
    if kernel_model(predictor).kernel.surely_positive:
        return Replay(runtime, predictions, found["scores"], tolerance, notes=(note,))
    # Two solvers need not find the same optimum, so the script is held to the problem that it states.
    note = tr(
        "The script holds the training rows. This kernel can have several optima, so only its preparation and kernel "
        "were held to the model: the values of scikit-learn's own fit differ by up to {gap:.2g}.",
        gap=np.abs(found["scores"] - predictor.scores(predictor.values(rows.X))).max(),
    )
    return _replay_unfitted(path, predictor, rows, report, runtime, note)


def _replay_unfitted(
    path: Path, predictor: Predictor, rows: Rows, report: Report, runtime: str, note: str
) -> Replay | Check:
    """Try the script's preparation and kernel with the model's own coefficients."""
    from scipy.sparse import csr_array, save_npz

    model, folder, sparse = kernel_model(predictor), path.parent, _is_sparse(predictor)
    if not len(model.support):
        return Check(notes=(tr("Not checked: the model has no support vectors, and no training rows were given."),))
    vectors = shifted(model.kernel.lift(model.vectors), model.centre * (not sparse or model.kernel.form.is_linear))
    save_npz(folder / "vectors.npz", csr_array(vectors), compressed=False)
    weights = csr_array(tuple(model.weights[::-1]), shape=(len(model.support), len(model.intercepts)))
    save_npz(folder / "weights.npz", weights, compressed=False)
    np.save(folder / "intercepts.npy", model.offsets if sparse else model.intercepts)
    offset, scale = target_units(predictor)
    values = np.ascontiguousarray(run_script(path, _UNFITTED, predictor, rows, report)["scores"]) * scale + offset
    decided = model.decide(values)
    predictions = predictor.classes_[decided] if predictor.classes else decided
    return Replay(runtime, predictions, predictor.scores(values), notes=(note,))
