"""Project files: a zip of one JSON record and three NumPy arrays. docs/formats.md describes them."""

import io
import zipfile
from pathlib import Path
from typing import Annotated, Any

import msgspec
import numpy as np

from svmstudio.files import records
from svmstudio.files.records import Label, Name, ScalingRecord, SettingsRecord, require
from svmstudio.files.writing import write_atomically
from svmstudio.study.document import MAX_CLASSES, MAX_COORDINATE, Document, Recipe, checked_weight
from svmstudio.study.samples import SAMPLES
from svmstudio.study.view import LAYERS, Bounds, Camera, View

SUFFIX = ".svmstudio"
_FORMAT, _VERSION = "svmstudio project", 1
_MOST_BYTES = 100 * 10**6  # Of the file, and of its contents unpacked.
_ARRAYS = {"points": "<f8", "labels": "<i8", "weights": "<f8"}


class _ViewRecord(msgspec.Struct):
    layers: tuple[str, ...]
    machine: tuple[int, int] | None
    bounds: Bounds | None
    lifted: bool
    azimuth: float
    elevation: Annotated[float, msgspec.Meta(ge=0, le=90)]
    zoom: Annotated[float, msgspec.Meta(ge=0.01, le=100)]
    raised: Annotated[float, msgspec.Meta(ge=0, le=1)]


class _SampleRecord(msgspec.Struct):
    name: str
    size: Annotated[int, msgspec.Meta(ge=1, le=10**6)]
    noise: Annotated[float, msgspec.Meta(ge=0, le=100)]
    seed: Annotated[int, msgspec.Meta(ge=0, le=2**31 - 1)]


class _ProjectRecord(records.Header):
    columns: tuple[Name, Name]
    target: Name
    flat: bool
    classes: Annotated[tuple[Label, ...], msgspec.Meta(min_length=2, max_length=MAX_CLASSES)]
    class_weights: tuple[float, ...]
    balanced: bool
    standardise: bool
    scaling: ScalingRecord
    settings: SettingsRecord
    sample: _SampleRecord | None
    view: _ViewRecord


def save_project(path: Path, document: Document, view: View) -> None:
    record = _ProjectRecord(
        _FORMAT,
        _VERSION,
        document.columns,
        document.target,
        document.flat,
        document.classes,
        document.class_weights,
        document.balanced,
        document.standardise,
        ScalingRecord.of(document.scaling),
        SettingsRecord.of(document.settings),
        _SampleRecord(**vars(document.recipe)) if document.recipe else None,
        _ViewRecord(tuple(sorted(view.layers)), view.machine, view.bounds, view.lifted, **vars(view.camera)),
    )
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("project.json", msgspec.json.format(msgspec.json.encode(record)))
        for name, dtype in _ARRAYS.items():
            with archive.open(f"{name}.npy", "w") as member:
                np.save(member, np.ascontiguousarray(getattr(document, name), dtype), allow_pickle=False)
    write_atomically(path, buffer.getvalue())


def load_project(path: Path) -> tuple[Document, View]:
    with records.reading(path, "project"):
        records.check_size(path, path.stat().st_size, _MOST_BYTES)
        with zipfile.ZipFile(path) as archive:
            records.check_size(path, sum(member.file_size for member in archive.infolist()), _MOST_BYTES)
            record = records.decode(path, _member(archive, "project.json"), _ProjectRecord, _FORMAT, _VERSION)
            arrays = [_array(_member(archive, f"{name}.npy"), dtype) for name, dtype in _ARRAYS.items()]
        return _document(record, *arrays), _view(record.view)


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    info = archive.getinfo(name)
    # The other methods unpack all they have before any size is checked.
    require(info.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED), "it is compressed in an unknown way")
    with archive.open(info) as member:
        return member.read(info.file_size + 1)


def _array(content: bytes, dtype: str) -> Any:
    """Take the size from the bytes that are there, not from what the header claims."""
    file = io.BytesIO(content)
    np.lib.format.read_magic(file)
    shape, by_column, found = np.lib.format.read_array_header_1_0(file)
    require(found == np.dtype(dtype), "an array has the wrong type")
    return np.frombuffer(content, dtype, offset=file.tell()).reshape(shape, order="F" if by_column else "C")


def _document(record: _ProjectRecord, points: Any, labels: Any, weights: Any) -> Document:
    count, classes = len(points), len(record.classes)
    require(points.shape == (count, 2) and labels.shape == weights.shape == (count,), "its arrays differ in length")
    require(np.all((labels >= 0) & (labels < classes)), "a point has a class that does not exist")
    require(len(record.class_weights) == classes, "its class weights do not match its classes")
    records.check_labels(record.classes)
    for weight in (*record.class_weights, weights.min(initial=1), weights.max(initial=1)):
        checked_weight(weight)
    sample = record.sample
    return Document.of(
        points,
        labels,
        weights,
        classes=record.classes,
        class_weights=record.class_weights,
        balanced=record.balanced,
        columns=record.columns,
        target=record.target,
        flat=record.flat,
        settings=record.settings.settings(),
        standardise=record.standardise,
        scaling=record.scaling.scaling(2),
        recipe=Recipe(**msgspec.structs.asdict(sample)) if sample and sample.name in SAMPLES else None,
    )


def _view(record: _ViewRecord) -> View:
    if bounds := record.bounds:
        sound = bounds[0] < bounds[1] and bounds[2] < bounds[3] and max(map(abs, bounds)) < 1e6 * MAX_COORDINATE
        require(sound, "its view is impossible")
    camera = Camera(record.azimuth, record.elevation, record.zoom, record.raised)
    return View(frozenset(record.layers) & frozenset(LAYERS), record.machine, bounds, record.lifted, camera)
