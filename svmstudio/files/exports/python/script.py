"""The model as one Python file that needs only NumPy."""

from pathlib import Path

import numpy as np

from svmstudio.engine.arrays import is_sparse
from svmstudio.files.exports import structures
from svmstudio.files.exports.checking import Replay, Rows
from svmstudio.files.exports.known import kernel_model, preparation_of, target_units, untranslatable
from svmstudio.files.exports.machine import KernelSum
from svmstudio.files.exports.python.kernel import SQUARES, add_kernel, add_placing
from svmstudio.files.exports.python.preparation import add_preparation, may_stay_sparse
from svmstudio.files.exports.python.source import Source
from svmstudio.files.exports.running import run_script
from svmstudio.language import tr
from svmstudio.study.learners.machines import Structure
from svmstudio.study.learning.predictor import Predictor
from svmstudio.study.progress import Report

MOST_CELLS = 10**8
_TILE = 1 << 15  # Numbers in each of a piece's tables, so that they stay in the processor's cache.
_MOST_PRODUCTS = 1 << 22

_HEADING = """A model exported by svmstudio. It needs only NumPy.

    predict(rows)             each row's label, its target, or 1 for a usual row and -1 for an outlier
    decision_function(rows)   f(x), positive for the second of two classes; with more, a score for each

Rows are raw: an array or lists in the order of COLUMNS, a sparse matrix, or by name a DataFrame, a
dict of columns or a list of dicts. Run as a program on a CSV file, it prints one prediction a row.
"""
_SPARSE = '''
def entries(X):
    """Return the row, the column and the value of everything in X that is not 0."""
    if hasattr(X, "indptr"):
        return np.repeat(np.arange(X.shape[0]), np.diff(X.indptr)), X.indices, X.data
    rows, columns = np.nonzero(X)
    return rows, columns, X[rows, columns]


def squares(X):
    """Return each row's squared length."""
    rows, _, values = entries(X)
    return np.bincount(rows, values * values, X.shape[0])


def products(X, V):
    """Return every row's dot product with every vector. V lists, column by column, the vectors that use it."""
    starts, holders, held = V
    rows, columns, values = entries(X)
    counts = starts[columns + 1] - starts[columns]
    at = np.arange(counts.sum()) + np.repeat(starts[columns] - (np.cumsum(counts) - counts), counts)
    cells = np.repeat(rows * len(SQUARES), counts) + holders[at]
    sums = np.bincount(cells, np.repeat(values, counts) * held[at], X.shape[0] * len(SQUARES))
    return sums.astype(float, copy=False).reshape(X.shape[0], len(SQUARES))
'''
_ENTRY = '''
def pieces(rows):
    """Yield the scores of so many rows at a time, which bounds the memory."""
    X = table(rows)
    for start in range(0, max(X.shape[0], 1), PIECE):
        with np.errstate(all="ignore"):
            f = machines(place(prepare(X[start : start + PIECE])))
        if not np.isfinite(f).all():
            raise ValueError("The kernel is undefined, or out of range, for some of these rows.")
        yield scores(f)


def decision_function(rows):
    return np.concatenate(list(pieces(rows)))


def predict(rows):
    return np.concatenate([decide(piece) for piece in pieces(rows)])


if __name__ == "__main__" and len(sys.argv) > 1:
    try:
        print(*predict(read_csv(*sys.argv[1:3])).tolist(), sep="\\n")
    except (LookupError, OSError, ValueError) as error:
        sys.exit(str(error))
'''
_DRIVER = """
scores = script["decision_function"](rows)
predictions = script["decide"](scores)
if not np.array_equal(script["predict"](first_rows), predictions[:FIRST]):
    raise ValueError("predict disagrees with decision_function")
"""


def obstacle(predictor: Predictor) -> str | None:
    if reason := untranslatable(predictor, reads_text=True, any_model=True):
        return reason
    if isinstance(predictor.model, Structure):
        return None
    vectors, machine = kernel_model(predictor).vectors, KernelSum(kernel_model(predictor))
    if is_sparse(vectors) and np.prod(vectors.shape) > MOST_CELLS and not stays_sparse(predictor, machine):
        return tr("With this kernel, its sparse support vectors would have to be written out, and are too many.")
    return None


def stays_sparse(predictor: Predictor, machine: KernelSum) -> bool:
    """Whether rows are so wide and so empty that their zeros are better never written out."""
    return machine.is_sparse and may_stay_sparse(preparation_of(predictor))


