"""A picture as a list of shapes in pixels, which the screen and every export paint alike."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from svmstudio.engine.arrays import Floats
from svmstudio.study.pictures.style import INK, Colour


@dataclass(frozen=True, eq=False)
class Raster:
    pixels: NDArray[np.uint32]
    corners: Floats  # Where its top left, top right and bottom left go.
    translucent: bool = False  # Whether the pixels are plain ARGB, rather than opaque.
    is_data: bool = False  # Whether it is one of the user's images, which no look turns over.
    tints: tuple[Colour, ...] = ()  # Of a field: the two colours that its pixels blend with the paper.


@dataclass(frozen=True, eq=False)
class Path:
    """Lines or areas. A row of NaN parts one piece from the next."""

    points: Floats
    stroke: Colour | None = None
    width: float = 1.0
    dashed: bool = False
    fill: Colour | None = None
    holes: bool = False  # Whether a piece inside another is a hole in it.
    tiled: bool = False  # Whether its areas abut others, so that smoothed edges would show as seams.


@dataclass(frozen=True, eq=False)
class Markers:
    centres: Floats
    shape: str
    radius: float
    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 1.0


@dataclass(frozen=True)
class Text:
    """Plain text, never markup. The anchor is the point of its box that is at (x, y): (0, 0) is the top left."""

    text: str
    x: float
    y: float
    anchor: tuple[float, float] = (0.5, 0.5)
    size: float = 13.0
    colour: Colour = INK
    ground: Colour | None = None
    upright: bool = False  # Reads from bottom to top.
    room: float = 1e6  # Longer text is cut short.


@dataclass(frozen=True, eq=False)
class Inset:
    """Shapes measured from, and clipped to, a rectangle."""

    shapes: list[Shape]
    left: float
    top: float
    width: float
    height: float


Shape = Raster | Path | Markers | Text | Inset


def segments(starts: Floats, ends: Floats) -> Floats:
    """Return the points of a path of separate straight lines."""
    return np.stack([starts, ends, np.full(starts.shape, np.nan)], axis=1).reshape(-1, 2)


def rectangle(left: float, top: float, right: float, bottom: float) -> Floats:
    return np.array([[left, top], [right, top], [right, bottom], [left, bottom], [left, top]], np.float64)


def arrow(start: Floats, end: Floats, colour: Colour, width: float = 2.0) -> list[Shape]:
    length = float(np.hypot(*(end - start)))
    along = (end - start) / length * min(4.5 * width, length / 2)
    side = np.array([-along[1], along[0]]) * 0.42
    head = np.array([end, end - along + side, end - along - side, end])
    return [Path(np.array([start, end - 0.8 * along]), colour, width), Path(head, fill=colour)]


@cache
def outline(shape: str) -> Floats:
    """Return the corners of a marker that looks about as large as a circle of radius 1."""

    def ring(count: int, radii: tuple[float, ...], turn: float = 0.0) -> Floats:
        angles = 2 * np.pi * (np.arange(count) / count + turn)
        return np.resize(radii, count)[:, None] * np.column_stack([np.sin(angles), -np.cos(angles)])

    def plus(arm: float, half: float) -> Floats:
        quarter = np.array([-half - arm * 1j, half - arm * 1j, half - half * 1j])
        return np.concatenate([quarter * 1j**k for k in range(4)])

    if shape in ("plus", "cross"):
        corners = plus(1.25, 0.45) if shape == "plus" else plus(1.25, 0.15) * np.exp(0.25j * np.pi)
        return np.column_stack([corners.real, corners.imag])
    return {
        "triangle": ring(3, (1.4,)),
        "wedge": ring(3, (1.4,), 0.5),
        "left": ring(3, (1.4,), 0.75),
        "right": ring(3, (1.4,), 0.25),
        "square": ring(4, (1.25,), 0.125),
        "diamond": ring(4, (1.35, 1.05)),
        "pentagon": ring(5, (1.18,)),
        "hexagon": ring(6, (1.12,)),
        "star": ring(10, (1.5, 0.7)),
        "bowtie": np.array([[-1, -1], [0, -0.3], [1, -1], [1, 1], [0, 0.3], [-1, 1]], np.float64),
    }[shape]
