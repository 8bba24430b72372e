"""The part of a model file that holds a network, a tree or a spline."""

from dataclasses import fields
from typing import Any

import msgspec
import numpy as np

from svmstudio.engine.problems import Task
from svmstudio.files.records import require
from svmstudio.study.learners.machines import LEAF, Network, Spline, Structure, Tree


def _array(values: Any, *shape: int, kind: type = np.float64) -> Any:
    rows = values if len(shape) == 2 else ()
    require(len(values) == shape[0] and all(len(row) == shape[1] for row in rows), "its tables differ in size")
    return np.array(values, kind).reshape(shape)


class _NetworkRecord(msgspec.Struct, tag="network"):
    centre: list[float]
    inner: list[list[float]]
    inner_bias: list[float]
    outer: list[list[float]]
    outer_bias: list[float]

    def structure(self, bare: Structure) -> Structure:
        width, neurons, outputs = bare.width, len(self.inner_bias), bare.outputs
        require(neurons, "its network has no neuron")
        first = _array(self.centre, width), _array(self.inner, width, neurons), _array(self.inner_bias, neurons)
        second = _array(self.outer, neurons, outputs), _array(self.outer_bias, outputs)
        return Network(bare.task, bare.classes, width, *first, *second)


class _TreeRecord(msgspec.Struct, tag="tree"):
    features: list[int]
    thresholds: list[float]
    left: list[int]
    right: list[int]
    answers: list[list[float]]

    def structure(self, bare: Structure) -> Structure:
        count = len(self.features)
        features, left, right = (_array(each, count, kind=np.int64) for each in (self.features, self.left, self.right))
        require(count and np.all((features >= LEAF) & (features < bare.width)), "its tree asks for no known feature")
        (asking,) = np.nonzero(features != LEAF)
        # Children after their parent leave no way round in circles, and one parent each no second way down.
        children = np.array([left[asking], right[asking]])
        whole = np.array_equal(np.sort(children, axis=None), np.arange(1, count))
        require(whole and np.all(children > asking), "its tree's nodes do not join up")
        thresholds, answers = _array(self.thresholds, count), _array(self.answers, count, bare.outputs)
        return Tree(bare.task, bare.classes, bare.width, features, thresholds, left, right, answers)


class _SplineRecord(msgspec.Struct, tag="spline"):
    knots: list[float]
    pieces: list[list[float]]

    def structure(self, bare: Structure) -> Structure:
        knots = np.array(self.knots)
        require(bare.width == 1 and len(knots) and np.all(knots[1:] > knots[:-1]), "its knots do not rise along a line")
        return Spline(bare.task, 0, 1, knots, _array(self.pieces, len(knots), 4))


StructureRecord = _NetworkRecord | _TreeRecord | _SplineRecord
_RECORDS: dict[type, Any] = {Network: _NetworkRecord, Tree: _TreeRecord, Spline: _SplineRecord}


def structure_record(model: Structure) -> StructureRecord:
    arrays = fields(model)[len(fields(Structure)) :]
    return _RECORDS[type(model)](*(getattr(model, each.name).tolist() for each in arrays))


def read_structure(record: StructureRecord | None, build: str, task: Task, classes: int, width: int) -> Structure:
    require(record is not None and record.__struct_config__.tag == build, "its structure does not match its learner")
    assert record is not None
    return record.structure(Structure(task, classes, width))
