"""Model files: JSON with every number in full. docs/models.md describes them."""

import hashlib
import os
from pathlib import Path
from typing import Annotated, Any

import msgspec
import numpy as np

from svmstudio.engine.arrays import Matrix, is_sparse
from svmstudio.engine.gram import Weights
from svmstudio.engine.model import Model
from svmstudio.files import records
from svmstudio.files.models.loaded import LoadedPredictor
from svmstudio.files.models.structures import StructureRecord, read_structure, structure_record
from svmstudio.files.preparation_records import FeatureRecord, PreparationRecord
from svmstudio.files.records import Label, Name, SettingsRecord, require
from svmstudio.files.writing import write_atomically
from svmstudio.language import in_english, tr
from svmstudio.study.learners.machines import Machine
from svmstudio.study.learners.table import Setup
from svmstudio.study.learning.predictor import Predictor, as_predictor

SUFFIX = ".svm.json"
_FORMAT, _VERSION = "svmstudio model", 2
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
    # A sum of kernels, or else a structure.
    centre: list[float] | None = None
    intercepts: list[float] | None = None
    support: list[int] | None = None
    coefficients: _SparseRecord | None = None
    vectors: list[list[float]] | _SparseRecord | None = None
    structure: StructureRecord | None = None
    class_weights: tuple[Annotated[float, msgspec.Meta(ge=0)], ...] | None = None
    checksum: str | None = None


def save_model(model: Any, path: str | os.PathLike[str]) -> None:
    """Write a fitted svmstudio estimator, or a model from `load_model`, as a model file."""
    write_atomically(Path(path), encode_model(as_predictor(model)))


def encode_model(predictor: Predictor) -> bytes:
    machine = predictor.model
    fields = {
        "format": _FORMAT,
        "version": _VERSION,
        "converged": predictor.converged,
        "trouble": predictor.trouble and in_english(predictor.trouble),
        "settings": SettingsRecord.of(predictor.settings),
        "width": machine.vectors.shape[1] if isinstance(machine, Model) else machine.width,
        "target": predictor.target,
        "classes": predictor.classes,
        **({"class_weights": predictor.class_weights} if predictor.class_weights else {}),
        "index_base": predictor.index_base,
        "features": [FeatureRecord.of(feature) for feature in predictor.features] if predictor.features else None,
        "preparation": PreparationRecord.of(predictor.preparation) if predictor.preparation else None,
        **(_sum_fields(machine) if isinstance(machine, Model) else {"structure": structure_record(machine)}),
    }
    fields["checksum"] = _checksum(fields)
    # One field a line: readable at the top, and compact in the long tables.
    lines = (b'"%s": %s' % (name.encode(), msgspec.json.encode(value)) for name, value in fields.items())
    return b"{\n" + b",\n".join(lines) + b"\n}\n"


def _sum_fields(machine: Model) -> dict[str, Any]:
    vectors = machine.vectors
    return {
        "centre": machine.centre.tolist(),
        "intercepts": machine.intercepts.tolist(),
        "support": machine.support.tolist(),
        "coefficients": _SparseRecord(*(part.tolist() for part in machine.weights)),
        "vectors": _SparseRecord(vectors.indptr.tolist(), vectors.indices.tolist(), vectors.data.tolist())
        if is_sparse(vectors)
        else vectors.tolist(),
    }


def _checksum(fields: dict[str, Any]) -> str:
    """It is of the values, so that spaces, line ends and the order of fields may change."""
    content = {name: value for name, value in fields.items() if name != "checksum"}
    return hashlib.sha256(msgspec.json.encode(content, order="sorted")).hexdigest()


def read_model(path: Path) -> Predictor:
    with records.reading(path, "model"):
        records.check_size(path, path.stat().st_size, _MOST_BYTES)
        content = path.read_bytes()
        record = records.decode(path, content, _ModelRecord, _FORMAT, _VERSION)
        predictor, claimed = _predictor(record), record.checksum
        del record  # A large one is not held twice.
        whole = claimed is None or claimed == _checksum(msgspec.json.decode(content))
        require(whole, 'it has been altered since it was saved. If that was meant, remove its "checksum" field')
    return predictor


def _predictor(record: _ModelRecord) -> Predictor:
    """Check every length and index, since compiled code trusts them."""
    settings, width, classes = record.settings.settings(), record.width, len(record.classes)
    task, build = settings.form.task, settings.form.build
    require(classes >= 2 if task == "classify" else classes == 0, "its classes do not match its task")
    records.check_labels(record.classes)
    require(
        record.class_weights is None or len(record.class_weights) == classes, "its weights do not match its classes"
    )
    model: Machine
    if build in ("kernel", "linear"):
        model = _sum(record, settings)
    else:
        model = read_structure(record.structure, build, task, classes, width)
    features = None if record.features is None else tuple(feature.feature() for feature in record.features)
    preparation = record.preparation.preparation(features or ()) if record.preparation else None
    if preparation:
        require(preparation.width == width, "its preparation does not match its vectors")
        require(task == "regress" or not preparation.target_scaling, "only a regression's target can be scaled")
    elif features is not None:
        require(len(features) == width, "its column names do not match its features")
        require(all(feature.kind in ("number", "date") for feature in features), "it has no coding for its categories")
    named = features, record.target, record.classes
    own = settings.as_svm() if settings.form.is_svm else settings
    rest = preparation, record.index_base, record.trouble
    return LoadedPredictor(model, own, record.converged, *named, *rest, class_weights=record.class_weights)


def _sum(record: _ModelRecord, settings: Setup) -> Model:
    centre, intercepts, support, vectors = record.centre, record.intercepts, record.support, record.vectors
    if centre is None or intercepts is None or support is None or vectors is None or record.coefficients is None:
        raise ValueError(tr("its centre, intercepts, support, coefficients or vectors are missing"))
    form, width, classes = settings.kernel.form, record.width, len(record.classes)
    scheme = settings.multiclass if settings.form.is_svm else "ovr"
    machines = 1 if classes <= 2 else classes if scheme == "ovr" else classes * (classes - 1) // 2
    require(len(intercepts) == machines, "its intercepts do not match its classes")
    require(len(centre) == (3 if form.lift else width), "its centre does not match its features")
    require(not form.lift or width == 2, "its kernel needs two features")
    require(not form.is_linear or machines * width <= _MOST_NORMALS, "it has too many classes and features")
    weights = Weights(*record.coefficients.arrays(len(support), machines))
    require(machines > 1 or np.all(np.diff(weights.starts) == 1), "a vector lacks its one coefficient")
    return Model(
        settings.form.task,
        settings.kernel,
        _vectors(vectors, (len(support), width)),
        np.array(support, np.int64),
        weights,
        np.array(intercepts, np.float64),
        np.array(centre, np.float64),
        classes,
        scheme,
    )


def _vectors(rows: list[list[float]] | _SparseRecord, shape: tuple[int, int]) -> Matrix:
    if isinstance(rows, list):
        sound = len(rows) == shape[0] and all(len(row) == shape[1] for row in rows)
        require(sound, "its vectors do not match its coefficients and features")
        return np.array(rows, np.float64).reshape(shape)
    from scipy.sparse import csr_array

    vectors = csr_array(rows.arrays(*shape)[::-1], shape=shape)
    require(vectors.has_canonical_format, "a vector's columns are out of order")
    return vectors
