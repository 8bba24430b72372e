"""A preparation as ONNX operators."""

from typing import Any

import numpy as np

from svmstudio.files.exports.known import category_codes, has_categories, is_scaled
from svmstudio.files.exports.onnx.graph import PREFIX, Graph
from svmstudio.study.gaps import NO_VALUE
from svmstudio.study.learning.preparation import Preparation

OUTPUTS = ("prediction", "scores")


def input_names(preparation: Preparation) -> list[str]:
    """A table with categories has an input for each column, under its own name as far as that is free."""
    if not has_categories(preparation):
        return ["rows"]
    names: dict[str, None] = {}
    for feature in preparation.features:
        name = feature.name.replace("\0", " ")
        while not name or name in names or name in OUTPUTS or name.startswith(PREFIX):
            name = "_" + name
        names[name] = None
    return list(names)


def add_inputs(graph: Graph, preparation: Preparation) -> tuple[list[Any], str]:
    """Return the graph's inputs, and the matrix of numbers that they make."""
    from onnx import TensorProto, helper

    names, codes = input_names(preparation), category_codes(preparation)
    if not codes:
        return [helper.make_tensor_value_info("rows", TensorProto.DOUBLE, ["n", len(preparation.features)])], "rows"
    inputs, columns = [], []
    for k, name in enumerate(names):
        inputs.append(
            helper.make_tensor_value_info(name, TensorProto.STRING if k in codes else TensorProto.DOUBLE, "n")
        )
        columns.append(graph("Unsqueeze", _coded(graph, name, codes[k], k) if k in codes else name, [1]))
    return inputs, graph("Concat", *columns, axis=1)


def _coded(graph: Graph, name: str, codes: dict[str, int], column: int) -> str:
    gaps = {spelling for gap in NO_VALUE for spelling in (gap, gap.upper(), gap.title(), "NaN")}
    known = dict.fromkeys(sorted(gaps), np.nan) | {level: float(code) for level, code in codes.items()}
    places = {"keys_strings": list(known), "values_int64s": list(range(len(known))), "default_int64": len(known)}
    found = graph("LabelEncoder", name, domain="ai.onnx.ml", **places)  # type: ignore[arg-type]
    fault = f"column {column + 1} has a category that training never saw"
    return graph("Gather", np.array(list(known.values())), found, name=fault)


def add_preparation(graph: Graph, preparation: Preparation, X: str) -> str:
    if preparation.fill is not None:
        X = graph("Where", graph("IsNaN", X), preparation.fill, X)
    if has_categories(preparation):
        X = graph("Gather", X, preparation.sources, axis=1)
        marks = graph("Cast", graph("Equal", X, preparation.levels.astype(np.float64)), to=11)
        X = graph("Where", preparation.levels < 0, X, marks)
    if preparation.knees is not None:
        bends = preparation.knees > 0
        size = graph("Log", graph("Add", graph("Div", graph("Abs", X), np.where(bends, preparation.knees, 1.0)), 1.0))
        X = graph("Where", bends, graph("Mul", graph("Sign", X), size), X)
    if is_scaled(preparation):
        X = graph("Div", graph("Sub", X, preparation.offset), preparation.scale[None])
    if preparation.projection:
        X = graph("MatMul", graph("Sub", X, preparation.projection.mean), preparation.projection.axes.T)
    return X
