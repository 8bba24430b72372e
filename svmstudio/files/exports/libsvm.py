"""The model as LIBSVM's files: the model, svm-scale's ranges, and a map of labels and columns."""

import shutil
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import msgspec
import numpy as np

from svmstudio.engine.arrays import Floats, Matrix, is_sparse
from svmstudio.engine.kernels import KERNELS
from svmstudio.errors import InputError
from svmstudio.files.exports.checking import Replay, Rows, piece_of
from svmstudio.files.exports.known import (
    has_categories,
    is_scaled,
    kernel_model,
    preparation_of,
    target_units,
    untranslatable,
)
from svmstudio.files.exports.machine import KernelSum, shifted
from svmstudio.files.exports.running import run
from svmstudio.files.libsvm.companions import LABELS, RANGE, ColumnRecord, LabelMap, beside, digest, write_ranges
from svmstudio.files.libsvm.models import KERNEL_TYPES, MOST_CLASSES, SVM_TYPES, read_label_map, read_libsvm_model
from svmstudio.files.libsvm.predictor import LibsvmModel, numbered
from svmstudio.files.libsvm.rows import label_numbers, lines_of
from svmstudio.files.readers.libsvm import read_libsvm
from svmstudio.files.readers.tables import Origin
from svmstudio.language import counted, phrase, tr
from svmstudio.study.learning.predictor import Predictor
from svmstudio.study.progress import Report

_USUAL_TYPES = {"classify": "c_svc", "regress": "epsilon_svr", "detect": "one_class"}
_SIX_DIGITS = 2e-3  # What svm-scale's printing may cost f, as a share of its size.


def _kernel_type(predictor: Predictor) -> str | None:
    form = kernel_model(predictor).kernel.form
    matching = (theirs for theirs, ours in KERNEL_TYPES.items() if KERNELS[ours].formula == form.formula)
    return None if form.lift else next(matching, None)


def _first_index(predictor: Predictor) -> int:
    return 1 if predictor.index_base is None else predictor.index_base


def obstacle(predictor: Predictor) -> str | None:
    if reason := untranslatable(predictor):
        return reason
    steps, classes = preparation_of(predictor), len(predictor.classes)
    if not _kernel_type(predictor):
        return tr("LIBSVM has only the linear, polynomial, Gaussian and sigmoid kernels.")
    if classes > MOST_CLASSES:
        return tr("The model has more than {most:,} classes.", most=MOST_CLASSES)
    if classes and KernelSum(kernel_model(predictor)).by_class is None:
        return tr("LIBSVM votes one against one, and this model does not.")
    if has_categories(steps):
        return tr("svm-scale cannot turn categories into numbers.")
    if steps.knees is not None or steps.projection:
        return tr("svm-scale can take neither logarithms nor principal components.")
    if predictor.index_base is not None and predictor.features != numbered(predictor.index_base, predictor.width):
        return tr("The model leaves out some of its file's indices, which LIBSVM would count.")
    return None


def write(predictor: Predictor, _: Rows) -> dict[str, bytes]:
    steps, first, numbers = preparation_of(predictor), _first_index(predictor), label_numbers(predictor.classes)
    files = {"": ("\n".join(_model_lines(predictor, numbers)) + "\n").encode()}
    if is_scaled(steps):
        files[RANGE] = write_ranges(steps.offset, steps.scale, first)
    columns = None
    if predictor.features and predictor.features != numbered(first, predictor.width):
        fills = [None] * predictor.width if steps.fill is None else steps.fill.tolist()
        named = zip(predictor.features, fills, strict=True)
        columns = [ColumnRecord(each.name, "date" if each.kind == "date" else "number", fill) for each, fill in named]
    if columns or RANGE in files or first != 1 or repr(sorted(numbers)) != repr(list(predictor.classes)):
        digests = digest(files[""]), digest(files[RANGE]) if RANGE in files else None
        labels = dict(zip(numbers, predictor.classes, strict=True))
        shape = 1 if first else 0, predictor.width, columns
        names = LabelMap("svmstudio label map", 1, *digests, labels, predictor.target, *shape)  # type: ignore[arg-type]
        files[LABELS] = msgspec.json.format(msgspec.json.encode(names)) + b"\n"
    return files


def companions(path: Path) -> list[Path]:
    """Return the files beside a model that an earlier export put there. Anyone else's are never touched."""
    found = [each for each in (beside(path, LABELS), beside(path, RANGE)) if each.exists() or each.is_symlink()]
    try:
        names = read_label_map(path) if found else None
        ranges = beside(path, RANGE)
        are_ours = not names or not ranges.exists() or names.range_digest == digest(ranges.read_bytes())
    except InputError, OSError:
        are_ours = False
    if not are_ours:
        raise InputError(
            "{file} is in the way: it would be taken as part of this model, and svmstudio did not write it as it is. "
            "Move it, or choose another name.",
            file=found[-1],
        )
    return found


def _model_lines(predictor: Predictor, numbers: list[int]) -> Iterator[str]:
    model, kind, kernel_type = kernel_model(predictor), predictor.settings.formulation, _kernel_type(predictor) or ""
    yield f"svm_type {kind if kind in SVM_TYPES else _USUAL_TYPES[predictor.task]}"
    yield f"kernel_type {kernel_type}"
    for name in ("degree", "gamma", "coef0"):
        if name in model.kernel.form.parameters:
            yield f"{name} {(int if name == 'degree' else float)(getattr(model.kernel, name))!r}"
    yield f"nr_class {max(2, model.classes)}"
    yield f"total_sv {len(model.support)}"
    vectors, (offset, scale) = _vectors(predictor), target_units(predictor)
    rho = -(model.offsets * scale + offset)
    if predictor.classes:
        order, sizes, table, rho, ranked = _by_label(KernelSum(model), rho)
        yield "rho " + " ".join(map(repr, rho.tolist()))
        yield "label " + " ".join(str(numbers[k]) for k in ranked)
        yield "nr_sv " + " ".join(map(str, sizes))
        vectors = vectors[order]
    else:
        table = model.coefficients() * scale
        yield f"rho {float(rho[0])!r}"
    yield "SV"
    yield from lines_of((" ".join(map(repr, row)) for row in table.tolist()), vectors, _first_index(predictor))


