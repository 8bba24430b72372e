"""Project files: a zip of one JSON record and some NumPy arrays. docs/projects.md describes them."""

import io
import zipfile
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import numpy as np

from svmstudio.files import records
from svmstudio.files.projects.tables import Reader, TableRecord, table_document, table_parts
from svmstudio.files.records import Label, Name, ScalingRecord, SettingsRecord, require
from svmstudio.files.writing import write_atomically
from svmstudio.study.document import MAX_COMPARED, MAX_COORDINATE, Document, Recipe, checked_weight
from svmstudio.study.progress import Report, unreported
from svmstudio.study.samples import SAMPLES
from svmstudio.study.table_document import MAX_TABLE_CLASSES, TableDocument
from svmstudio.study.view import LAYERS, Bounds, Camera, View

SUFFIX = ".svmstudio"
_FORMAT, _VERSION = "svmstudio project", 2
_MOST_BYTES, _MOST_UNPACKED = 4000 * 10**6, 100 * 10**6
_PER_POINT = {"labels": "<i8", "weights": "<f8", "held_out": "?"}
_PLAIN_FIELDS = ("columns", "wholes", "target", "flat", "classes", "class_weights", "balanced", "standardise")
_Column = Annotated[int, msgspec.Meta(ge=0)]


class _ViewRecord(msgspec.Struct):
    layers: tuple[str, ...]
    machine: tuple[int, int] | None
    bounds: Bounds | None
    lifted: bool
    projected: bool
    axes: Literal["principal"] | tuple[_Column, _Column] | None
    azimuth: float
    elevation: Annotated[float, msgspec.Meta(ge=0, le=90)]
    zoom: Annotated[float, msgspec.Meta(ge=0.01, le=100)]
    raised: Annotated[float, msgspec.Meta(ge=0, le=1)]
    comparing: bool = False


class _SampleRecord(msgspec.Struct):
    name: str
    size: Annotated[int, msgspec.Meta(ge=1, le=10**6)]
    noise: Annotated[float, msgspec.Meta(ge=0, le=100)]
    seed: Annotated[int, msgspec.Meta(ge=0, le=2**31 - 1)]


class _ProjectRecord(records.Header):
    columns: tuple[Name, Name]
    target: Name
    flat: bool
    classes: Annotated[tuple[Label, ...], msgspec.Meta(min_length=2, max_length=MAX_TABLE_CLASSES)]
    class_weights: tuple[float, ...]
    balanced: bool
    standardise: bool
    scaling: ScalingRecord
    settings: SettingsRecord
    sample: _SampleRecord | None
    view: _ViewRecord
    table: TableRecord | None
    compared: Annotated[tuple[SettingsRecord, ...], msgspec.Meta(max_length=MAX_COMPARED)] = ()
    chosen: _Column = 0
    labelled: list[_Column] | None = None
    wholes: tuple[Literal[1, 100] | None, Literal[1, 100] | None] = (None, None)


def save_project(path: Path, document: Document, view: View, report: Report = unreported) -> None:
    arrays = {name: getattr(document, name) for name in _PER_POINT}
    table = None
    if isinstance(document, TableDocument):
        table, rows = table_parts(document)
        arrays |= rows
    else:
        arrays["points"] = document.points
    labelled = None if document.labelled is None else document.rows_of(np.array(document.labelled, np.int64))
    record = _ProjectRecord(
        _FORMAT,
        _VERSION,
        **{name: getattr(document, name) for name in _PLAIN_FIELDS},
        scaling=ScalingRecord.of(document.scaling),
        settings=SettingsRecord.of(document.settings),
        sample=_SampleRecord(**vars(document.recipe)) if document.recipe else None,
        view=_ViewRecord(
            tuple(sorted(view.layers)),
            view.machine,
            view.bounds,
            view.lifted,
            view.projected,
            view.axes,
            **vars(view.camera),
            comparing=view.comparing,
        ),
        table=table,
        compared=tuple(map(SettingsRecord.of, document.plots if document.compared else ())),
        chosen=document.chosen,
        labelled=None if labelled is None else labelled[labelled >= 0].tolist(),
    )
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("project.json", msgspec.json.format(msgspec.json.encode(record)))
        for name, array in arrays.items():
            report(0, 0)
            with archive.open(f"{name}.npy", "w", force_zip64=array.nbytes > 10**9) as member:
                np.save(member, np.ascontiguousarray(array, array.dtype.newbyteorder("<")), allow_pickle=False)
    records.check_size(path, buffer.tell(), _MOST_BYTES)
    write_atomically(path, buffer.getvalue(), report)


