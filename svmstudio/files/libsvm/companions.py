"""The two files that may lie beside a LIBSVM model: svm-scale's ranges, and the names that LIBSVM has no place for."""

import hashlib
from pathlib import Path
from typing import Annotated, Literal

import msgspec
import numpy as np

from svmstudio.engine.arrays import Floats
from svmstudio.files.readers.limits import MAX_SPARSE_COLUMNS
from svmstudio.files.records import Label, Name, require
from svmstudio.language import phrase
from svmstudio.study.learning.scaling import Scaling

RANGE, LABELS = ".range", ".labels.json"
_SILENCED = 1e300  # The scale of a feature that svm-scale drops.


class ColumnRecord(msgspec.Struct, omit_defaults=True):
    name: Name
    kind: Literal["number", "date"] = "number"
    fill: float | None = None


class LabelMap(msgspec.Struct):
    """The digests tie the set together, so that files of different exports are never used as one."""

    format: Literal["svmstudio label map"]
    version: Literal[1]
    model_digest: str
    range_digest: str | None
    labels: dict[int, Label]
    target: Name | None
    first_index: Literal[0, 1]
    width: Annotated[int, msgspec.Meta(ge=1, le=MAX_SPARSE_COLUMNS + 1)]
    columns: list[ColumnRecord] | None


def beside(model: Path, suffix: str) -> Path:
    return model.parent / (model.name + suffix)


def digest(content: bytes) -> str:
    """Return a SHA-256 that a change of line endings leaves alone."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def finite(words: list[str], fault: str) -> Floats:
    numbers = np.array(words, np.float64)
    require(np.isfinite(numbers).all(), fault)
    return numbers


def write_ranges(offset: Floats, scale: Floats, first: int) -> bytes:
    """svm-scale takes each range to [−1, 1], so offset ± scale makes it compute (x − offset) / scale."""
    ends = zip((offset - scale).tolist(), (offset + scale).tolist(), strict=True)
    return ("x\n-1 1\n" + "".join(f"{k} {low!r} {high!r}\n" for k, (low, high) in enumerate(ends, first))).encode()


class Ranges:
    """A range file that has been read."""

    def __init__(self, content: bytes) -> None:
        require(content.endswith(b"\n"), "it is cut short")
        words = content.decode("ascii").split()
        self.target: Scaling | None = None
        if words[:1] == ["y"]:
            offset, scale = _affine(*finite(words[1:5], phrase("its ranges must be finite")))
            require(0 < scale < np.inf and np.isfinite(offset), "its target's range is empty")
            self.target, words = Scaling((float(offset),), (float(scale),)), words[5:]
        require(words[:1] == ["x"] and len(words) % 3 == 0, "it is not laid out as svm-scale writes it")
        self.indices = np.array(words[3::3], np.int64)
        require(np.all(np.diff(self.indices) > 0), "its indices are out of order")
        require(np.all((self.indices >= 0) & (self.indices <= MAX_SPARSE_COLUMNS)), "an index is out of range")
        lower, upper = finite(words[1:3], phrase("its limits must be finite"))
        low, high = (
            finite(words[4::3], phrase("its ranges must be finite")),
            finite(words[5::3], phrase("its ranges must be finite")),
        )
        require(lower < upper and np.all(low <= high), "a range runs backwards")
        self._varies = low < high
        self._offset, self._scale = _affine(lower, upper, low[self._varies], high[self._varies])
        sound = np.isfinite(self._offset) & np.isfinite(self._scale) & (self._scale > 0)
        require(sound.all(), "a range is too wide or too narrow to compute with")

    def scaling(self, first: int, width: int) -> tuple[Floats, Floats]:
        offset, scale = np.zeros(width), np.full(width, _SILENCED)
        columns = self.indices[self._varies] - first
        offset[columns], scale[columns] = self._offset, self._scale
        return offset, scale


def _affine(lower: float, upper: float, low: Floats, high: Floats) -> tuple[Floats, Floats]:
    with np.errstate(all="ignore"):
        scale = (high - low) / (upper - lower)
        return low - lower * scale, scale