def _vectors(predictor: Predictor) -> Matrix:
    """A distance is the same from any centre. A plane's vectors keep theirs only where it would cost digits."""
    model = kernel_model(predictor)
    if not model.kernel.form.is_linear:
        return model.vectors
    values, outputs = model.weights.values, model.weights.outputs
    error = 1e-16 * np.abs(values).sum() + np.abs(np.bincount(outputs, values, 1)).max()
    return shifted(model.vectors, model.centre) if error * (model.centre @ model.centre) > 1e-10 else model.vectors


def _by_label(machine: KernelSum, rho: Floats) -> tuple[Matrix, list[int], Floats, Floats, list[int]]:
    """Lay the machines out as LIBSVM does, whose f is positive for the class that it lists first.

    Listing the classes backwards keeps every sign, and gives a value of exactly 0 to the same class.
    """
    model, count = machine.model, machine.model.classes
    assert machine.by_class is not None
    owners, table = machine.by_class
    ranks = np.array(model.ranks) if isinstance(model, LibsvmModel) else np.arange(count)[::-1]
    ranked, (machines, sides) = np.argsort(ranks), machine.rivals
    rivals = np.arange(count - 1) + (np.arange(count - 1) >= np.arange(count)[:, None])
    signs = sides * np.sign(ranks[rivals] - ranks[:, None])
    columns = np.argsort(ranks[rivals], axis=1)
    order = np.argsort(ranks[owners], kind="stable")
    table = np.take_along_axis(table * signs[owners], columns[owners], axis=1)[order] + 0.0
    by_pair = np.take_along_axis(rho[machines] * signs, columns, axis=1)[ranked]
    rho = np.concatenate([row[rank:] for rank, row in enumerate(by_pair)])
    return order, np.bincount(owners, minlength=count)[ranked].tolist(), table, rho, ranked.tolist()


def replay(path: Path, predictor: Predictor, rows: Rows, report: Report) -> Replay:
    """svm-predict prints no values for classes, so those come from reading the file back on the rows that it saw."""
    X, notes, fill = rows.X, [], preparation_of(predictor).fill
    if fill is not None and not is_sparse(X) and (gaps := np.isnan(X)).any():
        X = np.where(gaps, fill, X)
        one = phrase("LIBSVM has no gaps: {count} row was filled in first, with the values in the label map.")
        many = phrase("LIBSVM has no gaps: {count:,} rows were filled in first, with the values in the label map.")
        notes.append(counted(int(gaps.any(axis=1).sum()), one, many))
    again, is_ranged = read_libsvm_model(path).widened(predictor.width), beside(path, RANGE).exists()
    has_tools = bool(shutil.which("svm-predict") and (shutil.which("svm-scale") or not is_ranged))
    runtime, tolerance, printed = tr("svmstudio's own reader, as svm-predict is not installed"), 1e-6, None
    if has_tools:
        X, printed = _run_tools(path, X, _first_index(predictor), is_ranged, report)
        again, runtime = replace(again, preparation=None), "svm-predict"
    if has_tools and is_ranged:
        runtime, tolerance = tr("svm-scale and svm-predict"), _SIX_DIGITS
        notes.append(tr("svm-scale prints only six digits."))
    step, scores, decided = piece_of(predictor, rows), [], []
    numbers = label_numbers(predictor.classes)
    for start in range(0, len(rows), step):
        report(start, len(rows))
        values = again.values(X[start : start + step])
        decided.append(again.model.decide(values))
        scores.append(predictor.scores(values))
    found, scored = np.concatenate(decided), np.concatenate(scores)
    if predictor.classes:
        labels = dict(zip(numbers, predictor.classes, strict=True))
        found = again.classes_[found] if printed is None else np.array([labels[int(each)] for each in printed])
    elif printed is not None:
        found, scored = printed, printed if predictor.task == "regress" else scored
    return Replay(runtime, found, scored, tolerance, not isinstance(predictor.model, LibsvmModel), tuple(notes))


def _run_tools(path: Path, X: Matrix, first: int, is_ranged: bool, report: Report) -> tuple[Matrix, Floats]:
    """Return the rows as svm-predict saw them, and what it printed."""
    folder, width = path.parent, X.shape[1]
    with (folder / "rows").open("w", encoding="ascii") as file:
        file.writelines(line + "\n" for line in lines_of(["0"] * X.shape[0], X, first, report))
    if is_ranged:
        run(["svm-scale", "-r", path.name + RANGE, "rows"], folder, report, output="scaled")
        lines = (folder / "scaled").read_text("ascii").splitlines()
        ends = " ".join(f"{index}:0" for index in sorted({first, first + width - 1}))
        X = read_libsvm([*lines, f"0 {ends}"], Origin("svm-scale", "LIBSVM", None)).X[:-1]
    run(["svm-predict", "-q", "scaled" if is_ranged else "rows", path.name, "printed"], folder, report)
    return X, np.array((folder / "printed").read_text("ascii").split(), np.float64)
