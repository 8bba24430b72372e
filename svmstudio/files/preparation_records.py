"""A model file's account of its raw features, and of how they are prepared."""

from dataclasses import astuple
from typing import Annotated, Literal

import msgspec
import numpy as np

from svmstudio.files.records import Positive, ScalingRecord, require
from svmstudio.study.dataset import Feature, ImageShape, Kind, text_columns
from svmstudio.study.learning.pca import Projection
from svmstudio.study.learning.preparation import Preparation
from svmstudio.study.learning.words import Vocabulary

_Side = Annotated[int, msgspec.Meta(ge=1, le=10_000)]


class _ImageRecord(msgspec.Struct):
    height: _Side
    width: _Side
    channels: Literal[1, 3]
    white: Positive
    planar: bool


class FeatureRecord(msgspec.Struct, omit_defaults=True):
    name: str
    kind: Kind = "number"
    levels: tuple[str, ...] = ()
    image: _ImageRecord | None = None
    whole: Literal[1, 100] | None = None

    @classmethod
    def of(cls, feature: Feature) -> FeatureRecord:
        image = _ImageRecord(*astuple(feature.image)) if feature.image else None
        return cls(feature.name, feature.kind, feature.levels, image, feature.whole)  # type: ignore[arg-type]

    def feature(self) -> Feature:
        require(self.kind == "category" or not self.levels, "a column of numbers has categories")
        require(len(set(self.levels)) == len(self.levels), "two categories have the same name")
        require(self.kind == "number" or not self.image, "an image is not made of numbers")
        image = ImageShape(*msgspec.structs.astuple(self.image)) if self.image else None
        return Feature(self.name, self.kind, self.levels, image, self.whole)


class _VocabularyRecord(msgspec.Struct):
    feature: int
    words: tuple[str, ...]
    idf: list[Annotated[float, msgspec.Meta(ge=1, le=100)]]

    def vocabulary(self) -> Vocabulary:
        require(len(set(self.words)) == len(self.words) == len(self.idf), "its words do not match their weights")
        return Vocabulary(self.feature, self.words, np.array(self.idf, np.float64))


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
    vocabularies: tuple[_VocabularyRecord, ...] = ()

    @classmethod
    def of(cls, preparation: Preparation) -> PreparationRecord:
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
            tuple(_VocabularyRecord(v.feature, v.words, v.idf.tolist()) for v in preparation.vocabularies),
        )

    def preparation(self, features: tuple[Feature, ...]) -> Preparation:
        width = len(self.sources)
        lists = self.levels, self.offset, self.scale, self.knees
        words = sum(len(each.words) for each in self.vocabularies)
        texts = [each.feature for each in self.vocabularies]
        require(texts == text_columns(features), "its vocabularies do not match its features")
        image = features[0].image if features else None
        require(not image or image.size == len(features), "its image does not match its features")
        sound = width + words and all(len(each) == width for each in lists if each is not None)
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
            self.projection.projection(width + words) if self.projection else None,
            self.target_scaling.scaling(1) if self.target_scaling else None,
            tuple(each.vocabulary() for each in self.vocabularies),
        )

    def _check_coding(self, features: tuple[Feature, ...]) -> None:
        coded = list(zip(self.sources, self.levels, strict=True))
        require(coded == sorted(set(coded)), "its coded columns are out of order")
        require(all(0 <= k < len(features) for k in self.sources), "a coded column has no feature")
        numbers = [k for k, feature in enumerate(features) if feature.kind in ("number", "date")]
        require([k for k, level in coded if level == -1] == numbers, "its coded columns do not match its features")
        require(all(-1 <= level < len(features[k].levels) for k, level in coded), "a coded column has no category")
