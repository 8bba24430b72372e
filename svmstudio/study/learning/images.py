"""Pictures as rows of pixels, and telling a table of pixels from any other."""

import math
from dataclasses import replace
from itertools import product
from typing import Any

import numpy as np

from svmstudio.engine.arrays import Floats, is_sparse
from svmstudio.errors import InputError
from svmstudio.study.dataset import Dataset, Feature, ImageShape
from svmstudio.study.learning import columns

_SMALLEST_SIDE = 8
_WHITES = (1.0, 16.0, 255.0, 65535.0)
_SAMPLED_ROWS = 200


def pixel_features(shape: ImageShape) -> tuple[Feature, ...]:
    channels = ("",) if shape.channels == 1 else (" red", " green", " blue")
    places = product(range(1, shape.height + 1), range(1, shape.width + 1), channels)
    return _marked(tuple(Feature(f"pixel {row}-{column}{channel}") for row, column, channel in places), shape)


def _marked(features: tuple[Feature, ...], shape: ImageShape) -> tuple[Feature, ...]:
    return (replace(features[0], image=shape), *features[1:])


def with_image_shape(data: Dataset) -> Dataset:
    """Mark a table whose rows are square pictures, which shows in each pixel being like its neighbours."""
    count = len(data.features)
    sides = {channels: math.isqrt(count // channels) for channels in (1, 3)}
    shapes = [
        ImageShape(side, side, channels, planar=planar)
        for channels, side in sides.items()
        for planar in (False, True)[:channels]
        if side >= _SMALLEST_SIDE and side * side * channels == count
    ]
    if not shapes or len(data) < 10 or is_sparse(data.X) or any(each.kind != "number" for each in data.features):
        return data
    low, high = columns.extremes(data.X)
    top = high.max()
    if not (0 < top <= _WHITES[-1] and columns.are_pixels(low, high / top)):
        return data
    sample = data.X[:: len(data) // _SAMPLED_ROWS + 1]
    sample = sample - sample.mean(axis=0)
    shape = min(shapes, key=lambda shape: _roughness(shape.pictures(sample)))
    if not _roughness(shape.pictures(sample)) < 0.8:
        return data
    white = next(white for white in _WHITES if top <= white)
    return replace(data, features=_marked(data.features, replace(shape, white=white)))


def _roughness(pictures: Floats) -> float:
    """Return 1 for unrelated neighbours, and near 0 for a smooth picture.

    A spectrum is smooth too, but folded into a square it is far smoother across than down.
    """
    across, down = (float(np.mean(np.diff(pictures, axis=axis) ** 2)) for axis in (2, 1))
    strangers = 2 * float(pictures.var(axis=(1, 2)).mean())
    return (across + down) / 2 / strangers if strangers and down < 8 * across else math.inf


def to_pixels(image: Any, height: int, width: int) -> Any:
    """Return a Pillow image upright, on white and stretched to that size, as height × width × 3 bytes."""
    from PIL import Image, ImageOps

    image = ImageOps.exif_transpose(image)
    if image.mode.startswith(("I", "F")):  # Pillow would clip these at 255.
        values = np.nan_to_num(np.asarray(image, np.float32))
        white = 65535 if image.mode != "F" or values.max() > 255 else 255 if values.max() > 1 else 1
        image = Image.fromarray(np.rint(np.clip(values * (255 / white), 0, 255)).astype(np.uint8))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    image = image if image.mode == "L" else image.convert("RGB")
    return np.asarray(image.resize((width, height), Image.Resampling.BILINEAR).convert("RGB"))


def to_rows(pixels: Any, shape: ImageShape) -> Floats:
    """Turn pictures × height × width × 3 bytes into rows of that shape, in its units."""
    if shape.channels == 1:  # ITU-R 601 luma, in whole numbers so that a grey stays exactly itself.
        pixels = (pixels @ np.array([299, 587, 114], np.int32) + 500) // 1000
    elif shape.planar:
        pixels = np.moveaxis(pixels, 3, 1)
    return pixels.reshape(len(pixels), shape.size) * (shape.white / 255)


def from_python(X: Any, shape: ImageShape) -> Any:
    """Return rows for Pillow images of any size, or for arrays of the model's own; anything else as it is."""
    images = [X] if hasattr(X, "getexif") else X
    if isinstance(images, list | tuple) and images and all(hasattr(image, "getexif") for image in images):
        return to_rows(np.array([to_pixels(image, shape.height, shape.width) for image in images]), shape)
    if isinstance(X, list | tuple) and X and all(np.ndim(each) > 1 for each in X):
        if len({np.shape(each) for each in X}) > 1:
            raise InputError("Arrays must all be of one size. Give pictures of other sizes as Pillow images.")
        X = np.array(X)
    full = (shape.height, shape.width, shape.channels)
    if isinstance(X, np.ndarray) and X.ndim > 2 and (*X.shape[1:], 1)[:3] == full:
        return (np.moveaxis(X, 3, 1) if shape.planar else X).reshape(len(X), -1)
    return X
