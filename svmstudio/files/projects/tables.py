"""The part of a project that holds a table of many columns: its raw rows, and the preparation in force."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Any

import msgspec
import numpy as np

from svmstudio.engine.arrays import Matrix, is_sparse
from svmstudio.files.preparation_records import FeatureRecord, PreparationRecord
from svmstudio.files.records import require
from svmstudio.language import in_english
from svmstudio.study.dataset import Dataset, numbers_of, table_of, text_columns
from svmstudio.study.document import new_ids
from svmstudio.study.learning.preparation import Plan, Scale
from svmstudio.study.learning.words import passages
from svmstudio.study.table_document import Inputs, TableDocument

Reader = Callable[[str, str], Any]  # Of an array's name and type.


class TableRecord(msgspec.Struct):
    name: str
    features: Annotated[tuple[FeatureRecord, ...], msgspec.Meta(min_length=1)]
    sparse: bool
    index_base: Annotated[int, msgspec.Meta(ge=0, le=1)] | None
    ignored: dict[str, str]
    notes: tuple[str, ...]
    scale: Scale
    pca: Annotated[int, msgspec.Meta(ge=1)] | None
    whiten: bool
    preparation: PreparationRecord
    texts: dict[int, list[str]] = {}  # The cells of each column of text.
    files: list[str] | None = None


def table_parts(document: TableDocument) -> tuple[TableRecord, dict[str, Any]]:
    data, X = document.dataset, document.dataset.X
    record = TableRecord(
        data.name,
        tuple(map(FeatureRecord.of, data.features)),
        is_sparse(X),
        data.index_base,
        {name: in_english(reason) for name, reason in data.ignored.items()},
        tuple(map(in_english, data.notes)),
        **vars(document.plan),
        preparation=PreparationRecord.of(document.ready.preparation),
        texts={k: [text.encode(errors="replace").decode() for text in X[:, k]] for k in text_columns(data.features)},
        files=None if data.files is None else data.files.tolist(),
    )
    arrays = {"rows": numbers_of(X, data.features)}
    if is_sparse(X):
        arrays = {"starts": X.indptr.astype("<i8"), "columns": X.indices.astype("<i8"), "values": X.data}
    return record, arrays | ({"targets": data.y} if data.task == "regress" else {})


def table_document(record: TableRecord, read: Reader, **fields: Any) -> TableDocument:
    count, settings = len(fields["labels"]), fields["settings"]
    task, features = settings.form.task, tuple(each.feature() for each in record.features)
    X = _rows(record, read, (count, len(features)))
    for k, feature in enumerate(features):
        if feature.kind == "category":
            codes = X[:, k][~np.isnan(X[:, k])] if not record.sparse else None
            require(codes is not None and np.isin(codes, range(len(feature.levels))).all(), "a category does not exist")
    require(sorted(record.texts) == text_columns(features), "its texts do not match its features")
    if record.texts:
        require(not record.sparse and {*map(len, record.texts.values())} == {count}, "its texts do not match its rows")
        X = table_of([passages(record.texts[k]) if k in record.texts else X[:, k] for k in range(len(features))])
    require(record.files is None or len(record.files) == count, "its files do not match its rows")
    y = read("targets", "<f8").copy() if task == "regress" else fields["labels"] if task == "classify" else None
    require(y is None or (y.shape == (count,) and np.isfinite(y).all()), "its targets do not match its rows")
    require(not fields["held_out"].all(), "it has no training row")
    classes, target = fields["classes"] if task == "classify" else (), fields["target"] or None
    data = Dataset(X, features, task, y, classes, target, record.name, record.index_base, record.ignored, record.notes)
    data = replace(data, files=None if record.files is None else np.array(record.files, object))
    plan = Plan(record.scale, record.pca, record.whiten)
    document = TableDocument(np.zeros((count, 2)), ids=new_ids(count), dataset=data, plan=plan, **fields)
    inputs = Inputs.of(document, record.preparation.preparation(features))
    require(np.isfinite(inputs.X.data if is_sparse(inputs.X) else inputs.X).all(), "its rows cannot be prepared")
    return replace(document, prepared=inputs)


def _rows(record: TableRecord, read: Reader, shape: tuple[int, int]) -> Matrix:
    if not record.sparse:
        X = read("rows", "<f8").copy()
        require(X.shape == shape, "its rows do not match its features")
        return X
    from scipy.sparse import csr_array

    X = csr_array((read("values", "<f8"), read("columns", "<i8"), read("starts", "<i8")), shape=shape, copy=True)
    X.check_format()
    require(X.has_canonical_format, "a row's columns are out of order")
    return X
