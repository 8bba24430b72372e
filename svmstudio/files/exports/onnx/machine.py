"""A kernel machine as ONNX operators, from prepared rows to scores."""

import numpy as np

from svmstudio.files.exports.machine import HEIGHTS, NARROW, KernelSum
from svmstudio.files.exports.onnx.graph import Graph


def row_cells(machine: KernelSum) -> int:
    """Return how many numbers the widest table holds for each row."""
    count, width = machine.model.vectors.shape
    if machine.is_sparse and not machine.is_linear:
        return max(machine.model.vectors.nnz // 4, count, width, 2 * machine.outputs)
    is_cubic = width > NARROW and not machine.is_linear and _goes_by_feature(machine)
    return max(1 if machine.is_linear else count * (width if is_cubic else 1), 2 * machine.outputs, width)


def _goes_by_feature(machine: KernelSum) -> bool:
    return machine.needs_differences or "chi2" in machine.formula.symbols()


def add_machines(graph: Graph, machine: KernelSum, X: str) -> str:
    """Return f(x) as rows × machines."""
    machine = machine.uncentred if machine.is_sparse and not machine.is_linear else machine
    model = machine.model
    if machine.lift:
        X = graph("Concat", *(graph.tree(axis, _coordinates(graph, X)) for axis in machine.lift), axis=1)
    if model.centre.any():
        X = graph("Sub", X, model.centre)
    if machine.is_linear or not len(model.support):
        normals = model.normals.T if machine.is_linear else np.zeros((len(model.centre), machine.outputs))
        return graph("Add", graph("MatMul", X, normals), model.intercepts)
    K = graph.tree(machine.formula, (_sparse_measures if machine.is_sparse else _measures)(graph, machine, X))
    if not machine.groups:
        return graph("Add", graph("MatMul", K, machine.coefficients), model.intercepts)
    shares = []
    for start, end in zip(machine.groups, machine.groups[1:], strict=False):
        taken = slice(start, end) if end > start else slice(0, 1)  # A product over nothing is not well supported.
        own = machine.coefficients[taken] * (end > start)
        shares.append(graph("MatMul", graph("Slice", K, [taken.start], [taken.stop], [1]), own))
    every = graph("Concat", *shares, axis=1)
    halves = np.argsort(machine.rivals[0].ravel(), kind="stable").reshape(-1, 2).T
    return graph("Add", graph("Add", *(_columns(graph, every, half) for half in halves)), model.intercepts)


def add_votes(graph: Graph, machine: KernelSum, f: str) -> str:
    """Return a score for each class."""
    machines, sides = machine.rivals
    classes, won = len(sides), graph("Cast", graph("Greater", f, 0.0), to=11)

    def summed(values: str) -> str:
        if classes <= 40:
            table = np.zeros((machine.outputs, classes))
            table[machines, np.arange(classes)[:, None]] = sides
            return graph("MatMul", values, table)
        return graph("ReduceSum", graph("Mul", _columns(graph, values, machines), sides), [2], keepdims=0)

    votes = graph("Add", summed(won), np.sum(sides < 0, axis=1).astype(np.float64))
    if machine.precedence is not None:
        return graph("Add", votes, machine.precedence)
    margin = summed(f)
    return graph("Add", votes, graph("Div", margin, graph("Mul", graph("Add", graph("Abs", margin), 1.0), 3.0)))


def _columns(graph: Graph, X: str, which: object) -> str:
    return graph("Gather", X, which, axis=1)


def _coordinates(graph: Graph, X: str) -> dict[str, str]:
    return {"x1": _columns(graph, X, [0]), "x2": _columns(graph, X, [1])}


def _measures(graph: Graph, machine: KernelSum, X: str) -> dict[str, str]:
    symbols, V, found = machine.formula.symbols(), machine.dense_vectors, {}
    from_norms = "r2" in symbols and not machine.needs_differences
    if from_norms or "cosine" in symbols:
        squares = graph("ReduceSum", graph("Mul", X, X), [1])
    if "dot" in symbols:
        found["dot"] = graph("MatMul", X, V.T)
    if "cosine" in symbols:
        unit = graph("Div", X, graph("Sqrt", graph("Max", squares, 1e-300)))
        found["cosine"] = graph("MatMul", unit, V.T / np.sqrt(np.maximum(machine.squares, 1e-300)))
    if from_norms:  # One product gives all three terms of the distance.
        ones, short = graph("Add", graph("Sub", squares, squares), 1.0), machine.shortening
        terms = np.vstack([-2 * V.T, np.full(len(V), short), short * machine.squares])
        found["r2"] = graph("MatMul", graph("Concat", X, squares, ones, axis=1), terms)
        if machine.is_pointed:
            found["r2"] = graph("Max", found["r2"], 0.0)
    elif "r2" in symbols:
        found["r2"] = _by_feature(graph, X, V, divided=False)
    if "chi2" in symbols:
        checked = graph.demand(X, [graph("Sqrt", X)], "the chi-squared kernel takes no negative features")
        found["chi2"] = _by_feature(graph, checked, V, divided=True)
    for name in sorted(symbols & HEIGHTS.keys()):
        theirs = HEIGHTS[name].evaluate({"x1": V[:, 0], "x2": V[:, 1]})
        found[name] = graph("Mul", graph.tree(HEIGHTS[name], _coordinates(graph, X)), theirs[None])
    return found


def _sparse_measures(graph: Graph, machine: KernelSum, X: str) -> dict[str, str]:
    """Gather only the columns that each vector uses. Vectors of about one length share a padded table."""
    V, columns = machine.vectors.tocsr(), graph("Transpose", X)
    lengths = np.diff(V.indptr)
    sizes, parts = np.ceil(2 * np.log2(np.maximum(lengths, 1))), []
    for size in np.unique(sizes):
        steps = np.arange(max(1, lengths[sizes == size].max()))
        at = np.minimum(V.indptr[:-1][sizes == size, None] + steps, V.nnz - 1)
        values = np.where(steps < lengths[sizes == size, None], V.data[at], 0.0)
        parts.append(graph("MatMul", values[:, None], graph("Gather", columns, V.indices[at])))
    places = np.argsort(np.argsort(sizes, kind="stable"))
    dot = graph("Transpose", graph("Gather", graph("Squeeze", graph("Concat", *parts, axis=0), [1]), places))
    symbols, squares, found = machine.formula.symbols(), graph("ReduceSum", graph("Mul", X, X), [1]), {"dot": dot}
    if "cosine" in symbols:
        ours, theirs = graph("Sqrt", graph("Max", squares, 1e-300)), np.sqrt(np.maximum(machine.squares, 1e-300))
        found["cosine"] = graph("Div", graph("Div", dot, ours), theirs)
    if "r2" in symbols:
        total = graph("Mul", graph("Add", squares, machine.squares), machine.shortening)
        found["r2"] = graph("Max", graph("Sub", total, graph("Add", dot, dot)), 0.0)
    return found


def _by_feature(graph: Graph, X: str, V: np.ndarray, divided: bool) -> str:
    """Return Σ (x − v)², or Σ (x − v)² / (x + v)."""

    def term(x: str, v: np.ndarray) -> str:
        step = graph("Sub", x, v)
        square = graph("Mul", step, step)
        return graph("Div", square, graph("Add", x, np.maximum(v, 1e-300))) if divided else square

    if V.shape[1] <= NARROW:
        return graph("Sum", *(term(_columns(graph, X, [k]), V[None, :, k]) for k in range(V.shape[1])))
    return graph("ReduceSum", term(graph("Unsqueeze", X, [1]), V), [2], keepdims=0)
