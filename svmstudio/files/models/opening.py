"""Opening a model of either kind, svmstudio's or LIBSVM's, and reading rows for it."""

import os
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from svmstudio.files.datasets import ReadOptions
    from svmstudio.study.dataset import Dataset
    from svmstudio.study.learning.predictor import Predictor


def _start(path: Path) -> bytes:
    try:
        if path.is_file():  # A pipe can be read only once.
            with path.open("rb") as file:
                return b" ".join(file.read(200).split())
    except OSError:
        pass  # Whoever goes on to read it says why that fails.
    return b""


def _is_libsvm(path: Path) -> bool:
    start = _start(path)
    return start.startswith(b"svm_type ") and b" kernel_type " in start


def is_model(path: Path) -> bool:
    """Whether the file is a model rather than a table or a project. It is quick, and never raises."""
    return path.name.lower().endswith(".svm.json") or b'"format": "svmstudio model"' in _start(path) or _is_libsvm(path)


def open_model(path: Path) -> "Predictor":
    """Open a .svm.json or a LIBSVM model. The caller tells the user of its `converged` and its `warning`."""
    from svmstudio.files.libsvm import models as libsvm_models
    from svmstudio.files.models import svm_json as models

    if _start(path).startswith(b"svm_type"):
        return libsvm_models.read_libsvm_model(path)
    with warnings.catch_warnings(action="ignore"):
        return models.load_model(path)


def load_model(path: str | os.PathLike[str]) -> "Predictor":
    """Open a .svm.json or a LIBSVM model. Its `predict` and `decision_function` take raw rows."""
    predictor = open_model(Path(path))
    if not predictor.converged:
        warnings.warn(f"{Path(path).name} holds a model whose fit had not converged.", stacklevel=2)
    return predictor


def read_rows(
    predictor: "Predictor", path: Path, options: "ReadOptions | None" = None, need_target: bool = False
) -> "tuple[Predictor, Dataset]":
    """Read a file's rows for a model. Use the model that comes back: one of LIBSVM's grows to the file's width."""
    from dataclasses import replace

    from svmstudio.files.datasets import ReadOptions, read_like
    from svmstudio.files.libsvm.predictor import LibsvmPredictor
    from svmstudio.files.readers.formats import read_source
    from svmstudio.files.readers.tables import SparseTable
    from svmstudio.study.dataset import Feature

    options = replace(options or ReadOptions(), task=None)
    if isinstance(predictor, LibsvmPredictor) and predictor.open_ended:
        table = read_source(path, options)
        if isinstance(table, SparseTable) and table.index_base is not None:
            predictor = predictor.widened(table.X.shape[1] + table.index_base - (predictor.index_base or 0))
    features = predictor.features or tuple(Feature(f"column {k + 1}") for k in range(predictor.width))
    return predictor, read_like(
        path,
        features,
        target=predictor.target,
        task=predictor.task,
        index_base=predictor.index_base,
        need_target=need_target,
        options=options,
    )
