"""Model files: JSON with every number in full. docs/models.md describes them."""

import os
import warnings
from pathlib import Path
from typing import Annotated, Any

import msgspec
import numpy as np

from svmstudio.engine.arrays import Matrix, is_sparse
from svmstudio.engine.gram import Weights
from svmstudio.engine.model import Model
from svmstudio.errors import InputError
from svmstudio.files import records
from svmstudio.files.loaded import LoadedPredictor
from svmstudio.files.preparations import FeatureRecord, PreparationRecord
from svmstudio.files.records import Label, Name, SettingsRecord, require
from svmstudio.files.writing import write_atomically
from svmstudio.study.dataset import Feature
from svmstudio.study.learning.predictor import Predictor

SUFFIX = ".svm.json"
_FORMAT, _VERSION = "svmstudio model", 1
_MOST_BYTES = 2000 * 10**6
_MOST_NORMALS = 10**9  # Numbers in the w of all machines together.


class _SparseRecord(msgspec.Struct):
    """Row i has the entries from starts[i] up to starts[i + 1]."""

    starts: list[int]
    columns: list[int]
    values: list[float]

    def arrays(self, rows: int, width: int) -> tuple[Any, Any, Any]:
        starts, columns = np.array(self.starts, np.int64), np.array(self.columns, np.int64)
        sound = len(starts) == rows + 1 and starts[0] == 0 and starts[-1] == len(columns) == len(self.values)
        require(sound and np.all(np.diff(starts) >= 0), "a table's rows do not add up")
        require(np.all((columns >= 0) & (columns < width)), "a table has a column out of range")
        return starts, columns, np.array(self.values, np.float64)


class _ModelRecord(records.Header):
    converged: bool
    trouble: Name | None
    settings: SettingsRecord
    width: Annotated[int, msgspec.Meta(ge=1, lt=2**31)]
    target: Name | None
    classes: tuple[Label, ...]
    index_base: Annotated[int, msgspec.Meta(ge=0, le=1)] | None
    features: list[FeatureRecord] | None
    preparation: PreparationRecord | None
    centre: list[float]
    intercepts: list[float]
    support: list[int]
    coefficients: _SparseRecord
    vectors: list[list[float]] | _SparseRecord


def save_model(model: Any, path: str | os.PathLike[str]) -> None:
    """Write a fitted svmstudio estimator, or a model from `load_model`, as a model file."""
    predictor = model if isinstance(model, Predictor) else _from_estimator(model)
    machine, vectors = predictor.model, predictor.model.vectors
    record = _ModelRecord(
        _FORMAT,
        _VERSION,
        predictor.converged,
        predictor.trouble,
        SettingsRecord.of(predictor.settings),
        vectors.shape[1],
        predictor.target,
        predictor.classes,
        predictor.index_base,
        [FeatureRecord.of(feature) for feature in predictor.features] if predictor.features else None,
        PreparationRecord.of(predictor.preparation) if predictor.preparation else None,
        machine.centre.tolist(),
        machine.intercepts.tolist(),
        machine.support.tolist(),
        _SparseRecord(*(part.tolist() for part in machine.weights)),
        _SparseRecord(vectors.indptr.tolist(), vectors.indices.tolist(), vectors.data.tolist())
        if is_sparse(vectors)
        else vectors.tolist(),
    )
    # One field a line: readable at the top, and compact in the long tables.
    lines = (
        b'"%s": %s' % (name.encode(), msgspec.json.encode(getattr(record, name))) for name in record.__struct_fields__
    )
    write_atomically(Path(path), b"{\n" + b",\n".join(lines) + b"\n}\n")


def _from_estimator(estimator: Any) -> Predictor:
    if not isinstance(getattr(estimator, "model_", None), Model):
        raise InputError(
            "Only a fitted svmstudio estimator can be saved, not this {name}.", name=type(estimator).__name__
        )
    if estimator.model_.kernel.name == "precomputed":
        raise InputError(
            "A callable or precomputed kernel cannot be saved: a model file holds no code, "
            "so it could not work the kernel out on new rows. Use a named kernel."
        )
    classes = tuple(estimator.classes_.tolist()) if estimator.model_.task == "classify" else ()
    if not all(isinstance(name, bool | int | float | str) for name in classes):
        raise InputError("Only labels that are text, numbers or booleans can be saved.")
    names = getattr(estimator, "feature_names_in_", None)
    features = None if names is None else tuple(Feature(str(name)) for name in names)
    return Predictor(estimator.model_, estimator.settings_, estimator.converged_, features, None, classes)


def load_model(path: str | os.PathLike[str]) -> Predictor:
    """Open a model file. Its `predict` and `decision_function` take raw rows."""
    path = Path(path)
    with records.reading(path, "model"):
        records.check_size(path, path.stat().st_size, _MOST_BYTES)
        predictor = _predictor(records.decode(path, path.read_bytes(), _ModelRecord, _FORMAT, _VERSION))
    if not predictor.converged:
        warnings.warn(f"{path.name} holds a model whose fit had not converged.", stacklevel=2)
    return predictor


def _predictor(record: _ModelRecord) -> Predictor:
    """Check every length and index, since compiled code trusts them."""
    settings, width, classes = record.settings.settings(), record.width, len(record.classes)
    task, form = settings.form.task, settings.kernel.form
    require(classes >= 2 if task == "classify" else classes == 0, "its classes do not match its task")
    records.check_labels(record.classes)
    machines = 1 if classes <= 2 else classes if settings.multiclass == "ovr" else classes * (classes - 1) // 2
    require(len(record.intercepts) == machines, "its intercepts do not match its classes")
    require(len(record.centre) == (3 if form.lift else width), "its centre does not match its features")
    require(not form.lift or width == 2, "its kernel needs two features")
    require(not form.is_linear or machines * width <= _MOST_NORMALS, "it has too many classes and features")
    model = Model(
        task,
        settings.kernel,
        _vectors(record),
        np.array(record.support, np.int64),
        Weights(*record.coefficients.arrays(len(record.support), machines)),
        np.array(record.intercepts, np.float64),
        np.array(record.centre, np.float64),
        classes,
        settings.multiclass,
    )
    require(machines > 1 or np.all(np.diff(model.weights.starts) == 1), "a vector lacks its one coefficient")
    features = None if record.features is None else tuple(feature.feature() for feature in record.features)
    preparation = record.preparation.preparation(features or ()) if record.preparation else None
    if preparation:
        require(preparation.width == width, "its preparation does not match its vectors")
        require(task == "regress" or not preparation.target_scaling, "only a regression's target can be scaled")
    elif features is not None:
        require(len(features) == width, "its column names do not match its features")
        require(all(feature.kind in ("number", "date") for feature in features), "it has no coding for its categories")
    named = features, record.target, record.classes
    return LoadedPredictor(model, settings, record.converged, *named, preparation, record.index_base, record.trouble)


def _vectors(record: _ModelRecord) -> Matrix:
    shape = len(record.support), record.width
    if isinstance(record.vectors, list):
        sound = len(record.vectors) == shape[0] and all(len(row) == shape[1] for row in record.vectors)
        require(sound, "its vectors do not match its coefficients and features")
        return np.array(record.vectors, np.float64).reshape(shape)
    from scipy.sparse import csr_array

    vectors = csr_array(record.vectors.arrays(*shape)[::-1], shape=shape)
    require(vectors.has_canonical_format, "a vector's columns are out of order")
    return vectors
