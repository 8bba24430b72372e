"""A model file's account of its raw features, and of how they are prepared."""

from typing import Annotated

import msgspec
import numpy as np

from svmstudio.files.records import Positive, ScalingRecord, require
from svmstudio.study.dataset import Feature, Kind
from svmstudio.study.learning.pca import Projection
from svmstudio.study.learning.preparation import Preparation


class FeatureRecord(msgspec.Struct, omit_defaults=True):
    name: str
    kind: Kind = "number"
    levels: tuple[str, ...] = ()

    @classmethod
    def of(cls, feature: Feature) -> "FeatureRecord":
        return cls(feature.name, feature.kind, feature.levels)

    def feature(self) -> Feature:
        require(self.kind == "category" or not self.levels, "a column of numbers has categories")
        require(len(set(self.levels)) == len(self.levels), "two categories have the same name")
        return Feature(self.name, self.kind, self.levels)


class _ProjectionRecord(msgspec.Struct):
    mean: list[float]
    axes: list[list[float]]

    def projection(self, width: int) -> Projection:
        sound = self.axes and all(len(row) == width for row in [self.mean, *self.axes])
        require(sound, "its principal components do not match its columns")
        return Projection(np.array(self.mean, np.float64), np.array(self.axes, np.float64))


class PreparationRecord(msgspec.Struct):
    fill: list[float] | None
    sources: list[int]
    levels: list[int]
    knees: list[Annotated[float, msgspec.Meta(ge=0)]] | None
    offset: list[float]
    scale: list[Positive]
    projection: _ProjectionRecord | None
    target_scaling: ScalingRecord | None

    @classmethod
    def of(cls, preparation: Preparation) -> "PreparationRecord":
        fill, knees, projection = preparation.fill, preparation.knees, preparation.projection
        return cls(
            None if fill is None else fill.tolist(),
            preparation.sources.tolist(),
            preparation.levels.tolist(),
            None if knees is None else knees.tolist(),
            preparation.offset.tolist(),
            preparation.scale.tolist(),
            _ProjectionRecord(projection.mean.tolist(), projection.axes.tolist()) if projection else None,
            ScalingRecord.of(preparation.target_scaling) if preparation.target_scaling else None,
        )

    def preparation(self, features: tuple[Feature, ...]) -> Preparation:
        width = len(self.sources)
        lists = self.levels, self.offset, self.scale, self.knees
        sound = width and all(len(each) == width for each in lists if each is not None)
        require(sound, "its scaling does not match its columns")
        require(self.fill is None or len(self.fill) == len(features), "its values for gaps do not match its features")
        self._check_coding(features)
        return Preparation(
            features,
            None if self.fill is None else np.array(self.fill, np.float64),
            np.array(self.sources, np.int64),
            np.array(self.levels, np.int64),
            None if self.knees is None else np.array(self.knees, np.float64),
            np.array(self.offset, np.float64),
            np.array(self.scale, np.float64),
            self.projection.projection(width) if self.projection else None,
            self.target_scaling.scaling(1) if self.target_scaling else None,
        )

    def _check_coding(self, features: tuple[Feature, ...]) -> None:
        coded = list(zip(self.sources, self.levels, strict=True))
        require(coded == sorted(set(coded)), "its coded columns are out of order")
        require(self.sources[0] >= 0 and self.sources[-1] < len(features), "a coded column has no feature")
        numbers = [k for k, feature in enumerate(features) if feature.kind != "category"]
        require([k for k, level in coded if level == -1] == numbers, "its coded columns do not match its features")
        require(all(-1 <= level < len(features[k].levels) for k, level in coded), "a coded column has no category")
