"""The model as an ONNX file. A loop takes the rows a piece at a time, so that memory does not grow with them."""

import json
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from svmstudio.engine.arrays import is_sparse
from svmstudio.engine.model import Model
from svmstudio.files.exports import structures
from svmstudio.files.exports.checking import Replay, ReplayFailed, Rows
from svmstudio.files.exports.known import category_codes, preparation_of, target_units, untranslatable
from svmstudio.files.exports.machine import KernelSum
from svmstudio.files.exports.onnx.graph import Graph
from svmstudio.files.exports.onnx.machine import add_machines, add_votes, row_cells
from svmstudio.files.exports.onnx.preparation import OUTPUTS, add_inputs, add_preparation, input_names
from svmstudio.language import tr
from svmstudio.study.learners.machines import Structure
from svmstudio.study.learning.predictor import Predictor
from svmstudio.study.progress import Report

_OPSET, _IR = 18, 8
_MOST_CELLS = 5 * 10**7  # A formula may hold the vectors four times over, and a file is limited to 2 GB.
_TILE = 1 << 16  # Numbers in each of a piece's tables.
_MOST_TILE = 1 << 22


def obstacle(predictor: Predictor) -> str | None:
    if reason := untranslatable(predictor, any_model=True):
        return reason
    if isinstance(predictor.model, Model) and _cells(predictor.model) > _MOST_CELLS:
        return tr("ONNX would hold its support vectors with every zero written out, and they are too many.")
    if not find_spec("onnx"):
        return tr('It needs the onnx package: pip install "svmstudio[onnx]".')
    return None


def _cells(model: Model) -> int:
    count = len(model.intercepts) if model.kernel.form.is_linear else model.vectors.shape[0]
    is_gathered = not model.kernel.form.is_linear and KernelSum(model).is_sparse
    return model.vectors.nnz if is_gathered else count * model.vectors.shape[1]


def write(predictor: Predictor, _: Rows) -> dict[str, bytes]:
    from onnx import helper

    graph, machine, preparation = (
        Graph(),
        model if isinstance(model := predictor.model, Structure) else KernelSum(model),
        preparation_of(predictor),
    )
    inputs, X = add_inputs(graph, preparation)
    width = len(predictor.classes) if len(predictor.classes) > 2 else 1
    scores = _in_pieces(graph, predictor, machine, X, width)
    scores = (
        graph("Identity", scores, output=OUTPUTS[1]) if width > 1 else graph("Squeeze", scores, [1], output="scores")
    )
    kind = _add_prediction(graph, predictor, machine, scores)
    outputs = [_value(OUTPUTS[0], kind, ["n"]), _value(scores, np.float64, ["n", width] if width > 1 else ["n"])]
    opsets = [helper.make_opsetid("", _OPSET)] + [helper.make_opsetid("ai.onnx.ml", 2)] * (X != "rows")
    whole = helper.make_graph(graph.nodes, "svmstudio", inputs, outputs, graph.constants)
    file = helper.make_model(whole, opset_imports=opsets, ir_version=_IR, producer_name="svmstudio")
    about = {"columns": [feature.name for feature in preparation.features], "classes": predictor.classes}
    about |= {"kinds": [feature.kind for feature in preparation.features], "target": predictor.target}  # type: ignore[dict-item]
    helper.set_model_props(file, {key: json.dumps(value) for key, value in about.items()})
    return {"": file.SerializeToString()}


def _value(name: str, kind: Any, shape: list[Any]) -> Any:
    from onnx import helper

    return helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(np.dtype(kind)), shape)


def _scores(graph: Graph, predictor: Predictor, machine: KernelSum | Structure, X: str) -> str:
    X = add_preparation(graph, preparation_of(predictor), X)
    f = (
        add_machines(graph, machine, X)
        if isinstance(machine, KernelSum)
        else structures.add_to_graph(graph, machine, X)
    )
    f = graph.demand(f, [X, f], "a row holds infinity or a gap that cannot be filled, or the kernel is undefined on it")
    offset, scale = target_units(predictor)
    if (offset, scale) != (0, 1):
        return graph("Add", graph("Mul", f, scale), offset)
    return add_votes(graph, machine, f) if isinstance(machine, KernelSum) and machine.votes else f


