"""Opening a model of either kind, svmstudio's or LIBSVM's, and reading rows for it."""

import os
import warnings
from dataclasses import replace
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


def open_model(path: Path) -> Predictor:
    """Open a .svm.json or a LIBSVM model. The caller tells the user of its `converged` and its `warning`."""
    from svmstudio.files.libsvm.models import read_libsvm_model
    from svmstudio.files.models.svm_json import read_model

    return read_libsvm_model(path) if _start(path).startswith(b"svm_type") else read_model(path)


def load_model(path: str | os.PathLike[str]) -> "Predictor":  # noqa: UP037  (`inspect.signature` would look it up.)
    """Open a .svm.json or a LIBSVM model. Its `predict` and `decision_function` take raw rows."""
    predictor = open_model(Path(path))
    if not predictor.converged:
        warnings.warn(f"{Path(path).name} holds a model whose fit had not converged.", stacklevel=2)
    return predictor


def read_rows(
    predictor: Predictor, path: Path, options: ReadOptions | None = None, need_target: bool = False
) -> tuple[Predictor, Dataset]:
    """Read a file's rows for a model. Use the model that comes back: one of LIBSVM's grows to the file's width."""
    from svmstudio.files.datasets import ReadOptions
    from svmstudio.files.models.loaded import LoadedPredictor, rows_for

    options = replace(options or ReadOptions(), task=None)
    if isinstance(predictor, LoadedPredictor):
        predictor = predictor.for_file(path, options)
    return predictor, rows_for(predictor, path, options, need_target)