def load_project(path: Path) -> tuple[Document, View]:
    with records.reading(path, "project"), zipfile.ZipFile(path) as archive:
        # Ours are not compressed. One that was zipped anew may unpack to more, but not out of all proportion.
        most = min(_MOST_BYTES, max(_MOST_UNPACKED, 20 * path.stat().st_size))
        records.check_size(path, sum(member.file_size for member in archive.infolist()), most)
        record = records.decode(path, _member(archive, "project.json"), _ProjectRecord, _FORMAT, _VERSION)
        document = _document(record, lambda name, dtype: _array(_member(archive, f"{name}.npy"), dtype))
        if record.labelled is not None:
            rows = record.labelled
            sound = (
                document.task == "classify" and len(set(rows)) == len(rows) and max(rows, default=-1) < len(document)
            )
            require(sound, "its labelled points do not exist")
            document = replace(document, labelled=tuple(document.ids[rows].tolist()))
        view = _view(record.view)
        # Version 1 knew no residuals, so it cannot have hidden them.
        return document, replace(view, layers=view.layers | {"residuals"}) if record.version == 1 else view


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


def _document(record: _ProjectRecord, read: Reader) -> Document:
    fields = {name: read(name, dtype).copy() for name, dtype in _PER_POINT.items()}
    labels, weights, classes = fields["labels"], fields["weights"], len(record.classes)
    require({array.shape for array in fields.values()} == {(labels.size,)}, "its arrays differ in length")
    require(np.all((labels >= 0) & (labels < classes)), "a point has a class that does not exist")
    require(len(record.class_weights) == classes, "its class weights do not match its classes")
    records.check_labels(record.classes)
    for weight in (*record.class_weights, weights.min(initial=1), weights.max(initial=1)):
        checked_weight(weight)
    fields |= {name: getattr(record, name) for name in _PLAIN_FIELDS}
    fields |= {"settings": record.settings.settings(), "scaling": record.scaling.scaling(2)}
    fields["compared"] = tuple(each.settings() for each in record.compared)
    require(
        all(each.form.task == fields["settings"].form.task for each in fields["compared"]), "its plots differ in task"
    )
    fields["chosen"] = record.chosen
    require(record.chosen < max(1, len(record.compared)), "its chosen plot does not exist")
    if record.table:
        return table_document(record.table, read, **fields)
    points, sample = read("points", "<f8"), record.sample
    require(points.shape == (len(labels), 2), "its arrays differ in length")
    recipe = Recipe(**msgspec.structs.asdict(sample)) if sample and sample.name in SAMPLES else None
    return Document.of(points, recipe=recipe, **fields)


def _view(record: _ViewRecord) -> View:
    if bounds := record.bounds:
        sound = bounds[0] < bounds[1] and bounds[2] < bounds[3] and max(map(abs, bounds)) < 1e6 * MAX_COORDINATE
        require(sound, "its view is impossible")
    camera = Camera(record.azimuth, record.elevation, record.zoom, record.raised)
    return View(
        frozenset(record.layers) & frozenset(LAYERS),
        record.machine,
        bounds,
        record.lifted,
        camera,
        record.projected,
        record.axes,
        record.comparing,
    )