def _in_pieces(graph: Graph, predictor: Predictor, machine: KernelSum | Structure, X: str, width: int) -> str:
    """A loop's outputs must all have one shape, so the last piece ends at the last row and overlaps its neighbour."""
    from onnx import helper

    cells = row_cells(machine) if isinstance(machine, KernelSum) else structures.cells_of(machine)
    cells, steps = max(cells, len(preparation_of(predictor).sources)), preparation_of(predictor)
    # A matrix product wants enough rows to repay reading the vectors.
    repaying = 0 if isinstance(machine, KernelSum) and machine.is_sparse else min(steps.width, 256)
    most = max(1, min(max(_TILE // cells, repaying, 16), _MOST_TILE // cells))
    count = graph("Shape", X, start=0, end=1)
    size = graph("Min", count, [most])
    pieces = graph("Max", graph("Div", graph("Add", count, [most - 1]), [most]), [1])
    last = graph("Sub", count, size)
    body = Graph(graph)
    turn, going = body.fresh("turn"), body.fresh("going")
    start = body("Min", body("Mul", turn, size), last)
    scores = _scores(body, predictor, machine, body("Slice", X, start, body("Add", start, size), [0]))
    given = [_value(turn, np.int64, []), _value(going, bool, [])]
    made = [_value(body("Identity", going), bool, []), _value(scores, np.float64, [None, width])]
    stacked = graph(
        "Loop", graph("Squeeze", pieces), np.array(True), body=helper.make_graph(body.nodes, "piece", given, made)
    )
    total = graph("Mul", pieces, size)
    flat = graph("Reshape", stacked, graph("Concat", total, [width], axis=0), allowzero=1)
    whole = graph("Sub", total, size)
    rest = graph("Slice", flat, graph("Sub", total, graph("Sub", count, whole)), total, [0])
    return graph("Concat", graph("Slice", flat, [0], whole, [0]), rest, axis=0)


def _add_prediction(graph: Graph, predictor: Predictor, machine: KernelSum | Structure, scores: str) -> Any:
    """Return the type of the predictions."""
    if predictor.task == "regress":
        graph("Identity", scores, output=OUTPUTS[0])
        return np.float64
    labels = predictor.classes_ if predictor.classes else np.array([-1, 1])
    if len(labels) > 2:
        places = graph("ArgMax", scores, axis=1, keepdims=0)
    else:
        comparison = (
            "GreaterOrEqual"
            if not predictor.classes and isinstance(machine, KernelSum) and machine.zero_is_inside
            else "Greater"
        )
        places = graph("Cast", graph(comparison, scores, np.zeros(1)), to=7)
    graph("Gather", labels, places, output=OUTPUTS[0])
    return object if labels.dtype.kind == "U" else labels.dtype


def _runtime(path: Path) -> tuple[str, Any]:
    """Return what will run the file, and its session. onnx's own evaluator is slower, but is there on every Python."""
    if not find_spec("onnxruntime"):
        import onnx.reference

        return f"onnx.reference {onnx.__version__}", onnx.reference.ReferenceEvaluator(str(path))
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    session = onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
    return f"onnxruntime {onnxruntime.__version__}", session


def replay(path: Path, predictor: Predictor, rows: Rows, report: Report) -> Replay:
    preparation = preparation_of(predictor)
    names, codes = input_names(preparation), category_codes(preparation)
    step, found = max(1, min(5000, _MOST_TILE // predictor.width)), []
    try:
        runtime, session = _runtime(path)
    except Exception as error:  # Its errors share no other base.
        raise ReplayFailed(str(error)) from error
    for start in range(0, len(rows), step):
        report(start, len(rows))
        X = rows.X[start : start + step]
        X = X.toarray() if is_sparse(X) else X
        columns = [np.ascontiguousarray(column) for column in X.T] if codes else [np.ascontiguousarray(X)]
        for k in codes:
            levels = np.array([*preparation.features[k].levels, ""], object)
            columns[k] = levels[np.nan_to_num(columns[k], nan=-1).astype(np.int64)]
        try:
            found.append(session.run(None, dict(zip(names, columns, strict=True))))
        except Exception as error:
            raise ReplayFailed(str(error)) from error
    predictions, scores = map(np.concatenate, zip(*found, strict=True))
    return Replay(runtime, predictions, scores)