def write(predictor: Predictor, _: Rows) -> dict[str, bytes]:
    source = Source()
    source.standard.add("sys")
    if isinstance(model := predictor.model, Structure):
        add_preparation(source, predictor)
        structures.add_to_script(source, model)
        _add_decision(source, predictor, None)
        piece = max(1, 8 * _TILE // max(structures.cells_of(model), preparation_of(predictor).full_width))
    else:
        piece = _add_machine(source, predictor, KernelSum(model))
    source.constant("PIECE", piece, "Rows that are worked on at a time.")
    source.block(_ENTRY)
    return {"": source.text(_HEADING)}


def _add_machine(source: Source, predictor: Predictor, machine: KernelSum) -> int:
    sparse = stays_sparse(predictor, machine)
    add_preparation(source, predictor, sparse, worded=sparse)
    add_placing(source, machine, centred=not sparse)
    if machine.is_linear:
        _add_planes(source, machine, sparse)
    else:
        _add_expansion(source, machine.uncentred if sparse else machine, sparse)
    _add_decision(source, predictor, machine)
    return _piece(predictor, machine, sparse)


def _piece(predictor: Predictor, machine: KernelSum, sparse: bool) -> int:
    steps = preparation_of(predictor)
    vectors, width = machine.model.vectors, steps.full_width
    longest = max(1 if machine.is_linear else vectors.shape[0], 2 * machine.outputs, 1 if sparse else width)
    most = max(1, 16 * _TILE // width) if steps.vocabularies and not sparse else _TILE  # Its zeros are written out.
    by_column = machine.needs_differences or "chi2" in machine.formula.symbols()
    # A matrix product wants enough rows to repay reading the vectors.
    rows = max(_TILE // longest, 1 if by_column else min(vectors.shape[1], 256), 4)
    widest = max(longest, width, vectors.nnz if sparse and not machine.is_linear else 0)
    return max(1, min(rows, most, _MOST_PRODUCTS * (1 + 3 * sparse) // widest))


def _add_planes(source: Source, machine: KernelSum, sparse: bool) -> None:
    source.constant("NORMALS", np.ascontiguousarray(machine.model.normals.T), "w, with a column for each machine.")
    source.constant("INTERCEPTS", machine.model.offsets if sparse else machine.model.intercepts)
    source.function("machines(X)", "Return f(x) of every machine.", ["return X @ NORMALS + INTERCEPTS"])


def _add_expansion(source: Source, machine: KernelSum, sparse: bool) -> None:
    if sparse:
        columns = machine.vectors.tocsc()
        for name, part in (("STARTS", columns.indptr), ("HOLDERS", columns.indices), ("HELD", columns.data)):
            source.constant(name, part)
        source.derived("VECTORS", "STARTS, HOLDERS, HELD")
    else:
        source.constant("BY_FEATURE", machine.dense_vectors.T, "The support vectors, one a column.")
        source.derived("VECTORS", "BY_FEATURE.T")
    source.constant("SQUARES", machine.squares)
    source.constant("COEFFICIENTS", machine.coefficients)
    source.constant("INTERCEPTS", machine.model.intercepts)
    source.block(_SPARSE if sparse else SQUARES)
    add_kernel(source, machine, "products(X, V)" if sparse else "X @ V.T", "SQUARES")
    lines = ["return kernel(X, VECTORS) @ COEFFICIENTS + INTERCEPTS"]
    if machine.groups:
        source.constant("GROUPS", np.array(machine.groups), "Where each class's vectors start.")
        lines = [
            "K = kernel(X, VECTORS)",
            "f = np.repeat(INTERCEPTS[:, None], len(K), axis=1)",
            "for own, start, end in zip(CONTESTS, GROUPS, GROUPS[1:]):",
            "    f[own] += COEFFICIENTS[start:end].T @ K[:, start:end].T",
            "return f.T",
        ]
    source.function("machines(X)", "Return f(x) of every machine.", lines)


def _add_decision(source: Source, predictor: Predictor, machine: KernelSum | None) -> None:
    (offset, scale), many = target_units(predictor), len(predictor.classes) > 2
    lines = ["return f" if many else "return f[:, 0]"]
    if (offset, scale) != (0, 1):
        lines = [f"return f[:, 0] * {scale!r} + {offset!r}"]
    if machine and machine.votes:
        source.constant("CONTESTS", machine.rivals[0], "Each class's machines,")
        source.constant("SIDES", machine.rivals[1], "and the sign of f that favours it in each.")
        lines = ["own = f.T[CONTESTS]", "votes = ((own > 0) == (SIDES > 0)[:, :, None]).sum(axis=1)"]
        if machine.precedence is None:
            lines += ["summed = (SIDES[:, None] @ own)[:, 0]", "return (votes + summed / (3 * (abs(summed) + 1))).T"]
        else:
            source.constant("PRECEDENCE", machine.precedence, "Tied votes are settled as LIBSVM does.")
            lines.append("return votes.T + PRECEDENCE")
    source.function("scores(f)", "Return what `decision_function` gives, from the machines' values.", lines)
    decision = "s"
    if predictor.task == "classify":
        source.constant("CLASSES", predictor.classes)
        source.derived("LABELS", "np.array(CLASSES)")
        decision = "LABELS[s.argmax(axis=1)]" if many else "LABELS[(s > 0).astype(int)]"
    elif machine and predictor.task == "detect":
        decision = f"np.where(s {'>=' if machine.zero_is_inside else '>'} 0, 1, -1)"
    source.function("decide(s)", "Return the predictions that these scores make.", [f"return {decision}"])


def replay(path: Path, predictor: Predictor, rows: Rows, report: Report) -> Replay:
    found = run_script(path, _DRIVER, predictor, rows, report)
    return Replay(f"NumPy {np.__version__}", found["predictions"], found["scores"])
