"""Networks, trees and splines, spelt for NumPy and in ONNX's ordinary operators."""

from dataclasses import fields, replace

import numpy as np

from svmstudio.engine.arrays import Floats
from svmstudio.engine.expression import Expression, call
from svmstudio.files.exports.onnx.graph import Graph
from svmstudio.files.exports.python.source import Source
from svmstudio.study.learners.machines import LEAF, Network, Spline, Structure, Tree

_TRIED_ROWS = 500


def _at_rest(tree: Tree) -> tuple[Tree, int]:
    """Make the leaves lead to themselves, so that all rows can take as many steps as the longest way."""
    nodes, is_leaf = np.arange(len(tree.features)), tree.features == LEAF
    depth, level = 0, nodes[:1]
    while len(level := level[~is_leaf[level]]):
        depth, level = depth + 1, np.append(tree.left[level], tree.right[level])
    left, right = (np.where(is_leaf, nodes, side) for side in (tree.left, tree.right))
    return replace(tree, features=np.maximum(tree.features, 0), left=left, right=right), depth


def add_to_script(source: Source, model: Structure) -> None:
    match model:
        case Network():
            lines = ["return np.tanh((X - CENTRE) @ INNER + INNER_BIAS) @ OUTER + OUTER_BIAS"]
        case Tree():
            model, depth = _at_rest(model)
            lines = [
                "rows, nodes = np.arange(len(X)), np.zeros(len(X), int)",
                f"for _ in range({depth}):",
                "    nodes = np.where(X[rows, FEATURES[nodes]] <= THRESHOLDS[nodes], LEFT[nodes], RIGHT[nodes])",
                "return ANSWERS[nodes] + 0 * X.sum(axis=1, keepdims=True)  # A gap must not pass for an answer.",
            ]
        case _:
            lines = [
                'piece = np.maximum(np.searchsorted(KNOTS, X[:, 0], side="right") - 1, 0)',
                "(a, b, c, d), step = PIECES[piece].T, X[:, 0] - KNOTS[piece]",
                "return (a + step * (b + np.maximum(step, 0) * (c + step * d)))[:, None]",
            ]
    for each in fields(model)[len(fields(Structure)) :]:
        source.constant(each.name.upper(), getattr(model, each.name))
    source.function("place(X)", "This model takes the prepared rows as they are.", ["return X"])
    source.function("machines(X)", "Return f(x) of every output.", lines)


def add_to_graph(graph: Graph, model: Structure, X: str) -> str:
    """Return the name of rows × outputs of f."""
    if isinstance(model, Network):
        sums = graph("Add", graph("MatMul", graph("Sub", X, model.centre), model.inner), model.inner_bias)
        hidden = graph.tree(call("tanh", Expression("sums")), {"sums": sums})
        return graph("Add", graph("MatMul", hidden, model.outer), model.outer_bias)
    first = graph("Expand", [[0]], graph("Concat", graph("Shape", X, start=0, end=1), [1], axis=0))
    return _walk(graph, model, X, first) if isinstance(model, Tree) else _interpolate(graph, model, X, first)


def _walk(graph: Graph, tree: Tree, X: str, nodes: str) -> str:
    tree, depth = _at_rest(tree)
    tables = [graph.constant(each) for each in (tree.features, tree.thresholds, tree.left, tree.right)] if depth else []
    for _ in range(depth):
        feature, threshold, left, right = (graph("Gather", table, nodes) for table in tables)
        nodes = graph(
            "Where", graph("LessOrEqual", graph("GatherElements", X, feature, axis=1), threshold), left, right
        )
    return graph("Gather", tree.answers, graph("Squeeze", nodes, [1]))


def _interpolate(graph: Graph, spline: Structure, x: str, piece: str) -> str:
    assert isinstance(spline, Spline)
    knots, last = graph.constant(spline.knots), len(spline.knots) - 1
    for power in reversed(range(last.bit_length())):  # A binary search.
        further = graph("Min", graph("Add", piece, [2**power]), [last])
        piece = graph("Where", graph("LessOrEqual", graph("Gather", knots, further), x), further, piece)
    step = graph("Sub", x, graph("Gather", knots, piece))
    a, b, c, d = (graph("Gather", np.ascontiguousarray(column), piece) for column in spline.pieces.T)
    bend = graph("Mul", graph("Max", step, 0.0), graph("Add", c, graph("Mul", step, d)))
    return graph("Add", a, graph("Mul", step, graph("Add", b, bend)))


def cells_of(model: Structure) -> int:
    """Return the most numbers that one row takes on its way through."""
    return max(model.width, model.outputs, len(model.inner_bias) if isinstance(model, Network) else 4)


def rows_to_try(model: Structure) -> Floats:
    """Make up prepared rows near where the model changes, since it keeps none of its own."""
    rng, count = np.random.default_rng(0), min(_TRIED_ROWS, 10**6 // model.width + 1)
    rows = rng.normal(size=(count, model.width))
    if isinstance(model, Network):
        return rows + model.centre
    if isinstance(model, Spline):
        return model.knots[0] + np.ptp(model.knots) * (0.5 + 0.4 * rows)
    assert isinstance(model, Tree)
    for feature in np.unique(model.features[model.features != LEAF]).tolist():
        rows[:, feature] = 0.1 * rows[:, feature] + rng.choice(model.thresholds[model.features == feature], count)
    return rows
