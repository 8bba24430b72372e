"""Image files as rows of pixels, all of one size."""

import os
import warnings
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from statistics import median_low
from typing import Any

import numpy as np

from svmstudio.engine.arrays import Floats
from svmstudio.errors import InputError
from svmstudio.files.readers import limits
from svmstudio.files.readers.listing import Entry
from svmstudio.language import noted
from svmstudio.study.dataset import ImageShape
from svmstudio.study.learning.images import to_pixels, to_rows

USUAL_SIDE = 64
_FORMATS = ("PNG", "JPEG", "BMP", "GIF", "TIFF", "WEBP", "PPM")  # Some of Pillow's others run outside programs.
_ORIENTATION = 0x0112
_TINT = 2  # Compression leaves so much colour in a grey picture.


def read_pictures(
    entries: Sequence[Entry], folder: str, shape: ImageShape | None, side: int | None, notes: list[str]
) -> tuple[Floats, ImageShape]:
    """Bring the pictures to that shape, or else to their median size, cut down to `side` pixels the longer way."""
    with warnings.catch_warnings(action="ignore"):  # Pillow's limit on pixels is above ours.
        sizes = [_size(entry) for entry in entries]
    height, width = (shape.height, shape.width) if shape else _common_size(sizes, side)
    channels = shape.channels if shape else 1
    _check_cells(folder, len(entries), height * width * channels)
    pixels = np.empty((len(entries), height, width, 3), np.uint8)

    def read(row: int) -> bool:
        with _opened(entries[row]) as image:
            image.draft(None, (2 * max(height, width),) * 2)  # A large JPEG is decoded at a fraction of its size.
            pixels[row] = found = to_pixels(image, height, width)
        return bool(np.ptp(found, axis=2).max() > _TINT)

    with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        tinted = list(pool.map(read, range(len(entries))))
    shape = shape or ImageShape(height, width, 3 if any(tinted) else 1)
    _check_cells(folder, len(entries), shape.size)
    if resized := sum(size != (height, width) for size in sizes):
        note = noted(
            "Images resized to {width} × {height} pixels: {count:,}.", width=width, height=height, count=resized
        )
        notes.append(note)
    return to_rows(pixels, shape), shape


def _common_size(sizes: list[tuple[int, int]], side: int | None) -> tuple[int, int]:
    height, width = (median_low(each) for each in zip(*sizes, strict=True))
    factor = (side or min(USUAL_SIDE, max(height, width))) / max(height, width)
    return max(1, round(height * factor)), max(1, round(width * factor))


def _check_cells(folder: str, count: int, size: int) -> None:
    if count * size > limits.MAX_CELLS:
        raise InputError(
            "{file} has {count:,} images of {size:,} values, which is more than {limit:,} in all. "
            "Use fewer, or a smaller size (--image-size).",
            file=folder,
            count=count,
            size=size,
            limit=limits.MAX_CELLS,
        )


def _size(entry: Entry) -> tuple[int, int]:
    """Return the upright height and width, from the file's header."""
    from PIL import Image

    with _opened(entry) as image:
        # A PNG's own method would decode it, and a TIFF's size is upright already.
        turned = image.format != "TIFF" and Image.Image.getexif(image).get(_ORIENTATION) in (5, 6, 7, 8)
        return image.size if turned else image.size[::-1]


@contextmanager
def _opened(entry: Entry) -> Iterator[Any]:
    from PIL import Image

    try:
        # Given a name, Pillow maps the file, and then scrambles a TIFF that is to be turned.
        with entry.path.open("rb") as file, Image.open(file, formats=_FORMATS) as image:
            if image.width * image.height > limits.MAX_IMAGE_PIXELS:
                raise Image.DecompressionBombError
            yield image
    except Image.DecompressionBombError as error:
        raise InputError(
            "{file} has more than {limit:,} pixels. Make it smaller, or remove it.",
            file=entry.name,
            limit=limits.MAX_IMAGE_PIXELS,
        ) from error
    except Exception as error:  # Decoders fail on damage in too many ways to list.
        raise InputError(
            "{file} cannot be read as an image. Save it again as PNG or JPEG, or remove it.", file=entry.name
        ) from error
