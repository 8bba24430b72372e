"""Reading LIBSVM's model files. Every length and index is checked, since compiled code trusts them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import msgspec
import numpy as np

from svmstudio.engine.arrays import Floats, Indices, Matrix
from svmstudio.engine.gram import Weights
from svmstudio.engine.kernels import KERNELS, Kernel
from svmstudio.engine.problems import Settings
from svmstudio.engine.rows import choose_centre
from svmstudio.errors import InputError, cause_of
from svmstudio.files.libsvm.companions import LABELS, RANGE, LabelMap, Ranges, beside, digest, finite
from svmstudio.files.libsvm.predictor import LibsvmModel, LibsvmPredictor, numbered
from svmstudio.files.readers.libsvm import read_libsvm
from svmstudio.files.readers.tables import Origin
from svmstudio.files.records import check_labels, check_size, require
from svmstudio.language import phrase, tr
from svmstudio.study.dataset import Feature, Label
from svmstudio.study.learning.preparation import Preparation

SVM_TYPES = ("c_svc", "nu_svc", "one_class", "epsilon_svr", "nu_svr")
KERNEL_TYPES = {"linear": "linear", "polynomial": "poly", "rbf": "rbf", "sigmoid": "sigmoid"}
MOST_CLASSES = 1000
_MOST_BYTES = 500 * 10**6
_MOST_NORMALS = 10**8
_KEYS = {"svm_type", "kernel_type", "degree", "gamma", "coef0", "nr_class", "total_sv", "rho", "label", "nr_sv"}
_UNUSED_KEYS = {"probA", "probB", "prob_density_marks"}


def read_libsvm_model(path: Path) -> LibsvmPredictor:
    """Open a model, with its range file and label map if they lie beside it."""
    content, range_path, map_path = _read(path), beside(path, RANGE), beside(path, LABELS)
    range_content = _read(range_path) if range_path.exists() else None
    with _parsing(path):
        text = _ModelText(content, path.name)
    with _parsing(range_path):
        ranges = None if range_content is None else Ranges(range_content)
    names = read_label_map(path) if map_path.exists() else None
    if names and (names.model_digest, names.range_digest) != (digest(content), range_content and digest(range_content)):
        raise InputError(
            "{file} was written with another {model} or {range}: one has been changed, or is missing. "
            "Export the model again, or move {file} away to do without its names.",
            file=map_path.name,
            model=path.name,
            range=range_path.name,
        )
    with _parsing(path):
        predictor = _predictor(text, ranges, names)
    if ranges:
        return replace(predictor, warning=tr("Rows are scaled by {file}: give them unscaled.", file=range_path.name))
    return predictor


def read_label_map(model: Path) -> LabelMap:
    path = beside(model, LABELS)
    content = _read(path)
    with _parsing(path):
        return msgspec.json.decode(content, type=LabelMap)


def _read(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise OSError(0, tr("it is not an ordinary file"))
        check_size(path, path.stat().st_size, _MOST_BYTES)
        return path.read_bytes()
    except OSError as error:
        raise InputError("{file} could not be read: {cause}.", file=path, cause=cause_of(error)) from error


@contextmanager
def _parsing(path: Path) -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, OverflowError, RecursionError, msgspec.MsgspecError) as error:
        if isinstance(error, InputError) and "file" in error.values:
            raise
        raise InputError(
            "{file} is damaged: {cause}. Write it again from its source.",
            file=path.name,
            cause=str(error).rstrip(".")[:300],
        ) from error


class _ModelText:
    """What the file says, in its own order of classes."""

    def __init__(self, content: bytes, file: str) -> None:
        require(content.endswith(b"\n"), "it is cut short")
        lines = content.decode("ascii").rstrip().split("\n")
        self._header: dict[str, list[str]] = {}
        start = self._read_header(lines)
        self.settings = self._settings(file)
        classes, count = int(self._words("nr_class", 1)[0]), int(self._words("total_sv", 1)[0])
        classifies = self.settings.form.task == "classify"
        require(
            2 <= classes <= (MOST_CLASSES if classifies else 2), "it cannot have {count} as its nr_class", count=classes
        )
        require(
            count == len(lines) - start,
            "it promises {count} support vectors, and has {found}",
            count=count,
            found=len(lines) - start,
        )
        self.rho = finite(self._words("rho", classes * (classes - 1) // 2), phrase("its rho must be finite"))
        self.labels = [int(word) for word in self._words("label", classes)] if classifies else []
        self.sizes = [int(word) for word in self._words("nr_sv", classes)] if classifies else [count]
        require(len(set(self.labels)) == len(self.labels), "two classes have the same label")
        require(all(abs(label) <= 2**31 for label in self.labels), "a label is too large")
        require(min(self.sizes) >= 0 and sum(self.sizes) == count, "its nr_sv does not add up to its total_sv")
        self._read_vectors(lines, start, classes - 1, file)

    def _read_header(self, lines: list[str]) -> int:
        for number, line in enumerate(lines, 1):
            key, *words = line.split() or [""]
            if key == "SV" and not words:
                return number
            known = key in _KEYS | _UNUSED_KEYS and key not in self._header
            require(known, 'line {line} starts with "{key}", which has no place there', line=number, key=key[:40])
            self._header[key] = words
        raise ValueError(tr("it is cut short before its support vectors"))

    def _words(self, key: str, count: int) -> list[str]:
        require(key in self._header, "it has no {key}", key=key)
        require(len(self._header[key]) == count, "its {key} should have {count} value(s)", key=key, count=count)
        return self._header[key]

    def _settings(self, file: str) -> Settings:
        (kind,), (kernel,) = self._words("svm_type", 1), self._words("kernel_type", 1)
        if kernel == "precomputed":
            raise InputError(
                "{file} has a precomputed kernel, which cannot be worked out on new rows. Use svm-predict.", file=file
            )
        require(kind in SVM_TYPES, 'there is no svm_type "{name}"', name=kind[:40])
        require(kernel in KERNEL_TYPES, 'there is no kernel_type "{name}"', name=kernel[:40])
        name = KERNEL_TYPES[kernel]
        numbers = {key: float(self._words(key, 1)[0]) for key in KERNELS[name].parameters}
        return Settings(kind, Kernel(name, **numbers))  # type: ignore[arg-type]

    def _read_vectors(self, lines: list[str], start: int, each: int, file: str) -> None:
        from scipy.sparse import csr_array

        coefficients, pairs = [], [""] * start  # Blank lines keep the reader's line numbers true.
        for number, line in enumerate(lines[start:], start + 1):
            words = line.split(None, each)
            require(len(words) >= each and ":" not in words[each - 1], "line {line} lacks a coefficient", line=number)
            coefficients.append(finite(words[:each], phrase("its coefficients must be finite")))
            pairs.append(" ".join(["0", *words[each:]]))
            require("#" not in pairs[-1] and "q" not in pairs[-1], "line {line} holds more than numbers", line=number)
        self.coefficients = np.array(coefficients).reshape(-1, each)
        self.first, self.vectors = 1, csr_array((len(coefficients), 1))
        if any(len(line) > 1 for line in pairs):
            table = read_libsvm([*pairs, "0 1:0"], Origin(file, "LIBSVM", None))
            self.first, self.vectors = table.index_base or 0, csr_array(table.X[:-1])


def _predictor(text: _ModelText, ranges: Ranges | None, names: LabelMap | None) -> LibsvmPredictor:
    listed = [text.first, text.first + text.vectors.shape[1] - 1, *(ranges.indices.tolist() if ranges else ())]
    first = names.first_index if names else min(listed)
    width = names.width if names else max(listed) + 1 - first
    require(first <= min(listed) and max(listed) < max(2, first + width), "its label map has too few features")
    require(not names or set(names.labels) == set(text.labels), "its label map has other labels")
    labels: list[Label] = [names.labels[label] if names else label for label in text.labels]
    check_labels(tuple(labels))
    order = list(names.labels) if names else sorted(text.labels)
    ranks = [text.labels.index(label) for label in order]
    model = _model(text, _placed(text.vectors, text.first - first, width), ranks)
    features, fill = numbered(first, width), None
    if names and names.columns is not None:
        require(len(names.columns) == width, "its label map's columns do not match its features")
        features = tuple(Feature(column.name, column.kind) for column in names.columns)
        if all(column.fill is not None for column in names.columns):
            fill = np.array([column.fill for column in names.columns])
    preparation = None
    if ranges or fill is not None:
        offset, scale = ranges.scaling(first, width) if ranges else (np.zeros(width), np.ones(width))
        target = ranges.target if ranges and model.task == "regress" else None
        plain = np.arange(width), np.full(width, -1)
        preparation = Preparation(features, fill, *plain, None, offset, scale, None, target)
    target_name = names.target if names else None if model.task == "detect" else "label"
    named = features, target_name, tuple(labels[rank] for rank in ranks)
    base = None if names and names.columns else first
    return LibsvmPredictor(model, text.settings, True, *named, preparation, base, open_ended=not (ranges or names))


def _placed(held: Matrix, shift: int, width: int) -> Matrix:
    vectors = type(held)((held.data, held.indices + shift, held.indptr), shape=(held.shape[0], width))
    vectors.check_format()
    return vectors.toarray() if held.shape[0] * width <= 4 * held.nnz else vectors


def _model(text: _ModelText, vectors: Matrix, ranks: list[int]) -> LibsvmModel:
    kernel, count = text.settings.kernel, vectors.shape[0]
    if ranks:
        weights, intercepts = _contests(text, np.argsort(ranks))
    else:
        weights, intercepts = Weights.single(text.coefficients[:, 0].copy()), -text.rho
    small = not kernel.form.is_linear or len(intercepts) * vectors.shape[1] <= _MOST_NORMALS
    require(small, "it has too many classes and features")
    centre = choose_centre(kernel, vectors, balanced=False) if count else np.zeros(vectors.shape[1])
    parts = vectors, np.arange(count), weights, intercepts, centre
    return LibsvmModel(text.settings.form.task, kernel, *parts, classes=len(ranks), ranks=tuple(ranks))


def _contests(text: _ModelText, places: Indices) -> tuple[Weights, Floats]:
    """Renumber the machines for classes in their new `places`. LIBSVM's f is positive for the one it lists first."""
    classes = len(places)
    machines = np.zeros((classes, classes), np.int64)
    machines[np.triu_indices(classes, 1)] = np.arange(len(text.rho))
    machines = (machines + machines.T)[np.ix_(places, places)]
    earlier, later = np.triu_indices(classes, 1)
    signs = np.zeros((classes, classes))
    signs[earlier, later] = signs[later, earlier] = np.sign(places[earlier] - places[later])
    intercepts = np.empty(len(text.rho))
    intercepts[machines[earlier, later]] = -text.rho * signs[earlier, later]
    # A vector has a coefficient against each class but its own.
    own = np.repeat(np.arange(classes), text.sizes)[:, None]
    others = np.arange(classes - 1) + (np.arange(classes - 1) >= own)
    values = text.coefficients * signs[own, others]
    kept = (values != 0) | (classes == 2)
    return Weights(np.append(0, np.cumsum(kept.sum(axis=1))), machines[own, others][kept], values[kept]), intercepts
